//! The endgame course. The browser keeps the game, and each call judges it and plays the defence.

use axum::Json;
use axum::extract::{Path, State};
use damas_coach::endgames::{
    self, Aim, Endgame, EndgameCourse, LEARNER, MOST_PIECES, Slip, Sparring, Standing,
};
use damas_coach::{ContentError, with_steady_tables};
use damas_engine::Tables;
use damas_rules::{Action, Game, Position};
use serde::{Deserialize, Serialize};

use super::protocol::{EndgameCourseView, EndgameRequest, EndgameTurn, EndgameView, Progress};
use crate::app::App;
use crate::client::Lane;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText};
use crate::job::{Desk, Job};
use crate::play::fair_play;
use crate::protocol::PositionRequest;
use crate::{input, view};

pub async fn list() -> ApiResult<Json<Vec<EndgameCourseView>>> {
    let courses: Result<_, _> = endgames::courses().iter().map(course_view).collect();
    courses.map(Json).map_err(ApiError::busy)
}

fn course_view(course: &'static EndgameCourse) -> Result<EndgameCourseView, ContentError> {
    let rules = course.rules()?;
    let lesson_view = |lesson: &'static Endgame| {
        Ok(EndgameView {
            id: &lesson.id,
            idea: &lesson.idea,
            goal: if matches!(lesson.aim, Aim::Win(..)) { "win" } else { "draw" },
            cover: view::pieces(&Position::from_fen(rules, &lesson.fen)?),
        })
    };
    Ok(EndgameCourseView {
        id: &course.id,
        rules: view::rules(&rules),
        board: view::board(&rules),
        lessons: course.lessons.iter().map(lesson_view).collect::<Result<_, ContentError>>()?,
    })
}

pub async fn play(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(EndgameRequest { fen, actions, seed }): Body<EndgameRequest>,
) -> ApiResult<JsonText> {
    let unknown = || ApiError::not_found().saying("learn-error-unknown", []);
    let (course, lesson) = endgames::find(&id).ok_or_else(unknown)?;
    if seed.is_some() && (fen.is_some() || !actions.is_empty()) {
        return Err(ApiError::bad_field("endgame-error-seed", []));
    }
    let request = PositionRequest {
        variant: Some(course.variant.clone()),
        fen: fen.or(Some(lesson.fen.clone())),
        actions: Some(actions),
        ..PositionRequest::default()
    };
    let game = app.compute(move || input::game(&request)).await?;
    if game.start().pieces().count() > MOST_PIECES {
        return Err(ApiError::bad_field(
            "endgame-error-pieces",
            [("limit", MOST_PIECES.to_string())],
        ));
    }
    fair_play::check_position(&app, &caller, game.position()).await?;
    let turn = app.engines.turn(Lane::Quick, &*caller.client).await?;
    let answer = turn.run(Spar { lesson: id, seed }, game, caller.language).await?;
    answer.ok_or_else(|| ApiError::busy("the endgame tables are not ready"))
}

#[derive(Serialize, Deserialize)]
pub struct Spar {
    lesson: String,
    /// Deals a position in place of the game's.
    seed: Option<u32>,
}

impl Job for Spar {
    const NAME: &'static str = "endgame";
    type Output = Option<JsonText>;

    fn run(self, Desk { game, engine, .. }: Desk<'_>) -> Self::Output {
        let (_, lesson) = endgames::find(&self.lesson)?;
        with_steady_tables(engine, &game, |_, tables| {
            let game = match self.seed {
                Some(seed) => Game::new(lesson.deal(*game.rules(), tables?, seed.into()).ok()?),
                None => game.clone(),
            };
            Some(JsonText::of(&answer(game, lesson.aim, tables?)?))
        })
    }
}

fn answer(mut game: Game, aim: Aim, tables: &Tables) -> Option<EndgameTurn> {
    let sparring = Sparring { tables, aim };
    let mut standing = sparring.standing(&game)?;
    if matches!(standing, Standing::Playing { .. }) && game.turn() != LEARNER {
        game.play(&sparring.best_move(&game)?.into()).ok()?;
        standing = sparring.standing(&game)?;
    }
    let best = sparring.best_move(&game).map(Action::Move);
    let progress = match standing {
        Standing::Playing { moves_left } => Progress::Playing { moves_left },
        Standing::Reached => Progress::Reached,
        Standing::Slipped(Slip::Drawn) => Progress::Drawn,
        Standing::Slipped(Slip::TooLate) => Progress::TooLate,
        Standing::Slipped(Slip::Lost) => Progress::Lost,
    };
    let best = best.map(|best| view::route(game.rules(), &best, None).1);
    Some(EndgameTurn { game: view::position(&game), progress, best })
}
