use damas_rules::{Color, Game, HouseRule, Outcome, Position, Reason, Rules, Variant};
use damas_text::Language::{self, English, Spanish};
use damas_text::find_variant;

/// `deluxe capture=huff`
fn rules(text: &str) -> Rules {
    let mut words = text.split(' ');
    let variant = find_variant(words.next().unwrap()).unwrap();
    let house_rules = words.map(|word| word.split_once('=').unwrap());
    house_rules
        .fold(variant.into(), |rules, (key, value)| rules.with_house_rule(key, value).unwrap())
}

#[test]
fn each_refusal_names_its_law_and_squares() {
    // The rules, the position, the actions of which the last is refused, and part of the reason.
    let cases = [
        "deluxe | W:W9,14:B19 | 9-13 | Comer es obligatorio: te toca comer con esta ficha (casilla 14)",
        "deluxe | W:W9,14,15:B19 | 9-13 | una de estas fichas (casilla 14 o 15)",
        "deluxe | W:W1:B5,14 | 1x10 | sale de 1 aún puede saltar desde 10",
        "deluxe | W:W9:B32 | 10-14 | La casilla 10 está vacía. Mueven las blancas.",
        "deluxe | W:W9:B32 | 32-28 | casilla 32 es del rival",
        "deluxe | W:W9,13:B32 | 9-13 | La casilla 13 está ocupada",
        "deluxe | W:W9:B32 | 9-5 | casilla 9 no puede ir hacia atrás",
        "deluxe | W:W14:B10 | 14x5 | casilla 14 no puede comer hacia atrás",
        "deluxe | W:WK1:B32 | 1-10 | la dama no vuela",
        "deluxe | W:W9:B32 | 9x13 | nada que comer entre 9 y 13",
        "deluxe | W:W9:B32 | 9-20 | casilla 9 no puede ir así a la casilla 20",
        "deluxe | W:W9:B32 | 9-33 | La casilla 33 no existe en este tablero, que va de la 1 a la 32",
        "deluxe | W:W9:B32 | a1-b2 | En la casilla a1 no se juega",
        "deluxe | W:W9:B32 | hola | «hola» no es una jugada",
        "deluxe | W:W9:B32 | 9-? | «?» no es una casilla",
        "deluxe | W:W9:B32 | demand | no se sopla",
        "deluxe | W:W9:B | 9-13 | ya ha terminado",
        "deluxe capture=huff | W:W9:B32 | demand | no se dejó nada sin comer",
        "deluxe capture=huff | W:W9,14:B19 | 9-13 huff:13 | Puedes soplar la ficha de la casilla 14",
        "deluxe kings=flying-stop | W:WK1:B10 | 1x19 | justo detrás",
        "spanish | W:W1,12:B5,14,15 | 12x19 | Ley de la cantidad",
        "spanish | W:W1,4:B5,K7 | 1x10 | Ley de la calidad: debes comer la dama",
        "czech | W:Wa1,Kg1:Bb2,f2 | a1xc3 | debes comer con ella (g1xe3",
        "italian | W:W22:BK18 | 22x13 | una ficha no puede comer a una dama",
        "russian | W:WKa1:Bc3,f4 | a1xd4 | debe caer donde pueda seguir comiendo: en e5",
        "international | W:WK4:B13,20,32,37 | 4x15 | Indica el camino completo: 4x",
    ];
    for case in cases {
        let [rules_text, fen, actions, reason] = case.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let rules = rules(rules_text);
        let mut game = Game::new(Position::from_fen(rules, fen).unwrap());
        let illegal =
            actions.split(' ').find_map(|action| game.play_text(action).err()).expect(case);
        let [spanish, english] =
            Language::ALL.map(|language| language.refusal(&illegal, game.position()));
        assert!(spanish.contains(reason), "{case}: {spanish}");
        assert!(!english.contains(['{', '$']) && !english.contains("refusal-"), "{english}");
    }
}

#[test]
fn an_illegal_move_in_a_file_tells_a_man_from_a_king() {
    for (piece, name) in [("10", "esta ficha"), ("K10", "esta dama")] {
        let pdn = format!("[Variant \"deluxe\"] [FEN \"W:W9,{piece}:B23\"] 1. 10-14 23-19 2. 9-13");
        let message = Spanish.pdn_error(&pdn.parse::<damas_pdn::Record>().unwrap_err());
        assert!(message.contains(name), "{message}");
    }
}

#[test]
fn each_bad_fen_names_its_fault() {
    let rules = Rules::default();
    for (fen, reason) in [
        ("X:W1", "not with \"X\""),
        ("W:Z1", "\"Z1\" is not a list"),
        ("W:W1:W2", "White's pieces are listed twice"),
        ("W:W9-1", "\"9-1\" is not a range"),
        ("W:W:B", "no pieces"),
        ("W:W5:B5", "Square 5 is listed twice"),
        ("W:W30:B20", "The man on 30"),
    ] {
        let message = English.fen_error(&Position::from_fen(rules, fen).unwrap_err(), &rules);
        assert!(message.contains(reason), "{fen}: {message}");
    }
}

#[test]
fn every_variant_house_rule_and_ending_has_words() {
    let mut ids = Vec::new();
    for variant in Variant::ALL {
        ids.extend(["", "-summary"].map(|suffix| format!("variant-{}{suffix}", variant.name())));
    }
    for rule in HouseRule::ALL {
        ids.push(format!("house-rule-{rule}"));
        ids.extend(rule.values().iter().map(|value| format!("house-rule-{rule}-{value}")));
    }
    ids.extend(Reason::ALL.iter().map(|reason| format!("outcome-{}", reason.name())));
    ids.retain(|id| Spanish.lookup(id).is_none());
    assert_eq!(ids, [""; 0]);
}

#[test]
fn giveaway_is_won_by_the_side_that_cannot_move() {
    let outcome = Outcome { winner: Some(Color::White), reason: Reason::Blocked };
    assert_eq!(English.outcome(outcome, &rules("deluxe")), "White wins: Black cannot move.");
    assert_eq!(English.outcome(outcome, &rules("giveaway")), "White wins by running out of moves.");
}

#[test]
fn variants_are_found_by_any_of_their_names() {
    for name in
        ["spanish", "SPANISH", "Españolas", "ESPAN\u{303}OLAS", "espanola", "damas españolas"]
    {
        assert_eq!(find_variant(name), Some(Variant::Spanish), "{name}");
    }
    assert_eq!(find_variant("internacional"), Some(Variant::International));
    for &variant in Variant::ALL {
        assert_eq!(find_variant(&Spanish.variant_name(variant)), Some(variant));
    }
    assert_eq!(["", "damas", "span"].map(find_variant), [None; 3]);
}

#[test]
fn misspelt_names_get_a_suggestion() {
    assert!(English.unknown_variant("rusian").ends_with("Did you mean \"russian\"?"));
    assert!(English.unknown_variant("xyz").contains("deluxe, "));
    let worded = |key, value| {
        English.rules_error(&Rules::default().with_house_rule(key, value).unwrap_err())
    };
    assert!(worded("captur", "huff").contains("Did you mean \"capture\"?"));
    assert!(worded("kings", "fling").contains("Did you mean \"flying\"?"));
}
