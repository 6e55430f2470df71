//! The text of a game's link.

use damas_app::messages::letter::{BadLink, LONGEST_NAME, Letter, Word};
use damas_rules::{ByColor, Color, Game, HouseRule, Position, Rules, Variant};
use damas_store::Series;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// The manual's example, which every later version must go on reading.
const EXAMPLE: &str = "v1-aagtamjsgm2dknrxha4qaaiaaaaaaaaacnsgk3dvpbssay3bob2hk4tfhvuhkztgaabvk3tpaafi4f4tbgg76duxcwix5haaac7n376r";

/// What a link has before its `#`, at a generous length.
const ADDRESS: usize = 120;

fn example() -> Letter {
    let rules = Rules::default().with_house_rule("capture", "huff").unwrap();
    let mut game = Game::new(Position::start(rules));
    for action in ["10-14", "23-19", "9-13", "demand", "14x23", "21-17", "huff:28"] {
        game.play_text(action).unwrap();
    }
    Letter {
        series: "0123456789".to_owned(),
        earlier: Series::default(),
        sender: Color::White,
        names: ByColor { white: Some("Uno".to_owned()), black: None },
        game,
        word: Word::OffersDraw,
    }
}

/// Any variant under any house rules, and half of the time with the huff.
fn rules() -> impl Strategy<Value = Rules> {
    let settings = vec((select(HouseRule::ALL), any::<Index>()), 0..12);
    (select(Variant::ALL), settings, any::<bool>()).prop_map(|(variant, settings, has_huff)| {
        let chosen = settings.iter().map(|(rule, value)| (rule.key(), *value.get(rule.values())));
        chosen
            .chain(has_huff.then_some(("capture", "huff")))
            .fold(variant.into(), |rules: Rules, (key, value)| {
                rules.with_house_rule(key, value).unwrap_or(rules)
            })
    })
}

fn played(start: Position, choices: &[Index]) -> Game {
    let mut game = Game::new(start);
    for choice in choices {
        let mut actions = game.legal_actions();
        // Huffs and demands are few among the legal actions, so they get a share of their own.
        if game.can_demand() && choice.index(2) > 0 {
            actions.retain(|action| action.as_move().is_none());
            actions.reverse();
        }
        if !actions.is_empty() {
            game.play(choice.get(&actions)).unwrap();
        }
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_of_200_plies_fits_a_link_and_comes_back(
        rules in rules(),
        opening in vec(any::<Index>(), 0..3),
        choices in vec(any::<Index>(), 200),
        length in prop_oneof![0..200_usize, Just(200)],
        (sender, word) in (select(Color::ALL.to_vec()), select(Word::ALL.to_vec())),
        (white, black) in (proptest::option::of("[a-zñ🙂#<]{1,80}"), "[a-z]{1,9}"),
        score in any::<[u8; 3]>(),
    ) {
        let start = *played(Position::start(rules), &opening).position();
        let game = played(start, &choices[..length]);
        let [wins_white, wins_black, draws] = score.map(u32::from);
        let letter = Letter {
            earlier: Series { wins: ByColor { white: wins_white, black: wins_black }, draws },
            word: if game.outcome().is_some() { Word::Nothing } else { word },
            names: ByColor { white, black: Some(black) },
            sender,
            game,
            ..example()
        };
        let code = letter.code();
        prop_assert!(ADDRESS + code.len() < 1500, "{}", code.len());

        let again = Letter::read(&code).unwrap();
        prop_assert_eq!(again.game.start(), letter.game.start());
        prop_assert_eq!(again.game.actions(), letter.game.actions());
        prop_assert_eq!((again.sender, again.word), (letter.sender, letter.word));
        prop_assert_eq!((&again.series, again.earlier), (&letter.series, letter.earlier));
        let cut = |name: String| name[..name.floor_char_boundary(LONGEST_NAME)].to_owned();
        prop_assert_eq!(again.names, letter.names.map(|name| name.map(cut)));
    }
}

#[test]
fn the_format_does_not_change() {
    assert_eq!(example().code(), EXAMPLE);
    assert!(include_str!("../../../../docs/players/messages.md").contains(EXAMPLE));
}

#[test]
fn a_link_is_found_in_a_message_however_it_travelled() {
    let code = example().code();
    let (start, end) = code.split_at(40);
    for text in [
        format!("Te toca: https://example.org/damas/?/m#{code}. ¡Suerte! #damas"),
        format!("https://example.org/m#v1-aaaa\nhttps://example.org/m#{code}"),
        format!(" {start}\r\n{end}\n"),
        code.to_uppercase(),
    ] {
        assert_eq!(Letter::read(&text).unwrap().code(), code, "{text}");
    }
}

#[test]
fn a_link_that_is_cut_or_altered_anywhere_is_refused() {
    let code = example().code();
    for at in "v1-".len()..code.len() {
        assert!(matches!(Letter::read(&code[..at]), Err(BadLink::Cut)), "{at}");
        let other = if &code[at..=at] == "a" { "b" } else { "a" };
        let altered = format!("{}{other}{}", &code[..at], &code[at + 1..]);
        assert!(matches!(Letter::read(&altered), Err(BadLink::Cut | BadLink::Damaged)), "{at}");
    }
    assert!(matches!(Letter::read(&code.replacen('1', "2", 1)), Err(BadLink::Newer)));
    for text in ["", "hola", "https://example.org/m#", "#vale-si"] {
        assert!(matches!(Letter::read(text), Err(BadLink::Missing)), "{text}");
    }
}

#[test]
fn any_bytes_under_a_good_checksum_are_read_or_refused() {
    let bytes = data_encoding::BASE32_NOPAD.decode(EXAMPLE[3..].to_uppercase().as_bytes()).unwrap();
    let mut illegal = 0;
    for at in 2..bytes.len() - 4 {
        for value in [0, 1, 9, 0x7e, 0x7f, 0x80, 0x85, 0xfe, 0xff] {
            let mut body = bytes[..bytes.len() - 4].to_vec();
            body[at] = value;
            body.extend(crc32fast::hash(&body).to_be_bytes());
            match Letter::read(&format!("v1-{}", data_encoding::BASE32_NOPAD.encode(&body))) {
                Ok(letter) => {
                    assert_eq!(Letter::read(&letter.code()).unwrap().code(), letter.code())
                }
                Err(fault) => illegal += usize::from(matches!(fault, BadLink::Illegal { .. })),
            }
        }
    }
    assert!(illegal > 50, "{illegal}");
}

#[test]
fn a_series_that_no_archive_could_carry_is_refused() {
    let letter = Letter { series: "01234 678?".to_owned(), ..example() };
    assert!(matches!(Letter::read(&letter.code()), Err(BadLink::Damaged)));
}
