//! Lessons: short exercises on the live board, grouped in courses.
//!
//! They are data, in the JSON files beside this one. Their words are in the message catalogue, as
//! `lesson-LESSON`, `lesson-LESSON-EXERCISE` and `lesson-LESSON-EXERCISE-done`.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use damas_rules::{Action, Game, Position, Rules};
use serde::Deserialize;

use crate::ContentError;

const FILES: [&str; 5] = [
    include_str!("basics.json"),
    include_str!("tactics.json"),
    include_str!("strategy.json"),
    include_str!("spanish.json"),
    include_str!("international.json"),
];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    pub id: String,
    pub lessons: Vec<Lesson>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Progress is stored under it, so it never changes.
    pub id: String,
    pub variant: String,
    #[serde(default)]
    pub house_rules: BTreeMap<String, String>,
    pub exercises: Vec<Exercise>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    pub id: String,
    pub fen: String,
    /// Played while the learner watches. Whoever is then to move is the learner.
    #[serde(default)]
    pub intro: Vec<String>,
    /// The solution, with the opponent's replies.
    pub line: Vec<String>,
    /// Other right answers in place of the line's last action.
    #[serde(default)]
    pub also: Vec<String>,
    pub goal: Goal,
    /// Whether the solution is drawn from the outset.
    #[serde(default)]
    pub arrow: bool,
}

/// What an exercise's words ask for. A test holds the line to it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Any legal move.
    Move,
    /// Take at least so many pieces.
    Capture(usize),
    Crown,
    /// Leave the opponent nothing to capture.
    StaySafe,
    /// Come out so many pieces better, once all exchanges are over.
    Gain(i32),
    Win,
    Draw,
    Huff,
    Demand,
    /// The move that the engine finds clearly best.
    Best,
}

/// An exercise's text, resolved against the rules.
pub struct Script {
    pub start: Position,
    pub intro: Vec<Action>,
    pub line: Vec<Action>,
    pub also: Vec<Action>,
}

/// Every course, in the order in which they are taught.
pub fn courses() -> &'static [Course] {
    static COURSES: LazyLock<[Course; 5]> = LazyLock::new(|| {
        FILES.map(|file| serde_json::from_str(file).expect("the tests read every built-in course"))
    });
    &*COURSES
}

/// Every lesson of every course.
pub fn lessons() -> impl Iterator<Item = &'static Lesson> {
    courses().iter().flat_map(|course| &course.lessons)
}

impl Lesson {
    pub fn rules(&self) -> Result<Rules, ContentError> {
        let plain = Rules::new(self.variant.parse()?);
        let mut edits = self.house_rules.iter();
        Ok(edits.try_fold(plain, |rules, (key, value)| rules.with_house_rule(key, value))?)
    }
}

impl Exercise {
    pub fn script(&self, rules: Rules) -> Result<Script, ContentError> {
        let start = Position::from_fen(rules, &self.fen)?;
        let mut game = Game::new(start);
        let mut play = |texts: &[String]| -> Result<Vec<Action>, ContentError> {
            texts.iter().map(|text| Ok(game.play_text(text)?)).collect()
        };
        let (intro, line) = (play(&self.intro)?, play(&self.line)?);
        game.undo();
        let also =
            self.also.iter().map(|text| game.parse_action(text)).collect::<Result<_, _>>()?;
        Ok(Script { start, intro, line, also })
    }
}
