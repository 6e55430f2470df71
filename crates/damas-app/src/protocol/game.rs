//! A stored game as anybody may see it. Nothing here is secret.

use serde::Serialize;
use ts_rs::TS;

use super::{Outcome, Pieces, RulesView, Setting, Side, Sides, Standing, TimeControl};

/// `link` if anybody was invited or plays by message, else `computer` if it plays a side, else `one-screen`.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    OneScreen,
    Computer,
    Link,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PlayerKind {
    Human,
    Computer,
    Correspondent,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PlayerView {
    pub kind: PlayerKind,
    pub name: Option<String>,
    pub level: Option<u8>,
    /// False while the invitation is open.
    pub seated: bool,
    /// Whether a socket watches with this seat's token. Always true of the computer.
    pub connected: bool,
}

/// Games won in a run of rematches, this one included, by whoever now has each colour.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Series {
    pub white: u32,
    pub black: u32,
    pub draws: u32,
}

/// Who is at the table. It changes without changing `seq`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Company {
    pub players: Sides<PlayerView>,
    pub spectators: usize,
    pub rematch_offer: Option<Side>,
    /// Who declined or withdrew the last offer.
    pub rematch_refused_by: Option<Side>,
    /// The rematch's id, once it is agreed.
    pub next_game: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ClockView {
    /// Time left when this was sent.
    pub remaining_ms: Sides<u64>,
    pub running: Option<Side>,
    pub paused: bool,
    pub control: Sides<TimeControl>,
}

/// A game after one change. To apply it, keep `history_from` steps of the old history, append
/// `history`, and replace every other field.
#[derive(Clone, Debug, Serialize, TS)]
pub struct GameUpdate {
    pub id: String,
    pub seq: u32,
    #[serde(flatten)]
    pub standing: Standing,
    /// The action that made this `seq` (`10-14`, `decline-draw`), or `flag`.
    pub last_event: Option<String>,
    pub last_event_by: Option<Side>,
    pub draw_offer: Option<Side>,
    pub takeback_offer: Option<Side>,
    /// What each seat may send now besides moves, huffs and demands: `undo`, `accept-draw`...
    pub allowed: Sides<Vec<String>>,
    pub clock: Option<ClockView>,
    pub series: Series,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct GameView {
    #[serde(flatten)]
    pub update: GameUpdate,
    #[serde(flatten)]
    pub setting: Setting,
    #[serde(flatten)]
    pub company: Company,
    pub mode: Mode,
    pub event: Option<String>,
    /// In a rematch, the colour of whoever had White in the first game.
    pub opener: Option<Side>,
}

/// A line of "my games". Nobody is `connected` in it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct GameSummary {
    pub id: String,
    pub mode: Mode,
    pub rules: RulesView,
    pub players: Sides<PlayerView>,
    /// The sides that this browser plays: none for an organiser.
    pub mine: Vec<Side>,
    pub event: Option<String>,
    pub profile: Option<String>,
    pub turn: Side,
    pub pieces: Pieces,
    pub plies: usize,
    pub outcome: Option<Outcome>,
    /// Milliseconds since 1970.
    pub created_at: u64,
    pub updated_at: u64,
}
