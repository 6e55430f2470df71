//! A move entered square by square, with the mouse or the arrow keys. The browser's board does the
//! same, and both pass `tests/data/move-entry.jsonl`.

use damas_app::protocol::Entry as Guidance;
use damas_rules::{Action, Game, IllegalAction, Move, Square};

/// What choosing a square led to.
#[derive(Debug, PartialEq)]
pub enum Progress {
    Continues,
    /// The notation of a legal action.
    Complete(String),
    /// The piece has gone back.
    Illegal(IllegalAction),
    /// The capture cannot stop here.
    MustGoOn(IllegalAction),
    /// The entry goes on, but no move begins so.
    Advice(IllegalAction),
    /// The piece has no move.
    Stuck,
    /// A capture comes to the square, but the player must show by which hops.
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
        let piece = game.position().piece_at(square);
        match self.path[..] {
            [origin] if origin == square => {
                self.clear();
                Progress::Continues
            }
            [.., last] if last == square => self.finish(game),
            // Before the test for an own piece: a round trip lands where it began.
            _ if self.next_hops(game).contains(&square) => {
                self.advance([&self.path[..], &[square]].concat(), game)
            }
            _ if piece.is_some_and(|piece| piece.color == game.turn()) => {
                self.pick_up(square, game)
            }
            [] if game.huffs().contains(&square) => {
                Progress::Complete(Action::Huff(square).notation(game.rules()))
            }
            [] if piece.is_some() => {
                Progress::Advice(IllegalAction::NotYourPiece { square, turn: game.turn() })
            }
            [] => Progress::Continues,
            _ => self.reach_for(square, game),
        }
    }

    /// Ends the move where the piece now stands.
    pub fn finish(&mut self, game: &Game) -> Progress {
        if self.path.len() < 2 {
            return Progress::Continues;
        }
        match game.parse_action(&written(&self.path)) {
            Err(illegal) if is_blind(game) => self.refuse(illegal),
            Err(illegal) => Progress::MustGoOn(illegal),
            Ok(action) if self.can_finish(game) => {
                self.clear();
                Progress::Complete(action.notation(game.rules()))
            }
            // The squares so far are the short way to write some other route.
            Ok(_) => Progress::SkippedAhead,
        }
    }

    /// For a square that is not the next hop.
    fn reach_for(&mut self, square: Square, game: &Game) -> Progress {
        let routes = self.routes(game);
        let mut ending_there = routes.iter().filter(|route| route.end() == square);
        let only_way = ending_there
            .next()
            .filter(|first| !is_blind(game) && ending_there.all(|other| other.is_same_move(first)));
        if let Some(route) = only_way {
            return self.advance(route.route().to_vec(), game);
        }
        let lies_ahead =
            routes.iter().any(|route| route.route()[self.path.len()..].contains(&square));
        match game.parse_action(&written(&[&self.path[..], &[square]].concat())) {
            Err(illegal) if !lies_ahead => self.refuse(illegal),
            _ => Progress::SkippedAhead,
        }
    }

    fn refuse(&mut self, illegal: IllegalAction) -> Progress {
        self.clear();
        Progress::Illegal(illegal)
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
            Progress::Advice(IllegalAction::MustCapture { pieces })
        } else {
            Progress::Stuck
        }
    }

    fn advance(&mut self, path: Vec<Square>, game: &Game) -> Progress {
        self.path = path;
        let awaits_done = is_blind(game) && !self.jumped(game).is_empty();
        if awaits_done || !self.next_hops(game).is_empty() {
            Progress::Continues
        } else {
            self.finish(game)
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
