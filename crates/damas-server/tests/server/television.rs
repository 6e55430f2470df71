//! A television's short code.

use crate::support::*;

fn switch_on(game: &Game) -> String {
    text(&game.creator.post("/api/television", json!({ "game": game.id })).ok()["code"])
}

#[test]
fn one_code_shows_each_game_of_its_browser_until_it_is_switched_off() {
    let mut site = Site::start();
    let mut first = site.visitor().new_game(json!({}));
    let code = switch_on(&first);
    assert_eq!((code.len(), switch_on(&first)), (5, code.clone()));
    site.restart_after(0);
    first.follow(&site);
    let look = |key: &str| site.visitor().get(&format!("/api/television/{key}"));
    let programme = look(&code.to_uppercase()).ok();
    assert_eq!(programme["game"], first.id);
    let channel = text(&programme["channel"]);

    first.play("resign");
    let asked = first.player("white").post(&first.path("/rematch"), json!({})).ok();
    assert_eq!(look(&channel).ok()["game"], asked["next_game"]);
    let other = first.creator.new_game(json!({}));
    site.visitor().put("/api/television", json!({ "game": other.id })).ok();
    assert_eq!(look(&channel).ok()["game"], asked["next_game"], "a stranger changes nothing");
    first.creator.put("/api/television", json!({ "game": other.id })).ok();
    assert_eq!(look(&channel).ok()["game"], other.id);
    first.creator.delete(&other.path("")).ok();
    assert_eq!(look(&channel).ok()["game"], Value::Null);

    first.creator.delete("/api/television").ok();
    for key in [code, channel] {
        look(&key).refused(404, "not-found");
    }
}

#[test]
fn a_code_expires() {
    let site = Site::start();
    let store = damas_store::Store::open(site.folder.path()).unwrap();
    let old = store.switch_on_television("browser", 5, std::time::UNIX_EPOCH);
    site.visitor().get(&format!("/api/television/{}", old.unwrap().code)).refused(404, "not-found");
}

#[test]
fn a_hosted_code_is_longer_and_past_the_limit_even_the_right_one_is_refused() {
    let site = Site::start_with(|config| {
        config.limits.games_per_hour = 2;
        config.public_url = "https://damas.example".parse().ok();
    });
    let code = switch_on(&site.visitor().new_game(json!({})));
    assert_eq!(code.len(), 9);
    let television = site.visitor().with("x-forwarded-for", "192.0.2.1");
    let look = |key: &str| television.get(&format!("/api/television/{key}"));
    let channel = text(&look(&format!("{}-{}", &code[..3], &code[3..])).ok()["channel"]);
    look("000000000").refused(404, "not-found");
    look(&code).refused(429, "too-many");
    look(&channel).ok();
}
