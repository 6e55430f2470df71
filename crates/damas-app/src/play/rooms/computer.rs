//! The computer's side of a served game.

use std::sync::Arc;
use std::time::Duration;

use damas_engine::Level;
use damas_store::Record;
use damas_table::Table;
use damas_text::Language;
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::app::App;
use crate::client::{Client, Lane};
use crate::http::{ApiError, ApiResult};
use crate::play::opponent::Decision;

/// How long to wait before trying again on a disk that is full.
const RETRY: Duration = Duration::from_secs(1);

/// Sets the computer thinking, if it must act. It stops when the guard is dropped.
pub fn prompt(app: &App, record: &Record, patron: &Arc<dyn Client>) -> Option<DropGuard> {
    let (_, level, _) = record.table.computer_duty()?;
    let plays_itself = record.table.setup().is_computer_alone();
    let is_top_level = level == Level::TOP.number();
    let turn = Turn {
        app: app.clone(),
        record: record.clone(),
        patron: Arc::clone(patron),
        lane: if plays_itself || is_top_level { Lane::Slow } else { Lane::Quick },
        outdated: app.stopping.child_token(),
    };
    let guard = turn.outdated.clone().drop_guard();
    app.spawn(async move {
        while turn.take().await.is_err_and(|error| error.status.is_server_error()) {
            turn.app.sleep(RETRY).await;
        }
    });
    Some(guard)
}

struct Turn {
    app: App,
    record: Record,
    patron: Arc<dyn Client>,
    lane: Lane,
    outdated: CancellationToken,
}

impl Turn {
    async fn take(&self) -> ApiResult<()> {
        let Self { app, record, patron, lane, outdated } = self;
        if record.table.setup().is_computer_alone()
            && super::enter_unseen(app, &record.id).await?.rest_if_unwatched(app).await?
        {
            return Ok(());
        }
        let thinking = async {
            let turn = app.engines.turn_however_late(*lane, &**patron).await?;
            // Only now, as the wait for an engine is on the computer's clock.
            let no_move = || ApiError::busy("the engine found no move");
            let (side, decision) =
                Decision::due(&record.table, app.time.now()).ok_or_else(no_move)?;
            let command = turn.run(decision, record.table.game().clone(), Language::default());
            Ok::<_, ApiError>((side, command.await?.ok_or_else(no_move)?))
        };
        let Some(decided) = outdated.run_until_cancelled(thinking).await else { return Ok(()) };
        let (side, command) = decided?;

        let mut room = super::enter_unseen(app, &record.id).await?;
        let submit = |table: &mut Table, now| table.submit_text(side, &command, now);
        room.act(app, patron, record.table.seq().into(), submit).await.map(drop)
    }
}
