//! The archive: one file with all that a browser has. `docs/programmers/stored-formats.md` describes it.

mod file;
mod load;
pub mod protocol;
mod settings;
mod upload;
mod vet;

use std::io;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use futures_util::{Stream, TryStreamExt, stream};

pub use self::file::day;
use self::file::{Limits, Writer};
use self::protocol::{Belongings, Contents, LoadReport};
use crate::app::App;
use crate::http::{ApiResult, Caller};

pub const MEDIA_TYPE: &str = "application/gzip";

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/api/archive", get(save).post(load))
        .route("/api/archive/contents", get(contents))
}

async fn contents(State(app): State<App>, caller: Caller) -> ApiResult<Json<Contents>> {
    let largest_mib = limits(&caller).file_bytes >> 20;
    let holdings = app.database.read(move |store| store.holdings(&caller.browser)).await?;
    Ok(Json(Contents { belongings: Belongings::of(holdings, caller.language), largest_mib }))
}

/// A failure breaks the download off, and what has come cannot pass for a whole file.
async fn save(State(app): State<App>, caller: Caller) -> ApiResult<Response> {
    let place = caller.client.open_socket()?;
    let pieces = pieces(app, &caller.browser).map_err(move |error| {
        let _held_until_the_end = &place;
        io::Error::other(error)
    });
    let name = format!("attachment; filename=\"{}\"", file::name());
    let headers = [(header::CONTENT_TYPE, MEDIA_TYPE), (header::CONTENT_DISPOSITION, &name)];
    Ok((headers, Body::from_stream(pieces)).into_response())
}

async fn load(
    State(app): State<App>,
    caller: Caller,
    request: Request,
) -> ApiResult<Json<LoadReport>> {
    let limits = limits(&caller);
    let upload = upload::receive(&app, &caller, request, limits.file_bytes).await?;
    load::load(&app, caller, upload.bytes.clone(), limits).await.map(Json)
}

/// Gives the caller all that another browser has, as if they had loaded its archive.
pub async fn copy_from(app: &App, browser: &str, caller: Caller) -> ApiResult<LoadReport> {
    let archive: Vec<u8> = pieces(app.clone(), browser).try_concat().await?;
    let caller = Caller { client: app.owner.clone(), ..caller };
    load::load(app, caller, archive.into(), Limits::OWN).await
}

fn limits(caller: &Caller) -> Limits {
    if caller.is_own_computer { Limits::OWN } else { Limits::VISITOR }
}

fn pieces(app: App, browser: &str) -> impl Stream<Item = damas_store::Result<Vec<u8>>> + use<> {
    stream::try_unfold(Some(Writer::new(browser, app.time.now())), move |writer| {
        let app = app.clone();
        async move {
            let Some(writer) = writer else { return Ok(None) };
            app.database.read(move |store| writer.next(store)).await.map(Some)
        }
    })
}
