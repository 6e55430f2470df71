//! Any position as a picture.

use std::collections::BTreeMap;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use damas_coach::diagram::Diagram;
use damas_rules::Color;
use serde::Deserialize;

use crate::app::App;
use crate::http::{ApiResult, Query};
use crate::input;
use crate::protocol::Side;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DiagramQuery {
    variant: Option<String>,
    /// The one house rule that shows.
    board: Option<String>,
    fen: Option<String>,
    bottom: Option<Side>,
    numbers: Option<bool>,
    print: bool,
}

pub async fn draw(
    State(app): State<App>,
    Query(query): Query<DiagramQuery>,
) -> ApiResult<impl IntoResponse> {
    let draw = move || {
        let house = BTreeMap::from_iter(query.board.map(|size| ("board".to_owned(), size)));
        let rules = input::rules(query.variant.as_deref(), Some(&house))?;
        let position = input::position(rules, query.fen.as_deref())?;
        let diagram = Diagram::of(&position)
            .seen_by(query.bottom.map_or(Color::White, Into::into))
            .numbered(query.numbers.unwrap_or(true));
        Ok(if query.print { diagram.for_print() } else { diagram }.svg())
    };
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], app.compute(draw).await?))
}
