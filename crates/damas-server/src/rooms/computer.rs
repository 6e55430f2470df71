//! The computer's side of a served game.

use std::sync::Arc;
use std::time::Duration;

use damas_engine::{Engine, Level, Stop};
use damas_store::Record;
use damas_table::{Player, Table};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::app::App;
use crate::engines::Lane;
use crate::http::{ApiError, ApiResult};
use crate::opponent;
use crate::quota::Client;

/// How long to wait before trying again on a disk that is full.
const RETRY: Duration = Duration::from_secs(1);

/// Sets the computer thinking, if it must act. It stops when the guard is dropped.
pub fn prompt(app: &App, record: &Record, patron: &Arc<Client>) -> Option<DropGuard> {
    let (side, level, _) = record.table.computer_duty()?;
    let plays_itself = matches!(record.table.setup().players[!side], Player::Computer { .. });
    let is_top_level = level == Level::TOP.number();
    let turn = Turn {
        app: app.clone(),
        record: record.clone(),
        patron: Arc::clone(patron),
        lane: if plays_itself || is_top_level { Lane::Slow } else { Lane::Quick },
        outdated: app.stopping.child_token(),
    };
    let guard = turn.outdated.clone().drop_guard();
    tokio::spawn(async move {
        while turn.take().await.is_err_and(|error| error.status.is_server_error()) {
            tokio::time::sleep(RETRY).await;
        }
    });
    Some(guard)
}

struct Turn {
    app: App,
    record: Record,
    patron: Arc<Client>,
    lane: Lane,
    outdated: CancellationToken,
}

impl Turn {
    async fn take(&self) -> ApiResult<()> {
        let Self { app, record, patron, lane, outdated } = self;
        let (table, time) = (record.table.clone(), Arc::clone(&app.time));
        let think = move |engine: &mut Engine, stop: &Stop| {
            opponent::decide(engine, &table, time.now(), stop)
        };
        let thinking = app.engines.run_in_turn(*lane, patron, think);
        let Some(decision) = outdated.run_until_cancelled(thinking).await else { return Ok(()) };
        let (side, command) =
            decision?.ok_or_else(|| ApiError::busy("the engine found no move"))?;

        let mut room = super::enter(app, &record.id).await?;
        let submit = |table: &mut Table, now| table.submit(side, &command, now);
        room.act(app, patron, record.table.seq().into(), submit).await.map(drop)
    }
}
