//! Rules and positions, with nothing stored.

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use damas_rules::{Game, IllegalAction};

use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller, JsonText};
use crate::protocol::{
    ErrorDetail, PositionRequest, RefusalRequest, RulesOptions, RulesRequest, VariantView,
};
use crate::{input, view};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/variants", get(variants))
        .route("/api/rules", post(rules))
        .route("/api/position", post(show))
        .route("/api/position/refusal", post(refusal))
}

async fn variants() -> Json<Vec<VariantView>> {
    Json(view::variants())
}

async fn rules(caller: Caller, Body(request): Body<RulesRequest>) -> ApiResult<Json<RulesOptions>> {
    let rules = input::rules(request.variant.as_deref(), request.rules.as_ref())?;
    Ok(Json(view::rules_options(rules, caller.language)))
}

async fn show(State(app): State<App>, Body(request): Body<PositionRequest>) -> ApiResult<JsonText> {
    app.compute(move || Ok(JsonText::of(&view::position(&input::game(&request)?)))).await
}

async fn refusal(
    State(app): State<App>,
    caller: Caller,
    Body(request): Body<RefusalRequest>,
) -> ApiResult<Json<ErrorDetail>> {
    let explain = move || Ok(objection(&input::game(&request.position)?, &request.attempt));
    Ok(Json(app.compute(explain).await?.detail(caller.language)))
}

fn objection(game: &Game, attempt: &[String]) -> ApiError {
    let rules = *game.rules();
    match game.parse_action(&attempt.join(if attempt.len() > 2 { "x" } else { "-" })) {
        Ok(_) | Err(IllegalAction::Ambiguous { .. }) => {}
        Err(illegal) => return ApiError::illegal(illegal, *game.position()),
    }
    // The squares name a capture, but skip some of its landings.
    let origin = attempt.first().and_then(|name| rules.parse_square(name).ok());
    let routes = game.routes().into_iter().filter(|route| Some(route.origin()) == origin);
    let mut landings: Vec<_> = routes.map(|route| route.route()[1]).collect();
    landings.sort_unstable();
    landings.dedup();
    ApiError::invalid("hop-by-hop", |language| language.text("http-hop-by-hop"))
        .lighting(view::square_names(&rules, &landings))
}
