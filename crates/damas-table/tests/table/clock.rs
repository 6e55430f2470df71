use std::time::Duration;

use damas_rules::ByColor;
use damas_rules::Color::{Black, White};
use damas_table::{Player, Setup, TimeControl};

use crate::support::*;

#[test]
fn the_mover_is_charged_and_gains_the_increment() {
    let mut sitting = Sitting::new(timed(start()));
    assert_eq!(sitting.wait(10).seconds(), [50, 60]);
    assert_eq!(sitting.play("10-14").wait(5).seconds(), [52, 55]);
    assert_eq!(sitting.by(White, "offer-draw").wait(5).seconds(), [52, 50]);
}

#[test]
fn a_multiple_capture_is_one_press() {
    let mut sitting = Sitting::new(timed(from_fen("W:W1:B5,14,32", &[])));
    assert_eq!(sitting.wait(10).play("1x10x19").seconds(), [52, 60]);
}

#[test]
fn a_huff_or_a_demand_earns_no_second_increment() {
    let setup = timed(from_fen("W:W1,10:B14,32", &[("capture", "huff")]));
    let mut huffed = Sitting::new(setup.clone());
    assert_eq!(
        huffed.play("1-5").wait(3).play("huff:10").wait(3).play("32-28").seconds(),
        [62, 56]
    );
    let mut demanded = Sitting::new(setup);
    assert_eq!(
        demanded.play("1-5").wait(3).play("demand").wait(4).play("10x19").seconds(),
        [58, 57]
    );
}

#[test]
fn a_flag_falls_exactly_when_the_time_is_up() {
    let mut sitting = Sitting::new(timed(start()));
    assert_eq!(sitting.table.call_flag(Duration::from_millis(59_999)), None);
    assert_eq!(sitting.wait(60).refusal(White, "10-14"), "game-over");
    assert_eq!(sitting.table.call_flag(sitting.now).unwrap().action, "flag");
    assert_eq!(sitting.ending(), Some((Some(Black), "time")));
    assert_eq!(sitting.wait(10).seconds(), [0, 60]);
    assert_eq!(sitting.table.call_flag(sitting.now), None);
}

#[test]
fn a_link_game_waits_for_both_players_and_then_for_a_move() {
    let mut sitting = Sitting::new(timed(against(Player::Invited, start())));
    assert_eq!(sitting.wait(100).play("10-14").wait(100).seconds(), [60, 60]);
    sitting.table.seat(Black, 1);
    assert_eq!(sitting.wait(100).play("23-20").wait(7).seconds(), [53, 60]);
}

#[test]
fn a_take_back_restores_both_clocks() {
    let mut sitting = Sitting::new(timed(start()));
    sitting.wait(10).play("10-14").wait(20).play("23-20").wait(5).play("9-13").wait(9);
    sitting.by(Black, "offer-takeback").wait(1).by(White, "accept-takeback");
    assert_eq!(sitting.seconds(), [52, 60]);
    assert_eq!(sitting.wait(4).seconds(), [52, 56]);
}

#[test]
fn the_clock_stops_with_the_game_and_runs_again_after_an_undo() {
    let mut sitting = Sitting::new(timed(from_fen("W:W10:B14", &[])));
    assert_eq!(sitting.wait(5).play("10x19").wait(500).seconds(), [57, 60]);
    assert_eq!(sitting.by(White, "undo").wait(1).seconds(), [59, 60]);
}

#[test]
fn a_pause_lasts_until_it_is_ended_or_somebody_moves() {
    let mut sitting = Sitting::new(timed(start()));
    assert_eq!(sitting.refusal(White, "resume"), "bad-clock");
    assert_eq!(sitting.wait(5).by(Black, "pause").wait(500).seconds(), [55, 60]);
    assert_eq!(sitting.by(White, "resume").wait(5).seconds(), [50, 60]);
    assert_eq!(sitting.by(White, "pause").wait(500).play("10-14").wait(1).seconds(), [52, 59]);
}

#[test]
fn an_adjustment_outlasts_an_undo_and_cannot_take_all_the_time() {
    let mut sitting = Sitting::new(timed(start()));
    sitting.by(White, "adjust-clock:black:30000").by(White, "adjust-clock:white:-15000");
    assert_eq!(sitting.play("10-14").by(White, "undo").seconds(), [45, 90]);
    for adjustment in ["white:-45000", "white:9223372036854775807", "red:1", "white:", ""] {
        assert_eq!(sitting.refusal(White, &format!("adjust-clock:{adjustment}")), "bad-clock");
    }
}

#[test]
fn only_one_screen_clocks_can_be_changed() {
    for opponent in [COMPUTER, Player::Invited] {
        let mut sitting = Sitting::new(timed(against(opponent, start())));
        assert_eq!(sitting.refusal(White, "pause"), "not-allowed");
        assert_eq!(sitting.refusal(White, "adjust-clock:white:1000"), "not-allowed");
    }
    assert_eq!(Sitting::new(start()).refusal(White, "pause"), "bad-clock");
}

#[test]
fn each_player_takes_their_own_time_control_to_the_rematch() {
    let minutes = |count| TimeControl::new(Duration::from_mins(count), Duration::ZERO).unwrap();
    let clock = Some(ByColor { white: minutes(10), black: minutes(1) });
    let rematch = |setup| Sitting::new(Setup { clock, ..setup }.rematch(Duration::ZERO)).seconds();
    assert_eq!(rematch(start()), [60, 600]);
    assert_eq!(rematch(from_fen("W:W1-12:B21-28", &[])), [600, 60], "a handicap keeps its colours");
}
