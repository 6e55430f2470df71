//! Reviews of a whole game, and of one attempt at doing better.

use axum::extract::State;
use axum::response::Response;
use damas_coach::review::{Judgement, Reason, Review, Reviewer, Verdict};
use damas_rules::{Action, ByColor, Game};
use damas_text::Language;
use serde::{Deserialize, Serialize};

use super::protocol::{
    FaultView, JudgementView, OpenedStudy, ReviewMessage, ReviewView, SideReport, Source,
};
use super::stream::{self, Outlet};
use super::{fair_play, source};
use crate::app::App;
use crate::client::Lane;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText};
use crate::job::{Desk, Job};
use crate::protocol::{PositionRequest, Sides, Step};
use crate::{input, view};

const LONGEST_GAME: usize = 1000;

pub async fn whole_game(
    State(app): State<App>,
    caller: Caller,
    Body(source): Body<Source>,
) -> ApiResult<Response> {
    let opened = source::open(&app, &caller, source).await?;
    let (game, introduction) = app.compute(move || introduce(opened)).await?;
    fair_play::check_position(&app, &caller, game.position()).await?;
    let work = |outlet: Outlet| {
        outlet.send(JsonText::of(&introduction));
        let (app, Caller { client, language, .. }) = (app.clone(), caller.clone());
        async move {
            let turn = app.engines.turn(Lane::Study, &*client).await?;
            turn.reporting(move |message| outlet.send(message))
                .run(ReviewGame, game, language)
                .await
        }
    };
    stream::answer(&app, &caller, work).await
}

/// Reports its progress, and then the review.
#[derive(Serialize, Deserialize)]
pub struct ReviewGame;

impl Job for ReviewGame {
    const NAME: &'static str = "review";
    type Output = ();

    fn run(self, Desk { game, language, engine, stop, report }: Desk<'_>) {
        let progress = |done| report(JsonText::of(&ReviewMessage::Progress { done }));
        if let Some(review) = Reviewer::new(engine, stop).review(&game, progress) {
            let review = review_view(game, &review, language);
            report(JsonText::of(&ReviewMessage::Review { review }));
        }
    }
}

pub async fn last_action(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<PositionRequest>,
) -> ApiResult<JsonText> {
    let game = app.compute(move || input::game(&request)).await?;
    let no_action = || ApiError::bad_field("review-no-moves", []);
    let last = game.history().next_back().ok_or_else(no_action)?;
    for position in [last.before, last.after] {
        fair_play::check_position(&app, &caller, position).await?;
    }
    let turn = app.engines.turn(Lane::Quick, &*caller.client).await?;
    turn.run(JudgeLast, game, caller.language).await?.ok_or_else(no_action)
}

#[derive(Serialize, Deserialize)]
pub struct JudgeLast;

impl Job for JudgeLast {
    const NAME: &'static str = "judgement";
    type Output = Option<JsonText>;

    fn run(self, Desk { mut game, language, engine, stop, .. }: Desk<'_>) -> Self::Output {
        let judgement = Reviewer::new(engine, stop).judge_last(&game)?;
        game.undo();
        Some(JsonText::of(&judgement_view(&game, &judgement, language)))
    }
}

fn introduce(opened: OpenedStudy) -> ApiResult<(Game, ReviewMessage)> {
    let OpenedStudy { study, mine, is_partial, .. } = opened;
    let game = study.game()?;
    if game.actions().len() > LONGEST_GAME {
        return Err(ApiError::bad_field("review-too-long", [("limit", LONGEST_GAME.to_string())]));
    }
    let names = Sides { white: study.tag("White"), black: study.tag("Black") };
    let view = Box::new(view::position(&game));
    Ok((game, ReviewMessage::Game { game: view, names, mine, is_partial }))
}

fn review_view(mut game: Game, review: &Review, language: Language) -> ReviewView {
    let report = |side| {
        let [inaccuracy, mistake, blunder] =
            Verdict::ALL.map(|verdict| review.count(side, verdict));
        SideReport { accuracy: review.accuracy(side), inaccuracy, mistake, blunder }
    };
    let mut judgements = Vec::new();
    for judgement in review.judgements.iter().rev() {
        game.undo();
        judgements.push(judgement_view(&game, judgement, language));
    }
    judgements.reverse();
    ReviewView { start: review.start.into(), sides: ByColor::from_fn(report).into(), judgements }
}

/// `before` is the game up to the action that was judged.
fn judgement_view(before: &Game, judgement: &Judgement, language: Language) -> JudgementView {
    let fault = judgement.fault.as_ref().map(|fault| {
        let explanation = &fault.explanation;
        let punished = [&judgement.played].into_iter().chain(&explanation.refutation);
        FaultView {
            verdict: fault.verdict.name(),
            sentence: explanation.reason.sentence(language),
            is_miss: matches!(explanation.reason, Reason::Misses(_)),
            refutation: steps(before, punished).into_iter().skip(1).collect(),
            better: steps(before, &explanation.better),
        }
    });
    JudgementView {
        was_forced: judgement.was_forced,
        is_best: judgement.best == judgement.played,
        evaluation: judgement.after.into(),
        fault,
    }
}

fn steps<'a>(game: &Game, line: impl IntoIterator<Item = &'a Action>) -> Vec<Step> {
    let mut later = game.clone();
    line.into_iter().map_while(|action| later.play(action).ok()).for_each(drop);
    view::standing(&later, later.outcome(), game.actions().len()).history
}
