//! `damas rules`, and the arguments that choose the rules.

use crate::support::damas;

#[test]
fn every_variant_and_house_rule_is_listed() {
    let listing = damas(&["rules"]).success();
    assert!(listing.contains("  frysk ") && listing.contains("  kings=flying-stop "), "{listing}");
}

#[test]
fn the_rules_in_force_include_the_house_rules() {
    let arguments = ["rules", "--lang", "es", "--variant", "ESPAÑOLAS", "--rule", "capture=huff"];
    let rules = damas(&arguments).success();
    assert!(rules.contains("te pueden soplar") && rules.contains("La dama: vuela"), "{rules}");
}

#[test]
fn misspelt_names_get_a_suggestion() {
    assert!(damas(&["show", "--variant", "spansh"]).failure(1).contains("\"spanish\"?"));
    assert!(damas(&["show", "--rule", "king=flying"]).failure(1).contains("\"kings\"?"));
    assert!(damas(&["show", "--rule", "huff"]).failure(2).contains("KEY=VALUE"));
    assert!(damas(&["show", "--varient", "pool"]).failure(2).contains("\"--variant\"?"));
}

#[test]
fn a_house_rule_that_makes_no_sense_is_refused_with_the_reason() {
    let message = damas(&["show", "--variant", "turkish", "--rule", "board=10"]).failure(1);
    assert!(message.contains("only on its own board"), "{message}");
}
