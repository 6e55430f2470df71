//! A player, and what a name may be.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use crate::TournamentError;

pub const MOST_PLAYERS: usize = 300;
pub const LONGEST_NAME: usize = 80;
pub(crate) const HIGHEST_RATING: u16 = 9999;

/// A place in the list of players.
pub type PlayerId = usize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    pub name: String,
    pub rating: Option<u16>,
    /// A class, a club or an age group. It has standings of its own, and no say in the pairings.
    pub group: Option<String>,
    #[serde(default)]
    pub withdrawn: bool,
    /// The rounds that they will miss, from 1.
    #[serde(default)]
    pub absences: BTreeSet<u16>,
}

impl Entrant {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub(crate) fn attends(&self, round: usize) -> bool {
        !self.withdrawn && !self.absences.iter().any(|&absent| usize::from(absent) == round + 1)
    }

    /// With its texts tidied, unless something in it cannot stand.
    pub(crate) fn checked(mut self) -> Result<Self, TournamentError> {
        self.name = tidy(&self.name);
        self.group = self.group.as_deref().map(tidy).filter(|group| !group.is_empty());
        if self.name.is_empty() {
            return Err(TournamentError::NoName);
        }
        for text in [&self.name].into_iter().chain(&self.group) {
            if text.chars().count() > LONGEST_NAME || text.contains(char::is_control) {
                return Err(TournamentError::BadText(excerpt(text)));
            }
        }
        match self.rating.filter(|&rating| rating > HIGHEST_RATING) {
            Some(rating) => Err(TournamentError::BadRating(rating.to_string())),
            None => Ok(self),
        }
    }
}

/// Without the spaces and invisible marks that copying leaves, which would hide a duplicate.
pub(crate) fn tidy(text: &str) -> String {
    let is_invisible = |letter: &char| {
        matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let visible: String = text.chars().filter(|letter| !is_invisible(letter)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Enough of a text for an error to point at it.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(30).collect()
}
