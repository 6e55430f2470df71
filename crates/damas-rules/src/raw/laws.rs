use super::Geometry;
use super::geometry::Directions;
use crate::Color;

/// Everything that decides which moves are legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Laws {
    pub geometry: Geometry,
    /// Frisian: a chequered board on which captures also run along ranks and files.
    pub straight_captures: bool,
    pub men_capture_backward: bool,
    pub men_capture_kings: bool,
    /// Russian: a man that touches the far row in a capture goes on as a king.
    pub crowns_at_once: bool,
    pub kings: Kings,
    /// Frisian: a side that has men may not step one king a fourth time running.
    pub limits_king_streak: bool,
    pub removal: Removal,
    pub duty: Duty,
    pub priority: Priority,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kings {
    Short,
    LongCapture,
    Flying,
    FlyingStop,
}

impl Kings {
    #[inline(always)]
    pub const fn slide(self) -> bool {
        matches!(self, Kings::Flying | Kings::FlyingStop)
    }

    #[inline(always)]
    pub const fn capture_from_afar(self) -> bool {
        !matches!(self, Kings::Short)
    }

    #[inline(always)]
    pub const fn land_afar(self) -> bool {
        matches!(self, Kings::LongCapture | Kings::Flying)
    }
}

/// When jumped pieces leave the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Removal {
    AfterTheMove,
    AtOnce,
    AtOnceNoTurningBack,
}

/// How far a player is bound to capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Duty {
    Forced,
    MayStop,
    Optional,
}

/// Which of several captures must be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Priority {
    Free,
    Most,
    MostThenKings,
    /// Czech.
    KingFirst,
    /// Most pieces; with a king; most kings; kings met earliest.
    Italian,
    /// Highest value; with a king.
    Frisian,
}

impl Priority {
    /// Whether it matters which victims are kings.
    #[inline(always)]
    pub(super) const fn weighs_kings(self) -> bool {
        matches!(self, Priority::MostThenKings | Priority::Italian | Priority::Frisian)
    }
}

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    LastToMove,
    /// As `LastToMove`, but a draw when neither side could move.
    LastToMoveUnlessBothBlocked,
    FirstWithNoMove,
    FirstKing,
}

impl Laws {
    pub const ENGLISH: Laws = Laws {
        geometry: Geometry::Eight,
        straight_captures: false,
        men_capture_backward: false,
        men_capture_kings: true,
        crowns_at_once: false,
        kings: Kings::Short,
        limits_king_streak: false,
        removal: Removal::AfterTheMove,
        duty: Duty::Forced,
        priority: Priority::Free,
    };
    pub const ITALIAN: Laws =
        Laws { men_capture_kings: false, priority: Priority::Italian, ..Laws::ENGLISH };
    pub const SPANISH: Laws =
        Laws { kings: Kings::Flying, priority: Priority::MostThenKings, ..Laws::ENGLISH };
    pub const POOL: Laws =
        Laws { men_capture_backward: true, kings: Kings::Flying, ..Laws::ENGLISH };
    pub const RUSSIAN: Laws = Laws { crowns_at_once: true, ..Laws::POOL };
    pub const BRAZILIAN: Laws = Laws { priority: Priority::Most, ..Laws::POOL };
    pub const INTERNATIONAL: Laws = Laws { geometry: Geometry::Ten, ..Laws::BRAZILIAN };

    #[inline(always)]
    pub(super) const fn king_steps(self) -> Directions {
        if self.geometry.is_chequered() { Directions::DIAGONAL } else { Directions::STRAIGHT }
    }

    #[inline(always)]
    pub(super) const fn king_jumps(self) -> Directions {
        if self.straight_captures {
            Directions::DIAGONAL.or(Directions::STRAIGHT)
        } else {
            self.king_steps()
        }
    }

    #[inline(always)]
    pub(super) const fn man_steps(self, color: Color) -> Directions {
        self.king_steps().not_backward(color)
    }

    #[inline(always)]
    pub(super) const fn man_jumps(self, color: Color) -> Directions {
        if self.men_capture_backward {
            self.king_jumps()
        } else {
            self.king_jumps().not_backward(color)
        }
    }

    #[inline(always)]
    pub(super) const fn may_stop(self) -> bool {
        !matches!(self.duty, Duty::Forced)
    }

    /// Priority binds only a player who must finish every capture.
    #[inline(always)]
    pub(super) const fn priority_in_force(self) -> Priority {
        if self.may_stop() { Priority::Free } else { self.priority }
    }
}

/// Where generic code gets its laws: from a constant, which the compiler folds away, or at run time.
pub(crate) trait Preset: Copy + Sync + 'static {
    const IS_CONSTANT: bool = true;

    fn laws(given: &Laws) -> Laws;
}

#[derive(Clone, Copy)]
pub(crate) struct AsGiven;

impl Preset for AsGiven {
    const IS_CONSTANT: bool = false;

    #[inline(always)]
    fn laws(given: &Laws) -> Laws {
        *given
    }
}

/// Declares the laws that get code of their own, and `with_preset!`, which picks among them.
macro_rules! presets {
    ($($preset:ident = $laws:ident),*) => {
        $(#[derive(Clone, Copy)]
        pub(super) struct $preset;

        impl Preset for $preset {
            #[inline(always)]
            fn laws(_: &Laws) -> Laws {
                Laws::$laws
            }
        })*

        macro_rules! with_preset {
            ($given:expr, $alias:ident => $body:expr) => {
                match $given {
                    $(Laws::$laws => {
                        type $alias = $crate::raw::laws::$preset;
                        $body
                    })*
                    _ => {
                        type $alias = $crate::raw::laws::AsGiven;
                        $body
                    }
                }
            };
        }

        pub(super) use with_preset;
    };
}

presets!(English = ENGLISH, Spanish = SPANISH, International = INTERNATIONAL, Russian = RUSSIAN);
