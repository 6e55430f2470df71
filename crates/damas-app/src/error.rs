//! Refusals. A handler says what went wrong, and the host has it worded in the caller's language.

use std::fmt::Display;
use std::sync::Arc;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use damas_rules::{IllegalAction, Position, RulesError};
use damas_table::{Refusal, Table};
use damas_text::Language;

use crate::protocol::{ErrorBody, ErrorDetail};
use crate::view;

pub type ApiResult<T> = Result<T, ApiError>;

#[derive(Clone)]
pub struct ApiError {
    pub status: StatusCode,
    pub code: &'static str,
    wording: Arc<dyn Fn(Language) -> String + Send + Sync>,
    squares: Vec<String>,
}

impl ApiError {
    /// Worded by the message `http-<code>`.
    pub fn new(status: StatusCode, code: &'static str) -> Self {
        let wording = Arc::new(move |language: Language| language.text(&format!("http-{code}")));
        Self { status, code, wording, squares: Vec::new() }
    }

    pub fn worded(self, wording: impl Fn(Language) -> String + Send + Sync + 'static) -> Self {
        Self { wording: Arc::new(wording), ..self }
    }

    /// Worded by another message of the catalogue.
    pub fn saying<const N: usize>(
        self,
        id: &'static str,
        arguments: [(&'static str, String); N],
    ) -> Self {
        self.worded(move |language| {
            language.format(id, &arguments.each_ref().map(|(name, text)| (*name, text.into())))
        })
    }

    pub fn lighting(self, squares: Vec<String>) -> Self {
        Self { squares, ..self }
    }

    /// 422: the request was understood, and cannot be done.
    pub fn invalid(
        code: &'static str,
        wording: impl Fn(Language) -> String + Send + Sync + 'static,
    ) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code).worded(wording)
    }

    pub fn bad_field<const N: usize>(
        id: &'static str,
        arguments: [(&'static str, String); N],
    ) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, "bad-field").saying(id, arguments)
    }

    pub fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found")
    }

    pub fn no_such_game() -> Self {
        Self::not_found().saying("http-no-such-game", [])
    }

    pub fn not_allowed(id: &'static str) -> Self {
        Self::new(StatusCode::FORBIDDEN, "not-allowed").saying(id, [])
    }

    pub fn too_many(id: &'static str, limit: u32) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "too-many")
            .saying(id, [("limit", limit.to_string())])
    }

    pub fn too_large(id: &'static str, limit: impl ToString) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large")
            .saying(id, [("limit", limit.to_string())])
    }

    /// A fault of the program's own, whose cause is for the log alone.
    pub fn busy(cause: impl Display) -> Self {
        tracing::error!(%cause, "a request could not be served");
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "busy")
    }

    pub fn illegal(illegal: IllegalAction, position: Position) -> Self {
        let squares = view::square_names(position.rules(), &illegal.squares());
        Self::invalid("illegal-action", move |language| language.refusal(&illegal, &position))
            .lighting(squares)
    }

    pub fn refused(refusal: Refusal, table: &Table) -> Self {
        let code = refusal.code();
        let status = match refusal {
            Refusal::Illegal(illegal) => return Self::illegal(illegal, *table.game().position()),
            Refusal::NotYourTurn | Refusal::NotAllowed => StatusCode::FORBIDDEN,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self::new(status, code).worded(move |language| language.text(&format!("table-{code}")))
    }

    pub fn detail(&self, language: Language) -> ErrorDetail {
        ErrorDetail {
            code: self.code,
            message: (self.wording)(language),
            squares: self.squares.clone(),
        }
    }
}

impl From<RulesError> for ApiError {
    fn from(error: RulesError) -> Self {
        Self::invalid("bad-rules", move |language| language.rules_error(&error))
    }
}

impl From<damas_store::Error> for ApiError {
    fn from(error: damas_store::Error) -> Self {
        match error {
            damas_store::Error::DiskFull => {
                Self::new(StatusCode::INSUFFICIENT_STORAGE, "disk-full")
            }
            damas_store::Error::Conflict => Self::new(StatusCode::CONFLICT, "stale-seq"),
            error => {
                tracing::error!(%error, "the database failed");
                Self::new(StatusCode::INTERNAL_SERVER_ERROR, "storage")
            }
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}

/// Gives a body to a handler's refusal, and to the framework's own.
pub fn put_into_words(mut response: Response, language: Language) -> Response {
    let error = match (response.extensions_mut().remove::<ApiError>(), response.status()) {
        (Some(error), _) => error,
        (None, StatusCode::NOT_FOUND) => ApiError::not_found(),
        (None, status @ StatusCode::METHOD_NOT_ALLOWED) => ApiError::new(status, "bad-method"),
        (None, status) if status.is_client_error() => ApiError::new(status, "bad-request"),
        (None, _) => return response,
    };
    let mut worded =
        (error.status, Json(ErrorBody { error: error.detail(language) })).into_response();
    let allowed = response.headers_mut().remove(header::ALLOW);
    worded.headers_mut().extend(allowed.map(|methods| (header::ALLOW, methods)));
    worded
}
