use damas_text::Language::{self, English, Spanish};
use serde_json::{Value, json};

#[test]
fn the_first_known_language_is_preferred_and_spanish_is_the_fallback() {
    assert_eq!(Language::preferred(["fr-FR", "EN_gb.UTF-8", "es"]), English);
    assert_eq!(Language::preferred(["es-419;q=0.9", "en"]), Spanish);
    assert_eq!(Language::preferred(["C", "", "eng"]), Spanish);
}

#[test]
fn plurals_follow_the_number() {
    let missing = |count: u8| {
        English.format("usage-missing", &[("count", count.into()), ("arguments", "X".into())])
    };
    assert_eq!(missing(1), "An argument is missing: X.");
    assert_eq!(missing(2), "Some arguments are missing: X.");
}

#[test]
fn the_browser_gets_text_variables_and_selects() {
    let catalogue: Value = serde_json::from_str(English.catalogue_json()).unwrap();
    assert_eq!(catalogue["help-heading-usage"], "Usage");
    assert_eq!(
        catalogue["usage-missing"],
        json!([
            {
                "select": "count",
                "variants": {"one": "An argument is missing", "other": "Some arguments are missing"},
                "default": "other",
            },
            ": ", {"var": "arguments"}, ".",
        ])
    );
}
