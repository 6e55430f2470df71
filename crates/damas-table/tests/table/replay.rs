use std::time::Duration;

use damas_rules::{Color, Position, Rules};
use damas_table::{Command, Player, Setup, Table};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::support::*;

fn attempts(table: &Table) -> Vec<Command> {
    let words = Command::WORDS.map(|(_, command)| command);
    let plays = table.game().legal_actions().into_iter().map(Command::Play).cycle().take(30);
    let adjustment = Command::AdjustClock { side: Color::Black, millis: -1500 };
    words
        .into_iter()
        .filter(|word| *word != Command::Resign)
        .chain(plays)
        .chain([adjustment])
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_events_rebuild_the_table(
        black in select(vec![Player::Human, Player::Invited, COMPUTER]),
        steps in prop::collection::vec((any::<Index>(), select(Color::ALL.to_vec()), 0..3_000_000u64), 0..200),
    ) {
        let rules = Rules::default().with_house_rule("capture", "huff").unwrap();
        let setup = timed(against(black, Setup::new(Position::start(rules))));
        let mut table = Table::new(setup);
        table.seat(Color::Black, 0);
        let (mut rebuilt, mut now) = (table.clone(), Duration::ZERO);
        for (choice, side, micros) in steps {
            now += Duration::from_micros(micros);
            let command = choice.get(&attempts(&table)).clone();
            if let Some(event) = table.call_flag(now).or_else(|| table.submit(side, &command, now).ok()) {
                rebuilt.replay(&event).unwrap();
            }
        }
        prop_assert_eq!(format!("{rebuilt:?}"), format!("{table:?}"));
    }
}
