//! What a player can do, and the record of having done it.

use std::time::Duration;

use damas_rules::{Action, Color, Rules};

use crate::Refusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Action),
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    Undo,
    OfferTakeback,
    AcceptTakeback,
    DeclineTakeback,
    Pause,
    Resume,
    AdjustClock {
        side: Color,
        millis: i64,
    },
    /// Time ran out. Only [`Table::call_flag`](crate::Table::call_flag) issues it.
    Flag,
}

const ADJUST_CLOCK: &str = "adjust-clock";

impl Command {
    /// The commands that are a single word.
    pub const WORDS: [(&str, Self); 11] = [
        ("resign", Self::Resign),
        ("offer-draw", Self::OfferDraw),
        ("accept-draw", Self::AcceptDraw),
        ("decline-draw", Self::DeclineDraw),
        ("undo", Self::Undo),
        ("offer-takeback", Self::OfferTakeback),
        ("accept-takeback", Self::AcceptTakeback),
        ("decline-takeback", Self::DeclineTakeback),
        ("pause", Self::Pause),
        ("resume", Self::Resume),
        ("flag", Self::Flag),
    ];

    /// Reads any command but [`Self::Play`], which only a game can read.
    pub fn parse(text: &str) -> Result<Option<Self>, Refusal> {
        if let Some(adjustment) = text.strip_prefix(ADJUST_CLOCK) {
            return Self::parse_adjustment(adjustment).map(Some).ok_or(Refusal::BadClock);
        }
        Ok(Self::WORDS.into_iter().find(|(word, _)| *word == text).map(|(_, command)| command))
    }

    /// `:white:-15000`
    fn parse_adjustment(text: &str) -> Option<Self> {
        let (name, millis) = text.strip_prefix(':')?.split_once(':')?;
        let side = Color::ALL.into_iter().find(|side| side.name() == name)?;
        Some(Self::AdjustClock { side, millis: millis.parse().ok()? })
    }

    /// The text that [`Table::submit_text`](crate::Table::submit_text) reads.
    pub fn notation(&self, rules: &Rules) -> String {
        match self {
            Self::Play(action) => action.notation(rules),
            Self::AdjustClock { side, millis } => {
                format!("{ADJUST_CLOCK}:{}:{millis}", side.name())
            }
            _ => {
                let named = Self::WORDS.into_iter().find(|(_, command)| command == self);
                named.expect("every other command is a word").0.to_owned()
            }
        }
    }
}

/// A command that took effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// 1 for a table's first.
    pub seq: u32,
    pub by: Color,
    /// The command's notation: a move has its whole route.
    pub action: String,
    pub at: Duration,
}
