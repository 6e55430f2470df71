//! The JSON that crosses the wire, as `docs/programmers/http.md` describes it.
//!
//! `web/protocol.d.ts` is generated from these types.

mod game;
mod json_text;
mod live;
mod position;
mod requests;
mod rules;
mod service;
mod television;
pub mod typescript;

pub use game::*;
pub use json_text::JsonText;
pub use live::*;
pub use position::*;
pub use requests::*;
pub use rules::*;
pub use service::*;
pub use television::*;

/// The text of `web/protocol.d.ts`.
#[rustfmt::skip]
pub fn declarations() -> String {
    crate::declare_types![
        Side, Sides<Side>, PieceKind, Pieces, SquareView, BoardView, Outcome, State, RouteView,
        Entry, StepKind, Step, Standing, Setting, PositionView, PositionRequest, RefusalRequest,
        RulesRequest, RulesView, RuleChoice, RuleOption, RulesOptions, Traits, DrawView, VariantView,
        Mode, PlayerKind, PlayerView, Series, Company, ClockView, GameUpdate, GameView, GameSummary,
        SeatRequest, SeatKind, TimeControl, ClockRequest, NewGame, BySeat, Seats, JoinRequest, Joined,
        ActionRequest, Hint, ClientMessage, ServerMessage,
        TelevisionRequest, TelevisionCode, Programme,
        ErrorBody, ErrorDetail, ServerInfo, QrRequest, QrCode,
    ]
}
