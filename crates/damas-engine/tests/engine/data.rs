use std::fs;
use std::path::Path;

use damas_engine::data::{self, DataError};
use damas_rules::Variant;

#[test]
fn every_file_of_the_folder_is_taken_whole_and_refused_cut() {
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("data")).unwrap() {
        let file = file.unwrap();
        let (name, bytes) =
            (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap());
        assert_eq!(data::supply(&name, &bytes), Ok(()));
        let cut = data::supply(&name, &bytes[..bytes.len() - 1]);
        assert!(matches!(cut, Err(DataError::Damaged { .. })), "{name}");
    }
    assert!(matches!(data::supply("chess.net", &[]), Err(DataError::UnknownName { .. })));
}

#[test]
fn nothing_is_missing_when_the_files_are_embedded() {
    assert!(Variant::ALL.iter().all(|&variant| data::missing(&variant.into()).is_empty()));
}
