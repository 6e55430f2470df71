//! `damas puzzles`: lists a variant's puzzles.

use damas_coach::puzzles::{self, Difficulty, Puzzle, Theme};
use damas_text::Language;
use serde::Serialize;

use crate::context::Context;
use crate::failure::Failure;
use crate::{output, position};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = Theme::ALL.map(Theme::name))]
    theme: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = Difficulty::ALL.map(Difficulty::name))]
    difficulty: Option<String>,
    #[arg(long)]
    solutions: bool,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed<'a> {
    id: String,
    fen: String,
    solution: Vec<String>,
    rating: u16,
    themes: &'a [Theme],
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let language = context.language;
        let variant = self.variant.as_deref().map(|name| position::variant(name, context));
        let variant = variant.transpose()?.unwrap_or_default();
        let theme = self.theme.as_deref().and_then(Theme::named);
        let difficulty = self.difficulty.as_deref().and_then(Difficulty::named);
        if !self.json {
            output::note(&language.text("puzzles-columns"));
        }
        for puzzle in puzzles::of(variant).iter().filter(|puzzle| puzzle.fits(theme, difficulty)) {
            if self.json {
                output::json(&listed(puzzle))?;
            } else {
                output::line(&self.row(puzzle, language))?;
            }
        }
        Ok(())
    }

    fn row(&self, puzzle: &Puzzle, language: Language) -> String {
        let Listed { id, fen, solution, rating, themes } = listed(puzzle);
        let name = |theme: &Theme| language.text(&format!("puzzles-theme-{}", theme.name()));
        let themes = themes.iter().map(name).collect::<Vec<_>>().join(", ").to_lowercase();
        let row = format!("{id}  ~{rating:<4}  {themes:<30}  {fen}");
        if self.solutions { format!("{row}  {}", solution.join(" ")) } else { row }
    }
}

fn listed(puzzle: &Puzzle) -> Listed<'_> {
    Listed {
        id: puzzle.id(),
        fen: puzzle.start.fen(),
        solution: puzzle.solution_text(),
        rating: puzzle.rating,
        themes: &puzzle.themes,
    }
}
