//! What happens with nobody asking: the computer resumes, flags fall, and time is recorded. While
//! no clock runs nothing does, which spares the disk and the battery.

use std::time::Duration;

use damas_store::Store;

use crate::app::App;
use crate::http::ApiResult;

/// A crash gives the player to move up to this much time back.
const HEARTBEAT: Duration = Duration::from_millis(500);
const SHORTEST_REST: Duration = Duration::from_millis(100);

pub fn start_timers(app: &App) {
    let own = app.clone();
    app.spawn(async move {
        // Opening its room sets the computer thinking again. A failure has been logged.
        let _ = visit_all(&own, Store::games_awaiting_computer).await;
    });
    let own = app.clone();
    app.spawn(async move {
        own.stopping.run_until_cancelled(mind_the_clocks(&own)).await;
    });
}

async fn mind_the_clocks(app: &App) {
    loop {
        let rest = match app.database.read(Store::next_deadline).await {
            Ok(None) if app.time.is_running() => {
                app.time.next_commit().await;
                // One look will do for all the commits of a busy moment.
                app.sleep(SHORTEST_REST).await;
                continue;
            }
            Ok(Some(deadline)) if app.time.is_running() => {
                deadline.saturating_sub(app.time.now()).clamp(SHORTEST_REST, HEARTBEAT)
            }
            // The database failed last time, and must be tried again.
            _ => HEARTBEAT,
        };
        app.sleep(rest).await;
        let now = app.time.now();
        // A failure has been logged, and the next round tries again.
        let _ = visit_all(app, move |store| store.games_out_of_time(now)).await;
        // Every commit records the service time.
        let _ = app.database.write(|_| Ok(())).await;
    }
}

async fn visit_all(
    app: &App,
    games: impl FnOnce(&Store) -> damas_store::Result<Vec<String>> + Send + 'static,
) -> ApiResult<()> {
    let visit = |id: String| {
        let own = app.clone();
        app.see_through(async move { super::enter_unseen(&own, &id).await.map(drop) })
    };
    // All begin together, so that their writes share a commit.
    let visits: Vec<_> = app.database.read(games).await?.into_iter().map(visit).collect();
    for visit in visits {
        let _ = visit.await;
    }
    Ok(())
}
