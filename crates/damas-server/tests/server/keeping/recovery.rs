//! Links that give a browser's things back.

use damas_store::Store;
use damas_store::keeping::Grant;

use super::*;

fn owners_code(site: &Site) -> String {
    Store::open(site.folder.path()).unwrap().add_recovery_link(&Grant::Anybodys).unwrap()
}

/// The browser's label, and a code for it.
fn code_for(site: &Site, visitor: &Visitor) -> (String, String) {
    let label = text(&visitor.get("/api/archive/contents").ok()["id"]);
    let store = Store::open(site.folder.path()).unwrap();
    let browser = store.browser_called(&label).unwrap().unwrap();
    (label, store.add_recovery_link(&Grant::Browser(browser)).unwrap())
}

fn follow(visitor: &Visitor, code: &str, take: Option<&str>) -> Reply {
    visitor.post("/api/recovery", json!({"code": code, "take": take}))
}

#[test]
fn a_handed_link_works_in_one_browser_and_for_its_own_things_alone() {
    let site = Site::start();
    let (lost, neighbour, new) = (family(&site), family(&site), browser(&site));
    let ((label, code), (neighbours, _)) = (code_for(&site, &lost), code_for(&site, &neighbour));
    for guess in ["", &label, &"A".repeat(22)] {
        follow(&new, guess, Some(&label)).refused(403, "bad-link");
    }
    follow(&new, &code, Some(&neighbours)).refused(403, "bad-link");
    let offers = follow(&browser(&site), &code, None).ok()["offers"].clone();
    assert_eq!((&offers[0]["names"], offers.get(1)), (&json!(["Peque", "Lucía"]), None));

    follow(&new, &code, Some(&label)).ok();
    new.new_game(json!({}));
    assert_eq!(new.counts(), lost.counts());
    follow(&browser(&site), &code, None).refused(403, "bad-link");
}

#[test]
fn a_browser_that_has_things_keeps_them_to_itself() {
    let site = Site::start();
    let (lost, new) = (family(&site), browser(&site));
    new.new_game(json!({}));
    let (before, (label, code)) = (lost.counts(), code_for(&site, &lost));
    follow(&new, &code, Some(&label)).ok();
    let mut both = before.clone();
    both["games"] = json!(before["games"].as_u64().unwrap() + 1);
    assert_eq!((lost.counts(), new.counts()), (before, both));
}

#[test]
fn the_owner_is_asked_once_and_then_known() {
    let site = Site::start();
    let (old, second, third) = (browser(&site), browser(&site), browser(&site));
    old.new_game(json!({}));
    let code = owners_code(&site);
    follow(&second.with("x-forwarded-for", "192.0.2.1"), &code, None).refused(403, "bad-link");
    let offer = text(&follow(&second, &code, None).ok()["offers"][0]["id"]);
    follow(&third, &code, Some(&offer)).refused(403, "bad-link");
    follow(&second, &code, Some(&offer)).ok();

    family(&site);
    for browser in [&second, &third] {
        assert_eq!(follow(browser, &owners_code(&site), None).ok()["offers"], json!([]));
        assert_eq!(browser.counts(), json!({"games": 1}));
    }
}
