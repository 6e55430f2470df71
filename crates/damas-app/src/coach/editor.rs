//! What is wrong with a position that somebody is setting up.

use axum::Json;
use axum::extract::State;
use damas_rules::{Color, Game, Position};
use damas_text::Language;

use super::protocol::SetupCheck;
use crate::app::App;
use crate::http::{ApiResult, Body, Caller};
use crate::input;
use crate::protocol::PositionRequest;

/// An impossible position is an answer here, and not a failure.
pub async fn check(
    State(app): State<App>,
    Caller { language, .. }: Caller,
    Body(request): Body<PositionRequest>,
) -> ApiResult<Json<SetupCheck>> {
    let check = move || match input::game(&request) {
        Ok(game) => {
            let fen = Some(game.position().fen());
            SetupCheck { fen, refusal: None, doubts: doubts(&game, language) }
        }
        Err(error) => {
            SetupCheck { fen: None, refusal: Some(error.detail(language)), doubts: Vec::new() }
        }
    };
    app.compute(move || Ok(Json(check()))).await
}

fn doubts(game: &Game, language: Language) -> Vec<String> {
    let army = |position: &Position, side: Color| {
        position.pieces().filter(|(_, piece)| piece.color == side).count()
    };
    let start = Position::start(*game.rules());
    let excess = Color::ALL.into_iter().filter_map(|side| {
        let (count, limit) = (army(game.position(), side), army(&start, side));
        let arguments =
            [("side", side.name().into()), ("count", count.into()), ("limit", limit.into())];
        (count > limit).then(|| language.format("editor-too-many", &arguments))
    });
    let ending = game.outcome().map(|outcome| {
        let reason = language.outcome(outcome, game.rules());
        language.format("editor-game-over", &[("reason", reason.into())])
    });
    excess.chain(ending).collect()
}
