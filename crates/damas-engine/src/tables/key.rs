//! The part of the rules that tables depend on.

use damas_rules::raw::{
    Bits, Board, DrawRules, Duty, Generator, Geometry, Goal, Kings, Laws, Priority, Removal,
};
use damas_rules::{ByColor, Color, Rules};

use super::Entry;
use crate::Verdict;

/// Rules with equal keys share their tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub laws: Laws,
    pub goal: Goal,
    /// The draw rules, if bare material is among them. Their move limits play no part.
    pub bare_material: Option<&'static DrawRules>,
}

impl Key {
    pub fn of(rules: &Rules) -> Key {
        let mut laws = rules.search_laws();
        if laws.duty != Duty::Forced {
            laws.priority = Priority::Free;
        }
        let goal = match rules.goal() {
            // A piece that cannot step has a neighbour on each file beside it. So to block both
            // sides takes a piece on every file, which is more than any table has.
            Goal::LastToMoveUnlessBothBlocked => Goal::LastToMove,
            goal => goal,
        };
        let far_apart =
            ByColor { white: u128::only(1), black: u128::only(laws.geometry.last_index()) };
        let two_kings = Board::new(far_apart, far_apart.white | far_apart.black, Color::White);
        let is_bare = rules.draws().is_bare_material(&Generator::new(laws), &two_kings);
        Key { laws, goal, bare_material: is_bare.then(|| rules.draws()) }
    }

    /// The most pieces that can be built within 4 GB of memory.
    pub fn most_pieces(&self) -> u32 {
        let Laws { geometry, kings, duty, limits_king_streak, .. } = self.laws;
        let is_plain =
            duty != Duty::Optional && !limits_king_streak && self.goal == Goal::LastToMove;
        match geometry {
            Geometry::Eight if kings == Kings::Short && is_plain => 7,
            Geometry::Eight if is_plain || !self.keeps_threats() => 6,
            Geometry::Eight => 5,
            Geometry::Ten if is_plain => 5,
            _ => 4,
        }
    }

    /// Whether large tables keep the positions in which the enemy could capture. With short kings
    /// threats soon run out, so a probe can play them out.
    #[inline(always)]
    pub fn keeps_threats(&self) -> bool {
        self.laws.kings != Kings::Short || self.laws.duty == Duty::Optional
    }

    /// The most pieces that are built unasked: tables of under 50 MB.
    pub fn automatic_pieces(&self) -> u32 {
        if self.laws.geometry.is_narrow() && !self.laws.limits_king_streak { 4 } else { 3 }
    }

    /// The result for a side that has no move.
    #[inline(always)]
    pub fn when_stuck(&self) -> Verdict {
        if self.goal == Goal::FirstWithNoMove { Verdict::Win } else { Verdict::Loss }
    }

    /// The result of a game that a glance at the pieces shows to be over.
    #[inline(always)]
    pub fn plainly_over<B: Bits>(&self, board: &Board<B>) -> Option<Entry> {
        let verdict = if board.own().is_empty() {
            self.when_stuck()
        } else if board.enemy().is_empty() {
            -self.when_stuck()
        } else if self.goal == Goal::FirstKing && board.kings.any() {
            if board.kings_of(!board.turn).any() { Verdict::Loss } else { Verdict::Win }
        } else {
            return None;
        };
        Some(Entry::over(verdict))
    }

    /// Names the tables' folder and heads each file, so its words must never change their meaning.
    pub fn name(&self) -> String {
        let Laws {
            geometry,
            straight_captures,
            men_capture_backward,
            men_capture_kings,
            crowns_at_once,
            kings,
            limits_king_streak,
            removal,
            duty,
            priority,
        } = self.laws;
        let board = match geometry {
            Geometry::Eight => "8x8",
            Geometry::Ten => "10x10",
            Geometry::Twelve => "12x12",
            Geometry::Full => "full8x8",
        };
        let kings = match kings {
            Kings::Short => "short",
            Kings::LongCapture => "longcapture",
            Kings::Flying => "flying",
            Kings::FlyingStop => "flyingstop",
        };
        let captures = match (duty, priority) {
            (Duty::MayStop, _) => "maystop",
            (Duty::Optional, _) => "optional",
            (Duty::Forced, Priority::Free) => "free",
            (Duty::Forced, Priority::Most) => "most",
            (Duty::Forced, Priority::MostThenKings) => "mostthenkings",
            (Duty::Forced, Priority::KingFirst) => "kingfirst",
            (Duty::Forced, Priority::Italian) => "italian",
            (Duty::Forced, Priority::Frisian) => "frisian",
        };
        let removal = match removal {
            Removal::AfterTheMove => None,
            Removal::AtOnce => Some("lift"),
            Removal::AtOnceNoTurningBack => Some("liftonward"),
        };
        let goal = match self.goal {
            Goal::LastToMove | Goal::LastToMoveUnlessBothBlocked => None,
            Goal::FirstWithNoMove => Some("giveaway"),
            Goal::FirstKing => Some("firstking"),
        };
        let peculiarities = [
            men_capture_backward.then_some("backward"),
            straight_captures.then_some("straight"),
            (!men_capture_kings).then_some("safekings"),
            crowns_at_once.then_some("crownatonce"),
            limits_king_streak.then_some("streak"),
            removal,
            goal,
            self.bare_material.map(|_| if geometry.is_chequered() { "bare" } else { "oneeach" }),
        ];
        let words = [board, kings, captures].into_iter().chain(peculiarities.into_iter().flatten());
        words.collect::<Vec<_>>().join("-")
    }
}
