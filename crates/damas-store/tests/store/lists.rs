use damas_rules::{ByColor, Position, Rules};
use damas_store::{Filter, Holder, Record, Store};
use damas_table::{Player, Setup};

use crate::support::*;

fn ids(store: &Store, browser: &str, filter: Filter) -> Vec<String> {
    store.games_of(browser, &filter).unwrap().into_iter().map(|listed| listed.id).collect()
}

#[test]
fn a_browser_lists_its_own_games_with_the_latest_first() {
    let (_folder, store) = new_store();
    let [first, _, mut third] = ["a", "b", "a"].map(|browser| new_game(&store, browser));
    play(&store, &mut third, "10-14").unwrap();
    assert_eq!(ids(&store, "a", Filter::default()), [third.id, first.id.clone()]);
    assert_eq!(
        ids(&store, "a", Filter { offset: 1, limit: Some(1), ..Filter::default() }),
        [first.id]
    );
    let latest = store.games_of("a", &Filter::default()).unwrap().remove(0);
    assert_eq!((latest.plies, &latest.position), (1, third.table.game().position()));
}

#[test]
fn filters_pick_a_profile_an_event_or_the_organised_games() {
    let (_folder, store) = new_store();
    let plain = new_game(&store, "a").id;
    let players = ByColor::from_fn(|_| Player::Invited);
    let mut record =
        Record::new(Setup { players, ..Setup::new(Position::start(Rules::default())) });
    record.event = Some("Cup".to_owned());
    store.create_game(&record, &Holder { profile: Some("p".to_owned()), ..holder("a") }).unwrap();

    let (all, organised) = (Filter::default, [record.id]);
    assert_eq!(ids(&store, "a", Filter { profile: Some(String::new()), ..all() }), [plain]);
    assert_eq!(ids(&store, "a", Filter { profile: Some("p".to_owned()), ..all() }), organised);
    assert_eq!(ids(&store, "a", Filter { event: record.event, ..all() }), organised);
    assert_eq!(ids(&store, "a", Filter { organised: true, ..all() }), organised);
}

#[test]
fn a_game_is_erased_when_its_last_holder_forgets_it() {
    let (_folder, store) = new_store();
    let id = new_game(&store, "a").id;
    store.add_holder(&id, &holder("b")).unwrap();
    assert!(!store.forget_game(&id, "stranger").unwrap());
    assert!(!store.forget_game(&id, "a").unwrap());
    assert_eq!(ids(&store, "b", Filter::default()), [id.as_str()]);
    assert!(store.forget_game(&id, "b").unwrap());
    assert!(store.game(&id).unwrap().is_none());
}
