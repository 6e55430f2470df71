use damas_pdn::NodeId;
use damas_rules::IllegalAction;

use crate::{movetext, read};

#[test]
fn playing_reuses_a_known_move_and_adds_another_as_a_variation() {
    let mut record = read("1. 32-28 19-23");
    let first = record.main_line().next().unwrap();
    assert_eq!(record.play_text(NodeId::ROOT, "32-28"), Ok(first));
    let other = record.play_text(first, "18-23").unwrap();
    assert!(matches!(record.play_text(other, "1-7"), Err(IllegalAction::NotYourPiece { .. })));
    assert_eq!(movetext(&record), "1. 32-28 19-23 (1... 18-23) *");

    record.promote(other);
    assert_eq!(movetext(&record), "1. 32-28 18-23 (1... 19-23) *");
    record.remove(other);
    record.play_text(first, "17-22").unwrap();
    assert_eq!(movetext(&record), "1. 32-28 19-23 (1... 17-22) *");
}

#[test]
fn a_move_of_another_position_is_refused() {
    let mut record = read("1. 32-28 19-23 2. 28x19");
    let capture = record[record.end()].action().unwrap().clone();
    assert!(record.play(NodeId::ROOT, &capture).is_err());
}

#[test]
fn each_answer_to_an_offence_may_be_a_variation() {
    let mut record = read("[Variant \"deluxe\"][HouseRules \"capture=huff\"] 10-14 23-19 9-13");
    let offence = record.end();
    let [demand, ..] =
        ["demand", "huff:14", "19x10"].map(|answer| record.play_text(offence, answer).unwrap());
    assert!(record.play_text(demand, "9-13").is_err());
    assert!(record.game_at(demand).is_demanded());
    record.play_text(demand, "14x23").unwrap();

    let again = read(record.to_string());
    assert_eq!(again.children(again.main_line().nth(2).unwrap()).count(), 3);
    assert_eq!(again.to_string(), record.to_string());
}

#[test]
fn a_games_history_begins_anew_at_a_set_up() {
    let record = read("1. 32-28 /FEN \"B:W40:B5\"/ 1... 5-10");
    let game = record.game_at(record.end());
    assert_eq!((game.start().fen().as_str(), game.actions().len()), ("B:W40:B5", 1));
}
