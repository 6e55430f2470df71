//! What each square should show.

use std::collections::HashMap;

use damas_rules::{Action, Color, Piece, Played, Position, Square};

use crate::commands::play::screen::state::Screen;

/// Why a square stands out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    LastMove,
    Hint,
    Chosen,
    Target,
    /// A refusal or an offence concerns it.
    Lit,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    /// Whether it has the colour that is played on. Where all squares are, the dark one.
    pub is_main_color: bool,
    pub is_dark: bool,
    pub piece: Option<Piece>,
    /// The colour of a piece that was just taken from it.
    pub ghost: Option<Color>,
    pub mark: Option<Mark>,
    pub has_cursor: bool,
}

pub struct Scene {
    position: Position,
    pieces: HashMap<Square, Piece>,
    ghosts: HashMap<Square, Color>,
    marks: HashMap<Square, Mark>,
    cursor: Option<Square>,
    shows_names: bool,
}

impl Scene {
    pub fn of(screen: &Screen) -> Self {
        let game = screen.session.game();
        let last = game.history().take(screen.looking_back.unwrap_or(usize::MAX)).next_back();
        let position = *last.map_or(game.start(), |played| played.after);
        let mut scene = Self {
            position,
            pieces: position.pieces().collect(),
            ghosts: HashMap::new(),
            marks: HashMap::new(),
            cursor: screen.cursor,
            shows_names: screen.shows_numbers,
        };
        if let Some(played) = last {
            scene.show_last(played);
        }
        if screen.looking_back.is_none() {
            scene.show_turn(screen);
        }
        scene
    }

    pub fn look(&self, square: Square) -> Look {
        let rules = self.position.rules();
        let is_playable = rules.is_playable(square);
        let is_chequered = rules.squares().len() < usize::from(rules.size()).pow(2);
        let is_dark = if is_chequered {
            is_playable != rules.is_on_light_squares()
        } else {
            (square.file() + square.rank()).is_multiple_of(2)
        };
        Look {
            is_main_color: is_dark != rules.is_on_light_squares(),
            is_dark,
            piece: self.pieces.get(&square).copied(),
            ghost: self.ghosts.get(&square).copied(),
            mark: self.marks.get(&square).copied(),
            has_cursor: self.cursor == Some(square),
        }
    }

    /// The name to write on a square, which may be empty.
    pub fn name(&self, square: Square) -> String {
        let rules = self.position.rules();
        if self.shows_names && rules.is_playable(square) {
            rules.square_name(square)
        } else {
            String::new()
        }
    }

    fn show_last(&mut self, played: Played<'_>) {
        self.mark(squares_of(played.action), Mark::LastMove);
        let taken = match played.action {
            Action::Move(made) => made.captured(),
            other => squares_of(other),
        };
        self.ghosts.extend(taken.iter().map(|&square| (square, !played.by)));
    }

    /// Later marks cover earlier ones.
    fn show_turn(&mut self, screen: &Screen) {
        let (game, path) = (screen.session.game(), screen.entry.path());
        if screen.session.check_turn().is_ok() {
            self.mark(&game.huffs(), Mark::Lit);
        }
        self.mark(screen.notice.hint.as_ref().map_or(&[], squares_of), Mark::Hint);
        self.mark(path, Mark::Chosen);
        self.mark(&screen.entry.targets(game), Mark::Target);
        self.mark(&screen.notice.lit, Mark::Lit);
        // A capture in progress is shown as far as it has gone.
        for square in screen.entry.jumped(game) {
            self.pieces.remove(&square);
            self.ghosts.insert(square, !game.turn());
        }
        if let [origin, .., reached] = *path
            && let Some(piece) = self.pieces.remove(&origin)
        {
            self.pieces.insert(reached, piece);
        }
    }

    fn mark(&mut self, squares: &[Square], mark: Mark) {
        self.marks.extend(squares.iter().map(|&square| (square, mark)));
    }
}

fn squares_of(action: &Action) -> &[Square] {
    match action {
        Action::Move(made) => made.route(),
        Action::Huff(square) => std::slice::from_ref(square),
        Action::Demand => &[],
    }
}
