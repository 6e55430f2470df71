use damas_engine::{Stop, Tables};
use damas_rules::{Position, Rules, Variant};

fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn english_endings_have_the_known_results_and_distances() {
    let (tables, rules) = (Tables::in_memory(), Rules::new(Variant::English));
    tables.build(&rules, 4, |_| {}, &Stop::new()).unwrap();
    for row in rows(include_str!("../data/english-endings.tsv")) {
        let entry = tables.probe(&Position::from_fen(rules, row[0]).unwrap()).unwrap();
        assert_eq!((entry.verdict.name(), entry.plies), (row[1], row[2].parse().ok()), "{row:?}");
    }
}

#[test]
fn international_longest_wins_have_the_published_lengths() {
    let (tables, rules) = (Tables::in_memory(), Rules::new(Variant::International));
    tables.build(&rules, 4, |_| {}, &Stop::new()).unwrap();
    let mut differences = Vec::new();
    for row in rows(include_str!("../data/international-longest-wins.tsv")) {
        let entry = tables.probe(&Position::from_fen(rules, row[0]).unwrap()).unwrap();
        if (entry.verdict.name(), entry.plies) != ("win", row[1].parse().ok()) {
            differences.push(format!("{row:?} {entry:?}"));
        }
    }
    assert_eq!(differences, [""; 0]);
}
