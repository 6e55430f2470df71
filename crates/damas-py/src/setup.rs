//! From names to rules and positions, and back.

use std::collections::BTreeMap;

use damas_rules::{Position, Rules, Variant};
use pyo3::prelude::*;

use crate::errors::{FenError, RulesError, language};

pub type HouseRules = BTreeMap<String, String>;
/// The arguments of `Board`, for pickles.
pub type Setup = (String, Option<String>, Option<HouseRules>);

/// The name of every variant.
#[pyfunction]
pub fn variants() -> Vec<&'static str> {
    Variant::ALL.iter().map(|variant| variant.name()).collect()
}

pub fn variant(name: &str) -> PyResult<Variant> {
    damas_text::find_variant(name)
        .ok_or_else(|| RulesError::new_err(language().unknown_variant(name)))
}

pub fn position((name, fen, house): Setup) -> PyResult<Position> {
    let mut house = house.into_iter().flatten();
    let rules = house
        .try_fold(Rules::new(variant(&name)?), |rules, (key, value)| {
            rules.with_house_rule(&key, &value)
        })
        .map_err(|error| RulesError::new_err(language().rules_error(&error)))?;
    let Some(fen) = fen else { return Ok(Position::start(rules)) };
    Position::from_fen(rules, &fen)
        .map_err(|error| FenError::new_err(language().fen_error(&error, &rules)))
}

pub fn of(position: &Position) -> Setup {
    let rules = position.rules();
    (rules.variant().name().to_owned(), Some(position.fen()), Some(rules.house_settings()))
}
