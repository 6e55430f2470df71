//! Why an action was bad, read from the engine's lines.

use damas_rules::{Action, Game, Variant};

use super::gain::{Course, Gain};
use super::reviewer::Outlook;
use crate::Evaluation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: Reason,
    /// What follows the played action, as far as it takes to see the reason.
    pub refutation: Vec<Action>,
    /// The better action, and what follows it.
    pub better: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The opponent gets to do this.
    Allows(Tactic),
    /// The player could have done this.
    Misses(Tactic),
    /// Nothing concrete lies within sight.
    Worsens,
}

/// Counts are from the side of whoever carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    Huff,
    Demand,
    /// Takes at once, for nothing.
    Capture {
        takes: i32,
    },
    /// Gives first, and then takes more.
    Shot {
        gives: i32,
        takes: i32,
    },
    /// Takes first, and gives back less.
    Exchange {
        gives: i32,
        takes: i32,
    },
    /// Wins pieces by an attack that cannot be parried.
    Threat {
        wins: i32,
    },
    /// Gives no more than men for a king.
    KingTrap,
    Crowning,
    Win {
        moves: Option<u32>,
    },
}

/// Both outlooks begin in the game's position: one with the played action, one with the best.
pub(super) fn explain(game: &Game, actual: &Outlook, best: &Outlook) -> Explanation {
    let player = game.turn();
    let (played, better) = (Course::new(game, &actual.line), Course::new(game, &best.line));
    let counts_material = game.rules().variant() != Variant::Giveaway;
    let worth = |gain: Option<Gain>| gain.map_or(0, |gain| gain.balance.worth());
    // What would have been won anyway is not the action's doing.
    let gain_only_in = |course: &Course, other: &Course, side| {
        let gain = course.gain_for(side);
        gain.filter(|_| counts_material && worth(gain) > worth(other.gain_for(side)))
    };
    let suffered = gain_only_in(&played, &better, !player);
    let missed = gain_only_in(&better, &played, player);

    let reason = match (&actual.line[..], &best.line[0], suffered, missed, actual.evaluation) {
        ([_, Action::Huff(_), ..], ..) => Reason::Allows(Tactic::Huff),
        ([Action::Move(_) | Action::Demand, ..], Action::Huff(_), ..) => {
            Reason::Misses(Tactic::Huff)
        }
        (_, Action::Demand, ..) => Reason::Misses(Tactic::Demand),
        (_, _, Some(gain), ..) => Reason::Allows(Tactic::of(gain, 1)),
        (.., Evaluation::Won { by, moves }) if by != player => {
            Reason::Allows(Tactic::Win { moves })
        }
        (.., Some(gain), _) => Reason::Misses(Tactic::of(gain, 0)),
        _ => match best.evaluation {
            Evaluation::Won { by, moves } if by == player => Reason::Misses(Tactic::Win { moves }),
            _ => Reason::Worsens,
        },
    };
    let shown = |course: &Course, gain: Option<Gain>| {
        course.beginning(gain.map_or(course.telling_length(), |gain| gain.plies))
    };
    Explanation {
        reason,
        refutation: shown(&played, suffered).into_iter().skip(1).collect(),
        better: shown(&better, missed),
    }
}

impl Tactic {
    /// `first_turn` is the ply of the line at which the gainer first acts.
    fn of(gain: Gain, first_turn: usize) -> Tactic {
        let (gives, takes, wins) = (gain.balance.gives, gain.balance.takes, gain.balance.pieces());
        match gain.first_capture {
            _ if wins <= 0 && gain.balance.own_kings > 0 => Tactic::Crowning,
            _ if wins <= 0 => Tactic::KingTrap,
            Some((ply, false)) if ply > first_turn => Tactic::Shot { gives, takes },
            Some((ply, _)) if ply > first_turn => Tactic::Threat { wins },
            _ if gives == 0 => Tactic::Capture { takes },
            _ => Tactic::Exchange { gives, takes },
        }
    }
}
