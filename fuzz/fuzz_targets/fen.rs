//! Whatever FEN is accepted is written so that it reads back as the same position.
#![no_main]

use damas_pdn::Record;
use damas_rules::Position;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((rules, text)) = damas_fuzz::rules_and_text(data) else { return };
    let Ok(position) = Position::from_fen(rules, text) else { return };
    assert_eq!(Position::from_fen(rules, &position.fen()), Ok(position));

    let record: Record = Record::new(position).to_string().parse().unwrap();
    assert_eq!(*record.start(), position);
});
