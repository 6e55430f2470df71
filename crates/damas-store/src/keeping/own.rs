//! Merging a browser's profiles and settings. What it has already is never changed.

use rusqlite::params;
use serde_json::{Map, Value};

use super::entry::Entry;
use crate::learning::{FIRST_PROFILE, MOST_PROFILES};
use crate::{LARGEST_PREFERENCES, Result, Store, is_secret, secret};

/// Deeper than this, a setting is one choice, which must not be made of two halves.
const MERGED_DEPTH: u32 = 2;

/// The profile that an archive's becomes and whether it is new, unless there is no room for it. One
/// of the same name is the same person, and so are the two first ones unless their names differ.
pub(super) fn merge_profile(
    store: &Store,
    browser: &str,
    entry: &Entry,
) -> Result<Option<(String, bool)>> {
    store.ensure_profile(browser, FIRST_PROFILE)?;
    let profiles = store.profiles(browser)?;
    let (id, name) = (entry.id(), entry.string("name").trim());
    let same_id =
        profiles.iter().find(|it| it.id == id && (id != FIRST_PROFILE || name.is_empty()));
    if let Some(same) = same_id.or_else(|| profiles.iter().find(|it| it.is_called(name))) {
        return Ok(Some((same.id.clone(), false)));
    }
    if id == FIRST_PROFILE && profiles[0].name.is_none() {
        let sql = "UPDATE profiles SET name = ? WHERE browser = ? AND id = ?";
        return store.execute(sql, [name, browser, id]).map(|_| Some((id.to_owned(), true)));
    }
    if name.is_empty() || profiles.len() >= MOST_PROFILES {
        return Ok(None);
    }
    let id = if is_secret(id) { id.to_owned() } else { secret() };
    let sql =
        "INSERT INTO profiles SELECT ?1, ?2, ?3, max(place) + 1 FROM profiles WHERE browser = ?1";
    store.execute(sql, params![browser, id, name]).map(|_| Some((id, true)))
}

/// Whether any setting was added, unless there is no room for them.
pub(super) fn merge_settings(store: &Store, browser: &str, json: &str) -> Result<Option<bool>> {
    let read = |json: &str| serde_json::from_str::<Map<_, _>>(json).unwrap_or_default();
    let mut settings = read(&store.preferences(browser)?.unwrap_or_default());
    if !add_missing(&mut settings, read(json), MERGED_DEPTH) {
        return Ok(Some(false));
    }
    let json = Value::Object(settings).to_string();
    if json.len() > LARGEST_PREFERENCES {
        return Ok(None);
    }
    store.set_preferences(browser, &json).map(|()| Some(true))
}

fn add_missing(own: &mut Map<String, Value>, brought: Map<String, Value>, depth: u32) -> bool {
    let mut has_added = false;
    for (key, value) in brought {
        has_added |= match (own.get_mut(&key), value) {
            (None, value) => own.insert(key, value).is_none(),
            (Some(Value::Object(own)), Value::Object(brought)) if depth > 1 => {
                add_missing(own, brought, depth - 1)
            }
            _ => false,
        };
    }
    has_added
}
