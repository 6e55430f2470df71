//! A position and the actions that led to it, for a client that knows no rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::RulesView;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    White,
    Black,
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Sides<T> {
    pub white: T,
    pub black: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PieceKind {
    WhiteMan,
    WhiteKing,
    BlackMan,
    BlackKing,
}

/// The pieces on the board, by the name of their square.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Pieces(#[ts(type = "Record<string, PieceKind>")] pub BTreeMap<String, PieceKind>);

/// A square that is played on.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SquareView {
    /// As the variant writes it (`14` or `f3`). Every other type names squares so.
    pub name: String,
    pub algebraic: String,
    /// From 0 at White's left.
    pub file: u8,
    /// From 0 at White's edge.
    pub rank: u8,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct BoardView {
    /// Squares along one edge.
    pub size: u8,
    /// Whether White's near-left corner is dark; the other squares alternate from it.
    pub a1_dark: bool,
    pub squares: Vec<SquareView>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Outcome {
    pub winner: Option<Side>,
    /// `no-pieces`, `blocked`, `both-blocked`, `agreement`, `resignation`, `time`, `repetition`,
    /// `move-limit`, `first-king` or `material`.
    pub reason: &'static str,
}

/// What `damas show --json` prints.
#[derive(Clone, Debug, Serialize, TS)]
pub struct State {
    pub fen: String,
    pub turn: Side,
    /// One entry a distinct move.
    pub moves: Vec<String>,
    /// Every way to play them.
    pub routes: Vec<String>,
    /// The squares whose piece may be huffed, with the action `huff:SQUARE`.
    pub huffs: Vec<String>,
    pub can_demand: bool,
    pub outcome: Option<Outcome>,
}

/// One way to play a move.
#[derive(Clone, Debug, Serialize, TS)]
pub struct RouteView {
    /// The action that plays it.
    pub notation: String,
    /// The origin, then each landing square.
    pub path: Vec<String>,
    /// `captured[i]` is jumped between `path[i]` and `path[i + 1]`. Empty for a step.
    pub captured: Vec<String>,
    pub crowns: bool,
}

/// How a move is entered. `guided`: mark the targets; a route ends by itself. `may-stop`: mark the
/// targets; a capture that could go on needs a way to stop. `blind`: mark nothing, and have every
/// capture confirmed, so as to give no huff away.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Guided,
    MayStop,
    Blind,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum StepKind {
    Move,
    Huff,
    Demand,
}

/// An action that was played. A huff has no `path`, and its victim in `captured`. A demand has the
/// offending move's path backwards, and captures nothing.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Step {
    pub kind: StepKind,
    pub by: Side,
    #[serde(flatten)]
    pub route: RouteView,
    /// The position after it.
    pub fen: String,
    pub pieces: Pieces,
}

/// All that an action can change.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Standing {
    #[serde(flatten)]
    pub state: State,
    /// The moves, huffs and demands that stand, as played.
    pub actions: Vec<String>,
    pub pieces: Pieces,
    /// `routes`, spelled out.
    pub legal: Vec<RouteView>,
    pub entry: Entry,
    /// The pieces that each side has lost since the start.
    pub lost: Sides<Vec<PieceKind>>,
    /// How many earlier steps `history` leaves out: 0 in a whole view.
    pub history_from: usize,
    pub history: Vec<Step>,
}

/// All that no action changes.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Setting {
    pub rules: RulesView,
    pub board: BoardView,
    pub start_fen: String,
    pub start_turn: Side,
    pub start_pieces: Pieces,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PositionView {
    #[serde(flatten)]
    pub setting: Setting,
    #[serde(flatten)]
    pub standing: Standing,
}

/// Starts from `fen`, or from `pieces` and `turn`, or else from the usual start.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct PositionRequest {
    pub variant: Option<String>,
    #[ts(type = "Record<string, string>", optional)]
    pub rules: Option<BTreeMap<String, String>>,
    pub fen: Option<String>,
    pub pieces: Option<Pieces>,
    pub turn: Option<Side>,
    pub actions: Option<Vec<String>>,
    /// Follows the actions past a draw by a move limit, as in a record whose players went on.
    pub past_limits: Option<bool>,
}

/// A move that the board would not take, to be explained.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct RefusalRequest {
    #[serde(flatten)]
    pub position: PositionRequest,
    /// The squares tried, origin first.
    pub attempt: Vec<String>,
}
