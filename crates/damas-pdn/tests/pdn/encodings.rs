use std::io::Read;

use damas_pdn::{Fault, Reader, Remark};
use encoding_rs::{
    Encoding, IBM866, KOI8_U, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254,
};

use crate::{read, read_all, refusal};

fn game(event: &str) -> String {
    format!("[Event \"{event}\"]\n\n1. c3-d4 f6-e5 *\n")
}

fn encoded(event: &str, encoding: &'static Encoding) -> Vec<u8> {
    encoding.encode(&game(event)).0.into_owned()
}

fn events(bytes: impl Read) -> Vec<String> {
    Reader::new(bytes).map(|game| game.unwrap().tags.get("Event").unwrap().to_owned()).collect()
}

#[test]
fn a_legacy_encoding_is_guessed_and_named() {
    for (event, encoding) in [
        ("Peña de Almería", WINDOWS_1252),
        ("Seleção, 40° “Ação”", WINDOWS_1252),
        ("Первенство России", WINDOWS_1251),
        ("Первенство России", KOI8_U),
        ("Кубок мира", IBM866),
        ("Bílý, Jiří - Černý, Zdeněk", WINDOWS_1250),
        ("Mistrzostwa Łodzi, półfinał", WINDOWS_1250),
        ("Beyaz, Işık - Siyah, Çağrı", WINDOWS_1254),
    ] {
        let record = read(encoded(event, encoding));
        assert_eq!(record.tags.get("Event"), Some(event));
        assert_eq!(record.remarks()[0], Remark::EncodingAssumed { encoding: encoding.name() });
    }
}

#[test]
fn unicode_needs_no_guess() {
    let plain = game("Año Мир 🙂");
    let marked = format!("\u{feff}{plain}");
    let wide = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    for bytes in
        [plain.into(), marked.clone().into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)]
    {
        let bytes: Vec<u8> = bytes;
        let mut reader = Reader::new(&bytes[..]);
        assert_eq!(reader.next().unwrap().unwrap().tags.get("Event"), Some("Año Мир 🙂"));
        assert_eq!(reader.guessed_encoding(), None);
    }
}

#[test]
fn letters_that_are_lost_are_told() {
    let file = ["\u{feff}".as_bytes(), &encoded("Peña", WINDOWS_1252)].concat();
    assert_eq!(read(file).remarks()[0], Remark::LettersLost { encoding: "UTF-8" });
}

#[test]
fn any_line_ends_count_alike() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "% note\n[Event \"a\"]\n\n1. 32-28\n19-23 2. 31-27\n\x1a".replace('\n', end);
        assert_eq!(refusal(text).line(), 5);
    }
    assert_eq!(read(format!("1. 32-28 *\x1a{}", "\0".repeat(100))).plies(), 1);
}

#[test]
fn no_character_is_split_in_a_long_file() {
    let event = "é€🙂".repeat(5000);
    for text in [game(&event).replace('\n', "\r\n"), game(&event).replace('\n', " ")] {
        assert_eq!(events(text.repeat(20).as_bytes()), vec![event.clone(); 20]);
    }
}

#[test]
fn an_accent_late_in_a_long_file_is_read() {
    let plain = game(&"a".repeat(10_000)).repeat(300);
    let file = [plain.as_bytes(), &encoded("Almería", WINDOWS_1252)].concat();
    assert_eq!(events(&file[..]).last().unwrap(), "Almería");
}

#[test]
fn the_caller_may_name_the_encoding() {
    let file = encoded("Plzeň", WINDOWS_1250);
    let mut reader = Reader::new(&file[..]).with_encoding("cp1250").unwrap();
    assert_eq!(reader.next().unwrap().unwrap().tags.get("Event"), Some("Plzeň"));
    assert!(
        damas_pdn::ENCODINGS.iter().all(|name| Reader::new(&file[..]).with_encoding(name).is_ok())
    );
    assert!(Reader::new(&file[..]).with_encoding("klingon").is_err());
}

#[test]
fn binary_input_is_refused_even_if_it_never_ends() {
    let noise: Vec<u8> =
        (0..20_000_u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    assert!(matches!(refusal(&noise).fault(), Fault::Binary));
    assert_eq!(read_all(&noise).len(), 1);
    assert_eq!(Reader::new(std::io::repeat(0)).count(), 1);
}
