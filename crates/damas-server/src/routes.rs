//! The application's routes, with those that only a server has.

use axum::extract::State;
use axum::http::{Extensions, HeaderMap, StatusCode, Version};
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
use axum::{Json, Router};
use damas_app::http::{ApiError, ApiResult, Caller, Urgent};
use damas_app::protocol::ServerInfo;
use serde_json::Value;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};

use crate::site::Site;
use crate::{assets, gate, lan, live, recovery};

pub fn router(site: &Site) -> Router {
    let can_wait = |_: StatusCode, _: Version, _: &HeaderMap, marks: &Extensions| {
        marks.get::<Urgent>().is_none()
    };
    // Compressing a stream would hold its lines back.
    let is_whole = NotForContentType::const_new("application/x-ndjson");
    let is_unpacked = NotForContentType::const_new(damas_app::keeping::MEDIA_TYPE);
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(DefaultPredicate::new().and(is_whole).and(is_unpacked).and(can_wait));
    let own = Router::new()
        .route("/api/server/lan", post(open_lan))
        .route("/api/recovery", post(recovery::recover).with_state(site.app.clone()))
        .route("/health", get(health))
        .fallback(assets::serve)
        .with_state(site.clone());
    damas_app::router(&site.app)
        .merge(own)
        .layer(compression)
        .route("/api/live", get(live::connect).with_state(site.clone()))
        .layer(from_fn_with_state(site.clone(), gate::guard))
}

async fn health(State(site): State<Site>) -> (StatusCode, Json<Value>) {
    site.health.report(&site.app).await
}

async fn open_lan(State(site): State<Site>, caller: Caller) -> ApiResult<Json<ServerInfo>> {
    if !caller.is_own_computer {
        return Err(ApiError::not_allowed("http-own-computer-only"));
    }
    lan::approve(&site).await.map_err(|refusal| {
        tracing::warn!(%refusal, "no home network");
        let error = ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "no-network");
        match refusal {
            lan::Refusal::NotPrivate => error.saying("lan-not-private", []),
            _ => error,
        }
    })?;
    Ok(Json(site.reach.describe(true)))
}
