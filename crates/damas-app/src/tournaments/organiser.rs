//! Who may change a tournament: whoever has its token.

use axum::Json;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use constant_time_eq::constant_time_eq;
use serde::Deserialize;

use super::protocol::TournamentKey;
use super::refusals::no_such_tournament;
use crate::app::App;
use crate::http::{ApiError, ApiResult, Caller, Query};

/// A caller who has shown the token of the tournament in the path.
pub struct Organiser {
    pub caller: Caller,
    pub id: String,
    /// The revision that they were looking at, if they say.
    pub seen: Option<u32>,
}

#[derive(Deserialize)]
struct TournamentPath {
    id: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Seen {
    revision: Option<u32>,
}

impl FromRequestParts<App> for Organiser {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        let path = Path::<TournamentPath>::from_request_parts(parts, app).await;
        let id = path.map_err(|_| no_such_tournament())?.0.id;
        let key = id.clone();
        let token = app.database.read(move |store| store.tournament_token(&key)).await?;
        let token = token.ok_or_else(no_such_tournament)?;
        if caller.token.is_empty() || !constant_time_eq(token.as_bytes(), caller.token.as_bytes()) {
            let refusal = ApiError::new(StatusCode::FORBIDDEN, "bad-token");
            return Err(refusal.saying("tournament-bad-token", []));
        }
        let Query(Seen { revision }) = Query::from_request_parts(parts, app).await?;
        Ok(Self { caller, id, seen: revision })
    }
}

/// Lists the tournament for this browser too.
pub async fn adopt(State(app): State<App>, organiser: Organiser) -> ApiResult<StatusCode> {
    let Organiser { caller, id, .. } = organiser;
    caller.client.spend_record()?;
    app.database.write(move |store| store.add_organiser(&id, &caller.browser)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// For a secret link that was seen by others: it stops working, and so does every other device.
pub async fn renew_token(
    State(app): State<App>,
    Organiser { caller, id, .. }: Organiser,
) -> ApiResult<Json<TournamentKey>> {
    let key = TournamentKey { id, token: damas_store::secret() };
    let renewed = app.database.write(move |store| {
        store.renew_tournament_token(&key.id, &key.token, &caller.browser).map(|()| key)
    });
    Ok(Json(renewed.await?))
}
