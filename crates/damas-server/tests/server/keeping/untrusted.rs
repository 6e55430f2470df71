//! What a damaged or forged archive cannot do.

use super::*;

/// A link game that `me` created, after one move.
fn link_game(me: &Visitor, rival: &Visitor) -> Game {
    let mut game = me.new_game(json!({"black": "invite"}));
    game.seat("black", rival);
    game.play("10-14");
    game
}

#[test]
fn a_damaged_or_newer_file_is_refused_whole() {
    let site = Site::start();
    let (file, me) = (family(&site).save(), browser(&site));
    let flipped = |index: usize| {
        let mut file = file.clone();
        file[index] ^= 0x10;
        file
    };
    let (half, last) = (file.len() / 2, file.len() - 1);
    let cut = |length: usize| file[..length].to_vec();
    let twice = [&file[..], &file].concat();
    for bad in [cut(0), cut(half), cut(last), flipped(half), flipped(last - 5), twice, PDN.into()] {
        me.try_load(&bad).refused(422, "bad-archive");
    }
    let mut newer = lines(&file);
    newer[0]["version"] = json!(damas_store::SCHEMA_VERSION + 1);
    me.try_load(&packed(&newer)).refused(422, "newer-archive");
    assert_eq!((me.counts(), me.get("/api/preferences").ok()), (json!({}), json!({})));
}

#[test]
fn a_row_that_a_screen_could_not_show_is_refused_with_its_place() {
    let site = Site::start();
    let (file, me) = (family(&site).save(), browser(&site));
    for (table, column, value) in [
        ("profiles", "browser", json!("A".repeat(22))),
        ("profiles", "name", json!("two\nlines")),
        ("preferences", "json", json!("[]")),
        ("tournaments", "json", json!("{}")),
        ("tournaments", "token", json!("")),
        ("games", "rules", json!("board=7")),
        ("games", "start_fen", json!("W:W99")),
        ("games", "created_at", json!(i64::MAX)),
        ("games", "reason", json!("boredom")),
        ("games", "next_game", json!("A".repeat(22))),
        ("seats", "token", json!("")),
        ("seats", "player", json!("computer")),
        ("events", "action", json!("1-32")),
        ("imported_games", "variant", json!("chess")),
        ("analyses", "study", json!(study("").to_string().replace("10-14", "10-19"))),
        ("imports", "games", json!(1)),
        ("repertoires", "schedule", json!("[]")),
        ("puzzle_attempts", "rating", json!(-1)),
        ("results", "stars", json!(4)),
    ] {
        let forged = edited(&file, table, |row| row[column] = value.clone());
        let message = me.try_load(&forged).refused(422, "bad-archive");
        assert!(message.contains("línea"), "{table}.{column}: {message}");
    }
    assert_eq!(me.counts(), json!({}));

    let pace = json!({"minutes": -1, "increment": 0});
    let settings = json!({"child": {"setup": {"clock": {"white": pace, "black": pace}}},
                          "language": "xx", "rules": {"variant": "chess"}, "muted": true,
                          "setup": {"level": 99}, "explorer-filter": {"player": 5}});
    me.load(&edited(&file, "preferences", |row| row["json"] = json!(settings.to_string())));
    assert_eq!(me.get("/api/preferences").ok(), json!({"child": {}, "muted": true}));
}

#[test]
fn an_archive_has_no_secret_but_its_own_seats() {
    let site = Site::start();
    let (me, rival) = (browser(&site), site.visitor());
    let cookie = rival.get("/").header("set-cookie")["damas=".len()..][..22].to_owned();
    let game = link_game(&me, &rival);
    let (own, theirs) = (unpacked(&me.save()), unpacked(&rival.save()));
    let [white, black] = ["white", "black"].map(|side| text(&game.seats[side]));
    assert!(own.contains(&white) && !own.contains(&black));
    assert!(theirs.contains(&black) && !theirs.contains(&white) && !theirs.contains(&cookie));
}

#[test]
fn a_guest_gains_neither_the_other_seat_nor_its_invitation() {
    let site = Site::start();
    let (organiser, guest, again) = (browser(&site), browser(&site), browser(&site));
    let mut game = organiser.new_game(json!({"white": "invite", "black": "invite"}));
    game.seat("white", &guest);
    let file = edited(&guest.save(), "holders", |row| row["creator"] = json!(1));
    again.load(&edited(&file, "seats", |row| row["invite"] = game.invites["white"].clone()));
    let held = &again.games()[0];
    assert_eq!((&held.id, &held.seats, &held.invites), (&game.id, &game.seats, &json!({})));

    again.load(&organiser.save());
    assert_eq!(again.games()[0].invites, json!({"black": game.invites["black"]}));
}

#[test]
fn forged_moves_and_guessed_tokens_get_only_a_private_copy() {
    let site = Site::start();
    let (me, rival, stranger) = (browser(&site), browser(&site), browser(&site));
    let game = link_game(&me, &rival);
    let (before, file) = (game.state(), me.save());

    let mut resigned = lines(&file);
    let row = json!({"side": "black", "action": "resign", "time_ms": 0});
    resigned.push(json!({"table": "events", "row": row}));
    assert_eq!(me.load(&packed(&resigned)), json!({"games": 1}));
    stranger.load(&edited(&file, "seats", |row| row["token"] = json!("A".repeat(22))));

    assert_ne!(stranger.games()[0].id, game.id);
    assert_eq!(stranger.get(&game.path("/seats")).ok()["seats"], json!({}));
    assert_eq!((game.state(), rival.counts()), (before, json!({"games": 1})));
}

#[test]
fn a_forged_game_cannot_be_tied_to_somebody_elses() {
    let site = Site::start();
    let (me, organiser) = (browser(&site), browser(&site));
    let shared = link_game(&me, &browser(&site));
    let (path, _) = tournament(&organiser);
    let (before, mut forged) = (organiser.get(&path).ok(), lines(&me.save()));
    let mut rematch = forged[1..].to_vec();
    rematch[0]["row"]["id"] = json!("B".repeat(22));
    rematch[0]["row"]["rematch_of"] = json!(shared.id);
    forged.extend(rematch.clone());
    rematch[0]["row"]["id"] = json!("C".repeat(22));
    forged.extend(rematch);
    forged.push(json!({"table": "tournament_games", "row": {"tournament": before["id"]}}));

    let state = shared.state();
    let report = me.try_load(&packed(&forged)).ok();
    assert_eq!([&report["added"]["games"], &report["left_out"]], [1, 1]);
    assert_eq!((shared.state(), organiser.get(&path).ok()), (state, before));
}

#[test]
fn loading_spends_the_allowance_of_new_games() {
    let home = Site::start();
    let me = browser(&home);
    (0..5).for_each(|_| drop(me.new_game(json!({}))));
    let mut away = Site::start_with(|config| {
        (config.limits.games_per_hour, config.limits.spares_own_computer) = (4, false);
    });
    let mut there = browser(&away);
    there.try_load(&me.save()).refused(429, "too-many");
    assert_eq!(there.counts(), json!({"games": 3}));
    away.restart_after(0);
    there.url = away.url();
    assert_eq!(there.load(&me.save()), json!({"games": 2}));
}

#[test]
fn an_oversized_file_is_refused_before_it_is_read() {
    let site = Site::start();
    let mut stream =
        std::net::TcpStream::connect(site.url().trim_start_matches("http://")).unwrap();
    let head =
        "POST /api/archive HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5000000000\r\n\r\n";
    stream.write_all(head.as_bytes()).unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}
