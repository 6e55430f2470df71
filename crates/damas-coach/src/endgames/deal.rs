//! Fresh positions that teach the same thing as a lesson's own.

use damas_engine::{Tables, Verdict};
use damas_rules::{Color, Game, Piece, Position, Reason, Role, Rules, Square};
use fastrand::Rng;
use serde::Deserialize;

use super::{Aim, Endgame, LEARNER, Sparring};
use crate::ContentError;

/// Far more than the rarest pattern needs.
const MOST_PLACINGS: usize = 1_000_000;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    /// Each piece as `W`, `WK`, `B` or `BK`, then any squares or ranges that it is kept to: `BK 25 29`.
    pieces: Vec<String>,
    #[serde(default)]
    with: Vec<Motif>,
    #[serde(default)]
    without: Vec<Motif>,
}

/// Something that happens when both sides play their best.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Motif {
    /// One first move alone keeps the result.
    OnlyMove,
    /// At least half of the first moves throw it away.
    Pitfalls,
    /// Every first move that keeps it ends on one of these squares.
    GoesTo(String),
    /// The learner gives up a piece.
    Sacrifice,
    Capture,
    DoubleCapture,
    Crowning,
    RivalCrowning,
    /// The rival ends with pieces and no move.
    Block,
}

impl Endgame {
    /// The same seed deals the same position.
    pub fn deal(&self, rules: Rules, tables: &Tables, seed: u64) -> Result<Position, ContentError> {
        let (places, mut dice) = (self.pattern.places(&rules)?, Rng::with_seed(seed));
        for _ in 0..MOST_PLACINGS {
            let placed =
                places.iter().map(|(piece, zone)| (zone[dice.usize(..zone.len())], *piece));
            if let Ok(position) = Position::from_pieces(rules, LEARNER, placed)
                && self.is_taught_by(&position, tables)?
            {
                return Ok(position);
            }
        }
        Err(format!("no position fits {}", self.id).into())
    }

    /// Whether the aim can be reached from a quiet start with a choice, and by the lesson's motifs.
    pub fn is_taught_by(&self, start: &Position, tables: &Tables) -> Result<bool, ContentError> {
        let sparring = Sparring { tables, aim: self.aim };
        let suits_aim = match (self.aim, sparring.plain(start).ok_or("the tables are not ready")?) {
            (Aim::Win(fewest, most), (Verdict::Win, Some(plies))) => {
                (fewest..=most).contains(&plies.div_ceil(2))
            }
            (Aim::Hold(_), (Verdict::Draw, _)) => true,
            _ => false,
        };
        if !suits_aim || start.can_capture() || start.moves().len() < 2 {
            return Ok(false);
        }
        // The opening's motifs cost far less than playing the game out.
        let mut game = Game::new(*start);
        if !self.pattern.holds_in(&game, &sparring, true)? {
            return Ok(false);
        }
        let (Aim::Win(_, moves) | Aim::Hold(moves)) = self.aim;
        for _ in 1..2 * moves {
            let Some(best) = sparring.ranked_moves(&game).into_iter().next() else { break };
            game.play(&best.into())?;
        }
        let is_in_time = || tables.probe_game(&Game::new(*start)) == tables.probe(start);
        Ok(self.pattern.holds_in(&game, &sparring, false)? && is_in_time())
    }
}

impl Pattern {
    fn places(&self, rules: &Rules) -> Result<Vec<(Piece, Vec<Square>)>, ContentError> {
        let place = |text: &String| {
            let (kind, zone) = text.split_once(' ').unwrap_or((text, ""));
            let color = if kind.starts_with('W') { Color::White } else { Color::Black };
            let role = if kind.ends_with('K') { Role::King } else { Role::Man };
            let zone =
                if zone.is_empty() { rules.squares().collect() } else { squares(rules, zone)? };
            Ok((Piece { color, role }, zone))
        };
        self.pieces.iter().map(place).collect()
    }

    /// Checks either the motifs of the first move or all the others.
    fn holds_in(
        &self,
        game: &Game,
        sparring: &Sparring<'_>,
        first: bool,
    ) -> Result<bool, ContentError> {
        for (motifs, wanted) in [(&self.with, true), (&self.without, false)] {
            for motif in motifs.iter().filter(|motif| motif.is_of_first_move() == first) {
                if motif.is_in(game, sparring)? != wanted {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

impl Motif {
    fn is_of_first_move(&self) -> bool {
        matches!(self, Motif::OnlyMove | Motif::Pitfalls | Motif::GoesTo(_))
    }

    fn is_in(&self, game: &Game, sparring: &Sparring<'_>) -> Result<bool, ContentError> {
        let sound = || sparring.sound_moves(game.start());
        let moves_of = |side: Color| {
            game.history().filter(move |it| it.by == side).filter_map(|it| it.action.as_move())
        };
        Ok(match self {
            Motif::OnlyMove => sound().len() == 1,
            Motif::Pitfalls => 2 * sound().len() <= game.start().moves().len(),
            Motif::GoesTo(zone) => {
                let zone = squares(game.rules(), zone)?;
                sound().iter().all(|played| zone.contains(&played.end()))
            }
            Motif::Sacrifice => moves_of(!LEARNER).any(|played| played.is_capture()),
            Motif::Capture => moves_of(LEARNER).any(|played| played.is_capture()),
            Motif::DoubleCapture => moves_of(LEARNER).any(|played| played.captured().len() > 1),
            Motif::Crowning => moves_of(LEARNER).any(|played| played.crowns()),
            Motif::RivalCrowning => moves_of(!LEARNER).any(|played| played.crowns()),
            Motif::Block => game.outcome().is_some_and(|end| end.reason == Reason::Blocked),
        })
    }
}

/// Squares and ranges, read as a FEN reads them.
fn squares(rules: &Rules, zone: &str) -> Result<Vec<Square>, ContentError> {
    let kings = Position::from_fen(*rules, &format!("W:WK{}", zone.replace(' ', ",K")))?;
    Ok(kings.pieces().map(|(square, _)| square).collect())
}
