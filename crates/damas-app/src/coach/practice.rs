//! Keeping what reviews find, and bringing a profile's mistakes back over the days.

use std::cmp::Reverse;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use damas_coach::practice::{KINDS, Schedule, kind_of};
use damas_coach::review::{Review, Verdict};
use damas_rules::{ByColor, Game};
use damas_store::coach::{Mistake, ReviewedGame};
use damas_store::learning::ProfileRefusal;
use serde::{Deserialize, Serialize};

use super::exercise::{self, Exercise};
use super::protocol::{
    KindCount, MistakeView, PracticeAttempt, PracticeOverview, PracticeQuery, ReviewedGameView,
};
use super::puzzles::today;
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText, Query};
use crate::protocol::{Side, Sides};

const LONGEST_SESSION: usize = 10;
/// Of each side of one game, the costliest.
const MOST_KEPT: usize = 12;

/// What is kept of one side's play in a reviewed game.
#[derive(Serialize, Deserialize)]
pub struct Findings {
    accuracy: Option<u8>,
    slips: Vec<Slip>,
}

#[derive(Serialize, Deserialize)]
struct Slip {
    id: String,
    kind: String,
    is_grave: bool,
    exercise: JsonText,
}

pub fn findings(game: &Game, review: &Review) -> Sides<Findings> {
    let of_side = |side| {
        let judgements = review.judgements.iter().enumerate().filter(|(_, it)| it.by == side);
        let mut faults: Vec<_> =
            judgements.filter_map(|(index, it)| Some((index, it, it.fault.as_ref()?))).collect();
        faults.sort_by(|one, other| other.1.loss.total_cmp(&one.1.loss));
        let slips = faults.into_iter().take(MOST_KEPT).map(|(index, judgement, fault)| {
            let mut before = game.clone();
            while before.actions().len() > index {
                before.undo();
            }
            Slip {
                id: exercise::id_of(before.position()),
                kind: kind_of(fault.explanation.reason).to_owned(),
                is_grave: fault.verdict > Verdict::Inaccuracy,
                exercise: JsonText::of(&Exercise::new(&before, &judgement.played, fault)),
            }
        });
        Findings { accuracy: review.accuracy(side), slips: slips.collect() }
    };
    ByColor::from_fn(of_side).into()
}

/// Whose a review's findings are.
pub struct Reviewee {
    pub browser: String,
    /// The profile in use.
    pub profile: String,
    /// A stored game, with the one side that the browser played in it.
    pub own: Option<(String, Side)>,
}

/// One's own grave mistakes fall due at once, for the profile that played the game. The others
/// wait until they are practised, which shows that they are wanted.
pub async fn keep(app: &App, reviewee: Reviewee, found: Sides<Findings>) -> ApiResult<()> {
    let Reviewee { browser, mut profile, own } = reviewee;
    let write = app.database.write(move |store| {
        let mut mistakes = Vec::new();
        for (side, findings) in [(Side::White, found.white), (Side::Black, found.black)] {
            match (&own, findings.accuracy) {
                (Some((_, mine)), _) if *mine != side => continue,
                (Some((game, _)), Some(accuracy)) => {
                    store.note_accuracy(&browser, game, accuracy)?
                }
                _ => {}
            }
            mistakes.extend(findings.slips.into_iter().map(
                |Slip { id, kind, is_grave, exercise }| {
                    let due_day = (own.is_some() && is_grave).then_some(0);
                    (Mistake { id, kind, stage: 0, due_day }, exercise.0.to_string())
                },
            ));
        }
        if let Some((game, _)) = &own {
            profile = store.holder(game, &browser)?.and_then(|it| it.profile).unwrap_or_default();
        }
        if !mistakes.is_empty() && store.ensure_profile(&browser, &profile)? {
            store.add_mistakes(&browser, &profile, &mistakes)?;
        }
        Ok(())
    });
    Ok(write.await?)
}

fn is_taken_up(mistake: &Mistake) -> bool {
    mistake.due_day.is_some() || mistake.stage > 0
}

pub async fn overview(
    State(app): State<App>,
    caller: Caller,
    Query(PracticeQuery { profile, day, .. }): Query<PracticeQuery>,
) -> ApiResult<Json<PracticeOverview>> {
    let (browser, today) = (caller.browser, day.unwrap_or_else(today));
    let read = app.database.read(move |store| {
        Ok((store.reviewed_games(&browser, &profile)?, store.mistakes(&browser, &profile)?))
    });
    let (games, mistakes) = read.await?;
    let count = |kind| mistakes.iter().filter(|it| it.kind == kind && is_taken_up(it)).count();
    let mut kinds = Vec::from(KINDS.map(|kind| KindCount { kind, count: count(kind) }));
    kinds.retain(|kind| kind.count > 0);
    kinds.sort_by_key(|kind| Reverse(kind.count));
    let (due, waiting): (Vec<u32>, Vec<u32>) =
        mistakes.iter().filter_map(|it| it.due_day).partition(|&day| day <= today);
    let game = |ReviewedGame { game, variant, at, accuracy }| ReviewedGameView {
        game,
        variant,
        at,
        accuracy,
    };
    Ok(Json(PracticeOverview {
        games: games.into_iter().map(game).collect(),
        kinds,
        due: due.len(),
        waiting: waiting.len(),
        next_in_days: waiting.first().map(|day| day - today),
    }))
}

/// What is due today; or, for one kind, any of that kind.
pub async fn session(
    State(app): State<App>,
    caller: Caller,
    Query(PracticeQuery { profile, day, kind }): Query<PracticeQuery>,
) -> ApiResult<Json<Vec<MistakeView>>> {
    if kind.as_deref().is_some_and(|kind| !KINDS.contains(&kind)) {
        return Err(ApiError::bad_field("practice-bad-kind", [("kinds", KINDS.join(", "))]));
    }
    let (Caller { browser, language, .. }, today) = (caller, day.unwrap_or_else(today));
    let is_wanted = move |mistake: &Mistake| match &kind {
        Some(kind) => mistake.kind == *kind && is_taken_up(mistake),
        None => mistake.due_day.is_some_and(|day| day <= today),
    };
    let read = app.database.read(move |store| {
        let wanted = store.mistakes(&browser, &profile)?.into_iter().filter(is_wanted);
        let stored =
            wanted.take(LONGEST_SESSION).map(|it| store.exercise(&browser, &profile, &it.id));
        stored.collect::<damas_store::Result<Vec<_>>>()
    });
    let stored = read.await?.into_iter().flatten();
    let view = move |json: String| serde_json::from_str::<Exercise>(&json).ok()?.view(language);
    app.compute(move || Ok(Json(stored.filter_map(view).collect()))).await
}

/// A mistake that is not kept, such as one past the limit of its game, is passed over.
pub async fn attempt(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(PracticeAttempt { profile, day, solved }): Body<PracticeAttempt>,
) -> ApiResult<StatusCode> {
    let (browser, today) = (caller.browser, day.unwrap_or_else(today));
    caller.client.spend_record()?;
    let write = app.database.write(move |store| {
        if !store.ensure_profile(&browser, &profile)? {
            return Ok(Err(ProfileRefusal::Unknown));
        }
        if let Some(mistake) =
            store.mistakes(&browser, &profile)?.into_iter().find(|it| it.id == id)
        {
            let Schedule { streak: stage, due_day } =
                Schedule { streak: mistake.stage, due_day: mistake.due_day }.after(solved, today);
            store.reschedule(&browser, &profile, &Mistake { stage, due_day, ..mistake })?;
        }
        Ok(Ok(()))
    });
    write.await??;
    Ok(StatusCode::NO_CONTENT)
}
