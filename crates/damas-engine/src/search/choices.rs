//! What can be done at the root: moves, and the answers to an offence.

use damas_rules::raw::{Bits, Generate, RawMove};
use damas_rules::{Action, Game, Position};
use fastrand::Rng;

use super::node::Node;
use super::worker::Worker;
use crate::score::{INFINITE, Value};
use crate::{Line, Score};

/// A taste for some root moves over others, which makes play varied and, when strong, fallible.
#[derive(Clone, Copy)]
pub(crate) struct Whim {
    pub seed: u64,
    /// The most that one move is favoured over another.
    pub spread: Value,
}

pub(super) enum Deed<B> {
    Move(RawMove<B>),
    /// A huff or a demand.
    Answer(Action),
}

pub(super) struct Choice<B> {
    pub deed: Deed<B>,
    pub node: Node<B>,
    /// The keys of the earlier positions that could recur, oldest first.
    pub path: Vec<u64>,
    /// After a huff, the huffer usually moves too.
    pub keeps_turn: bool,
    pub favour: Value,
    /// With the favour. `-INFINITE` where it is only known to be worse than others.
    pub value: Value,
    pub continuation: Vec<RawMove<B>>,
}

fn path_to<B: Bits>(game: &Game) -> Vec<u64> {
    let mut path: Vec<u64> = game
        .earlier_boards()
        .take(u8::MAX.into())
        .map(|board| board.convert::<B>().key())
        .collect();
    path.reverse();
    path
}

impl<B: Bits, G: Generate<Bits = B>> Worker<'_, G> {
    /// Offences are left out: the opponent could always demand the capture instead.
    pub fn choices(&mut self) -> Vec<Choice<B>> {
        let game = self.request.game;
        let root = Node::of(&self.generator, game);
        let mut dice = self.request.whim.map(|whim| (Rng::with_seed(whim.seed), whim.spread));
        let mut choice = |deed, node: Node<B>, path| Choice {
            deed,
            node,
            path,
            keeps_turn: node.board.turn == root.board.turn,
            favour: dice.as_mut().map_or(0, |(dice, spread)| dice.i32(0..=*spread)),
            value: -INFINITE,
            continuation: Vec::new(),
        };

        let mut choices = Vec::new();
        for answer in game
            .huffs()
            .into_iter()
            .map(Action::Huff)
            .chain(game.can_demand().then_some(Action::Demand))
        {
            let mut answered = game.clone();
            if answered.play(&answer).is_ok() {
                choices.push(choice(
                    Deed::Answer(answer),
                    Node::of(&self.generator, &answered),
                    path_to::<B>(&answered),
                ));
            }
        }
        let mut path = path_to::<B>(game);
        path.push(root.key);
        self.generator.push_moves(&root.board, &mut self.stack);
        for &played in &self.stack.moves {
            let node = self.child(&root, played);
            choices.push(choice(
                Deed::Move(played),
                node,
                if node.reversible > 0 { path.clone() } else { Vec::new() },
            ));
        }
        self.stack.moves.clear();
        choices
    }
}

impl<B: Bits> Choice<B> {
    /// The choice and its continuation as people see them, with whole routes.
    pub fn line(&self, game: &Game, score: Score) -> Line {
        let mut actions = Vec::with_capacity(self.continuation.len() + 1);
        actions.extend(match &self.deed {
            Deed::Move(played) => routed(game.position(), *played),
            Deed::Answer(answer) => Some(answer.clone()),
        });
        let mut board = self.node.board;
        for &played in &self.continuation {
            let Some(action) = routed(&game.position().with_board(board.convert()), played) else {
                break;
            };
            actions.push(action);
            board = board.play(game.rules().search_laws(), played);
        }
        Line { score, actions }
    }
}

fn routed<B: Bits>(position: &Position, played: RawMove<B>) -> Option<Action> {
    position.route_of(played.convert()).map(Action::Move)
}
