//! Grows an opening book by drop-out expansion: the next position searched is the one that is
//! reached by the shortest line with the smallest errors. The book's file is all of the job's state.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use damas_engine::training::{Book, movers_key};
use damas_engine::{Engine, Limits, Score};
use damas_rules::{Game, Position};

use crate::files::{read_if_there, write_whole};
use crate::rules::RulesArgs;

/// A ply of depth weighs as much as an error of so many hundredths of a man.
const COST_OF_A_PLY: i32 = 3;
/// With a lead of more hundredths than this, the opening is over.
const DECIDED: i32 = 60;
const LONGEST_LINE: usize = 30;
/// In the first plies every move gets a value, and later only the best few.
const PLIES_WITH_EVERY_MOVE: usize = 2;
const MOVES_KEPT: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    /// The book. One that exists is continued.
    #[arg(long)]
    file: PathBuf,
    /// How many positions it is to have.
    #[arg(long)]
    positions: usize,
    /// The nodes searched in each.
    #[arg(long, default_value_t = 2_000_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(args: Args) -> Result<()> {
    let start = Position::start(args.rules.rules()?);
    let mut book = match read_if_there(&args.file)? {
        Some(bytes) => Book::from_bytes(&bytes)
            .with_context(|| format!("{} is not a book", args.file.display()))?,
        None => Book::default(),
    };
    let mut engine = Engine::new();
    engine.set_hash_megabytes(64);
    engine.set_threads(args.threads);
    loop {
        let mut values = HashMap::new();
        back_up(&mut book, &start, 0, &mut values);
        write_whole(&args.file, &book.to_bytes())?;
        let positions = values.values().flatten().count();
        let next = cheapest_leaf(&book, start).filter(|_| positions < args.positions);
        let Some(leaf) = next else {
            println!("{positions} positions in {} bytes", book.to_bytes().len());
            return Ok(());
        };
        expand(&mut book, &mut engine, &leaf, args.nodes);
    }
}

/// Gives each move the value of the best answer to it, where the book has answers, and returns the
/// position's own. `values` gets those of all the positions met.
fn back_up(
    book: &mut Book,
    position: &Position,
    ply: usize,
    values: &mut HashMap<u64, Option<Score>>,
) -> Option<Score> {
    let key = movers_key(position);
    if let Some(&value) = values.get(&key) {
        return value;
    }
    let mut best = None;
    for known in book.moves(position).into_iter().filter(|_| ply < LONGEST_LINE) {
        let answer = back_up(book, &position.play(&known.played), ply + 1, values);
        let score = answer.map_or(known.score, |answer| -answer);
        book.set(position, &known.played, score);
        best = best.max(Some(score));
    }
    values.insert(key, best);
    best
}

#[derive(Clone)]
struct Leaf {
    position: Position,
    ply: usize,
    cost: i32,
    /// What the search of the position before gave it.
    score: Option<Score>,
}

fn cheapest_leaf(book: &Book, start: Position) -> Option<Leaf> {
    let mut waiting = vec![Leaf { position: start, ply: 0, cost: 0, score: None }];
    let mut costs = HashMap::new();
    let mut cheapest: Option<Leaf> = None;
    while let Some(leaf) = waiting.pop() {
        let least = costs.entry(movers_key(&leaf.position)).or_insert(i32::MAX);
        if leaf.cost >= *least || cheapest.as_ref().is_some_and(|best| leaf.cost >= best.cost) {
            continue;
        }
        *least = leaf.cost;
        let moves = book.moves(&leaf.position);
        let Some(best) = moves.first().map(|known| known.score.hundredths()) else {
            cheapest = Some(leaf);
            continue;
        };
        let step = if moves.len() > 1 { COST_OF_A_PLY } else { 0 };
        let is_open = |score: Score| score.hundredths().abs() <= DECIDED;
        for known in moves.iter().rev().filter(|known| is_open(known.score)) {
            let position = leaf.position.play(&known.played);
            if leaf.ply + 1 < LONGEST_LINE && !position.moves().is_empty() {
                let cost = leaf.cost + step + best - known.score.hundredths();
                waiting.push(Leaf { position, ply: leaf.ply + 1, cost, score: Some(-known.score) });
            }
        }
    }
    cheapest
}

fn expand(book: &mut Book, engine: &mut Engine, leaf: &Leaf, nodes: u64) {
    let position = &leaf.position;
    if let ([forced], Some(score)) = (&position.moves()[..], leaf.score) {
        return book.set(position, forced, score);
    }
    let lines = if leaf.ply < PLIES_WITH_EVERY_MOVE { usize::MAX } else { MOVES_KEPT };
    let limits = Limits::default().nodes(nodes).lines(lines);
    for line in engine.analyze(&Game::new(*position), &limits).lines {
        if let Some(played) = line.actions[0].as_move() {
            book.set(position, played, line.score);
        }
    }
}
