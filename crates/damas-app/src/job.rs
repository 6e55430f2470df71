//! Engine work as data, since a closure cannot cross to another worker.

use damas_engine::{Engine, Stop};
use damas_rules::Game;
use damas_text::Language;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::protocol::JsonText;

pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Something to find out about a game. List each kind in its feature's `JOBS`.
pub trait Job: Serialize + DeserializeOwned {
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned;

    fn run(self, desk: Desk<'_>) -> Self::Output;
}

/// What a job works with.
pub struct Desk<'a> {
    pub game: Game,
    pub language: Language,
    pub engine: &'a mut Engine,
    pub stop: &'a Stop,
    /// Takes what the caller should hear before the end.
    pub report: &'a dyn Fn(JsonText),
}

/// How to run the jobs of one name.
pub struct JobKind {
    name: &'static str,
    run: fn(&JsonText, Desk<'_>) -> Result<JsonText, Failure>,
}

impl JobKind {
    pub const fn of<J: Job>() -> Self {
        Self {
            name: J::NAME,
            run: |job, desk| Ok(JsonText::of(&serde_json::from_str::<J>(&job.0)?.run(desk))),
        }
    }
}

/// Any job, with its game.
#[derive(Serialize, Deserialize)]
pub struct Work {
    name: String,
    job: JsonText,
    language: String,
    #[serde(with = "as_moves")]
    game: Game,
}

impl Work {
    pub(crate) fn new<J: Job>(job: &J, game: Game, language: Language) -> Self {
        let (name, language) = (J::NAME.to_owned(), language.code().to_owned());
        Self { name, job: JsonText::of(job), language, game }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn run<'k>(
        self,
        mut kinds: impl Iterator<Item = &'k JobKind>,
        engine: &mut Engine,
        stop: &Stop,
        report: &dyn Fn(JsonText),
    ) -> Result<JsonText, Failure> {
        let Self { name, job, language, game } = self;
        let kind = kinds
            .find(|kind| kind.name == name)
            .ok_or_else(|| format!("no job is called {name}"))?;
        let language = Language::from_tag(&language).unwrap_or_default();
        (kind.run)(&job, Desk { game, language, engine, stop, report })
    }
}

/// A game travels as its rules, its start and its actions.
mod as_moves {
    use damas_rules::Game;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::input;
    use crate::protocol::PositionRequest;

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        input::request_for(game).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let game = input::game(&PositionRequest::deserialize(deserializer)?);
        game.map_err(|error| D::Error::custom(error.code))
    }
}
