use super::{Event, swiss};
use crate::support::{Site, json, text};

#[test]
fn a_swiss_runs_to_its_end_through_a_correction_and_a_restart() {
    let mut site = Site::start();
    let mut event = Event::begin(&site, swiss(&["A", "B", "C"]));
    let bye =
        json!({ "white": "C", "black": null, "result": "bye", "game": null, "reported": null });
    assert_eq!(event.view()["rounds"][0][1], bye);
    let pair = |event: &Event| event.organiser.post(&event.at("/rounds"), json!({}));
    assert!(pair(&event).refused(422, "round-unfinished").contains("mesa 1"));
    event.record(1, 1, "white");
    assert_eq!(pair(&event).ok()["rounds"][1][0]["white"], "C");
    event.record(2, 1, "draw");
    assert_eq!(event.standings(), ["A 3 5", "C 3 3", "B 2 3"]);

    site.restart_after(1);
    event.organiser.url = site.url();
    assert_eq!(event.record(1, 1, "black-by-forfeit")["finished"], true);
    assert_eq!(event.standings(), ["B 4 1", "C 3 1", "A 1 7"]);
    pair(&event).refused(422, "no-more-rounds");
    let settings = json!({ "scoring": "1-0.5-0" }).to_string();
    event.organiser.send("PATCH", &event.path, settings).ok();
    assert_eq!(event.standings()[1], "C 1.5 0.5");
}

#[test]
fn only_the_token_changes_it_and_the_public_view_holds_no_secret() {
    let site = Site::start();
    let event = Event::begin(&site, swiss(&["A", "B"]));
    let (parent, board) = (site.visitor(), event.at("/rounds/1/boards/1"));
    let tickets = event.organiser.post(&event.at("/rounds/1/tickets"), json!({})).ok();
    let seen = parent.get(&event.path).body;
    assert!(!seen.contains(&event.token) && !seen.contains(&text(&tickets[0]["invite"])));
    for stranger in [parent.clone(), parent.bearing("guess")] {
        stranger.put(&board, json!({ "result": "draw" })).refused(403, "bad-token");
        stranger.post(&event.at("/rounds/1/tickets"), json!({})).refused(403, "bad-token");
        stranger.delete(&event.path).refused(403, "bad-token");
    }
    assert_eq!(parent.get("/api/tournaments").ok(), json!([]));

    let colleague = parent.bearing(&event.token);
    colleague.post(&event.at("/organisers"), json!({})).ok();
    assert_eq!(parent.get("/api/tournaments").ok()[0]["token"], event.token);
    event.organiser.post(&event.at("/token"), json!({})).ok();
    colleague.put(&board, json!({ "result": "draw" })).refused(403, "bad-token");
    assert_eq!(parent.get("/api/tournaments").ok(), json!([]));
}

#[test]
fn two_devices_work_side_by_side_and_never_overwrite_each_other() {
    let site = Site::start();
    let event = Event::begin(&site, swiss(&["A", "B", "C", "D"]));
    let seen = event.view();
    let late = |rest: &str| event.at(&format!("{rest}?revision={}", seen["revision"]));
    let enter = |board: u8, result: &str| {
        event
            .organiser
            .put(&late(&format!("/rounds/1/boards/{board}")), json!({ "result": result }))
    };
    let ask =
        || event.organiser.get(&event.at(&format!("?known={}", text(&seen["version"])))).status;
    assert_eq!(ask(), 204);
    enter(1, "white").ok();
    assert_eq!(ask(), 200);
    enter(2, "draw").ok();
    enter(1, "white").ok();
    enter(1, "black").refused(409, "stale-revision");
    event.organiser.delete(&late("/rounds/1")).refused(409, "stale-revision");
    event.organiser.put(&late("/players/1"), json!({ "name": "Ana" })).ok();
    event
        .organiser
        .put(&late("/players/1"), json!({ "name": "Eva" }))
        .refused(409, "stale-revision");
    event.organiser.post(&late("/rounds"), json!({})).ok();
    event.organiser.post(&late("/rounds"), json!({})).refused(409, "stale-revision");
    assert_eq!(event.standings()[0], "Ana 2 0");
}

#[test]
fn results_sent_at_once_are_all_kept() {
    let site = Site::start();
    let names: Vec<_> = (1..=24).map(|number| format!("P{number}")).collect();
    let event =
        &Event::begin(&site, json!({ "name": "x", "system": "round-robin", "players": names }));
    std::thread::scope(|scope| {
        (1..=12).for_each(|board| drop(scope.spawn(move || event.record(1, board, "draw"))));
    });
    assert!(event.standings().iter().all(|row| row.ends_with(" 1 1")));
    assert_eq!(event.view()["planned_rounds"], 23);
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let site = Site::start();
    let create = |request| site.visitor().post("/api/tournaments", request);
    assert!(create(swiss(&["Ana", "ana "])).refused(422, "duplicate-name").contains("ana"));
    create(swiss(&["Ana"])).refused(422, "too-few-players");
    create(swiss(&["Ana", " "])).refused(422, "bad-field");
    for (key, value, code) in [
        ("rounds", json!(0), "bad-field"),
        ("variant", json!("chess"), "bad-rules"),
        ("clock", json!({ "initial_ms": 0 }), "bad-field"),
        ("players", json!((0..301).map(|it| it.to_string()).collect::<Vec<_>>()), "bad-field"),
    ] {
        let mut request = swiss(&["A", "B"]);
        request[key] = value;
        create(request).refused(422, code);
    }

    let event = Event::begin(&site, swiss(&["A", "B"]));
    let put = |rest, body| event.organiser.put(&event.at(rest), body);
    for missing in ["/rounds/0/boards/1", "/rounds/2/boards/1", "/rounds/1/boards/2"] {
        put(missing, json!({ "result": "draw" })).refused(404, "not-found");
    }
    for body in [json!({}), json!({ "result": "bye" }), json!({ "result": "2-0" })] {
        put("/rounds/1/boards/1", body).refused(422, "bad-field");
    }
    event.record(1, 1, "draw");
    event.organiser.post(&event.at("/rounds"), json!({})).refused(422, "no-legal-round");
    let roster = event.organiser.post("/api/roster", json!({ "text": "A\t1500\nB\t15x" })).ok();
    assert!(text(&roster["fault"]).starts_with("Línea 2: «15x»"));
}
