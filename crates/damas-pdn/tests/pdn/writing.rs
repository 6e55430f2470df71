use damas_pdn::{Glyph, NodeId, Record};
use damas_rules::{Game, Position, Rules, Variant};

use crate::{movetext, read};

fn played(start: Position, actions: &str) -> Record {
    let mut game = Game::new(start);
    actions.split(' ').for_each(|action| drop(game.play_text(action).unwrap()));
    Record::from(&game)
}

fn from_fen(variant: Variant, fen: &str, actions: &str) -> String {
    movetext(&played(Position::from_fen(variant.into(), fen).unwrap(), actions))
}

fn deluxe(key: &str, value: &str) -> Position {
    Position::start(Rules::default().with_house_rule(key, value).unwrap())
}

#[test]
fn a_huff_is_a_comment_and_a_set_up_and_a_demand_only_a_comment() {
    let record = played(deluxe("capture", "huff"), "10-14 23-19 9-13 demand 14x23 21-17 11-15");
    assert_eq!(
        record.to_string(),
        "[Result \"*\"]\n[GameType \"24,W,8,8,N1,1\"]\n[Variant \"deluxe\"]\n\
         [HouseRules \"capture=huff\"]\n\n\
         1. 10-14 23-19 {[%demand 9-13]} 2. 14x23 21-17 3. 11-15 *\n"
    );
    assert_eq!(record.plies(), 5);
    assert_eq!(
        movetext(&played(deluxe("capture", "huff"), "10-14 23-19 9-13 huff:14 19-15")),
        "1. 10-14 23-19 2. 9-13 {[%huff 14]} \
         /FEN \"B:W1,2,3,4,5,6,7,8,11,12,13:B19,21,22,24,25,26,27,28,29,30,31,32\"/ 2... 19-15 *"
    );
}

#[test]
fn black_first_writes_a_fen_and_keeps_the_game_type() {
    let text = played(deluxe("first", "black"), "23-19").to_string();
    assert!(text.contains("[GameType \"24,W,8,8,N1,1\"]") && text.contains("[FEN \"B:W1,2,"));
    assert!(text.ends_with("1... 23-19 *\n"));
}

#[test]
fn a_route_is_whole_only_where_the_short_form_is_ambiguous() {
    assert_eq!(from_fen(Variant::Deluxe, "W:W1,8:B5,12,14", "1x10x19"), "1. 1x19 *");
    assert_eq!(from_fen(Variant::English, "B:W14,15,22,23:B10", "10x19x26"), "1. 10x19x26 *");
    let circle = "W:WKd4:Be5,g5,e3,g3,a7";
    assert_eq!(from_fen(Variant::Russian, circle, "d4xf2xh4xf6xd4"), "1. d4:f2:h4:f6:d4 *");
}

#[test]
fn a_king_that_goes_straight_on_is_written_just_behind_its_victim() {
    // The standard's own example of two captures with the same ends.
    let written = from_fen(Variant::International, "W:WK47:B14,19,29,31,42", "47x33x24x13x36");
    assert_eq!(written, "1. 47x38x24x13x36 *");
}

#[test]
fn each_variant_has_its_capture_sign() {
    assert_eq!(from_fen(Variant::Russian, "W:Wc3:Bd4", "c3xe5"), "1. c3:e5 *");
    assert_eq!(from_fen(Variant::Thai, "B:W18:B22", "22x15"), "1. 22-15 *");
}

#[test]
fn nobodys_text_can_break_out_of_a_tag_or_a_comment() {
    let mut record = played(Position::start(Variant::International.into()), "32-28");
    let name = "x\"] [FEN \"W:W1\"] \\";
    record.tags.set("White", name);
    record.tags.set("Black", "two\n[Event \"lines\"]");
    record.tags.set("odd name]", "kept");
    record.tags.set("GameType", "21");
    record.notes_mut(record.end()).comment = "} 19-23 { [%huff 28]\n[Event \"x\"]".into();

    let again = read(record.to_string());
    assert_eq!((again.start(), again.plies()), (record.start(), 1));
    assert_eq!(again.tags.get("White"), Some(name));
    assert_eq!(again.tags.get("Black"), Some("two [Event \"lines\"]"));
    assert_eq!(again.tags.get("Odd_name_"), Some("kept"));
    assert_eq!(again[again.end()].notes().comment, ") 19-23 ( [ %huff 28]\n[Event \"x\"]");
}

#[test]
fn only_the_first_glyph_is_a_sign() {
    let mut record = played(Position::start(Variant::International.into()), "32-28");
    record.notes_mut(record.end()).glyphs = vec![Glyph::DUBIOUS, Glyph::GOOD, Glyph(14)];
    record.notes_mut(NodeId::ROOT).comment = "Before".into();
    assert_eq!(movetext(&record), "{Before} 1. 32-28?! $1 $14 *");
}

#[test]
fn deluxe_is_spanish_to_a_program_that_knows_only_the_game_type() {
    let mut record = played(Position::start(Rules::default()), "10-14 23-19 14x23");
    record.result = damas_pdn::GameResult::Win(damas_rules::Color::White);
    let other = read(record.to_string().replace("[Variant \"deluxe\"]", ""));
    assert_eq!((other.rules().variant(), other.plies()), (Variant::Spanish, 3));
    assert_eq!(other.result, record.result);
}

#[test]
fn clocks_have_whole_seconds() {
    assert_eq!(movetext(&read("32-28 {[%clk 0:04:59.9]}")), "1. 32-28 {[%clk 0:04:59]} *");
}

#[test]
fn every_date_is_written_in_the_standards_form() {
    for (date, standard, keeps_original) in [
        ("2009-4-8", "2009.04.08", false),
        ("17 april 2009", "2009.04.17", false),
        ("3 de enero de 2020", "2020.01.03", false),
        ("March 5, 1994", "1994.03.05", false),
        ("03/25/2024", "2024.03.25", false),
        ("05/05/2024", "2024.05.05", false),
        ("2024.03", "2024.03.??", false),
        ("?", "????.??.??", false),
        ("01/02/2024", "2024.??.??", true),
        ("1994/1995", "1994.??.??", true),
        ("2003.05.24 - 2003.06.15", "2003.05.24", true),
        ("2024-03-01T10:00", "2024.03.01", true),
        ("24.05.94", "????.??.??", true),
    ] {
        let text = read(format!("[Date \"{date}\"] 1. 32-28")).to_string();
        let again = read(&text);
        assert_eq!(again.tags.get("Date"), Some(standard), "{date}");
        assert_eq!(again.tags.get("OriginalDate"), keeps_original.then_some(date));
        assert_eq!(again.to_string(), text);
    }
}

#[test]
fn lines_are_short() {
    let shuffle =
        format!("[GameType \"21\"][FEN \"B:WK32:BK1\"] {}", "1-5 32-28 5-1 28-32 ".repeat(30));
    let text = read(shuffle).to_string();
    assert!(text.lines().count() > 12 && text.lines().all(|line| line.len() < 80));
}
