//! The client's types are generated from ours. With `UPDATE_TYPES` set, this writes them first.

use std::path::Path;
use std::{env, fs};

#[test]
fn the_committed_typescript_is_current() {
    let files = [
        ("protocol.d.ts", damas_app::protocol::declarations()),
        ("progress/protocol.d.ts", damas_app::progress::declarations()),
        ("coach/protocol.d.ts", damas_app::coach::declarations()),
        ("keeping/protocol.d.ts", damas_app::keeping::protocol::declarations()),
        ("learning/protocol.d.ts", damas_app::learning::declarations()),
        ("messages/protocol.d.ts", damas_app::messages::declarations()),
        ("library/protocol.d.ts", damas_app::library::protocol::declarations()),
        ("tournaments/protocol.d.ts", damas_app::tournaments::protocol::declarations()),
    ];
    for (file, declarations) in files {
        let path = Path::new("../../web").join(file);
        if env::var_os("UPDATE_TYPES").is_some() {
            fs::write(&path, &declarations).unwrap();
        }
        // Git may check the file out with Windows line ends.
        let is_current = fs::read_to_string(path).unwrap().lines().eq(declarations.lines());
        assert!(is_current, "{file} is out of date: run again with UPDATE_TYPES=1");
    }
}
