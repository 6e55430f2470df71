//! What an honest archive does.

use super::*;

fn everything(me: &Visitor) -> Vec<Value> {
    let child = text(&me.get("/api/profiles").ok()[1]["id"]);
    let paths = [
        "preferences",
        "profiles",
        "games",
        &format!("games?profile={child}"),
        "library/imports",
        "library/games",
        "analyses",
        "puzzles",
        "tournaments",
        &format!("progress?profile={child}"),
        "repertoires",
    ];
    let mut answers = paths.map(|path| me.get(&format!("/api/{path}")).ok()).to_vec();
    answers.extend(me.games().iter().flat_map(|game| [game.state(), game.seats.clone()]));
    answers.push(me.get(&format!("/api/tournaments/{}", text(&answers[8][0]["id"]))).ok());
    answers.push(me.post("/api/library/explore", json!({"variant": "international"})).ok());
    answers.push(me.get("/api/library/games.pdn").body.into());
    answers
}

#[test]
fn another_server_gives_the_same_answers_and_a_second_load_changes_nothing() {
    let (home, away) = (Site::start(), Site::start());
    let (me, there) = (family(&home), browser(&away));
    let file = me.save();
    there.load(&file);
    assert_eq!(everything(&there), everything(&me));
    for browser in [&there, &me] {
        assert_eq!(browser.load(&file), json!({}));
        assert_eq!(browser.load(&there.save()), json!({}));
    }
    assert_eq!(everything(&there), everything(&me));
    assert_eq!(there.games()[0].play("10-14")["seq"], 1);
}

#[test]
fn on_the_same_server_games_are_shared_and_the_rest_is_copied_once() {
    let site = Site::start();
    let (me, other) = (family(&site), browser(&site));
    let (before, file) = (everything(&me), me.save());
    std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| other.load(&file))).map(|it| it.join().unwrap())
    });
    assert_eq!(other.counts(), me.counts());
    assert_eq!((me.load(&other.save()), other.load(&file)), (json!({}), json!({})));

    let analysis = text(&other.get("/api/analyses").ok()[0]["id"]);
    other.delete(&format!("/api/analyses/{analysis}")).ok();
    assert_eq!(everything(&me), before);
    other.games()[0].play("10-14");
    assert_eq!(me.games()[0].state()["seq"], 1);
}

#[test]
fn a_game_that_went_on_elsewhere_catches_up_and_one_that_forked_is_kept_twice() {
    let (home, away) = (Site::start(), Site::start());
    let (me, there) = (browser(&home), browser(&away));
    let game = me.new_game(json!({}));
    game.play("10-14");
    there.load(&me.save());
    there.games()[0].play("23-19");
    let (mut socket, _) = game.watch(&[]);
    assert_eq!(me.load(&there.save()), json!({"games": 1}));
    assert_eq!(socket.next("snapshot")["game"]["actions"], json!(["10-14", "23-19"]));

    game.play("14x23");
    there.games()[0].play("offer-draw 14x23 28x19");
    let file = there.save();
    assert_eq!((me.load(&file), me.load(&file)), (json!({"games": 1}), json!({})));
    let plies: Vec<_> =
        me.games().iter().map(|it| it.state()["actions"].as_array().unwrap().len()).collect();
    assert_eq!(plies, [4, 3]);
}

#[test]
fn a_running_clock_arrives_paused_and_runs_with_the_next_move() {
    for (age_at_home, age_away) in [(1_000_000, 0), (0, 1_000_000)] {
        let (home, away) = (Site::start(), Site::start());
        home.wait(age_at_home);
        away.wait(age_away);
        let (me, there) = (browser(&home), browser(&away));
        let game = me.new_game(json!({"clock": {"initial_ms": 5 * MINUTE, "increment_ms": 0}}));
        game.play("10-14");
        home.wait(60);
        there.load(&me.save());
        away.wait(3600);
        let copy = &there.games()[0];
        copy.play("23-19");
        away.wait(120);
        let left = json!({"white": 3 * MINUTE, "black": 4 * MINUTE});
        assert_eq!(copy.state()["clock"]["remaining_ms"], left);

        home.wait(3600);
        assert_eq!(game.state()["outcome"]["reason"], "time");
        me.load(&there.save());
        assert_eq!(game.state()["clock"]["remaining_ms"], left);
        assert_eq!(me.counts(), json!({"games": 1}));
    }
}

#[test]
fn a_revised_analysis_is_added_beside_its_older_self_and_never_over_it() {
    let (home, away) = (Site::start(), Site::start());
    let (me, there) = (family(&home), browser(&away));
    let old = me.save();
    there.load(&old);
    let path = format!("/api/analyses/{}", text(&there.get("/api/analyses").ok()[0]["id"]));
    there.put(&path, json!({"revision": 0, "study": study("Final")})).ok();
    assert_eq!(there.load(&old), json!({}));
    let new = there.save();
    assert_eq!((me.load(&new), me.load(&new)), (json!({"analyses": 1}), json!({})));
    let listed = me.get("/api/analyses").ok();
    assert_eq!([&listed[0]["title"], &listed[1]["title"]], ["Final", "Apertura"]);
}

#[test]
fn profiles_meet_by_name_and_settings_are_only_added() {
    let (home, away) = (Site::start(), Site::start());
    let (me, there) = (family(&home), browser(&away));
    me.put("/api/profiles", json!({"name": "Mamá"})).ok();
    me.put("/api/preferences", json!({"theme": "dark", "muted": true})).ok();
    there.put("/api/profiles", json!({"name": "peque"})).ok();
    there.put("/api/preferences", json!({"theme": "light"})).ok();
    there.load(&me.save());
    assert_eq!(there.load(&me.save()), json!({}));

    let profiles = there.get("/api/profiles").ok();
    assert_eq!(profiles[0], json!({"id": "", "name": "peque", "lessons": ["move"]}));
    assert_eq!((&profiles[1]["name"], profiles.get(2)), (&json!("Mamá"), None));
    let mothers = format!("/api/analyses?profile={}", text(&profiles[1]["id"]));
    assert_eq!(there.get(&mothers).ok()[0]["title"], "Apertura");
    assert_eq!(there.get("/api/games?profile=").ok().as_array().unwrap().len(), 2);
    assert_eq!(there.get("/api/preferences").ok(), json!({"theme": "light", "muted": true}));
}

#[test]
fn a_tournament_keeps_its_results_when_its_games_must_change_their_ids() {
    let site = Site::start();
    let (organiser, former) = (browser(&site), browser(&site));
    let (path, game) = tournament(&organiser);
    game.play("10-14 resign");
    let file = edited(&organiser.save(), "tournaments", |row| row["token"] = json!("A".repeat(22)));
    assert_eq!(former.load(&file), json!({"tournaments": 1, "games": 1}));
    assert_eq!(former.load(&file), json!({}));
    let copy = format!("/api/tournaments/{}", text(&former.get("/api/tournaments").ok()[0]["id"]));
    let [board, copied] = [&path, &copy].map(|path| former.get(path).ok()["rounds"][0][0].clone());
    assert_eq!([&board["result"], &copied["result"]], ["white", "white"]);
    assert!(path != copy && board["game"] == game.id && copied["game"] != game.id);
}

#[test]
fn a_large_import_goes_in_many_batches() {
    let (home, away) = (Site::start(), Site::start());
    let (me, there) = (browser(&home), browser(&away));
    let pdn: String = (0..1200).map(|round| format!("[Round \"{round}\"]\n1. 32-28 *\n")).collect();
    me.send("POST", "/api/library/imports", pdn).ok();
    assert_eq!(there.load(&me.save()), json!({"imports": 1, "imported_games": 1200}));
    assert!(there.get("/api/library/games.pdn").body == me.get("/api/library/games.pdn").body);
}

#[test]
fn a_deleted_profile_hands_on_its_analyses_with_their_repertoires() {
    let site = Site::start();
    let me = browser(&site);
    let child = text(&me.post("/api/profiles", json!({"name": "Peque"})).ok()["id"]);
    let saved =
        me.post("/api/analyses", json!({"profile": child, "study": study("Apertura")})).ok();
    drill(&me, &saved);
    me.delete(&format!("/api/profiles/{child}")).ok();
    assert_eq!(me.get("/api/analyses").ok()[0]["id"], saved["id"]);
    assert_eq!(me.get("/api/repertoires").ok().as_array().unwrap().len(), 1);
}

#[test]
fn a_load_that_fills_the_disk_leaves_no_half_import_and_the_next_adds_the_rest() {
    let (home, mut away) = (Site::start(), Site::start());
    let (me, mut there) = (family(&home), browser(&away));
    let game = |round| format!("[Round \"{round}\"]\n1. 32-28 {{{}}} *\n", "bien ".repeat(100));
    me.send("POST", "/api/library/imports", (0..1500).map(game).collect::<String>()).ok();
    let file = me.save();
    let mut restart_with = |database_bytes| {
        away.config.limits.database_bytes = database_bytes;
        away.restart_after(0);
        (away.url(), away.folder.path().join(damas_store::DATABASE_FILE))
    };

    let database;
    (there.url, database) = restart_with(Some(1_500_000));
    assert!(there.try_load(&file).refused(507, "disk-full").contains("carga el mismo archivo"));
    assert_eq!(there.counts()["imports"], 1);
    let database = rusqlite::Connection::open(database).unwrap();
    let imports = || database.query_one("SELECT count(*) FROM imports", [], |row| row.get(0));
    eventually(|| (imports() == Ok(1)).then_some(()));

    (there.url, _) = restart_with(None);
    assert_eq!(there.load(&file)["imported_games"], 1500);
    assert_eq!(everything(&there), everything(&me));
}

#[test]
fn a_load_cut_between_two_versions_of_an_analysis_brings_the_second_next_time() {
    let (home, away, third) = (Site::start(), Site::start(), Site::start());
    let (me, there, new) = (browser(&home), browser(&away), browser(&third));
    let id = me.post("/api/analyses", json!({"study": study("Apertura")})).ok()["id"].clone();
    let revise = |who: &Visitor, revision: u32, title| {
        let change = json!({"revision": revision, "study": study(title)});
        who.put(&format!("/api/analyses/{}", text(&id)), change).ok();
    };
    there.load(&me.save());
    revise(&there, 0, "Final");
    me.load(&there.save());
    revise(&me, 0, "Medio juego");
    revise(&me, 1, "Celada");

    let whole = lines(&me.save());
    assert_eq!(new.load(&packed(&whole[..whole.len() - 1])), json!({"analyses": 1}));
    assert_eq!(new.load(&packed(&whole)), json!({"analyses": 1}));
    assert_eq!(new.load(&packed(&whole)), json!({}));
}

#[test]
fn a_tournament_changed_after_a_cut_load_gets_its_games_from_the_next() {
    let (home, away) = (Site::start(), Site::start());
    let (me, there) = (browser(&home), browser(&away));
    let (path, game) = tournament(&me);
    game.play("10-14 resign");
    let whole = lines(&me.save());
    let first_game = whole.iter().position(|line| line["table"] == "games").unwrap();
    let board = || there.get(&path).ok()["rounds"][0][0].clone();

    assert_eq!(there.load(&packed(&whole[..first_game])), json!({"tournaments": 1}));
    let desk = there.bearing(&text(&there.get("/api/tournaments").ok()[0]["token"]));
    desk.send("PATCH", &path, json!({"name": "Liga de invierno"}).to_string()).ok();
    assert!(board()["game"].is_null());

    assert_eq!(there.load(&packed(&whole)), json!({"games": 1}));
    assert_eq!([&board()["game"], &board()["result"]], [&game.id, "white"]);
    assert_eq!(there.get(&path).ok()["name"], "Liga de invierno");
}

#[test]
fn a_game_with_a_freed_seat_travels_with_its_new_ticket() {
    let (home, away) = (Site::start(), Site::start());
    let (me, there) = (browser(&home), browser(&away));
    let (path, game) = tournament(&me);
    game.play("10-14");
    let desk = me.bearing(&text(&me.get("/api/tournaments").ok()[0]["token"]));
    let tickets = desk.delete(&format!("{path}/rounds/1/boards/1/seats/black")).ok();

    assert_eq!(there.load(&me.save()), json!({"tournaments": 1, "games": 1}));
    let invites = json!({"black": tickets[1]["invite"]});
    let mut copy = there.game(json!({"id": game.id, "seats": {}, "invites": invites}));
    copy.seat("black", &there);
    assert_eq!(copy.play("23-19")["seq"], 2);
}

#[test]
fn an_organiser_who_deletes_a_game_on_one_device_keeps_it_on_the_other() {
    let site = Site::start();
    let (desk, phone) = (browser(&site), browser(&site));
    let game = desk.new_game(json!({"white": "invite", "black": "invite"}));
    phone.load(&desk.save());
    desk.delete(&game.path("")).ok();
    assert_eq!(phone.counts(), json!({"games": 1}));
}
