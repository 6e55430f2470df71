//! Why an action was bad, read from the engine's lines.

use damas_engine::Engine;
use damas_rules::{Action, Color, Game};

use super::reviewer::Outlook;
use crate::playout::Playout;
use crate::tactic::{Shown, counts_material};
use crate::{Haul, Tactic};

/// A win in so few moves matters more than any piece that falls on the way.
const QUICK_WIN: u32 = 3;
/// With better chances than this, a win that was missed has not slipped away.
const STILL_WINNING: f64 = 0.75;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: Reason,
    /// What follows the played action, as far as it takes to see the reason.
    pub refutation: Vec<Action>,
    /// The better action, and what follows it.
    pub better: Vec<Action>,
}

/// Pieces are counted from before the action to the end of the line that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The opponent does this in the refutation.
    Allows(Tactic),
    /// The player does this in the better line, and not after the action.
    Misses(Tactic),
    /// The player takes something after the action too, but gains more by this in the better line.
    FallsShort { gives: Haul, takes: Haul },
    /// In the refutation the player gives and takes these, and is no poorer.
    Trades { gives: Haul, takes: Haul },
    /// The refutation ends the game in a draw.
    Draws,
    /// The player loses no piece in the refutation.
    Drifts,
    /// Nothing more can be said.
    Worsens,
}

impl Reason {
    /// Whether it tells of the better line, and not of the refutation.
    pub fn is_miss(self) -> bool {
        matches!(self, Reason::Misses(_) | Reason::FallsShort { .. })
    }
}

/// The played action's line beside the best one's.
pub(super) struct Comparison<'a> {
    player: Color,
    counts_material: bool,
    actual: &'a Outlook,
    best: &'a Outlook,
    played: Playout,
    better: Playout,
}

type Finding = (Reason, usize);

fn allows((tactic, plies): Shown) -> Finding {
    (Reason::Allows(tactic), plies)
}

fn misses((tactic, plies): Shown) -> Finding {
    (Reason::Misses(tactic), plies)
}

impl<'a> Comparison<'a> {
    /// Both outlooks begin in the game's position.
    pub fn new(game: &Game, actual: &'a Outlook, best: &'a Outlook, engine: &mut Engine) -> Self {
        Comparison {
            player: game.turn(),
            counts_material: counts_material(game),
            actual,
            best,
            played: Playout::new(game, &actual.line, engine),
            better: Playout::new(game, &best.line, engine),
        }
    }

    /// The plainest thing that is true.
    pub fn explain(&self) -> Explanation {
        let lost = self.played.win(!self.player, self.actual.evaluation);
        let has_slipped = self.actual.evaluation.chances(self.player) < STILL_WINNING;
        let won = self.better.win(self.player, self.best.evaluation);
        let won = won.filter(|(win, _)| has_slipped || *win != Tactic::Win { moves: None });
        let is_quick = |(win, _): &Shown| matches!(win, Tactic::Win { moves: Some(0..=QUICK_WIN) });
        let finding = (self.offence())
            .or(lost.filter(is_quick).map(allows))
            .or(self.played.is_soon_drawn().then(|| (Reason::Draws, self.played.actions().len())))
            .or_else(|| self.pieces_lost())
            .or(won.filter(is_quick).map(misses))
            .or(lost.map(allows))
            .or_else(|| self.pieces_missed())
            .or(won.map(misses))
            .or_else(|| self.crowning())
            .unwrap_or_else(|| self.plain_account());
        self.with_lines(finding)
    }

    /// An explanation only if pieces are given away at once, which the better line keeps for now.
    pub fn giveaway(&self) -> Option<Explanation> {
        let (rival, plies) = (!self.player, self.played.first_rest());
        let loss = self.played.lead(rival, plies);
        let is_given_away = self.counts_material
            && loss > self.better.lead(rival, self.better.first_rest()).max(0)
            && self.played.gain_above(rival, 0) == Some(plies);
        is_given_away.then(|| self.with_lines(allows(self.played.gain(rival, plies, 1))))
    }

    fn with_lines(&self, (reason, plies): Finding) -> Explanation {
        let shown = |line: &Playout, tells_it: bool| {
            line.actions()[..if tells_it { plies } else { line.telling_length() }].to_vec()
        };
        Explanation {
            reason,
            refutation: shown(&self.played, !reason.is_miss()).into_iter().skip(1).collect(),
            better: shown(&self.better, reason.is_miss()),
        }
    }

    fn offence(&self) -> Option<Finding> {
        let huff = |line: &Playout, side, plies| {
            (Tactic::Huff { takes: line.taken(side, plies) }, line.telling_length().max(plies))
        };
        match (self.played.actions(), self.better.actions()) {
            ([_, Action::Huff(_), ..], _) => Some(allows(huff(&self.played, !self.player, 2))),
            ([Action::Move(_) | Action::Demand, ..], [Action::Huff(_), ..]) => {
                Some(misses(huff(&self.better, self.player, 1)))
            }
            (_, [Action::Demand, ..]) => {
                Some(misses((Tactic::Demand, self.better.telling_length())))
            }
            _ => None,
        }
    }

    /// What would have been lost anyway is not the action's doing.
    fn pieces_lost(&self) -> Option<Finding> {
        let rival = !self.player;
        let plies = self.played.gain_above(rival, self.better.final_lead(rival))?;
        self.counts_material.then(|| allows(self.played.gain(rival, plies, 1)))
    }

    fn pieces_missed(&self) -> Option<Finding> {
        let player = self.player;
        let plies = self.better.gain_above(player, self.played.greatest_lead(player))?;
        let (gives, takes) = (self.better.taken(!player, plies), self.better.taken(player, plies));
        // What is there for the taking has not been missed if the played line takes something too.
        let takes_too = self.played.greatest_lead(player) > 0
            || gives.is_empty() && self.played.ever_takes(player);
        self.counts_material.then(|| match takes_too {
            true => (Reason::FallsShort { gives, takes }, plies),
            false => misses(self.better.gain(player, plies, 0)),
        })
    }

    fn crowning(&self) -> Option<Finding> {
        let only_in = |line: &Playout, other: &Playout, side| {
            let plies = line.crowning(side).filter(|_| !other.ever_crowns(side))?;
            self.counts_material.then_some((Tactic::Crowning, plies))
        };
        (only_in(&self.played, &self.better, !self.player).map(allows)).or(only_in(
            &self.better,
            &self.played,
            self.player,
        )
        .map(misses))
    }

    /// What happens in the refutation, when the better line shows no plain difference.
    fn plain_account(&self) -> Finding {
        let (line, player, plies) = (&self.played, self.player, self.played.telling_length());
        let (gives, takes) = (line.taken(!player, plies), line.taken(player, plies));
        let reason = match line.lead(player, plies) {
            _ if !self.counts_material => Reason::Worsens,
            _ if gives.is_empty() => Reason::Drifts,
            0.. => Reason::Trades { gives, takes },
            _ if line.lead_with_crowns(player, plies) >= 0 => Reason::Worsens,
            _ => Reason::Allows(line.gain(!player, plies, 1).0),
        };
        (reason, plies)
    }
}
