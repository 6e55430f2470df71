//! A set's file: on each line a FEN, the solution, the rating and the themes, between tabs.

use std::fmt;

use damas_rules::{Game, Position, Rules};

use super::{Puzzle, Theme};
use crate::ContentError;

/// Lines that begin with `#` are comments.
pub fn read_set(rules: Rules, text: &str) -> Result<Vec<Puzzle>, ContentError> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#'));
    let read = |(number, line)| {
        read_puzzle(rules, line).map_err(|fault| format!("line {number}: {fault}").into())
    };
    lines.map(read).collect()
}

fn read_puzzle(rules: Rules, line: &str) -> Result<Puzzle, ContentError> {
    let [fen, solution, rating, themes] = line.split('\t').collect::<Vec<_>>()[..] else {
        return Err("a puzzle has four fields".into());
    };
    let start = Position::from_fen(rules, fen)?;
    let mut game = Game::new(start);
    let solution = solution
        .split(' ')
        .map(|text| Ok(game.play_text(text)?.as_move().ok_or("a solution has only moves")?.clone()))
        .collect::<Result<_, ContentError>>()?;
    let themes = themes.split(' ').map(Theme::named).collect::<Option<_>>();
    Ok(Puzzle { start, solution, rating: rating.parse()?, themes: themes.ok_or("unknown theme")? })
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (fen, solution) = (self.start.fen(), self.solution_text().join(" "));
        let themes: Vec<_> = self.themes.iter().map(|theme| theme.name()).collect();
        write!(f, "{fen}\t{solution}\t{}\t{}", self.rating, themes.join(" "))
    }
}
