//! Reads a list of players as people paste it: names, or a spreadsheet's columns.

mod columns;
mod rows;

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use self::columns::Columns;
use crate::{Entrant, MOST_PLAYERS, TournamentError};

#[derive(Debug, Default)]
pub struct Roster {
    pub players: Vec<Entrant>,
    /// The lines that were taken for a title, for headings or for a total.
    pub skipped: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct RosterError {
    /// From 1.
    pub line: usize,
    pub cause: TournamentError,
}

pub fn read(text: &str) -> Result<Roster, RosterError> {
    let rows = rows::split(text);
    let (columns, first_player) = Columns::of(&rows);
    let (above, rows) = rows.split_at(first_player);
    let (rows, below) = rows.split_at(rows.len() - usize::from(rows.last().is_some_and(is_total)));
    if let Some(row) = rows.get(MOST_PLAYERS) {
        return Err(RosterError { line: row.line, cause: TournamentError::TooManyPlayers });
    }
    let players = rows.iter().map(|row| {
        let entrant = columns.entrant(row).and_then(Entrant::checked);
        entrant.map_err(|cause| RosterError { line: row.line, cause })
    });
    Ok(Roster {
        players: players.collect::<Result<_, _>>()?,
        skipped: above
            .iter()
            .chain(below)
            .map(|row| crate::entrant::tidy(&row.cells.join(" ")))
            .collect(),
    })
}

fn is_total(row: &rows::Row) -> bool {
    let first = row.cells.iter().flat_map(|cell| words(cell)).next();
    first.is_some_and(|word| ["total", "totales", "promedio", "average"].contains(&word.as_str()))
}

impl Roster {
    /// The sets of players whose names differ at most in case, accents and the order of words.
    pub fn duplicates(&self) -> Vec<Vec<usize>> {
        let mut alike = BTreeMap::<_, Vec<usize>>::new();
        for (index, player) in self.players.iter().enumerate() {
            let mut words = words(&player.name);
            words.sort();
            if words.is_empty() {
                words.push(player.name.clone());
            }
            alike.entry(words).or_default().push(index);
        }
        let mut sets: Vec<_> = alike.into_values().filter(|set| set.len() > 1).collect();
        sets.sort();
        sets
    }
}

/// In lower case, and without accents.
fn words(text: &str) -> Vec<String> {
    let bare: String = text.nfd().filter(|&letter| !is_combining_mark(letter)).collect();
    let words = bare.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
