use std::time::Duration;

use damas_rules::{ByColor, Color, HouseRule, Position, Rules, Variant};
use damas_store::{DATABASE_FILE, Error, Record, Series, Store};
use damas_table::{Player, Setup, TimeControl};

use crate::support::*;

#[test]
fn a_game_comes_back_as_it_was() {
    let (folder, store) = new_store();
    let rules = Rules::default().with_house_rule("capture", "huff").unwrap();
    let control =
        |secs| TimeControl::new(Duration::from_secs(secs), Duration::from_secs(1)).unwrap();
    let mut record = Record::new(Setup {
        start: Position::from_fen(rules, "W:W1,10:B14,32").unwrap(),
        players: ByColor { white: Player::Human, black: Player::Computer { level: 7 } },
        clock: Some(ByColor { white: control(60), black: control(30) }),
        at: Duration::from_secs(500),
    });
    record.seats.white.name = Some("'); DROP TABLE games; --".to_owned());
    store.create_game(&record, &holder("a")).unwrap();
    play(&store, &mut record, "1-5 demand undo 1-5 huff:10 32-28 offer-draw").unwrap();

    let loaded = Store::open(folder.path()).unwrap().game(&record.id).unwrap().unwrap();
    assert_eq!(format!("{:?}", loaded.table), format!("{:?}", record.table));
    assert_eq!(loaded.seats.white.name, record.seats.white.name);
    assert_eq!(loaded.seats.white.token, record.seats.white.token);
    assert!(loaded.seats.black.token.is_none());
}

#[test]
fn every_variant_and_house_rule_comes_back() {
    let (_folder, store) = new_store();
    let edits = HouseRule::ALL
        .iter()
        .flat_map(|rule| rule.values().iter().map(|value| (rule.key(), value)));
    let all = edits.flat_map(|(key, value)| {
        Variant::ALL
            .iter()
            .filter_map(move |&variant| Rules::new(variant).with_house_rule(key, value).ok())
    });
    let check = |store: &Store| {
        for rules in all {
            let record = Record::new(Setup::new(Position::start(rules)));
            store.create_game(&record, &holder("a"))?;
            assert_eq!(store.game(&record.id)?.unwrap().table.game(), record.table.game());
        }
        Ok(())
    };
    store.atomically(check).unwrap();
}

#[test]
fn two_processes_cannot_fork_a_game() {
    let (folder, first) = new_store();
    let second = Store::open(folder.path()).unwrap();
    let mut ours = new_game(&first, "a");
    let mut theirs = second.game(&ours.id).unwrap().unwrap();
    play(&first, &mut ours, "10-14").unwrap();
    assert!(matches!(play(&second, &mut theirs, "9-13"), Err(Error::Conflict)));
    assert_eq!(actions(&second, &ours.id), "10-14");
}

#[test]
fn a_recorded_ending_stands_whatever_the_rules_now_say() {
    let (folder, store) = new_store();
    let record = new_game(&store, "a");
    let database = rusqlite::Connection::open(folder.path().join(DATABASE_FILE)).unwrap();
    database.execute("UPDATE games SET reason = 'move-limit'", []).unwrap();
    let outcome = store.game(&record.id).unwrap().unwrap().table.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason.name()), (None, "move-limit"));
}

#[test]
fn a_rematch_swaps_the_players_with_their_tokens_and_their_score() {
    let (_folder, store) = new_store();
    let mut first = new_game(&store, "a");
    play(&store, &mut first, "10-14 resign").unwrap();
    store.create_rematch(&first, &first.rematch(Duration::ZERO)).unwrap();

    let id = store.game(&first.id).unwrap().unwrap().next_game.unwrap();
    let second = store.game(&id).unwrap().unwrap();
    assert_eq!(second.seats.black.token, first.seats.white.token);
    assert_eq!(second.series(), Series { wins: ByColor { white: 0, black: 1 }, draws: 0 });
    assert!(store.holder(&id, "a").unwrap().unwrap().plays[Color::Black]);
}

#[test]
fn a_failure_within_a_transaction_undoes_only_its_own_part() {
    let (_folder, store) = new_store();
    let work = |store: &Store| {
        let failing = store.atomically(|store| {
            store.set_preferences("a", "{}").and(Err::<(), _>(Error::Conflict))
        });
        assert!(failing.is_err());
        store.set_preferences("b", "{}")
    };
    store.atomically(work).unwrap();
    assert_eq!(
        ["a", "b"].map(|browser| store.preferences(browser).unwrap().is_some()),
        [false, true]
    );
}
