//! The JSON that crosses the wire, as `docs/http.md` describes it.
//!
//! `web/protocol.d.ts` is generated from these types.

mod game;
mod json_text;
mod live;
mod position;
mod requests;
mod rules;
mod service;
pub mod typescript;

pub use game::*;
pub use json_text::JsonText;
pub use live::*;
pub use position::*;
pub use requests::*;
pub use rules::*;
pub use service::*;

/// The text of `web/protocol.d.ts`.
#[rustfmt::skip]
pub fn declarations() -> String {
    crate::declare_types![
        Side, Sides<Side>, PieceKind, Pieces, SquareView, BoardView, Outcome, State, RouteView,
        Entry, StepKind, Step, Standing, Setting, PositionView, PositionRequest, RefusalRequest,
        RulesRequest, RulesView, RuleChoice, RuleOption, RulesOptions, VariantView,
        Mode, PlayerKind, PlayerView, Series, Company, ClockView, GameUpdate, GameView, GameSummary,
        SeatRequest, SeatKind, TimeControl, ClockRequest, NewGame, BySeat, Seats, JoinRequest, Joined,
        ActionRequest, Hint, ClientMessage, ServerMessage,
        ErrorBody, ErrorDetail, ServerInfo, QrRequest, QrCode,
    ]
}
