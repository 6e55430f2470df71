//! A mistake as it is stored: enough to set it again without an engine, in either language.

use std::collections::BTreeMap;

use damas_coach::review::{Fault, Verdict};
use damas_rules::{Action, Game, Position};
use damas_text::Language;
use serde::{Deserialize, Serialize};

use super::protocol::{ExplanationView, FaultView, MistakeView};
use crate::protocol::{PositionRequest, Step};
use crate::{input, view};

#[derive(Serialize, Deserialize)]
pub struct Exercise {
    before: PositionRequest,
    /// The mistake, and its refutation.
    played: Vec<String>,
    better: Vec<String>,
    verdict: String,
    is_miss: bool,
    /// By language code.
    sentences: BTreeMap<String, String>,
}

pub fn id_of(position: &Position) -> String {
    format!("{}-{:016x}", position.rules().variant().name(), position.key())
}

/// A line from the game's position, as far as it is legal.
pub fn steps<'a>(game: &Game, line: impl IntoIterator<Item = &'a Action>) -> Vec<Step> {
    let mut later = game.clone();
    later.waive_move_limit();
    line.into_iter().map_while(|action| later.play(action).ok()).for_each(drop);
    view::standing(&later, later.outcome(), game.actions().len()).history
}

impl Exercise {
    pub fn new(before: &Game, played: &Action, fault: &Fault) -> Self {
        let (explanation, reason) = (&fault.explanation, fault.explanation.reason);
        let written = |action: &Action| action.notation(before.rules());
        let sentence = |language: Language| (language.code().into(), reason.sentence(language));
        Self {
            before: input::request_for(before),
            played: [played].into_iter().chain(&explanation.refutation).map(written).collect(),
            better: explanation.better.iter().map(written).collect(),
            verdict: fault.verdict.name().to_owned(),
            is_miss: reason.is_miss(),
            sentences: Language::ALL.map(sentence).into(),
        }
    }

    /// `None` if it no longer makes sense. Call it within `App::compute`.
    pub fn view(mut self, language: Language) -> Option<MistakeView> {
        let game = input::game(&self.before).ok().filter(|game| game.outcome().is_none())?;
        let line = |texts: &[String]| {
            let mut later = game.clone();
            let actions: Vec<_> = texts.iter().map_while(|it| later.play_text(it).ok()).collect();
            Some(steps(&game, &actions)).filter(|steps| !steps.is_empty())
        };
        let (mut refutation, better) = (line(&self.played)?, line(&self.better)?);
        let played = refutation.remove(0);
        let sentence = self.sentences.remove(language.code())?;
        let fault = FaultView {
            verdict: Verdict::ALL.map(Verdict::name).into_iter().find(|it| *it == self.verdict)?,
            exercise: id_of(game.position()),
            explanation: ExplanationView { sentence, is_miss: self.is_miss, refutation, better },
        };
        Some(MistakeView { game: view::position(&game), played, fault })
    }
}
