//! A move entered square by square, with the mouse or the arrow keys.

use damas_app::protocol::Entry as Guidance;
use damas_rules::{Action, Game, IllegalAction, Move, Square};

/// What choosing a square led to.
#[derive(Debug, PartialEq)]
pub enum Progress {
    Continues,
    /// The notation of an action, for the rules to accept or explain.
    Attempt(String),
    Refused(IllegalAction),
    /// The piece has no move.
    Stuck,
    /// The square ends a capture but is not its next hop, and no route is chosen for the player.
    SkippedAhead,
}

#[derive(Default)]
pub struct Entry {
    /// The chosen piece's square, then each square that it has hopped to.
    path: Vec<Square>,
}

/// Under the huff, nothing may show whether there is a capture or whether it goes on.
fn is_blind(game: &Game) -> bool {
    matches!(damas_app::view::entry(game), Guidance::Blind)
}

impl Entry {
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    pub fn clear(&mut self) {
        self.path.clear();
    }

    /// The squares to offer as the next hop.
    pub fn targets(&self, game: &Game) -> Vec<Square> {
        if is_blind(game) { Vec::new() } else { self.next_hops(game) }
    }

    /// The pieces jumped so far.
    pub fn jumped(&self, game: &Game) -> Vec<Square> {
        let route = self.routes(game).into_iter().next();
        route
            .iter()
            .flat_map(|route| route.captured())
            .take(self.path.len().saturating_sub(1))
            .copied()
            .collect()
    }

    /// Whether the hops so far are a whole move.
    pub fn can_finish(&self, game: &Game) -> bool {
        self.routes(game).iter().any(|route| route.route() == self.path)
    }

    pub fn choose(&mut self, square: Square, game: &Game) -> Progress {
        let is_own =
            game.position().piece_at(square).is_some_and(|piece| piece.color == game.turn());
        match self.path[..] {
            _ if self.next_hops(game).contains(&square) => self.hop(square, game),
            [origin] if origin == square => {
                self.clear();
                Progress::Continues
            }
            [_, .., last] if last == square => self.finish(),
            [] | [_] if is_own => self.pick_up(square, game),
            [] | [_] if game.huffs().contains(&square) => {
                self.clear();
                Progress::Attempt(Action::Huff(square).notation(game.rules()))
            }
            [] if game.position().piece_at(square).is_some() => {
                Progress::Refused(IllegalAction::NotYourPiece { square, turn: game.turn() })
            }
            [] => Progress::Continues,
            _ => match game.parse_action(&written(&[&self.path[..], &[square]].concat())) {
                Ok(_) | Err(IllegalAction::Ambiguous { .. }) => Progress::SkippedAhead,
                Err(illegal) => Progress::Refused(illegal),
            },
        }
    }

    /// Ends the move where the piece now stands.
    pub fn finish(&self) -> Progress {
        if self.path.len() < 2 {
            Progress::Continues
        } else {
            Progress::Attempt(written(&self.path))
        }
    }

    fn pick_up(&mut self, square: Square, game: &Game) -> Progress {
        // It stays in hand even if it cannot move: where it is put down tells which law to explain.
        self.path = vec![square];
        let routes = game.routes();
        if is_blind(game) || routes.iter().any(|route| route.origin() == square) {
            Progress::Continues
        } else if routes.iter().all(Move::is_capture) {
            let mut pieces: Vec<_> = routes.iter().map(Move::origin).collect();
            pieces.sort_unstable();
            pieces.dedup();
            Progress::Refused(IllegalAction::MustCapture { pieces })
        } else {
            Progress::Stuck
        }
    }

    fn hop(&mut self, square: Square, game: &Game) -> Progress {
        self.path.push(square);
        let awaits_done = is_blind(game) && !self.jumped(game).is_empty();
        if awaits_done || !self.next_hops(game).is_empty() {
            Progress::Continues
        } else {
            self.finish()
        }
    }

    fn next_hops(&self, game: &Game) -> Vec<Square> {
        self.routes(game)
            .iter()
            .filter_map(|route| route.route().get(self.path.len()).copied())
            .collect()
    }

    /// The legal routes that begin with the path.
    fn routes(&self, game: &Game) -> Vec<Move> {
        let mut routes = if self.path.is_empty() { Vec::new() } else { game.routes() };
        routes.retain(|route| route.route().starts_with(&self.path));
        routes
    }
}

/// The rules read hyphens as either a step or a capture.
fn written(path: &[Square]) -> String {
    path.iter().map(Square::to_string).collect::<Vec<_>>().join("-")
}

#[cfg(test)]
mod tests {
    use damas_rules::{Position, Rules};

    use super::*;

    fn game(capture: &str, fen: &str) -> Game {
        let rules = Rules::default().with_house_rule("capture", capture).unwrap();
        Game::new(Position::from_fen(rules, fen).unwrap())
    }

    /// The notation of what the squares play, provided that only the last one ends the entry.
    fn enter(game: &Game, squares: &str) -> Result<String, Progress> {
        let mut entry = Entry::default();
        let mut progress = Progress::Continues;
        for name in squares.split(' ') {
            assert_eq!(progress, Progress::Continues, "before {name}");
            progress = entry.choose(game.rules().parse_square(name).unwrap(), game);
        }
        let Progress::Attempt(text) = progress else { return Err(progress) };
        let action = game.parse_action(&text).map_err(Progress::Refused)?;
        Ok(action.notation(game.rules()))
    }

    #[test]
    fn a_capture_follows_the_chosen_route() {
        let game = game("forced", "W:W2:B5,6,13,14");
        assert_eq!(enter(&game, "2 9 18").unwrap(), "2x9x18");
        assert_eq!(enter(&game, "2 11 18").unwrap(), "2x11x18");
        assert_eq!(enter(&game, "2 18"), Err(Progress::SkippedAhead));
        let stopped = enter(&game, "2 9 9");
        assert!(matches!(stopped, Err(Progress::Refused(IllegalAction::CaptureUnfinished { .. }))));
    }

    #[test]
    fn a_king_may_end_where_it_began() {
        assert_eq!(
            enter(&game("forced", "W:WK2:B5,6,13,14"), "2 9 18 11 2").unwrap(),
            "2x9x18x11x2"
        );
    }

    #[test]
    fn choosing_a_landing_twice_stops_there_where_that_is_allowed() {
        let game = game("may-stop", "W:W1:B5,14");
        assert_eq!(enter(&game, "1 10 10").unwrap(), "1x10");
        assert_eq!(enter(&game, "1 10 19").unwrap(), "1x10x19");
    }

    #[test]
    fn the_huff_gives_nothing_away() {
        let game = game("huff", "W:W1,12:B5,32");
        assert_eq!(enter(&game, "12 16").unwrap(), "12-16");
        assert_eq!(enter(&game, "1 10"), Err(Progress::Continues));
        assert_eq!(enter(&game, "1 10 10").unwrap(), "1x10");
        let entry = Entry { path: vec![game.rules().parse_square("1").unwrap()] };
        assert_eq!(entry.targets(&game), []);
    }

    #[test]
    fn picking_up_the_wrong_piece_points_to_the_capture() {
        let game = game("forced", "W:W1,12:B5,32");
        let pieces = vec![game.rules().parse_square("1").unwrap()];
        assert_eq!(
            enter(&game, "12"),
            Err(Progress::Refused(IllegalAction::MustCapture { pieces }))
        );
    }
}
