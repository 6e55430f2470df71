use damas_rules::Color::{Black, White};
use damas_table::Player;

use crate::support::*;

#[test]
fn on_one_screen_either_side_undoes_one_action() {
    let mut sitting = Sitting::new(start());
    assert_eq!(sitting.refusal(White, "undo"), "nothing-to-undo");
    assert_eq!(sitting.play("10-14 23-19").by(White, "undo").plies(), 1);
    assert_eq!(sitting.table.seq(), 3);
}

#[test]
fn against_the_computer_an_undo_returns_to_the_players_turn() {
    let mut sitting = Sitting::new(against(COMPUTER, start()));
    assert_eq!(sitting.play("10-14").by(White, "undo").plies(), 0);
    assert_eq!(sitting.play("10-14 23-19").by(White, "undo").plies(), 0);
}

#[test]
fn an_undo_takes_back_the_computers_huff_with_its_move() {
    let mut sitting =
        Sitting::new(against(COMPUTER, from_fen("W:W1,10:B14,32", &[("capture", "huff")])));
    assert_eq!(sitting.play("1-5 huff:10 32-28").by(White, "undo").plies(), 0);
}

#[test]
fn the_move_that_ended_the_game_can_be_undone() {
    let mut sitting = Sitting::new(from_fen("W:W10:B14", &[]));
    assert_eq!(sitting.play("10x19").ending(), Some((Some(White), "no-pieces")));
    assert_eq!(sitting.by(Black, "undo").ending(), None);
}

#[test]
fn in_a_link_game_taking_back_needs_consent() {
    let mut sitting = Sitting::new(against(Player::Invited, start()));
    assert_eq!(sitting.refusal(White, "offer-takeback"), "nothing-to-undo");
    assert_eq!(sitting.play("10-14 23-19").refusal(White, "undo"), "not-allowed");
    assert_eq!(
        sitting.by(White, "offer-takeback").refusal(White, "accept-takeback"),
        "not-allowed"
    );
    assert_eq!(sitting.by(Black, "decline-takeback").plies(), 2);
    assert_eq!(sitting.by(Black, "offer-takeback").by(White, "accept-takeback").plies(), 1);
    assert_eq!(
        sitting.play("23-19").by(White, "offer-takeback").by(Black, "accept-takeback").plies(),
        0
    );
}

#[test]
fn a_request_to_take_back_lapses_with_the_next_move() {
    let mut sitting = Sitting::new(against(Player::Invited, start()));
    sitting.play("10-14").by(White, "offer-takeback").play("23-19");
    assert_eq!(sitting.refusal(Black, "accept-takeback"), "no-offer");
}
