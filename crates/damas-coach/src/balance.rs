use damas_rules::{Color, Piece, Position, Role};

/// What happened to the material between two positions, as one side sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Balance {
    pub takes: i32,
    pub gives: i32,
    /// Crownings, less kings given.
    pub own_kings: i32,
    /// The same for the opponent.
    pub enemy_kings: i32,
}

impl Balance {
    pub fn between(before: &Position, after: &Position, side: Color) -> Balance {
        let change = |color, role| {
            let piece = Piece { color, role };
            after.count(piece).cast_signed() - before.count(piece).cast_signed()
        };
        let lost = |color| -change(color, Role::Man) - change(color, Role::King);
        Balance {
            takes: lost(!side),
            gives: lost(side),
            own_kings: change(side, Role::King),
            enemy_kings: change(!side, Role::King),
        }
    }

    /// Pieces won, kings and men alike.
    pub fn pieces(self) -> i32 {
        self.takes - self.gives
    }

    /// In half men, at a rate that makes a crown worth a sacrifice.
    pub fn worth(self) -> i32 {
        2 * self.pieces() + 3 * self.kings()
    }

    /// Whether it is a gain to anybody, however they rate a king between one man and three.
    pub fn is_plain_gain(self) -> bool {
        self.pieces() >= 0 && self.pieces() + 2 * self.kings() > 0
    }

    fn kings(self) -> i32 {
        self.own_kings - self.enemy_kings
    }
}
