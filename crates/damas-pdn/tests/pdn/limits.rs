//! Input that is made to exhaust a reader.

use std::io::{Read, repeat};

use damas_pdn::{Fault, Limit, Reader};

use crate::{moves, read, read_all};

fn nested(depth: usize) -> String {
    format!("32-28 {}{}", "(33-28 ".repeat(depth), ")".repeat(depth))
}

#[test]
fn a_game_past_a_limit_is_refused_and_the_next_is_read() {
    let shuffles =
        "[GameType \"21\"][FEN \"B:WK32:BK1\"]".to_owned() + &"1-5 32-28 5-1 28-32 ".repeat(25_001);
    for (body, limit) in [
        (nested(201), Limit::Nesting),
        ("(".repeat(1 << 20), Limit::Nesting),
        (format!("32-28 {{{}}}", "a".repeat(5 << 20)), Limit::Bytes),
        ((0..501).map(|n| format!("[Tag{n} \"\"]\n")).collect::<String>() + "32-28", Limit::Tags),
        (shuffles, Limit::Items),
        (format!("32-28 19-23 {}", "(1-2)".repeat(5000)), Limit::Guesses),
    ] {
        let games = read_all(format!("[Event \"a\"]\n{body}\n\n[Event \"b\"]\n1. 33-28 *"));
        let [Err(error), Ok(next)] = &games[..] else { panic!("{limit}: {} games", games.len()) };
        assert!(matches!(error.fault(), Fault::Exceeded(found) if *found == limit), "{error}");
        assert_eq!(moves(next), "33-28");
    }
}

#[test]
fn a_game_within_the_limits_is_read() {
    let record = read(nested(200));
    assert_eq!(record.children(damas_pdn::NodeId::ROOT).count(), 201);
}

#[test]
fn a_huge_token_is_refused_and_quoted_briefly() {
    for token in ["9".repeat(100_000), "a".repeat(100_000), "1x".repeat(50_000)] {
        let games = read_all(format!("[Event \"a\"] 1. 32-28 {token}"));
        let [Err(error)] = &games[..] else { panic!("{} games", games.len()) };
        assert!(matches!(error.fault(), Fault::Unreadable { text } if text.len() < 50));
    }
}

#[test]
fn endless_input_gets_its_refusal() {
    let first = |input: &mut dyn Read| Reader::new(input).next().unwrap().unwrap_err();
    assert!(matches!(first(&mut repeat(b'y')).fault(), Fault::NoGames));
    let endless_comment = &mut b"1. 32-28 {".chain(repeat(b'y'));
    assert!(matches!(first(endless_comment).fault(), Fault::Exceeded(Limit::Bytes)));
}

#[test]
fn endless_ambiguity_is_refused() {
    // No later move touches the men that tell the two captures apart.
    let start = "[GameType \"21\"][FEN \"B:W14,15,22,23,K32:B10,K1\"] 10x26";
    let games = read_all(format!("{start} {}", "32-28 1-5 28-32 5-1 ".repeat(5000)));
    let [Err(error)] = &games[..] else { panic!("{} games", games.len()) };
    assert!(matches!(error.fault(), Fault::Exceeded(Limit::Guesses)), "{error}");
}
