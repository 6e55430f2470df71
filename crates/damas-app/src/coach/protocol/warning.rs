use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::protocol::Step;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WarningRequest {
    pub action: String,
}

#[derive(Serialize, TS)]
pub struct Warning {
    pub sentence: String,
    /// What would follow the action.
    pub refutation: Vec<Step>,
}
