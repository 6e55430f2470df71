//! The explorer, searches and players.

use std::collections::BTreeMap;

use damas_rules::Piece;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::GameHeading;
use crate::protocol::{PieceKind, PositionRequest, Side, Sides};

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    Imports,
    Played,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Wanted {
    White,
    Black,
    Draw,
    Other,
    Faulty,
}

/// Which games count. Texts match in any letter case, with or without accents.
#[derive(Clone, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Filter {
    pub source: Option<Source>,
    /// Only one import's games.
    pub import: Option<String>,
    /// Only those that one profile played.
    pub profile: Option<String>,
    /// Words, all of which the players' names must hold.
    pub player: Option<String>,
    /// One player's whole name.
    pub name: Option<String>,
    /// That player's colour; with no player, the caller's own in games played here.
    pub color: Option<Side>,
    pub event: Option<String>,
    pub result: Option<Wanted>,
    /// `1998`, `1998-05` or `1998-05-17`. Both ends are included.
    pub from: Option<String>,
    pub to: Option<String>,
    pub variant: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExploreRequest {
    #[serde(flatten)]
    pub position: PositionRequest,
    #[serde(flatten)]
    pub filter: Filter,
}

/// Games with no known result are only among `games`.
#[derive(Clone, Copy, Default, Serialize, TS)]
pub struct Tally {
    pub games: u32,
    pub white: u32,
    pub draws: u32,
    pub black: u32,
}

#[derive(Serialize, TS)]
pub struct ExploredMove {
    /// A whole route.
    pub r#move: String,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Serialize, TS)]
pub struct Exploration {
    /// The most played first.
    pub moves: Vec<ExploredMove>,
    /// All the games that reached the position, those that ended there included.
    pub total: Tally,
    /// How many games are still being indexed, and are left out.
    pub unindexed: u32,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Newest,
    Oldest,
    Longest,
    Shortest,
}

/// Exactly so many of each kind. One that is left out may be any number.
#[derive(Clone, Copy, Default, Deserialize, TS)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[ts(optional_fields = nullable)]
pub struct Material {
    pub white_man: Option<u8>,
    pub white_king: Option<u8>,
    pub black_man: Option<u8>,
    pub black_king: Option<u8>,
}

impl Material {
    pub fn counts(self) -> impl Iterator<Item = (Piece, u8)> {
        let kinds = [
            (PieceKind::WhiteMan, self.white_man),
            (PieceKind::WhiteKing, self.white_king),
            (PieceKind::BlackMan, self.black_man),
            (PieceKind::BlackKing, self.black_king),
        ];
        kinds.into_iter().filter_map(|(kind, count)| Some((kind.into(), count?)))
    }
}

/// One position of a game must have all that is asked.
#[derive(Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct SearchRequest {
    #[serde(flatten)]
    pub filter: Filter,
    #[ts(type = "Record<string, string>", optional)]
    pub rules: Option<BTreeMap<String, String>>,
    /// An exact position.
    pub fen: Option<String>,
    /// By square: the piece that stands there, or null if it must be empty.
    #[ts(type = "Record<string, PieceKind | null>", optional)]
    pub pattern: Option<BTreeMap<String, Option<PieceKind>>>,
    pub material: Option<Material>,
    pub turn: Option<Side>,
    /// Also with the colours swapped and the board turned round.
    pub swap: Option<bool>,
    pub sort: Option<Order>,
    pub offset: Option<u32>,
    pub limit: Option<u32>,
    /// Answer at once, with what has been found by then.
    pub quick: Option<bool>,
}

#[derive(Serialize, TS)]
pub struct FoundGame {
    #[serde(flatten)]
    pub heading: GameHeading,
    /// After how many steps it first matches. Null if no position was asked for.
    pub ply: Option<u32>,
}

#[derive(Serialize, TS)]
pub struct Page {
    /// How many games match, on all pages.
    pub total: u32,
    pub games: Vec<FoundGame>,
    /// False only for a quick search that has not seen every game.
    pub is_complete: bool,
    pub unindexed: u32,
}

#[derive(Serialize, TS)]
pub struct NamedPlayer {
    pub name: String,
    pub games: u32,
}

/// The first moves of one game among those that came to the same position.
#[derive(Serialize, TS)]
pub struct FavouriteLine {
    pub variant: &'static str,
    #[ts(type = "Record<string, string>")]
    pub rules: BTreeMap<&'static str, &'static str>,
    pub fen: String,
    pub actions: Vec<String>,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Serialize, TS)]
pub struct SideRecord {
    pub total: Tally,
    pub lines: Vec<FavouriteLine>,
}

#[derive(Serialize, TS)]
pub struct PlayerPage {
    pub sides: Sides<SideRecord>,
    pub unindexed: u32,
}
