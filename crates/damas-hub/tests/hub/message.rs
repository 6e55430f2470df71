use damas_hub::{Message, UnclosedQuote};

#[test]
fn reads_values_quotes_and_flags_however_they_are_spaced() {
    let message: Message = "  pos start\tpos = Wee moves=\"1-5 a=b\" none=\"\"\r".parse().unwrap();
    assert_eq!(message.command(), "pos");
    assert_eq!(
        ["start", "pos", "moves", "none", "absent"].map(|name| message.get(name)),
        [Some(""), Some("Wee"), Some("1-5 a=b"), Some(""), None]
    );
    assert_eq!(message.to_string(), r#"pos start pos=Wee moves="1-5 a=b" none="""#);
}

#[test]
fn refuses_only_an_unclosed_quote() {
    assert_eq!("pos moves=\"1-5".parse::<Message>(), Err(UnclosedQuote));
    for odd in ["", "=", "go = = =", "go a=", "go \"", "go ñ=é"] {
        assert!(odd.parse::<Message>().is_ok(), "{odd}");
    }
}

#[test]
fn a_value_cannot_break_out_of_its_quotes_or_its_line() {
    let message = Message::new("error").with("message", "a\" b\ndone");
    assert_eq!(message.to_string(), r#"error message="a' b done""#);
}
