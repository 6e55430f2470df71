//! Exceptions, in the program's own words.

use damas_rules::{IllegalAction, Position};
use damas_text::Language;
use parking_lot::Mutex;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::create_exception!(damas, DamasError, PyValueError, "Input that the package refuses.");
pyo3::create_exception!(damas, RulesError, DamasError, "An unknown variant or house rule.");
pyo3::create_exception!(damas, FenError, DamasError, "A position that cannot be read or set up.");
pyo3::create_exception!(damas, IllegalMoveError, DamasError, "A move that cannot be played.");
pyo3::create_exception!(damas, PdnError, DamasError, "A game or a file that cannot be read.");

static CHOSEN: Mutex<Option<Language>> = Mutex::new(None);

pub fn language() -> Language {
    *CHOSEN.lock().get_or_insert_with(|| Language::preferred(sys_locale::get_locales()))
}

/// Chooses "es" or "en" for messages, in place of the system's language.
#[pyfunction]
pub fn set_language(code: &str) -> PyResult<()> {
    let chosen = Language::from_tag(code).ok_or_else(|| bad_argument("code", "es, en"))?;
    *CHOSEN.lock() = Some(chosen);
    Ok(())
}

pub fn illegal(refusal: &IllegalAction, position: &Position) -> PyErr {
    IllegalMoveError::new_err(language().refusal(refusal, position))
}

pub fn bad_argument(name: &str, allowed: &str) -> PyErr {
    let arguments = [("name", name.into()), ("allowed", allowed.into())];
    DamasError::new_err(language().format("python-bad-argument", &arguments))
}
