//! The server itself, and what the client keeps on it.

use std::fmt::Write;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use damas_text::Language;
use serde_json::{Map, Value, json};

use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText};
use crate::lan;
use crate::protocol::{QrCode, QrRequest, ServerInfo};

const LARGEST_PREFERENCES: usize = 16 * 1024;
const LONGEST_QR_TEXT: usize = 512;
/// The quiet zone that the QR standard asks for, in modules.
const QR_MARGIN: usize = 4;

pub async fn health(State(app): State<App>) -> (StatusCode, Json<Value>) {
    // Time stands still for as long as the database cannot be written.
    let (code, status) = if app.time.is_running() {
        (StatusCode::OK, "ok")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "cannot-write")
    };
    (code, Json(json!({ "status": status, "games_in_memory": app.rooms.len() })))
}

pub async fn info(State(app): State<App>, caller: Caller) -> Json<ServerInfo> {
    let share_url = app.share_url();
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION"),
        language: app.config.language_was_chosen.then(|| app.config.language.code()),
        hosted: app.config.public_url.is_some(),
        can_open_lan: caller.is_own_computer && share_url.is_none(),
        share_url,
    })
}

pub async fn open_lan(State(app): State<App>, caller: Caller) -> ApiResult<Json<ServerInfo>> {
    if !caller.is_own_computer {
        return Err(ApiError::not_allowed("http-own-computer-only"));
    }
    lan::open(&app).map_err(|error| {
        tracing::warn!(%error, "no home network");
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "no-network")
    })?;
    app.database.write(|store| store.set_lan_opened(true)).await?;
    Ok(info(State(app), caller).await)
}

pub async fn qr_code(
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

pub async fn messages(Path(code): Path<String>) -> ApiResult<JsonText> {
    let language = Language::from_tag(&code).ok_or_else(ApiError::not_found)?;
    Ok(JsonText(language.catalogue_json().into()))
}

pub async fn preferences(State(app): State<App>, caller: Caller) -> ApiResult<JsonText> {
    let stored = app.database.read(move |store| store.preferences(&caller.browser)).await?;
    Ok(JsonText(stored.as_deref().unwrap_or("{}").into()))
}

pub async fn set_preferences(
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
