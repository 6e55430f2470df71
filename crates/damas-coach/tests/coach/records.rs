use damas_coach::review::{RecordReview, Reviewer};
use damas_engine::{Engine, Stop};
use damas_pdn::{Glyph, Record};
use damas_text::Language::Spanish;

use crate::game;

fn review(record: &Record) -> RecordReview {
    Reviewer::new(&mut Engine::new(), &Stop::new()).review_record(record, |_| {}).unwrap()
}

fn plies(record: &Record) -> Vec<(usize, bool)> {
    review(record).by_ply().map(|(ply, stands, _)| (ply, stands)).collect()
}

#[test]
fn annotating_adds_to_a_game_and_changes_no_move() {
    let before = "B:W6,8,9,14,19:B12,15,17,20,29,32";
    let mut record = Record::from(&game("deluxe", before, "32-28"));
    record.notes_mut(record.end()).comment = "Con prisa.".into();
    let review = review(&record);
    review.annotate(&mut record, Spanish);
    let once = record.to_string();

    let mut record: Record = once.parse().unwrap();
    let notes = record[record.end()].notes();
    assert_eq!((record.plies(), &notes.glyphs[..]), (1, &[Glyph::BLUNDER][..]));
    assert!(notes.comment.starts_with("Con prisa. Error grave. Permite un golpe"), "{once}");
    assert_eq!(record.children(record[record.end()].parent().unwrap()).count(), 2);
    self::review(&record).annotate(&mut record, Spanish);
    assert_eq!(record.to_string(), once);
}

#[test]
fn only_moves_that_stand_are_plies() {
    let demanded = Record::from(&game("deluxe capture=huff", "", "10-14 23-19 9-13 demand 14x23"));
    assert_eq!(plies(&demanded), [(1, true), (2, true), (3, false), (3, false), (3, true)]);
}

#[test]
fn a_game_is_reviewed_past_a_set_up_and_past_a_draw() {
    let set_up = r#"[Variant "deluxe"] 1. 10-14 /FEN "W:W10:B14,32"/ 2. 10x19 32-28 *"#;
    assert_eq!(plies(&set_up.parse().unwrap()), [(1, true), (2, true), (3, true)]);

    let overdue = r#"[GameType "20"] [FEN "W:WK1,K2:BK46"] 1-18 46-41 18-9 41-28 9-13 28-6 13-19
        6-44 19-28 44x22 2-7 22-28 0-2"#;
    assert_eq!(plies(&overdue.parse().unwrap()).len(), 12);

    let shuffle = "1-5 32-28 5-1 28-32 ".repeat(2);
    let played_on = format!(r#"[Variant "deluxe"] [FEN "W:WK1:BK32"] {shuffle} 1-5 *"#);
    assert_eq!(plies(&played_on.parse().unwrap()).last(), Some(&(9, true)));
}
