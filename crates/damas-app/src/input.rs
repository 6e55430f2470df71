//! From what a request says to rules, positions and names.

use std::collections::BTreeMap;
use std::time::Duration;

use damas_rules::{FenError, Game, Position, Rules, SetupError};
use damas_table::MAX_EVENTS;
use web_time::Instant;

use crate::error::{ApiError, ApiResult};
use crate::protocol::{Pieces, PositionRequest, Side};

const LONGEST_LABEL: usize = 80;
/// Real games replay in milliseconds; only one with thousands of routes a move comes near this.
pub const LONGEST_REPLAY: Duration = Duration::from_secs(5);

pub fn rules(variant: Option<&str>, house: Option<&BTreeMap<String, String>>) -> ApiResult<Rules> {
    let variant = match variant {
        None => Default::default(),
        Some(name) => damas_text::find_variant(name).ok_or_else(|| {
            let name = name.to_owned();
            ApiError::invalid("bad-rules", move |language| language.unknown_variant(&name))
        })?,
    };
    house
        .into_iter()
        .flatten()
        .try_fold(Rules::new(variant), |rules, (key, value)| Ok(rules.with_house_rule(key, value)?))
}

/// The position of a FEN, or else the usual start.
pub fn position(rules: Rules, fen: Option<&str>) -> ApiResult<Position> {
    let Some(fen) = fen else { return Ok(Position::start(rules)) };
    Position::from_fen(rules, fen).map_err(|error| bad_position(error, rules))
}

/// The request's position with its actions played. Call it within `App::compute`.
pub fn game(request: &PositionRequest) -> ApiResult<Game> {
    let rules = rules(request.variant.as_deref(), request.rules.as_ref())?;
    let start = match (&request.pieces, request.turn, &request.fen) {
        (None, None, fen) => position(rules, fen.as_deref())?,
        (Some(pieces), turn, None) => set_up(rules, pieces, turn).map_err(|error| {
            ApiError::invalid("bad-position", move |it| it.setup_error(&error, &rules))
        })?,
        _ => return Err(ApiError::bad_field("http-fen-or-pieces", [])),
    };
    let actions = request.actions.as_deref().unwrap_or_default();
    if actions.len() > MAX_EVENTS as usize {
        return Err(ApiError::bad_field(
            "http-too-many-actions",
            [("limit", MAX_EVENTS.to_string())],
        ));
    }
    let (mut game, began) = (Game::new(start), Instant::now());
    for action in actions {
        if request.past_limits == Some(true) {
            game.waive_move_limit();
        }
        game.play_text(action).map_err(|illegal| ApiError::illegal(illegal, *game.position()))?;
        if began.elapsed() > LONGEST_REPLAY {
            return Err(ApiError::bad_field("http-too-complex", []));
        }
    }
    Ok(game)
}

/// The request that [`game`] turns back into this game.
pub fn request_for(game: &Game) -> PositionRequest {
    let rules = game.rules();
    PositionRequest {
        variant: Some(rules.variant().name().to_owned()),
        rules: Some(rules.house_settings()),
        fen: Some(game.start().fen()),
        actions: Some(game.actions().iter().map(|action| action.notation(rules)).collect()),
        past_limits: Some(true),
        ..PositionRequest::default()
    }
}

fn set_up(rules: Rules, pieces: &Pieces, turn: Option<Side>) -> Result<Position, SetupError> {
    let placed = pieces.0.iter().map(|(name, &kind)| Ok((rules.parse_square(name)?, kind.into())));
    let placed = placed.collect::<Result<Vec<_>, SetupError>>()?;
    let turn = turn.map_or(rules.first_mover(), Into::into);
    Position::from_pieces(rules, turn, placed)
}

fn bad_position(error: FenError, rules: Rules) -> ApiError {
    ApiError::invalid("bad-position", move |language| language.fen_error(&error, &rules))
}

/// A name that a person typed, trimmed: `None` if nothing is left.
pub fn label(field: &str, text: Option<&str>) -> ApiResult<Option<String>> {
    let Some(text) = text.map(str::trim).filter(|text| !text.is_empty()) else { return Ok(None) };
    if text.chars().count() > LONGEST_LABEL || text.chars().any(char::is_control) {
        let arguments = [("field", field.to_owned()), ("limit", LONGEST_LABEL.to_string())];
        return Err(ApiError::bad_field("http-bad-label", arguments));
    }
    Ok(Some(text.to_owned()))
}
