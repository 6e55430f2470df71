use damas_rules::Color::{Black, White};
use damas_table::{Duty, MAX_EVENTS, Player};

use crate::support::*;

#[test]
fn only_the_side_to_move_may_play() {
    let mut sitting = Sitting::new(start());
    assert_eq!(sitting.refusal(Black, "10-14"), "not-your-turn");
    assert_eq!(sitting.refusal(Black, "23-19"), "not-your-turn");
    assert_eq!(sitting.refusal(White, "23-19"), "illegal-action");
    assert_eq!(sitting.refusal(White, "flag"), "not-allowed");
}

#[test]
fn resigning_ends_the_game_out_of_turn_too() {
    let mut sitting = Sitting::new(start());
    assert_eq!(sitting.by(Black, "resign").ending(), Some((Some(White), "resignation")));
    for text in ["10-14", "resign", "offer-draw", "undo"] {
        assert_eq!(sitting.refusal(White, text), "game-over");
    }
}

#[test]
fn a_draw_offer_outlasts_the_offerers_move_but_not_the_opponents() {
    let mut sitting = Sitting::new(start());
    sitting.by(White, "offer-draw").play("10-14");
    assert_eq!(sitting.table.draw_offer(), Some(White));
    assert_eq!(sitting.play("23-19").refusal(Black, "accept-draw"), "no-offer");
}

#[test]
fn only_the_opponent_answers_an_offer() {
    let mut sitting = Sitting::new(start());
    sitting.by(White, "offer-draw");
    assert_eq!(sitting.refusal(White, "accept-draw"), "not-allowed");
    assert_eq!(sitting.refusal(White, "offer-draw"), "already-offered");
    assert_eq!(sitting.by(Black, "decline-draw").ending(), None);
    assert_eq!(
        sitting.by(White, "offer-draw").by(Black, "accept-draw").ending(),
        Some((None, "agreement"))
    );
}

#[test]
fn crossed_draw_offers_agree() {
    let mut sitting = Sitting::new(start());
    assert_eq!(
        sitting.by(White, "offer-draw").by(Black, "offer-draw").ending(),
        Some((None, "agreement"))
    );
}

#[test]
fn each_seat_is_told_what_it_may_do() {
    let mut sitting = Sitting::new(against(Player::Invited, start()));
    sitting.play("10-14").by(White, "offer-draw");
    let allowed = |side| sitting.table.allowed(side, sitting.now).collect::<Vec<_>>();
    assert_eq!(allowed(White), ["resign", "offer-takeback"]);
    assert_eq!(allowed(Black), ["resign", "offer-draw", "accept-draw", "decline-draw"]);
}

#[test]
fn the_computer_answers_offers_before_it_plays() {
    let mut sitting = Sitting::new(against(COMPUTER, start()));
    assert_eq!(sitting.table.computer_duty(), None);
    sitting.play("10-14").by(White, "offer-draw");
    assert_eq!(sitting.table.computer_duty(), Some((Black, 3, Duty::AnswerDraw)));
    assert_eq!(
        sitting.by(Black, "decline-draw").table.computer_duty(),
        Some((Black, 3, Duty::Play))
    );
    assert_eq!(sitting.by(White, "resign").table.computer_duty(), None);
}

#[test]
fn an_endless_game_can_still_be_resigned() {
    let mut sitting = Sitting::new(start());
    for _ in 0..MAX_EVENTS / 2 {
        sitting.by(White, "offer-draw").by(Black, "decline-draw");
    }
    assert_eq!(sitting.refusal(White, "10-14"), "game-too-long");
    assert_eq!(sitting.by(White, "resign").ending(), Some((Some(Black), "resignation")));
}
