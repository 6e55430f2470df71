//! The host itself, and what the client keeps on it.

use std::fmt::Write;

use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use damas_store::LARGEST_PREFERENCES;
use damas_text::Language;
use serde_json::{Map, Value};

use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText};
use crate::protocol::{QrCode, QrRequest, ServerInfo};

const LONGEST_QR_TEXT: usize = 512;
/// The quiet zone that the QR standard asks for, in modules.
const QR_MARGIN: usize = 4;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/server", get(info))
        .route("/api/qr", post(qr_code))
        .route("/api/preferences", get(preferences).put(set_preferences).patch(change_preferences))
        .route("/api/messages/{language}", get(messages))
}

async fn info(State(app): State<App>, caller: Caller) -> Json<ServerInfo> {
    Json(app.host.describe(caller.is_own_computer))
}

async fn qr_code(
    State(app): State<App>,
    Body(request): Body<QrRequest>,
) -> ApiResult<Json<QrCode>> {
    app.compute(move || {
        let code =
            (request.text.len() <= LONGEST_QR_TEXT).then(|| qrcode::QrCode::new(&request.text));
        let too_long =
            || ApiError::bad_field("http-qr-too-long", [("limit", LONGEST_QR_TEXT.to_string())]);
        Ok(Json(drawing(&code.and_then(Result::ok).ok_or_else(too_long)?)))
    })
    .await
}

fn drawing(code: &qrcode::QrCode) -> QrCode {
    let (width, mut path) = (code.width(), String::new());
    for (index, _) in
        code.to_colors().iter().enumerate().filter(|(_, color)| color.select(true, false))
    {
        let _ =
            write!(path, "M{} {}h1v1h-1z", index % width + QR_MARGIN, index / width + QR_MARGIN);
    }
    QrCode { size: width + 2 * QR_MARGIN, path }
}

async fn messages(Path(code): Path<String>) -> ApiResult<JsonText> {
    let language = Language::from_tag(&code).ok_or_else(ApiError::not_found)?;
    Ok(JsonText(language.catalogue_json().into()))
}

async fn preferences(State(app): State<App>, caller: Caller) -> ApiResult<JsonText> {
    let stored = app.database.read(move |store| store.preferences(&caller.browser)).await?;
    Ok(JsonText(stored.as_deref().unwrap_or("{}").into()))
}

async fn set_preferences(
    State(app): State<App>,
    caller: Caller,
    Body(preferences): Body<Map<String, Value>, LARGEST_PREFERENCES>,
) -> ApiResult<JsonText> {
    caller.client.spend_record()?;
    let json = JsonText::of(&preferences);
    let set = move |store: &damas_store::Store| {
        store.set_preferences(&caller.browser, &json.0).map(|()| json)
    };
    Ok(app.database.write(set).await?)
}

/// Sets some keys and keeps the rest, so that a change that comes late undoes no other.
async fn change_preferences(
    State(app): State<App>,
    caller: Caller,
    Body(changes): Body<Map<String, Value>, LARGEST_PREFERENCES>,
) -> ApiResult<JsonText> {
    caller.client.spend_record()?;
    let change = move |store: &damas_store::Store| {
        let stored = store.preferences(&caller.browser)?.unwrap_or_default();
        let mut preferences: Map<String, Value> = serde_json::from_str(&stored).unwrap_or_default();
        preferences.extend(changes);
        preferences.retain(|_, value| !value.is_null());
        let json = JsonText::of(&preferences);
        if json.0.len() > LARGEST_PREFERENCES {
            return Ok(None);
        }
        store.set_preferences(&caller.browser, &json.0).map(|()| Some(json))
    };
    let too_large = || ApiError::too_large("http-too-large", LARGEST_PREFERENCES >> 10);
    app.database.write(change).await?.ok_or_else(too_large)
}
