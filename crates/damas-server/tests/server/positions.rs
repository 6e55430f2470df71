//! The calls that store nothing.

use crate::support::*;

#[test]
fn each_variant_has_its_board() {
    let site = Site::start();
    let visitor = site.visitor();
    assert_eq!(visitor.get("/api/variants").ok().as_array().unwrap().len(), 17);
    for (variant, size, squares, a1_dark) in [
        ("deluxe", 8, 32, false),
        ("english", 8, 32, true),
        ("spanish", 8, 32, true),
        ("portuguese", 8, 32, false),
        ("canadian", 12, 72, true),
        ("turkish", 8, 64, true),
    ] {
        let board = visitor.post("/api/rules", json!({ "variant": variant })).ok()["board"].take();
        assert_eq!(
            (&board["size"], &board["a1_dark"]),
            (&json!(size), &json!(a1_dark)),
            "{variant}"
        );
        assert_eq!(board["squares"].as_array().unwrap().len(), squares);
    }
}

#[test]
fn a_refused_house_rule_comes_with_its_reason() {
    let site = Site::start();
    let answer = site
        .visitor()
        .post("/api/rules", json!({ "variant": "frisian", "rules": { "first": "black" } }))
        .ok();
    assert_eq!(answer["rules"]["house_rules"], json!({ "first": "black" }));
    let board = answer["options"]
        .as_array()
        .unwrap()
        .iter()
        .find(|option| option["key"] == "board")
        .unwrap();
    let is_refused = [0, 1, 2].map(|index| board["choices"][index]["refusal"].is_string());
    assert_eq!((&board["value"], is_refused), (&json!("10"), [true, false, true]));
}

#[test]
fn the_history_is_enough_to_animate_a_huff_and_a_demand() {
    let site = Site::start();
    let view = |actions: &[&str]| {
        let request =
            json!({ "rules": { "capture": "huff" }, "fen": "W:W1,4:B5,14,32", "actions": actions });
        site.visitor().post("/api/position", request).ok()
    };
    let huffed = view(&["1x10", "huff:10"]);
    assert_eq!(huffed["history"][0]["captured"], json!(["5"]));
    assert_eq!(
        (&huffed["history"][1]["kind"], &huffed["history"][1]["captured"]),
        (&json!("huff"), &json!(["10"]))
    );
    assert_eq!(huffed["lost"], json!({ "white": ["white-man"], "black": ["black-man"] }));
    assert_eq!(huffed["entry"], "blind");

    let demanded = view(&["1x10", "demand"]);
    assert_eq!(demanded["history"][1]["path"], json!(["10", "1"]));
    assert_eq!(demanded["history"][1]["pieces"], demanded["start_pieces"]);
    assert_eq!((&demanded["lost"]["black"], &demanded["entry"]), (&json!([]), &json!("guided")));
    let route = json!({ "notation": "1x10x19", "path": ["1", "10", "19"], "captured": ["5", "14"], "crowns": false });
    assert_eq!(demanded["legal"], json!([route]));
}

#[test]
fn a_position_can_be_set_up_piece_by_piece() {
    let site = Site::start();
    let set_up = |request| site.visitor().post("/api/position", request);
    let pieces = json!({ "h1": "white-king", "32": "black-man" });
    assert_eq!(set_up(json!({ "pieces": pieces, "turn": "black" })).ok()["fen"], "B:WK1:B32");
    set_up(json!({ "pieces": { "32": "white-man" } })).refused(422, "bad-position");
    set_up(json!({ "pieces": pieces, "fen": "B:WK1:B32" })).refused(422, "bad-field");
    set_up(json!({ "actions": ["10-19"] })).refused(422, "illegal-action");
}

#[test]
fn an_attempt_is_explained_without_being_played() {
    let site = Site::start();
    let explain = |attempt: &[&str]| {
        let request = json!({ "fen": "W:W1,4:B5,14,32", "attempt": attempt });
        let detail = site.visitor().post("/api/position/refusal", request).ok();
        (text(&detail["code"]), detail["squares"].clone())
    };
    assert_eq!(explain(&["4", "8"]), ("illegal-action".to_owned(), json!(["1"])));
    assert_eq!(explain(&["1", "19"]), ("hop-by-hop".to_owned(), json!(["10"])));
    assert_eq!(explain(&[]), ("illegal-action".to_owned(), json!([])));
}

#[test]
fn a_qr_code_has_its_margin_and_finder_pattern() {
    let site = Site::start();
    let code = site.visitor().post("/api/qr", json!({ "text": "damas" })).ok();
    assert_eq!(code["size"], 21 + 8);
    assert!(text(&code["path"]).starts_with("M4 4h1v1h-1zM5 4h1v1h-1z"));
    site.visitor().post("/api/qr", json!({ "text": "x".repeat(513) })).refused(422, "bad-field");
}

#[test]
fn a_refusal_gives_its_reason_and_calls_a_king_a_king() {
    let site = Site::start();
    for (fen, attempt, words) in [
        ("W:WK1,4:B10,14,32,29", ["1", "19"], "dos piezas seguidas (10 y 14)"),
        ("W:WK1,4:B32", ["1", "2"], "La dama de la casilla 1"),
        ("W:WK1,4:B10,32", ["4", "8"], "con esta dama (casilla 1)"),
    ] {
        let body = json!({ "variant": "spanish", "fen": fen, "attempt": attempt });
        let refusal =
            site.visitor().with("accept-language", "es").post("/api/position/refusal", body);
        assert!(text(&refusal.ok()["message"]).contains(words), "{refusal:?}");
    }
}
