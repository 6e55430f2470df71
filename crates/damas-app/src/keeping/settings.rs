//! The settings that name something of the application's. The client checks the others' shapes.

use std::collections::BTreeMap;

use damas_text::Language;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::input;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RulesChoice {
    variant: String,
    house_rules: BTreeMap<String, BTreeMap<String, String>>,
}

/// Drops those that a screen could not be drawn with, at any depth: each profile has its own.
pub fn weed(settings: &mut Map<String, Value>) {
    settings.retain(|key, value| match (key.as_str(), value) {
        ("language", code) => Language::ALL.iter().any(|language| code == language.code()),
        ("rules", choice) => RulesChoice::deserialize(&*choice).is_ok_and(|it| it.is_sound()),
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

/// The client knows a variant only by its own name.
fn are_rules(variant: &str, house: Option<&BTreeMap<String, String>>) -> bool {
    input::rules(Some(variant), house).is_ok_and(|rules| rules.variant().name() == variant)
}
