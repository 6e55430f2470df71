use std::sync::Arc;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};

/// JSON that is already written, and cheap to send to many.
#[derive(Clone, Serialize, Deserialize)]
pub struct JsonText(pub Arc<str>);

impl JsonText {
    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::to_string(value).expect("the protocol's keys are strings").into())
    }
}

impl IntoResponse for JsonText {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0.to_string()).into_response()
    }
}
