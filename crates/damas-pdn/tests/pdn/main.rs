mod corpus;

use damas_pdn::{ReadError, Reader, Record};

fn read_all(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    Reader::new(bytes.as_ref()).collect()
}

fn final_fen(record: &Record) -> String {
    record[record.end()].position().fen()
}
