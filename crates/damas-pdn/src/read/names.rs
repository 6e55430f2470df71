//! The names that files give to tags, sides and variants.

use damas_rules::{Color, Variant};

/// Each standard tag, then its names in other languages.
const TAGS: &[(&str, &[&str])] = &[
    ("Event", &["dati", "evento", "torneo", "événement", "toernooi", "turnier", "турнир"]),
    ("Site", &["luogo", "lugar", "sitio", "local", "lieu", "plaats", "ort", "место"]),
    ("Date", &["anno", "data", "fecha", "datum", "дата"]),
    ("Round", &["turno", "ronda", "rodada", "ronde", "runde", "тур"]),
    ("White", &["bianco", "blancas", "brancas", "blancs", "wit", "weiss", "weiß", "белые"]),
    (
        "Black",
        &["nero", "negras", "pretas", "noirs", "zwart", "schwarz", "черные", "чёрные", "red"],
    ),
    ("Result", &["risultato", "resultado", "résultat", "uitslag", "ergebnis", "результат"]),
    ("Opening", &["apertura", "abertura", "ouverture", "eröffnung", "дебют"]),
    ("Variant", &["variante"]),
];

/// What a variant is called besides its own name, in lower case.
const VARIANTS: &[(Variant, &[&str])] = &[
    (Variant::International, &["internacionales", "internazionale", "internationaal", "polish"]),
    (Variant::English, &["american", "inglesas", "inglese"]),
    (Variant::Spanish, &["españolas", "española", "espanolas"]),
    (Variant::Italian, &["italiana", "italianas"]),
    (Variant::Portuguese, &["portuguesas", "clássicas"]),
    (Variant::Russian, &["rusas", "shashki", "русские"]),
    (Variant::Brazilian, &["brasileiras", "brasileñas", "бразильские"]),
    (Variant::Czech, &["česká", "ceska", "checas"]),
    (Variant::Canadian, &["canadiennes", "canadienses"]),
    (Variant::Frisian, &["fries", "frisonas"]),
    (Variant::Turkish, &["turcas"]),
    (Variant::Giveaway, &["antidraughts"]),
];

/// The standard name of a tag that has another letter case or language.
pub fn standard_tag(name: &str) -> Option<&'static str> {
    if matches!(name, "GameType" | "FEN") || TAGS.iter().any(|(standard, _)| *standard == name) {
        return None;
    }
    let name = name.to_lowercase();
    let fits = |(standard, others): &&(&str, &[&str])| {
        standard.eq_ignore_ascii_case(&name) || others.contains(&name.as_str())
    };
    TAGS.iter().find(fits).map(|(standard, _)| *standard)
}

/// The variant that some words mention. The last one counts: "American pool" is pool.
pub fn mentioned_variant(text: &str) -> Option<Variant> {
    text.to_lowercase().rsplit(|letter: char| !letter.is_alphabetic()).find_map(|word| {
        let other_name = VARIANTS.iter().find(|(_, names)| names.contains(&word));
        let own_name = || Variant::ALL.iter().copied().find(|variant| variant.name() == word);
        other_name.map(|(variant, _)| *variant).or_else(own_name)
    })
}

/// The side that a word in lower case names.
pub fn side_named(word: &str) -> Option<Color> {
    match standard_tag(word).unwrap_or(word) {
        "White" | "белых" => Some(Color::White),
        "Black" | "черных" | "чёрных" | "rojas" => Some(Color::Black),
        _ => None,
    }
}
