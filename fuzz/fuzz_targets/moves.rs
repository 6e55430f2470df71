//! The first line may be a FEN, and each line is tried as an action. Whatever is accepted is
//! written, alone and in PDN, so that it reads back as the same action.
#![no_main]

use damas_pdn::Record;
use damas_rules::{Action, Game, MoveText, Position};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((rules, text)) = damas_fuzz::rules_and_text(data) else { return };
    let fen = text.lines().next().unwrap_or_default();
    let mut game = Game::new(Position::from_fen(rules, fen).unwrap_or(Position::start(rules)));
    for line in text.lines() {
        if let Ok(written) = line.parse::<MoveText>() {
            assert_eq!(written.to_string().parse(), Ok(written));
        }
        if let Ok(action) = game.parse_action(line) {
            assert_eq!(game.parse_action(&action.notation(&rules)).as_ref(), Ok(&action));
            if game.play(&action).is_err() {
                break;
            }
        }
    }

    let record: Record = Record::from(&game).to_string().parse().unwrap();
    let again = record.game_at(record.end());
    assert_eq!(again.position(), game.position());
    assert_eq!(again.actions().len(), game.actions().len());
    for pair in again.actions().iter().zip(game.actions()) {
        match pair {
            (Action::Move(read), Action::Move(played)) => assert!(read.is_same_move(played)),
            (read, played) => assert_eq!(read, played),
        }
    }
});
