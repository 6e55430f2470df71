//! No engine for a game by link or by message that is under way.

use damas_rules::Position;
use damas_store::Record;
use damas_table::Mode;

use crate::app::App;
use crate::http::{ApiError, ApiResult, Caller};

/// Refuses everybody, since a player could pass for a spectator.
pub fn check_game(record: &Record) -> ApiResult<()> {
    refuse_if(record.table.mode() == Mode::Link && record.table.outcome().is_none())
}

/// Refuses a player who has copied their game's position.
pub async fn check_position(app: &App, caller: &Caller, position: &Position) -> ApiResult<()> {
    let (browser, variant, fen) =
        (caller.browser.clone(), position.rules().variant().name(), position.fen());
    refuse_if(
        app.database.read(move |store| store.is_playing_by_link(&browser, variant, &fen)).await?,
    )
}

fn refuse_if(is_live: bool) -> ApiResult<()> {
    if is_live { Err(ApiError::not_allowed("analysis-not-while-live")) } else { Ok(()) }
}
