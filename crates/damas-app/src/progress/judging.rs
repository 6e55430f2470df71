//! What one finished game is worth.

use damas_engine::Level;
use damas_rules::{Color, Position};
use damas_store::progress::{GameResult, Start, Unsettled};
use damas_table::{Player, Table};

use super::feats;

pub const WIN: u8 = 2;
pub const DRAW: u8 = 1;
/// A win with more hints and undos than this gets one star.
const LITTLE_HELP: u16 = 3;

pub fn result_of(table: &Table, unsettled: &Unsettled) -> Option<GameResult> {
    let Unsettled { game: id, holder, helps, ended_at } = unsettled;
    let (game, winner) = (table.game(), table.outcome()?.winner);
    let sides: Vec<Color> = Color::ALL.into_iter().filter(|&side| holder.plays[side]).collect();
    let side = if let [side] = sides[..] { Some(side) } else { None };
    let level = side.and_then(|side| match table.setup().players[!side] {
        Player::Computer { level } => Some(level.clamp(1, Level::TOP.number())),
        _ => None,
    });
    let points =
        side.map(|side| winner.map_or(DRAW, |winner| if winner == side { WIN } else { 0 }));
    let start = start_of(game.start());
    let has_head_start = side.is_some_and(|side| feats::lead(game.start(), side) > 0);
    let stars = match helps {
        _ if level.is_none() || points != Some(WIN) || start == Start::SetUp => 0,
        _ if has_head_start => 1,
        0 => 3,
        1..=LITTLE_HELP => 2,
        _ => 1,
    };
    let has_moved = game.history().any(|played| Some(played.by) == side);
    let is_rated = level.is_some() && start == Start::Usual && *helps == 0 && has_moved;
    let feats = if start == Start::SetUp { Vec::new() } else { feats::of(table, &sides) };
    Some(GameResult {
        game: id.clone(),
        seq: table.seq(),
        variant: game.rules().variant().name().to_owned(),
        start,
        level,
        points,
        rated_points: points.filter(|_| is_rated),
        helps: *helps,
        stars,
        feats: feats.into_iter().map(str::to_owned).collect(),
        ended_at: *ended_at,
    })
}

/// In a handicap one side is whole, and the other has at least a third of its men, unmoved.
fn start_of(position: &Position) -> Start {
    let usual = Position::start(*position.rules());
    let men = usual.pieces().count() / 2;
    let counts = Color::ALL.map(|side| feats::pieces_of(position, side));
    let is_unmoved = position.pieces().all(|(square, piece)| usual.piece_at(square) == Some(piece));
    if *position == usual {
        Start::Usual
    } else if is_unmoved && counts.contains(&men) && counts.iter().all(|count| 3 * count >= men) {
        Start::Handicap
    } else {
        Start::SetUp
    }
}
