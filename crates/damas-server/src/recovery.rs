//! Giving a browser what another has. It takes a link, which only the data folder's owner can make.
//!
//! A browser with nothing takes the other's cookie, and the two are one from then on. One that has
//! things gets copies, so that whoever holds the other never sees what was there.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use damas_app::http::{ApiError, ApiResult, Body, Caller};
use damas_app::keeping::protocol::{Belongings, Recovery, RecoveryRequest};
use damas_app::{App, keeping};
use damas_store::Store;
use damas_store::keeping::{Grant, Holdings};

use crate::visitor::Becomes;

/// `damas browsers` lists them all.
const MOST_OFFERS: usize = 50;

/// Where a link leads, under a server's address. A browser does not send the code to any server.
pub fn link(address: &str, code: &str) -> String {
    format!("{address}/recover#{code}")
}

struct Situation {
    is_owners: bool,
    has_things: bool,
    offers: Vec<Holdings>,
    /// What to take if nobody says, where the owner need not be asked.
    foregone: Option<String>,
}

pub async fn recover(
    State(app): State<App>,
    caller: Caller,
    Body(RecoveryRequest { code, take }): Body<RecoveryRequest>,
) -> ApiResult<Response> {
    let (link, browser) = (code.clone(), caller.browser.clone());
    let situation = app.database.read(move |store| situation(store, &link, &browser)).await?;
    let situation = situation.filter(|situation| caller.is_own_computer || !situation.is_owners);
    let Situation { is_owners, has_things, offers, foregone } = situation.ok_or_else(bad_link)?;

    let take = take.or(foregone);
    let chosen = match take.as_deref() {
        None | Some("") => None,
        Some(label) => Some(offers.iter().find(|it| it.label() == label).ok_or_else(bad_link)?),
    };
    // The owner's link was on a command line, which other users of the computer can read.
    if is_owners || chosen.is_some() {
        let browser = caller.browser.clone();
        let claim = move |store: &Store| store.claim_recovery_link(&code, &browser);
        app.database.write(claim).await?.then_some(()).ok_or_else(bad_link)?;
    }
    if take.is_none() {
        let offers = offers.into_iter().take(MOST_OFFERS);
        let offers = offers.map(|offer| Belongings::of(offer, caller.language)).collect();
        return Ok(Json(Recovery { offers, is_owners }).into_response());
    }
    let mut browser = caller.browser.clone();
    match chosen {
        Some(other) if has_things => drop(keeping::copy_from(&app, &other.browser, caller).await?),
        Some(other) => browser.clone_from(&other.browser),
        None => {}
    }
    if is_owners {
        let owner = browser.clone();
        app.database.write(move |store| store.note_owner(&owner)).await?;
    }
    let answer = Json(Recovery { offers: Vec::new(), is_owners });
    Ok((Extension(Becomes(browser)), answer).into_response())
}

fn situation(store: &Store, code: &str, browser: &str) -> damas_store::Result<Option<Situation>> {
    let Some(grant) = store.recovery_link(code, browser)? else { return Ok(None) };
    let (is_owners, has_things) =
        (matches!(grant, Grant::Anybodys), !store.holdings(browser)?.is_empty());
    let owners = if is_owners { store.owners()? } else { Vec::new() };
    let is_known = owners.iter().any(|owner| owner == browser);
    let mut offers = match grant {
        Grant::Anybodys if is_known && has_things => Vec::new(),
        Grant::Anybodys => store.browsers()?,
        Grant::Browser(other) => vec![store.holdings(&other)?],
    };
    offers.retain(|offer| offer.browser != browser);
    let owners_own = owners.iter().find_map(|owner| offers.iter().find(|it| it.browser == *owner));
    let foregone = match owners_own {
        Some(own) if !has_things => Some(own.label().to_owned()),
        _ => (is_known || offers.is_empty()).then(String::new),
    };
    Ok(Some(Situation { is_owners, has_things, offers, foregone }))
}

fn bad_link() -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, "bad-link").saying("recover-bad-link", [])
}
