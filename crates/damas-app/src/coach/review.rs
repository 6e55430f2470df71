//! Reviews of a whole game, and of one attempt at doing better.

use axum::extract::State;
use axum::response::Response;
use damas_coach::review::{Explanation, Judgement, Review, Reviewer, Verdict};
use damas_coach::with_steady_tables;
use damas_rules::{ByColor, Game};
use damas_text::Language;
use serde::{Deserialize, Serialize};

use super::exercise::{self, steps};
use super::practice::{self, Findings, Reviewee};
use super::protocol::{
    ExplanationView, FaultView, JudgementView, OpenedStudy, ReviewMessage, ReviewQuery, ReviewView,
    SideReport, Source,
};
use super::stream::{self, Outlet};
use super::{fair_play, source};
use crate::app::App;
use crate::client::Lane;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText, Query};
use crate::job::{Desk, Job};
use crate::protocol::{PositionRequest, Sides};
use crate::{input, view};

const LONGEST_GAME: usize = 1000;

pub async fn whole_game(
    State(app): State<App>,
    caller: Caller,
    Query(ReviewQuery { profile }): Query<ReviewQuery>,
    Body(source): Body<Source>,
) -> ApiResult<Response> {
    let stored = if let Source::Game(id) = &source { Some(id.clone()) } else { None };
    let opened = source::open(&app, &caller, source).await?;
    let reviewee =
        Reviewee { browser: caller.browser.clone(), profile, own: stored.zip(opened.mine) };
    let (game, introduction) = app.compute(move || introduce(opened)).await?;
    fair_play::check_position(&app, &caller, game.position()).await?;
    let work = |outlet: Outlet| {
        outlet.send(JsonText::of(&introduction));
        let (app, Caller { client, language, .. }) = (app.clone(), caller.clone());
        async move {
            let turn = app.engines.turn(Lane::Study, &*client).await?;
            let progress = outlet.clone();
            let turn = turn.reporting(move |message| progress.send(message));
            if let Some((review, findings)) = turn.run(ReviewGame, game, language).await? {
                // A full disk or a spent quota is no reason to withhold the review.
                if client.spend_record().is_ok() {
                    drop(practice::keep(&app, reviewee, findings).await);
                }
                outlet.send(review);
            }
            Ok(())
        }
    };
    stream::answer(&app, &caller, work).await
}

/// Reports its progress. It gives the last message, and what is worth keeping.
#[derive(Serialize, Deserialize)]
pub struct ReviewGame;

impl Job for ReviewGame {
    const NAME: &'static str = "review";
    type Output = Option<(JsonText, Sides<Findings>)>;

    fn run(self, Desk { game, language, engine, stop, report }: Desk<'_>) -> Self::Output {
        let progress = |done| report(JsonText::of(&ReviewMessage::Progress { done }));
        let review = with_steady_tables(engine, &game, |engine, _| {
            Reviewer::new(engine, stop).review(&game, progress)
        })?;
        let findings = practice::findings(&game, &review);
        let review = review_view(game, &review, language);
        Some((JsonText::of(&ReviewMessage::Review { review }), findings))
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
        let judgement = with_steady_tables(engine, &game, |engine, _| {
            Reviewer::new(engine, stop).judge_last(&game)
        })?;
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
    let explain = |explanation: &Explanation| {
        let punished = [&judgement.played].into_iter().chain(&explanation.refutation);
        ExplanationView {
            sentence: explanation.reason.sentence(language),
            is_miss: explanation.reason.is_miss(),
            refutation: steps(before, punished).into_iter().skip(1).collect(),
            better: steps(before, &explanation.better),
        }
    };
    JudgementView {
        was_forced: judgement.was_forced,
        is_best: judgement.best == judgement.played,
        evaluation: judgement.after.into(),
        fault: judgement.fault.as_ref().map(|fault| FaultView {
            verdict: fault.verdict.name(),
            exercise: exercise::id_of(before.position()),
            explanation: explain(&fault.explanation),
        }),
        remark: judgement.remark.as_ref().map(explain),
        was_hopeless: judgement.was_hopeless(),
    }
}
