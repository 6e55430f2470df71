//! The tables against results that others computed.

use damas_engine::Verdict;
use damas_rules::raw::{Bits, Board, Geometry};
use damas_rules::{ByColor, Color, Position};

use super::{built, rules};

fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Adds so many pieces to a board in every way, on the squares of `free`.
fn for_each_board(
    board: Board<u128>,
    free: u128,
    pieces: u32,
    visit: &mut impl FnMut(Board<u128>),
) {
    if pieces == 0 {
        return visit(board);
    }
    for index in free.indices() {
        let square = u128::only(index);
        for (color, is_king) in
            Color::ALL.into_iter().flat_map(|color| [(color, false), (color, true)])
        {
            if is_king || !Geometry::Eight.crowning_row::<u128>(color).has(index) {
                let mut next = board;
                next.pieces[color] |= square;
                next.kings |= if is_king { square } else { 0 };
                for_each_board(next, free & (square - 1), pieces - 1, visit);
            }
        }
    }
}

#[test]
fn english_has_the_known_numbers_of_wins_draws_and_losses() {
    let start = Position::start(rules("english"));
    let tables = built(start.rules(), 4);
    for row in rows(include_str!("../../data/english-ending-counts.tsv")) {
        let expected: Vec<u32> = row.iter().map(|number| number.parse().unwrap()).collect();
        let (mut counts, mut longest) = ([0; 3], 0);
        let empty = Board::new(ByColor::default(), 0, Color::Black);
        for_each_board(empty, Geometry::Eight.squares(), expected[0], &mut |board| {
            if board.own().any() && board.enemy().any() {
                let entry = tables.probe(&start.with_board(board)).unwrap();
                counts[entry.verdict as usize] += 1;
                if entry.verdict == Verdict::Win {
                    longest = longest.max(entry.plies.unwrap_or(0));
                }
            }
        });
        let [losses, draws, wins] = counts;
        assert_eq!([wins, draws, losses, longest], expected[1..]);
    }
}

#[test]
fn english_endings_have_the_known_results_and_distances() {
    let rules = rules("english");
    let tables = built(&rules, 4);
    for row in rows(include_str!("../../data/english-endings.tsv")) {
        let entry = tables.probe(&Position::from_fen(rules, row[0]).unwrap()).unwrap();
        assert_eq!((entry.verdict.name(), entry.plies), (row[1], row[2].parse().ok()), "{row:?}");
    }
}

#[test]
fn international_longest_wins_have_the_published_lengths() {
    let rules = rules("international");
    let tables = built(&rules, 4);
    for row in rows(include_str!("../../data/international-longest-wins.tsv")) {
        let entry = tables.probe(&Position::from_fen(rules, row[0]).unwrap()).unwrap();
        assert_eq!((entry.verdict, entry.plies), (Verdict::Win, row[1].parse().ok()), "{row:?}");
    }
}
