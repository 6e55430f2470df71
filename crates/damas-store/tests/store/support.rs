use std::time::Duration;

use damas_rules::{ByColor, Position, Rules};
use damas_store::{Holder, Record, Store};
use damas_table::Setup;
use tempfile::TempDir;

pub fn new_store() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(folder.path()).unwrap();
    (folder, store)
}

pub fn holder(browser: &str) -> Holder {
    Holder {
        browser: browser.to_owned(),
        plays: ByColor { white: true, black: false },
        is_creator: true,
        profile: None,
    }
}

/// A stored game of Deluxe, in `browser`'s list.
pub fn new_game(store: &Store, browser: &str) -> Record {
    let record = Record::new(Setup::new(Position::start(Rules::default())));
    store.create_game(&record, &holder(browser)).unwrap();
    record
}

/// Plays and stores actions, a second apart, each for the side whose turn it is.
pub fn play(store: &Store, record: &mut Record, actions: &str) -> damas_store::Result<()> {
    actions.split(' ').try_for_each(|action| {
        let table = &mut record.table;
        let event =
            table.submit_text(table.game().turn(), action, table.time() + Duration::from_secs(1));
        store.append(record, &event.unwrap())
    })
}

pub fn actions(store: &Store, id: &str) -> String {
    let record = store.game(id).unwrap().unwrap();
    let game = record.table.game();
    game.actions().iter().map(|action| action.notation(game.rules())).collect::<Vec<_>>().join(" ")
}
