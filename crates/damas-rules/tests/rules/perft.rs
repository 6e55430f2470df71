use std::ops::RangeBounds;

use damas_rules::Position;

use crate::{position, tsv_rows};

const QUICK: u64 = 40_000_000;

fn check_rows(leaves_wanted: impl RangeBounds<u64>) {
    for row in tsv_rows(include_str!("../data/perft.tsv")) {
        let (depth, leaves) = (row[2].parse().unwrap(), row[3].parse().unwrap());
        if leaves_wanted.contains(&leaves) {
            assert_eq!(position(row[0], row[1]).perft(depth), Ok(leaves), "{row:?}");
        }
    }
}

#[test]
fn published_counts() {
    check_rows(..QUICK);
}

#[test]
#[ignore = "takes minutes"]
fn deep_published_counts() {
    check_rows(QUICK..);
    assert_eq!(position("deluxe", "start").perft(12), Ok(388_617_999));
}

#[test]
fn deluxe_counts_as_english_does() {
    assert_eq!(position("deluxe", "start").perft(10), Ok(18_391_564));
}

#[test]
fn bulk_counting_agrees_with_the_listed_moves() {
    fn listed(position: &Position, depth: u8) -> u64 {
        if depth == 0 {
            1
        } else {
            position.moves().iter().map(|played| listed(&position.play(played), depth - 1)).sum()
        }
    }
    for row in tsv_rows(include_str!("../data/positions.tsv")) {
        let position = position(row[0], row[1]);
        for depth in 0..=4 {
            assert_eq!(
                position.perft(depth),
                Ok(listed(&position, depth)),
                "{row:?} at depth {depth}"
            );
        }
    }
}
