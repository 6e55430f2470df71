//! A line of play, played out far enough to count who takes what in it.

use std::collections::VecDeque;

use damas_engine::{Engine, Limits};
use damas_rules::{Action, ByColor, Color, Game, HouseRule, Outcome, Position, Role, Square};

/// A gain further off than this many plies explains nothing to a person.
const HORIZON: usize = 14;
/// The engine's line stops short at the endgame tables, and is then carried on to this length.
const SHORTEST: usize = 10;
/// An exchange that is under way at the horizon is followed up to here.
const LONGEST: usize = 30;
const CARRYING_NODES: u64 = 2_000;
/// How much is shown of a line in which nothing is won.
const QUIET_PLIES: usize = 4;
const MAN: i32 = 2;

/// Pieces that were captured or huffed, as they stood at the time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    pub men: i32,
    pub kings: i32,
}

impl Haul {
    pub fn is_empty(self) -> bool {
        self == Haul::default()
    }

    pub(crate) fn and(mut self, position: &Position, victims: &[Square]) -> Haul {
        for piece in victims.iter().filter_map(|&square| position.piece_at(square)) {
            match piece.role {
                Role::Man => self.men += 1,
                Role::King => self.kings += 1,
            }
        }
        self
    }
}

/// What each side has done so far.
#[derive(Clone, Copy, Default)]
struct Tally {
    taken: ByColor<Haul>,
    crowned: ByColor<i32>,
    /// The first capture that stands: how many actions precede it, and who makes it.
    first_capture: Option<(usize, Color)>,
}

pub(crate) struct Playout {
    actions: Vec<Action>,
    actors: Vec<Color>,
    /// One more than there are actions.
    tallies: Vec<Tally>,
    /// The lengths at which no capture is under way, so that pieces can be counted. Never empty.
    rests: Vec<usize>,
    outcome: Option<Outcome>,
    /// On the scale of `MAN`.
    king: i32,
}

impl Playout {
    /// `line` has an action at least, and `engine` supplies what it lacks.
    pub fn new(game: &Game, line: &[Action], engine: &mut Engine) -> Playout {
        let has_short_kings = game.rules().house_rule(HouseRule::Kings) == Some("short");
        let mut playout = Playout {
            actions: Vec::new(),
            actors: Vec::new(),
            tallies: vec![Tally::default()],
            rests: Vec::new(),
            outcome: None,
            king: if has_short_kings { 3 } else { 5 },
        };
        let (mut game, mut coming) = (game.clone(), VecDeque::from(line.to_vec()));
        while game.outcome().is_none() && playout.actions.len() < LONGEST {
            let enough = if coming.is_empty() { SHORTEST } else { HORIZON };
            if playout.actions.len() >= enough && !game.position().can_capture() {
                break;
            }
            if coming.is_empty() {
                let analysis = engine.analyze(&game, &Limits::default().nodes(CARRYING_NODES));
                coming.extend(analysis.lines.into_iter().take(1).flat_map(|line| line.actions));
            }
            let before = *game.position();
            match coming.pop_front().filter(|action| game.play(action).is_ok()) {
                Some(action) => playout.push(&before, action),
                None => break,
            }
        }
        playout.outcome = game.outcome();
        let is_at_rest = |&plies: &usize| match playout.actions.get(plies) {
            Some(next) => next.as_move().is_some_and(|played| !played.is_capture()),
            None => true,
        };
        playout.rests = (1..=playout.actions.len()).filter(is_at_rest).collect();
        if playout.rests.is_empty() {
            playout.rests.push(0);
        }
        playout
    }

    fn push(&mut self, before: &Position, action: Action) {
        let (ply, by) = (self.actions.len(), before.turn());
        let mut tally = self.tallies[ply];
        let victims = match &action {
            Action::Move(played) => {
                tally.crowned[by] += i32::from(played.crowns());
                played.captured()
            }
            Action::Huff(culprit) => std::slice::from_ref(culprit),
            Action::Demand => {
                tally = self.tallies[ply.saturating_sub(1)];
                &[]
            }
        };
        if !victims.is_empty() {
            tally.taken[by] = tally.taken[by].and(before, victims);
            tally.first_capture.get_or_insert((ply, by));
        }
        self.tallies.push(tally);
        self.actors.push(by);
        self.actions.push(action);
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// What a side takes in the first `plies` actions.
    pub fn taken(&self, side: Color, plies: usize) -> Haul {
        self.tallies[plies].taken[side]
    }

    pub fn first_capture(&self, plies: usize) -> Option<(usize, Color)> {
        self.tallies[plies].first_capture
    }

    pub fn ever_takes(&self, side: Color) -> bool {
        !self.taken(side, self.actions.len()).is_empty()
    }

    pub fn ever_crowns(&self, side: Color) -> bool {
        self.tallies[self.actions.len()].crowned[side] > 0
    }

    /// How much more a side has taken than given, after so many actions.
    pub fn lead(&self, side: Color, plies: usize) -> i32 {
        let worth = |Haul { men, kings }| MAN * men + self.king * kings;
        worth(self.taken(side, plies)) - worth(self.taken(!side, plies))
    }

    /// The same, with what crowning has added to either side.
    pub fn lead_with_crowns(&self, side: Color, plies: usize) -> i32 {
        let crowned = self.tallies[plies].crowned;
        self.lead(side, plies) + (self.king - MAN) * (crowned[side] - crowned[!side])
    }

    pub fn final_lead(&self, side: Color) -> i32 {
        self.lead(side, self.rests[self.rests.len() - 1])
    }

    pub fn greatest_lead(&self, side: Color) -> i32 {
        self.rests.iter().map(|&plies| self.lead(side, plies)).max().unwrap_or(0)
    }

    pub fn first_rest(&self) -> usize {
        self.rests[0]
    }

    /// The length at which a side has won more than `floor` for good, and not at the price of a crown.
    pub fn gain_above(&self, side: Color, floor: i32) -> Option<usize> {
        let mut ahead = self.rests_for_good(|plies| self.lead(side, plies) > floor.max(0));
        ahead.find(|&plies| self.lead_with_crowns(side, plies) > 0)
    }

    /// The length at which a side has crowned, and is the better for it to the end.
    pub fn crowning(&self, side: Color) -> Option<usize> {
        let has_crowned = |plies: usize| self.tallies[plies].crowned[side] > 0;
        self.rests_for_good(|plies| has_crowned(plies) && self.lead_with_crowns(side, plies) > 0)
            .next()
    }

    /// How many moves a side makes, if the line ends with its win.
    pub fn moves_to_win(&self, side: Color) -> Option<u32> {
        let own = self.actors.iter().filter(|&&by| by == side).count();
        (self.outcome?.winner == Some(side)).then_some(own as u32)
    }

    pub fn is_soon_drawn(&self) -> bool {
        self.actions.len() <= QUIET_PLIES && self.outcome.is_some_and(|end| end.winner.is_none())
    }

    /// Enough to show the idea. Where pieces fall early, it goes on until it is plain who gains.
    pub fn telling_length(&self) -> usize {
        let last = self.rests[self.rests.len() - 1];
        let short = self.rests.iter().copied().find(|&plies| plies >= QUIET_PLIES).unwrap_or(last);
        let gainer = |plies| self.lead(Color::White, plies).signum();
        let settled = self.rests_for_good(|plies| gainer(plies) == gainer(last)).next();
        settled.filter(|_| self.first_capture(short).is_some()).unwrap_or(short).max(short)
    }

    /// The rests from which something holds at every later one.
    fn rests_for_good(&self, holds: impl Fn(usize) -> bool) -> impl Iterator<Item = usize> {
        let first = self.rests.iter().rposition(|&plies| !holds(plies)).map_or(0, |last| last + 1);
        self.rests[first..].iter().copied()
    }
}
