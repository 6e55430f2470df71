//! The engine's opening book, for a position that no game has reached.

use axum::Json;
use axum::extract::State;
use damas_coach::Evaluation;
use damas_engine::book_moves;
use serde::{Deserialize, Serialize};

use super::fair_play;
use super::protocol::BookMove;
use crate::app::App;
use crate::client::Lane;
use crate::http::{ApiResult, Body, Caller};
use crate::input;
use crate::job::{Desk, Job};
use crate::protocol::PositionRequest;

pub async fn moves(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<PositionRequest>,
) -> ApiResult<Json<Vec<BookMove>>> {
    let game = app.compute(move || input::game(&request)).await?;
    fair_play::check_position(&app, &caller, game.position()).await?;
    let turn = app.engines.turn(Lane::Quick, &*caller.client).await?;
    turn.run(LookUp, game, caller.language).await.map(Json)
}

/// A job, since in the phone app only those who think have the books.
#[derive(Serialize, Deserialize)]
pub struct LookUp;

impl Job for LookUp {
    const NAME: &'static str = "book";
    type Output = Vec<BookMove>;

    fn run(self, Desk { game, .. }: Desk<'_>) -> Vec<BookMove> {
        let view = |known: damas_engine::BookMove| BookMove {
            r#move: known.played.notation(game.rules()),
            evaluation: Evaluation::of_score(known.score, game.turn()).into(),
        };
        book_moves(game.position()).into_iter().map(view).collect()
    }
}
