//! The explorer and the searches, against a plain replay of every game.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io::{Write, stderr};
use std::{env, fs};

use damas_pdn::{GameResult, NodeId, Reader, Record};
use damas_rules::{Action, Color, Piece, Position, Role, Rules, Square, Variant};

use super::{import, numbers};
use crate::support::{Site, Value, Visitor, json, text};

fn positions(game: &Record) -> Vec<Position> {
    [NodeId::ROOT].into_iter().chain(game.main_line()).map(|node| *game[node].position()).collect()
}

fn are_alike(one: &Position, other: &Position) -> bool {
    one.rules().variant() == other.rules().variant() && one.packed() == other.packed()
}

/// Seeded games that share their openings, and are long enough to have kings.
fn random_games(variant: Variant, count: u64) -> Vec<Record> {
    let game = |number: u64| {
        let (mut game, mut seed) = (Record::new(Position::start(variant.into())), number + 1);
        let mut node = NodeId::ROOT;
        for ply in 0..140 {
            seed = seed.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(0x1405_7b7e);
            let moves = game[node].position().moves();
            let choices = if ply < 6 { moves.len().min(2) } else { moves.len() };
            let Some(choice) = ((seed >> 33) as usize).checked_rem(choices) else { break };
            node = game.play(node, &moves[choice].clone().into()).unwrap();
        }
        game.tags.set("Round", number.to_string());
        game.result = [GameResult::Draw, GameResult::Unknown][number as usize % 2];
        game
    };
    (0..count).map(game).collect()
}

/// Checks the explorer and three kinds of search at a position.
fn check(me: &Visitor, games: &[(Record, Vec<Position>)], position: &Position) {
    let (rules, fen) = (*position.rules(), position.fen());
    let variant = rules.variant().name();
    let mut expected: BTreeMap<String, [u32; 4]> = BTreeMap::new();
    for (game, line) in games {
        let is_from_here = |(node, before): &(NodeId, &Position)| {
            are_alike(before, position) && matches!(game[*node].action(), Some(Action::Move(_)))
        };
        let nodes = game.main_line().zip(line).filter(is_from_here);
        for next in nodes.map(|(node, _)| game[node].position().fen()).collect::<BTreeSet<_>>() {
            let counts = expected.entry(next).or_default();
            counts[0] += 1;
            let results =
                [GameResult::Win(Color::White), GameResult::Draw, GameResult::Win(Color::Black)];
            results.iter().position(|&it| it == game.result).inspect(|it| counts[it + 1] += 1);
        }
    }
    let found = me.post("/api/library/explore", json!({ "variant": variant, "fen": fen })).ok();
    let row = |row: &Value| {
        let played = position.resolve(&text(&row["move"]).parse().unwrap()).unwrap();
        let counts =
            ["games", "white", "draws", "black"].map(|it| row[it].as_u64().unwrap() as u32);
        (position.play(&played).fen(), counts)
    };
    let rows: BTreeMap<_, _> = found["moves"].as_array().unwrap().iter().map(row).collect();
    assert_eq!(rows, expected, "{position:?}");

    let search = |mut request: Value, fits: &dyn Fn(&Position) -> bool| {
        request["variant"] = json!(variant);
        let of_variant = games.iter().filter(|(game, _)| game.rules().variant() == rules.variant());
        let mut plies: Vec<usize> =
            of_variant.filter_map(|(_, line)| line.iter().position(fits)).collect();
        let page = me.post("/api/library/search", request.clone()).ok();
        assert_eq!(page["total"], plies.len(), "{request}");
        for game in page["games"].as_array().unwrap() {
            let known = plies.iter().position(|&ply| game["ply"] == ply);
            plies.swap_remove(known.unwrap_or_else(|| panic!("{game} for {request}")));
        }
        page["total"].clone()
    };
    assert_eq!(
        search(json!({ "fen": fen }), &|it| are_alike(it, position)),
        found["total"]["games"]
    );

    let squares: Vec<Square> = rules.squares().skip(3).step_by(7).collect();
    let content = |square| position.piece_at(square).map(damas_app::protocol::PieceKind::from);
    let pattern: BTreeMap<_, _> =
        squares.iter().map(|&it| (rules.square_name(it), content(it))).collect();
    let fits = |it: &Position| squares.iter().all(|&at| it.piece_at(at) == position.piece_at(at));
    let fits_swapped = |it: &Position| {
        squares.iter().all(|&at| {
            let swapped = position.piece_at(at).map(|piece| Piece { color: !piece.color, ..piece });
            it.piece_at(turned(rules, at)) == swapped
        })
    };
    search(json!({ "pattern": pattern, "swap": true }), &|it| fits(it) || fits_swapped(it));

    let kinds = [(Color::White, Role::Man), (Color::Black, Role::King)];
    let counts = |it: &Position| kinds.map(|(color, role)| it.count(Piece { color, role }));
    let [men, kings] = counts(position);
    let request = json!({ "material": { "white-man": men, "black-king": kings }, "turn": "black" });
    search(request, &|it| counts(it) == [men, kings] && it.turn() == Color::Black);
}

fn turned(rules: Rules, square: Square) -> Square {
    Square::new(rules.size() - 1 - square.file(), rules.size() - 1 - square.rank()).unwrap()
}

/// Imports each file, checks positions of every so many games, removes the first file, and again.
fn check_files(files: &[Vec<u8>], stride: usize) {
    let site = Site::start();
    let me = site.visitor();
    let ids: Vec<String> = files.iter().map(|file| import(&me, "", file)).collect();
    let read = |file: &Vec<u8>| Reader::new(&file[..]).flatten().collect::<Vec<_>>();
    let all: Vec<Vec<Record>> = files.iter().map(read).collect();
    for kept in [&all[..], &all[1..]] {
        let mut seen = HashSet::new();
        let mut games: Vec<_> =
            kept.iter().flatten().map(|it| (it.clone(), positions(it))).collect();
        games.retain(|(game, line)| {
            let tag = |name| damas_text::plain(game.tags.get(name).unwrap_or_default());
            let tags = ["White", "Black", "Event", "Date", "Round"].map(tag);
            seen.insert((tags, game.result, line.clone()))
        });
        for (index, (_, line)) in games.iter().step_by(stride).enumerate() {
            let ply = [0, 3, 8, 30, usize::MAX][index % 5];
            check(&me, &games, &line[ply.min(line.len().saturating_sub(2))]);
        }
        me.delete(&format!("/api/library/imports/{}", ids[0]));
    }
}

#[test]
fn counts_match_a_replay_on_every_kind_of_board() {
    let variants =
        [Variant::Deluxe, Variant::Spanish, Variant::Frisian, Variant::Canadian, Variant::Turkish];
    let file = |count| {
        let games = variants.iter().flat_map(|&variant| random_games(variant, count));
        games.map(|game| format!("{game}\n")).collect::<String>().into_bytes()
    };
    check_files(&[file(20), file(12)], 3);
}

#[test]
fn counts_match_a_replay_of_real_files() {
    let Some(folder) = env::var_os("DAMAS_PDN_CORPUS").map(std::path::PathBuf::from) else {
        // The test harness would capture eprintln!.
        let notice = b"skipped the library's counts: DAMAS_PDN_CORPUS is not set\n";
        return stderr().write_all(notice).unwrap();
    };
    let names = ["tinsley.pdn", "succeed/DUTCH96H.pdn", "succeed/mrcd2006.pdn", "succeed/gem.pdn"];
    check_files(&names.map(|name| fs::read(folder.join(name)).unwrap()), 61);
}

#[test]
fn a_file_of_several_blocks_is_searched_whole() {
    let site = Site::start();
    let me = site.visitor();
    let game =
        |number| format!("[White \"P{number}\"][GameType \"20\"] 3{}-28 *\n", 2 + number % 2);
    import(&me, "", (1..=4200).map(game).collect::<String>());
    let found = me.post("/api/library/explore", json!({ "variant": "international" })).ok();
    assert_eq!([&found["moves"][0]["games"], &found["moves"][1]["games"]], [2100, 2100]);
    assert_eq!(
        numbers(&me, "player=p409"),
        json!([409, 4090, 4091, 4092, 4093, 4094, 4095, 4096, 4097, 4098, 4099])
    );
    let request = json!({ "variant": "international", "pattern": { "33": null }, "offset": 2099 });
    let last = &me.post("/api/library/search", request).ok()["games"];
    assert_eq!(
        [&last[0]["number"], &last[0]["ply"], &last[1]],
        [&json!(4199), &json!(1), &Value::Null]
    );
}

const CLUB: &str = r#"
[White "Scan"][Black "Moby Dam"][Date "2019.05.04"][GameType "20"] 32-28 17-21 33-29 21-26 38-32 11-17 2-0
[White "Scan 3"][Black "Scan"][Date "2021.??.??"][GameType "20"] 33-29 17-21 32-28 21-26 38-32 11-17 31-27 0-2
[White "Scan"][Black "Flits"][GameType "20"] 33-29 17-21 32-28 21-26 38-32 11-17 1-1
"#;

#[test]
fn games_are_filtered_by_player_colour_and_date_and_sorted() {
    let site = Site::start();
    let me = site.visitor();
    import(&me, "", CLUB);
    for (query, expected) in [
        ("player=scan&color=white", json!([1, 2, 3])),
        ("name=SCAN&color=white", json!([1, 3])),
        ("name=scan&color=black", json!([2])),
        ("from=2019-05-05", json!([2])),
        ("from=2021-07&to=2021-07", json!([2])),
        ("to=2019", json!([1])),
        ("sort=newest", json!([2, 1, 3])),
        ("sort=oldest&offset=1", json!([2, 3])),
        ("sort=longest&limit=1", json!([2])),
        ("variant=english", json!([])),
    ] {
        assert_eq!(numbers(&me, query), expected, "{query}");
    }
    for query in ["from=soon", "to=2019-13", "color=white", "colour=white"] {
        me.get(&format!("/api/library/games?{query}")).refused(422, "bad-field");
    }
    let actions = ["32-28", "17-21", "33-29"];
    let request =
        json!({ "variant": "international", "actions": actions, "name": "Scan", "color": "white" });
    let merged = json!([{ "move": "21-26", "games": 2, "white": 1, "draws": 1, "black": 0 }]);
    assert_eq!(me.post("/api/library/explore", request.clone()).ok()["moves"], merged);
    assert_eq!(site.visitor().post("/api/library/explore", request).ok()["moves"], json!([]));
    me.post("/api/library/explore", json!({ "playr": "Scan" })).refused(422, "bad-field");
    me.post("/api/library/search", json!({ "pattern": { "99": null } }))
        .refused(422, "bad-position");
}

#[test]
fn a_players_page_has_results_by_colour_and_favourite_lines() {
    let site = Site::start();
    let me = site.visitor();
    import(&me, "", CLUB);
    let names = json!([{ "name": "Scan", "games": 3 }, { "name": "Scan 3", "games": 1 }]);
    assert_eq!(me.get("/api/library/players?player=sca").ok(), names);
    let sides = me.get("/api/library/player?name=Scan").ok()["sides"].take();
    assert_eq!(sides["white"]["total"], json!({ "games": 2, "white": 1, "draws": 1, "black": 0 }));
    assert_eq!(sides["black"]["total"]["black"], 1);
    let line = &sides["white"]["lines"][0];
    assert_eq!((&line["games"], &line["actions"][0]), (&json!(2), &json!("32-28")));
}

#[test]
fn ones_own_games_are_explored_as_they_are_played() {
    let site = Site::start();
    let me = site.visitor();
    let mut game = me.new_game(json!({ "black": "invite", "rules": { "capture": "huff" } }));
    game.seat("black", &site.visitor());
    let explore = |color, capture| {
        let request =
            json!({ "source": "played", "color": color, "rules": { "capture": capture } });
        me.post("/api/library/explore", request).ok()["moves"].take()
    };
    game.play("10-14 23-19 9-13 huff:14");
    assert_eq!(explore("white", "huff")[0]["white"], 0);
    game.act("black", "resign").ok();
    assert_eq!(explore("white", "huff")[0]["white"], 1);
    assert_eq!([explore("black", "huff"), explore("white", "forced")], [json!([]), json!([])]);
    let request = json!({ "source": "played", "material": { "white-man": 11 } });
    let found = &me.post("/api/library/search", request).ok()["games"][0];
    assert_eq!((text(&found["id"]), &found["ply"]), (game.id, &json!(4)));
}
