//! The endgame course: positions of up to four pieces, played out against the tables.
//!
//! The lessons are data, in the JSON files beside this one. The learner is always White. Their
//! words are in the message catalogue, as `lesson-LESSON` and `endgame-idea-IDEA`.

mod deal;
mod sparring;

use std::sync::LazyLock;

use damas_rules::{Color, Rules};
pub use deal::Pattern;
use serde::Deserialize;
pub use sparring::{Slip, Sparring, Standing};

use crate::ContentError;

pub const LEARNER: Color = Color::White;
pub const MOST_PIECES: usize = 4;

const FILES: [&str; 3] =
    [include_str!("deluxe.json"), include_str!("spanish.json"), include_str!("international.json")];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndgameCourse {
    pub id: String,
    pub variant: String,
    pub lessons: Vec<Endgame>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Endgame {
    /// Progress is stored under it, beside the other lessons', so it never changes.
    pub id: String,
    /// What it teaches. Variants may share one.
    pub idea: String,
    pub aim: Aim,
    /// The position that it opens with, which fits its pattern like those that are dealt.
    pub fen: String,
    pub pattern: Pattern,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    /// Win. The quickest way takes from so many moves to so many.
    Win(u32, u32),
    /// Keep the draw for so many moves.
    Hold(u32),
}

pub fn courses() -> &'static [EndgameCourse] {
    static COURSES: LazyLock<[EndgameCourse; 3]> = LazyLock::new(|| {
        FILES.map(|file| serde_json::from_str(file).expect("the tests read every built-in course"))
    });
    &*COURSES
}

pub fn find(id: &str) -> Option<(&'static EndgameCourse, &'static Endgame)> {
    courses()
        .iter()
        .find_map(|course| Some((course, course.lessons.iter().find(|it| it.id == id)?)))
}

impl EndgameCourse {
    pub fn rules(&self) -> Result<Rules, ContentError> {
        Ok(Rules::new(self.variant.parse()?))
    }
}
