//! The settings that name something of the application's. The client checks the others' shapes.

use std::collections::BTreeMap;
use std::time::Duration;

use damas_engine::Level;
use damas_table::TimeControl;
use damas_text::Language;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::input;
use crate::library::protocol::Filter;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RulesChoice {
    variant: String,
    house_rules: BTreeMap<String, BTreeMap<String, String>>,
}

/// The choices for a new game.
#[derive(Deserialize)]
struct Setup {
    mode: Option<String>,
    level: Option<u8>,
    colour: Option<String>,
    clock: Option<Clock>,
}

#[derive(Deserialize)]
struct Clock {
    white: Pace,
    black: Pace,
}

#[derive(Deserialize)]
struct Pace {
    minutes: f64,
    increment: f64,
}

/// Drops those that a screen could not be drawn with, at any depth: each profile has its own.
pub fn weed(settings: &mut Map<String, Value>) {
    settings.retain(|key, value| match (key.as_str(), value) {
        ("language", code) => Language::ALL.iter().any(|language| code == language.code()),
        ("rules", choice) => RulesChoice::deserialize(&*choice).is_ok_and(|it| it.is_sound()),
        ("setup", setup) => Setup::deserialize(&*setup).is_ok_and(|it| it.is_sound()),
        ("explorer-filter", filter) => Filter::deserialize(&*filter).is_ok(),
        ("analysis-lines", count) => count.as_u64().is_some_and(|count| (1..=5).contains(&count)),
        (key, name) if key.ends_with("-variant") => {
            name.as_str().is_some_and(|it| are_rules(it, None))
        }
        (_, Value::Object(inner)) => {
            weed(inner);
            true
        }
        _ => true,
    });
}

impl RulesChoice {
    fn is_sound(&self) -> bool {
        are_rules(&self.variant, None)
            && self.house_rules.iter().all(|(variant, house)| are_rules(variant, Some(house)))
    }
}

impl Setup {
    fn is_sound(&self) -> bool {
        matches!(self.mode.as_deref(), None | Some("computer" | "link" | "one-screen"))
            && matches!(self.colour.as_deref(), None | Some("white" | "black" | "random"))
            && self.level.is_none_or(|level| Level::new(level).is_some())
            && self
                .clock
                .iter()
                .flat_map(|it| [&it.white, &it.black])
                .all(|it| it.control().is_some())
    }
}

impl Pace {
    fn control(&self) -> Option<TimeControl> {
        let time = |seconds| Duration::try_from_secs_f64(seconds).ok();
        TimeControl::new(time(60.0 * self.minutes)?, time(self.increment)?)
    }
}

/// The client knows a variant only by its own name.
fn are_rules(variant: &str, house: Option<&BTreeMap<String, String>>) -> bool {
    input::rules(Some(variant), house).is_ok_and(|rules| rules.variant().name() == variant)
}
