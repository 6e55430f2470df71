//! Whether a win in the tables is still a win in a game, with its counts and its history.
//!
//! Move limits and repetition only ever add draws, so the winner need try no move that the tables
//! do not call a win, and a draw in the tables stays one.

use std::collections::HashMap;

use damas_rules::raw::{
    Bits, Board, DrawCounts, DrawRules, Generate, Generator, MoveStack, RawMove,
};
use damas_rules::{Color, Game};

use super::{Entry, Reader};
use crate::Verdict;

/// The moves that one question may look up: some tens of milliseconds' worth.
const BUDGET: usize = 400_000;
const LONGEST_LINE: usize = 300;

pub(super) fn verdict_in(reader: &Reader, game: &Game) -> Option<Entry> {
    let board = game.position().board();
    if let Some(outcome) = game.outcome() {
        let over =
            |winner| Entry::over(if winner == board.turn { Verdict::Win } else { Verdict::Loss });
        return Some(outcome.winner.map_or(Entry::DRAW, over));
    }
    let entry = reader.plain_result_in(game)?;
    let winner = match entry.verdict {
        Verdict::Win => board.turn,
        Verdict::Loss => !board.turn,
        Verdict::Draw => return Some(entry),
    };
    let mut proof = Proof::new(reader, game, winner);
    match proof.expand(&Node { board: *board, counts: game.draw_counts(), entry, may_repeat: true })
    {
        Finding::WonIn(plies) => {
            Some(Entry { plies: entry.plies.filter(|_| plies == entry.plies), ..entry })
        }
        Finding::Drawn => Some(Entry::DRAW),
        Finding::Unsure => None,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Finding {
    WonIn(Option<u32>),
    Drawn,
    Unsure,
}

struct Node {
    board: Board<u128>,
    counts: DrawCounts,
    entry: Entry,
    /// Whether positions from the game could still recur.
    may_repeat: bool,
}

struct Proof<'a> {
    reader: &'a Reader,
    generator: Generator<u128>,
    draws: &'static DrawRules,
    winner: Color,
    /// The positions that draw if they occur once more.
    worn: Vec<Board<u128>>,
    /// The nearest to the end of those.
    nearest_worn: Option<u32>,
    path: Vec<Board<u128>>,
    findings: HashMap<Board<u128>, Vec<(DrawCounts, Finding)>>,
    budget: usize,
}

impl<'a> Proof<'a> {
    fn new(reader: &'a Reader, game: &Game, winner: Color) -> Proof<'a> {
        let draws = game.rules().draws();
        let mut occurrences = HashMap::new();
        for board in game.earlier_boards().chain([*game.position().board()]) {
            *occurrences.entry(board).or_insert(0_usize) += 1;
        }
        let is_worn =
            |count: usize| draws.repetitions.is_some_and(|limit| count + 1 >= limit.into());
        let worn: Vec<_> = occurrences
            .into_iter()
            .filter_map(|(board, count)| is_worn(count).then_some(board))
            .collect();
        let decisive = worn
            .iter()
            .filter_map(|board| reader.resolve(board))
            .filter(|entry| *entry != Entry::DRAW);
        Proof {
            reader,
            generator: Generator::new(game.rules().search_laws()),
            draws,
            winner,
            nearest_worn: decisive.map(|entry| entry.plies.unwrap_or(0)).min(),
            worn,
            path: Vec::new(),
            findings: HashMap::new(),
            budget: BUDGET,
        }
    }

    /// Whether the quickest win ends before anything could draw it.
    fn is_out_of_danger(&self, node: &Node) -> bool {
        let within = |limit: Option<u32>| {
            limit.is_none_or(|limit| node.entry.plies.is_some_and(|plies| plies <= limit))
        };
        within(self.draws.plies_to_spare(node.counts).map(u32::from))
            && within(self.nearest_worn.filter(|_| node.may_repeat))
    }

    fn visit(&mut self, node: &Node) -> Finding {
        let is_over = node.entry.plies == Some(0);
        if !is_over && (self.draws.limit_reached(node.counts) || self.worn.contains(&node.board)) {
            return Finding::Drawn;
        }
        let mut known = self.findings.get(&node.board).into_iter().flatten();
        if let Some(&(_, finding)) = known.find(|(counts, _)| *counts == node.counts) {
            return finding;
        }
        let finding = match self.expand(node) {
            // A win that goes round in a circle might meet the law of repetition.
            Finding::WonIn(_) if self.path.contains(&node.board) => Finding::Unsure,
            finding => finding,
        };
        self.findings.entry(node.board).or_default().push((node.counts, finding));
        finding
    }

    fn expand(&mut self, node: &Node) -> Finding {
        if self.is_out_of_danger(node) {
            return Finding::WonIn(node.entry.plies);
        }
        let Some(children) = self.children(node) else { return Finding::Unsure };
        let is_winners_turn = node.board.turn == self.winner;
        let mut finding = if is_winners_turn { Finding::Drawn } else { Finding::WonIn(Some(0)) };
        self.path.push(node.board);
        for child in &children {
            match (self.visit(child), is_winners_turn) {
                (Finding::Unsure, _) => finding = Finding::Unsure,
                (Finding::Drawn, true) => {}
                (Finding::Drawn, false) => {
                    finding = Finding::Drawn;
                    break;
                }
                (Finding::WonIn(plies), true) => {
                    finding = Finding::WonIn(plies.map(|plies| plies + 1));
                    break;
                }
                (Finding::WonIn(plies), false) => {
                    if let Finding::WonIn(longest) = &mut finding {
                        *longest =
                            longest.zip(plies).map(|(longest, plies)| longest.max(plies + 1));
                    }
                }
            }
        }
        self.path.pop();
        finding
    }

    /// The moves that keep the result, best first. `None` if there is no distance to steer by, or no budget.
    fn children(&mut self, node: &Node) -> Option<Vec<Node>> {
        node.entry.plies?;
        let mut stack = MoveStack::default();
        self.generator.push_moves(&node.board, &mut stack);
        self.budget = self.budget.saturating_sub(stack.moves.len());
        if self.budget == 0 || self.path.len() > LONGEST_LINE {
            return None;
        }
        let mut children: Vec<_> =
            stack.moves.iter().map(|&played| self.child(node, played)).collect::<Option<_>>()?;
        children.retain(|child| child.entry.verdict == -node.entry.verdict);
        children.sort_by(|one, other| one.entry.compare(&other.entry));
        Some(children)
    }

    fn child(&self, node: &Node, played: RawMove<u128>) -> Option<Node> {
        let laws = self.generator.laws();
        let board = node.board.play(laws, played);
        Some(Node {
            board,
            counts: self.draws.count(laws.geometry, node.counts, &node.board, played, &board),
            entry: self.reader.resolve(&board)?,
            may_repeat: node.may_repeat && played.captured.is_empty() && !played.crowns,
        })
    }
}
