use damas_hub::dxp::{self, BadMessage, Message, WireMove};
use damas_rules::Position;

fn request(rest: &str) -> String {
    format!("R01{:32}{rest}", "Peer")
}

#[test]
fn every_kind_of_message_is_written_as_it_is_read() {
    let position = format!("Z{}", "z".to_owned() + &"e".repeat(46) + "ZWw");
    let requests = ["W060075A", "Z0.1000A", &format!("W001000B{position}")].map(request);
    let answer = format!("A{:32}0", "Peer");
    let others = [&answer, "M001205250422122320", "M0000322800", "E21", "B005Z", "K1", "Chola"];
    for text in requests.iter().map(String::as_str).chain(others) {
        assert_eq!(Message::read(text.as_bytes()).unwrap().to_string(), text);
    }
    let Ok(Message::Request(read)) = Message::read(requests[2].as_bytes()) else { panic!() };
    assert_eq!(read.start.fen(), "B:WK49,50:B1,K48");
}

#[test]
fn a_capture_must_name_its_victims_in_any_order() {
    let position = Position::from_fen(dxp::rules(), "W:W32:B28,19").unwrap();
    let capture = position.moves().remove(0);
    assert_eq!(Message::Move(WireMove::of(&capture, 3)).to_string(), "M00033214021928");
    for (text, is_legal) in
        [("M00003214022819", true), ("M0000321400", false), ("M000032140128", false)]
    {
        let Ok(Message::Move(sent)) = Message::read(text.as_bytes()) else { panic!("{text}") };
        assert_eq!(sent.resolve(&position).is_some(), is_legal, "{text}");
    }
}

#[test]
fn a_bad_message_says_where() {
    for (text, fault) in [
        ("", BadMessage::UnknownKind),
        ("GET /", BadMessage::UnknownKind),
        ("M00003228", BadMessage::Short { length: 9 }),
        ("M000032280219", BadMessage::Short { length: 13 }),
        ("M00003x2800", BadMessage::Field { column: 6 }),
        ("M000032280019", BadMessage::Field { column: 12 }),
        ("E70", BadMessage::Field { column: 2 }),
        ("R02", BadMessage::Version),
        (&request("Winf000A"), BadMessage::Field { column: 37 }),
        (&request("W001000BWeeb"), BadMessage::Field { column: 47 }),
    ] {
        assert_eq!(Message::read(text.as_bytes()), Err(fault), "{text}");
    }
}
