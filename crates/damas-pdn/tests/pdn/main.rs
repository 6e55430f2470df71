mod corpus;
mod dialects;
mod encodings;
mod faults;
mod inference;
mod limits;
mod prose;
mod results;
mod round_trip;
mod tree;
mod writing;

use damas_pdn::{ReadError, Reader, Record};

fn read_all(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    Reader::new(bytes.as_ref()).collect()
}

/// The only game of a text.
#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Record {
    let mut games = read_all(bytes);
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0).unwrap_or_else(|error| panic!("{error}"))
}

/// The error of a text's first game.
#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> ReadError {
    read_all(bytes).remove(0).expect_err("the game is bad")
}

fn final_fen(record: &Record) -> String {
    record[record.end()].position().fen()
}

/// The main line's actions, with whole routes.
fn moves(record: &Record) -> String {
    let actions = record.main_line().filter_map(|node| record[node].action());
    actions.map(|action| action.notation(record.rules())).collect::<Vec<_>>().join(" ")
}

/// What is written after the tags, on one line.
fn movetext(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}
