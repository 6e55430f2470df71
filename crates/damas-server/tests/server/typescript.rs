use damas_server::protocol::{declarations, typescript::is_current};

#[test]
fn the_committed_declarations_are_current() {
    assert!(is_current("protocol.d.ts", &declarations()).unwrap(), "run again with UPDATE_TYPES=1");
}
