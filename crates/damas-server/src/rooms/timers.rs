//! What happens with nobody asking: flags fall, time is recorded, and idle games leave memory.

use std::time::Duration;

use damas_store::Store;
use tokio::time::MissedTickBehavior;

use crate::app::App;
use crate::http::ApiResult;

const FLAG_PERIOD: Duration = Duration::from_millis(100);
/// A crash gives the player to move up to this much time back.
const HEARTBEAT_PERIOD: Duration = Duration::from_millis(500);
const TIDYING_PERIOD: Duration = Duration::from_secs(1);

pub fn start_timers(app: &App) {
    // Opening its room sets the computer thinking again.
    tokio::spawn(visit_all(app.clone(), Store::games_awaiting_computer));
    repeat(app, FLAG_PERIOD, |app| {
        let now = app.time.now();
        visit_all(app, move |store| store.games_out_of_time(now))
    });
    repeat(app, HEARTBEAT_PERIOD, record_the_time);
    repeat(app, TIDYING_PERIOD, async |app: App| {
        app.rooms.drop_idle(app.time.now(), app.config.limits.idle_time);
        app.clients.forget_idle();
        Ok(())
    });
}

fn repeat<F>(app: &App, period: Duration, chore: impl Fn(App) -> F + Send + 'static)
where
    F: Future<Output = ApiResult<()>> + Send,
{
    let (app, mut ticks) = (app.clone(), tokio::time::interval(period));
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    tokio::spawn(async move {
        while app.stopping.run_until_cancelled(ticks.tick()).await.is_some() {
            // A failure has been logged, and the next tick tries again.
            let _ = chore(app.clone()).await;
        }
    });
}

async fn visit_all(
    app: App,
    games: impl FnOnce(&Store) -> damas_store::Result<Vec<String>> + Send + 'static,
) -> ApiResult<()> {
    // Together, so that their writes share a commit.
    let mut visits = tokio::task::JoinSet::new();
    for id in app.database.read(games).await? {
        let app = app.clone();
        visits.spawn(async move { super::enter(&app, &id).await.map(drop) });
    }
    while visits.join_next().await.is_some() {}
    Ok(())
}

/// Every commit records the service time. With no clock running the disk may sleep, unless it
/// failed last time and must be tried again.
async fn record_the_time(app: App) -> ApiResult<()> {
    if !app.time.is_running() || app.database.read(Store::is_any_clock_running).await? {
        app.database.write(|_| Ok(())).await?;
    }
    Ok(())
}
