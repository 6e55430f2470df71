//! Whatever game is read is written so that it reads back as the same game, with no guessing.
#![no_main]

use damas_pdn::{Node, NodeId, Reader, Record};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for record in Reader::new(data).flatten() {
        let text = record.to_string();
        let games: Result<Vec<Record>, _> = Reader::new(text.as_bytes()).collect();
        let Ok([again]) = games.as_deref() else { panic!("{games:?} from:\n{text}") };
        assert_eq!(again.to_string(), text);
        assert_eq!(again.remarks(), [], "{text}");
        assert_eq!((again.rules(), again.result), (record.rules(), record.result));
        assert_same_tree(&record, again);
    }
});

fn assert_same_tree(first: &Record, second: &Record) {
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((one, other)) = pairs.pop() {
        assert_eq!(first[one].position(), second[other].position());
        assert_eq!(first[one].notes().glyphs, second[other].notes().glyphs);
        let seconds = |node: &Node| node.notes().clock.map(|left| left.as_secs());
        assert_eq!(seconds(&first[one]), seconds(&second[other]));
        assert_eq!(first.children(one).count(), second.children(other).count());
        pairs.extend(first.children(one).zip(second.children(other)));
    }
}
