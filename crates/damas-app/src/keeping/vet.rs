//! The columns that the store does not read, checked by the features that do.

use damas_store::keeping::{Entry, Flaw};
use serde_json::{Map, Value};

use super::settings;
use crate::coach;
use crate::tournaments::Ledger;

pub fn vet(entry: &mut Entry) -> Result<(), Flaw> {
    match entry.table() {
        "preferences" => {
            let mut all = object(entry.string("json")).ok_or_else(|| entry.flaw("json"))?;
            settings::weed(&mut all);
            entry.set_string("json", Value::Object(all).to_string());
        }
        "analyses" => {
            let study = serde_json::from_str(entry.string("study")).ok();
            let text = study.and_then(|study| coach::checked_text(&study, None).ok());
            let text = text.ok_or_else(|| entry.flaw("study"))?;
            let is_schedule = |json| serde_json::from_str::<coach::Schedule>(json).is_ok();
            if !entry.strings_of("repertoires", "schedule").all(is_schedule) {
                return Err(Flaw("repertoires.schedule".to_owned()));
            }
            entry.set_string("summary", text.summary);
            entry.set_string("study", text.study);
        }
        "tournaments" if Ledger::read(entry.string("json")).is_none() => {
            return Err(entry.flaw("json"));
        }
        _ => {}
    }
    Ok(())
}

fn object(json: &str) -> Option<Map<String, Value>> {
    serde_json::from_str(json).ok()
}
