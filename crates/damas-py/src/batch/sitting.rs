//! One game of a batch, entered a hop at a time.

use damas_rules::raw::Bits;
use damas_rules::{Action, Game, IllegalAction, Move};

use super::encoding::{Choice, Encoding};

pub struct Sitting {
    pub game: Game,
    /// The legal routes that begin with the hops so far.
    routes: Vec<Move>,
    hops: usize,
    /// Some more than once, where routes share a hop.
    pub legal: Vec<u16>,
}

impl Sitting {
    /// Call [`Self::begin_turn`] next.
    pub fn new(game: Game) -> Self {
        Self { game, routes: Vec::new(), hops: 0, legal: Vec::new() }
    }

    pub fn begin_turn(&mut self, encoding: &Encoding) {
        self.game.list_routes(&mut self.routes);
        self.hops = 0;
        self.list(encoding);
    }

    /// `number` is one of [`Self::legal`].
    pub fn take(&mut self, number: u16, encoding: &Encoding) -> Result<(), IllegalAction> {
        // The list has a number for each route, in order, and then the answers to an offence.
        let place = self.legal.iter().position(|&each| each == number).unwrap_or(usize::MAX);
        let action = match self.routes.get(place) {
            Some(step) if !step.is_capture() => Action::Move(self.routes.swap_remove(place)),
            Some(capture) => {
                let (hops, choice) = (self.hops, next_choice(capture, self.hops));
                self.routes.retain(|route| next_choice(route, hops) == choice);
                self.hops += usize::from(choice != Choice::Stop);
                if self.routes.iter().any(|route| route.captured().len() > self.hops) {
                    self.list(encoding);
                    return Ok(());
                }
                Action::Move(self.routes.swap_remove(0))
            }
            None => match encoding.choice(number.into(), self.game.turn()) {
                Choice::Huff(square) => Action::Huff(square),
                _ => Action::Demand,
            },
        };
        let played = self.game.play_listed(action);
        self.begin_turn(encoding);
        played
    }

    fn list(&mut self, encoding: &Encoding) {
        let side = self.game.turn();
        let number = |choice| encoding.number(choice, side) as u16;
        self.legal.clear();
        self.legal.extend(self.routes.iter().map(|route| number(next_choice(route, self.hops))));
        if self.hops == 0 && self.game.can_demand() {
            let huffs = self.game.huffs().into_iter().map(Choice::Huff);
            self.legal.extend(huffs.chain([Choice::Demand]).map(number));
        }
    }

    pub fn observe(&self, planes: &mut [u8], encoding: &Encoding) {
        let (board, side) = (self.game.position().board(), self.game.turn());
        let mut own = [board.men_of(side), board.kings_of(side)];
        let (mut moving, mut jumped) = (0, 0);
        if let Some(route) = self.routes.first().filter(|_| self.hops > 0) {
            let bit = |square| u128::only(self.game.rules().index_of(square));
            let origin = bit(route.origin());
            moving = bit(route.route()[self.hops]);
            jumped = route.captured()[..self.hops].iter().fold(0, |set, &victim| set | bit(victim));
            own = own.map(|set| if set & origin == 0 { set } else { set & !origin | moving });
        }
        let sets = [own[0], own[1], board.men_of(!side), board.kings_of(!side), moving, jumped];
        encoding.draw(sets, side, planes);
    }
}

fn next_choice(route: &Move, hops: usize) -> Choice {
    match route.route()[hops..] {
        [from, to, ..] => Choice::Hop { from, to },
        _ => Choice::Stop,
    }
}
