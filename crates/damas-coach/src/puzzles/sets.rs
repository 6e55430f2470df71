//! The puzzles that are built in.

use std::sync::OnceLock;

use damas_rules::{Game, Piece, Position, Rules, Square, Variant};

use super::{Puzzle, read_set};
use crate::ContentError;

/// A variant's puzzles, easiest first. Each set is read when it is first asked for.
pub fn of(variant: Variant) -> &'static [Puzzle] {
    static SETS: [OnceLock<Vec<Puzzle>>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
    let Some(index) = Variant::ALL.iter().position(|&each| each == variant) else { return &[] };
    SETS[index].get_or_init(|| load(variant).expect("the tests read every built-in set"))
}

pub fn find(id: &str) -> Option<&'static Puzzle> {
    let (variant, fingerprint) = id.rsplit_once('-')?;
    let fingerprint = u32::from_str_radix(fingerprint, 16).ok()?;
    of(variant.parse().ok()?).iter().find(|puzzle| puzzle.fingerprint() == fingerprint)
}

fn load(variant: Variant) -> Result<Vec<Puzzle>, ContentError> {
    let text = match variant {
        Variant::English => return of(Variant::Deluxe).iter().map(in_english).collect(),
        Variant::Deluxe => include_str!("sets/deluxe.tsv"),
        // The same game, on squares of the other colour.
        Variant::Spanish | Variant::Portuguese => include_str!("sets/spanish.tsv"),
        Variant::International => include_str!("sets/international.tsv"),
        Variant::Russian => include_str!("sets/russian.tsv"),
        Variant::Brazilian => include_str!("sets/brazilian.tsv"),
        Variant::Italian => include_str!("sets/italian.tsv"),
        Variant::Pool => include_str!("sets/pool.tsv"),
        Variant::Czech => include_str!("sets/czech.tsv"),
        Variant::Thai => include_str!("sets/thai.tsv"),
        Variant::Canadian => include_str!("sets/canadian.tsv"),
        Variant::Frisian => include_str!("sets/frisian.tsv"),
        Variant::Frysk => include_str!("sets/frysk.tsv"),
        Variant::Turkish => include_str!("sets/turkish.tsv"),
        Variant::Giveaway => include_str!("sets/giveaway.tsv"),
        Variant::Breakthrough => include_str!("sets/breakthrough.tsv"),
        _ => "",
    };
    read_set(variant.into(), text)
}

/// English checkers is Deluxe in a mirror, with the colours swapped.
fn in_english(deluxe: &Puzzle) -> Result<Puzzle, ContentError> {
    let rules = Rules::new(Variant::English);
    let mirrored = |square: Square| {
        Square::new(square.file(), rules.size() - 1 - square.rank()).unwrap_or(square)
    };
    let pieces = deluxe
        .start
        .pieces()
        .map(|(square, piece)| (mirrored(square), Piece { color: !piece.color, ..piece }));
    let start = Position::from_pieces(rules, !deluxe.start.turn(), pieces)?;
    let mut game = Game::new(start);
    let mut solution = Vec::new();
    for original in &deluxe.solution {
        let route: Vec<_> = original.route().iter().copied().map(mirrored).collect();
        let image = game.routes().into_iter().find(|legal| legal.route() == route);
        let image = image.ok_or("a move has no mirror image")?;
        game.play(&image.clone().into())?;
        solution.push(image);
    }
    Ok(Puzzle { start, solution, ..deluxe.clone() })
}
