//! The WebSocket's messages.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Company, GameUpdate, GameView};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ClientMessage {
    /// Follows a game. The seats whose tokens are given show as connected.
    Watch {
        id: String,
        #[ts(optional)]
        tokens: Option<Vec<String>>,
    },
    Unwatch {
        id: String,
    },
    Ping,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ServerMessage {
    /// The whole game: the first answer to `watch`.
    Snapshot {
        game: Box<GameView>,
    },
    /// One for each `seq` after the snapshot's, in order.
    Update {
        update: Box<GameUpdate>,
    },
    Company {
        id: String,
        company: Company,
    },
    /// The game does not exist, or was deleted.
    Gone {
        id: String,
    },
    /// A message was refused.
    Error {
        code: &'static str,
    },
    Pong,
}
