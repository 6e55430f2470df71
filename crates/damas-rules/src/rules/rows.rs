//! Each variant as a row of data.

use crate::raw::{DrawRules, Geometry, Goal, Kings, Laws, MaterialDraw, Priority, Removal};
use crate::{Color, Ending, Variant};

pub(super) struct Row {
    pub laws: Laws,
    pub first: Color,
    pub setup: Setup,
    /// Whether a1 is not played on.
    pub mirrored: bool,
    pub on_light_squares: bool,
    pub notation: Notation,
    pub goal: Goal,
    pub draws: DrawRules,
}

/// The ranks that each side fills at the start.
#[derive(Clone, Copy)]
pub(super) enum Setup {
    /// All but so many in the middle of the board.
    LeavingEmpty(u8),
    BackRow,
    SecondAndThirdRows,
}

/// How squares are written. Corners are as White sees them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    NumbersFromTopLeft,
    NumbersFromBottomRight,
    /// Numbers are still read, from the top left.
    Algebraic,
}

const THIRD_REPETITION: DrawRules = DrawRules { repetitions: Some(3), ..DrawRules::NONE };

const fn quiet_moves(moves: u8) -> DrawRules {
    DrawRules { quiet_plies: Some(2 * moves), ..THIRD_REPETITION }
}

const ENGLISH: Row = Row {
    laws: Laws::ENGLISH,
    first: Color::Black,
    setup: Setup::LeavingEmpty(2),
    mirrored: false,
    on_light_squares: false,
    notation: Notation::NumbersFromTopLeft,
    goal: Goal::LastToMove,
    draws: quiet_moves(40),
};

const DELUXE: Row = Row {
    first: Color::White,
    mirrored: true,
    notation: Notation::NumbersFromBottomRight,
    goal: Goal::LastToMoveUnlessBothBlocked,
    ..ENGLISH
};

const ITALIAN: Row = Row {
    laws: Laws::ITALIAN,
    first: Color::White,
    mirrored: true,
    draws: DrawRules { repetitions: Some(4), ..quiet_moves(40) },
    ..ENGLISH
};

const PORTUGUESE: Row = Row {
    laws: Laws::SPANISH,
    goal: Goal::LastToMove,
    draws: DrawRules {
        endings: &[(Ending::ThreeKingsOnLongDiagonalAgainstKing, 24)],
        ..quiet_moves(20)
    },
    ..DELUXE
};

const SPANISH: Row = Row { on_light_squares: true, ..PORTUGUESE };

const RUSSIAN: Row = Row {
    laws: Laws::RUSSIAN,
    first: Color::White,
    notation: Notation::Algebraic,
    draws: DrawRules {
        endings: &[
            (Ending::ThreeOrMoreKingsAgainstKing, 30),
            (Ending::KingsOnBothSides { fewest: 4, most: 5 }, 60),
            (Ending::KingsOnBothSides { fewest: 6, most: 7 }, 120),
            (Ending::ThreePiecesAgainstKingOnLongDiagonal, 10),
            (Ending::UpToTwoPiecesAgainstKing, 10),
        ],
        ..quiet_moves(15)
    },
    ..ENGLISH
};

const BRAZILIAN: Row = Row { laws: Laws::BRAZILIAN, ..RUSSIAN };

const POOL: Row = Row {
    laws: Laws::POOL,
    draws: DrawRules { endings: &[(Ending::ThreeKingsAgainstKing, 26)], ..quiet_moves(30) },
    ..ENGLISH
};

const CZECH: Row = Row {
    laws: Laws { priority: Priority::KingFirst, ..Laws::SPANISH },
    draws: quiet_moves(15),
    ..RUSSIAN
};

const THAI: Row = Row {
    laws: Laws { kings: Kings::FlyingStop, removal: Removal::AtOnce, ..Laws::ENGLISH },
    setup: Setup::LeavingEmpty(4),
    notation: Notation::NumbersFromBottomRight,
    ..ENGLISH
};

const INTERNATIONAL: Row = Row {
    laws: Laws::INTERNATIONAL,
    first: Color::White,
    draws: DrawRules {
        endings: &[(Ending::ThreePiecesAgainstKing, 32), (Ending::UpToTwoPiecesAgainstKing, 10)],
        ..quiet_moves(25)
    },
    ..ENGLISH
};

const CANADIAN: Row =
    Row { laws: Laws { geometry: Geometry::Twelve, ..Laws::INTERNATIONAL }, ..INTERNATIONAL };

const FRISIAN: Row = Row {
    laws: Laws {
        straight_captures: true,
        limits_king_streak: true,
        priority: Priority::Frisian,
        ..Laws::INTERNATIONAL
    },
    draws: DrawRules {
        endings: &[(Ending::TwoKingsAgainstKing, 14)],
        material: Some(MaterialDraw::KingAgainstKing),
        ..DrawRules::NONE
    },
    ..INTERNATIONAL
};

const FRYSK: Row = Row { setup: Setup::BackRow, ..FRISIAN };

const TURKISH: Row = Row {
    laws: Laws {
        geometry: Geometry::Full,
        removal: Removal::AtOnceNoTurningBack,
        priority: Priority::Most,
        ..Laws::SPANISH
    },
    setup: Setup::SecondAndThirdRows,
    draws: DrawRules { material: Some(MaterialDraw::OnePieceEach), ..THIRD_REPETITION },
    ..RUSSIAN
};

const GIVEAWAY: Row = Row { goal: Goal::FirstWithNoMove, draws: THIRD_REPETITION, ..INTERNATIONAL };

const BREAKTHROUGH: Row = Row { goal: Goal::FirstKing, ..GIVEAWAY };

#[inline]
pub(super) const fn row(variant: Variant) -> &'static Row {
    match variant {
        Variant::Deluxe => &DELUXE,
        Variant::Spanish => &SPANISH,
        Variant::International => &INTERNATIONAL,
        Variant::English => &ENGLISH,
        Variant::Italian => &ITALIAN,
        Variant::Portuguese => &PORTUGUESE,
        Variant::Russian => &RUSSIAN,
        Variant::Brazilian => &BRAZILIAN,
        Variant::Pool => &POOL,
        Variant::Czech => &CZECH,
        Variant::Thai => &THAI,
        Variant::Canadian => &CANADIAN,
        Variant::Frisian => &FRISIAN,
        Variant::Frysk => &FRYSK,
        Variant::Turkish => &TURKISH,
        Variant::Giveaway => &GIVEAWAY,
        Variant::Breakthrough => &BREAKTHROUGH,
    }
}
