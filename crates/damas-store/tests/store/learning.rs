//! Profiles and their lessons.

use damas_store::Store;
use damas_store::learning::{FIRST_PROFILE, MOST_PROFILES, Profile, ProfileRefusal};

#[test]
fn progress_is_kept_apart_and_survives_reopening() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let child = store.add_profile("home", "Peque").unwrap().unwrap();
    for _twice in 0..2 {
        store.finish_lesson("home", &child.id, "move").unwrap().unwrap();
    }
    store.finish_lesson("home", FIRST_PROFILE, "huff").unwrap().unwrap();
    drop(store);

    let store = Store::open(folder.path()).unwrap();
    let lessons: Vec<_> =
        store.profiles("home").unwrap().into_iter().map(|profile| profile.lessons).collect();
    assert_eq!(lessons, [["huff"], ["move"]]);
    assert_eq!(store.profiles("elsewhere").unwrap(), [Profile::default()]);
    assert_eq!(
        store.finish_lesson("elsewhere", &child.id, "move").unwrap(),
        Err(ProfileRefusal::Unknown)
    );
}

#[test]
fn names_are_distinct_and_profiles_are_limited() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    store.rename_profile("home", FIRST_PROFILE, "mamá").unwrap().unwrap();
    assert_eq!(store.rename_profile("home", FIRST_PROFILE, "Mamá").unwrap(), Ok(()));
    assert_eq!(store.add_profile("home", "MAMÁ").unwrap(), Err(ProfileRefusal::NameTaken));
    let fill = |store: &Store| {
        (1..MOST_PROFILES).map(|number| store.add_profile("home", &number.to_string())).collect()
    };
    let added: Vec<_> = store.atomically(fill).unwrap();
    let last = added.last().unwrap().as_ref().unwrap();
    assert_eq!(
        store.rename_profile("home", &last.id, "1").unwrap(),
        Err(ProfileRefusal::NameTaken)
    );
    assert_eq!(store.add_profile("home", "one more").unwrap(), Err(ProfileRefusal::TooMany));
    assert_eq!(store.delete_profile("home", FIRST_PROFILE).unwrap(), Err(ProfileRefusal::Unknown));
    store.delete_profile("home", &last.id).unwrap().unwrap();
    assert!(store.add_profile("home", "one more").unwrap().is_ok());
}
