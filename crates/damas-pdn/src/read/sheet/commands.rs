//! The commands embedded in comments, such as `[%clk 0:04:59]`.

use std::time::Duration;

use damas_rules::{ByColor, Color};

use super::Token;
use crate::read::error::excerpt;

/// A comment's commands, then its text. Commands that mean nothing here stay in the text.
pub fn split(comment: &str) -> Vec<Token> {
    let (mut tokens, mut text, mut rest) = (Vec::new(), String::new(), comment);
    while let Some((before, after)) = rest.split_once("[%")
        && let Some((inside, after)) = after.split_once(']')
    {
        match command(inside) {
            Some(token) => {
                tokens.push(token);
                text.push_str(before);
            }
            None => text.push_str(&rest[..rest.len() - after.len()]),
        }
        rest = after;
    }
    text.push_str(rest);
    if !text.trim().is_empty() {
        tokens.push(Token::Comment(text.trim().to_owned()));
    }
    tokens
}

fn command(inside: &str) -> Option<Token> {
    let (name, value) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    let unreadable = || Token::Unreadable(excerpt(&format!("[%{inside}]")));
    match (name, value.trim()) {
        ("huff", square) => Some(square.parse().map_or_else(|_| unreadable(), Token::Huff)),
        ("demand", "") => Some(Token::Demand(None)),
        ("demand", undone) => {
            Some(undone.parse().map_or_else(|_| unreadable(), |text| Token::Demand(Some(text))))
        }
        ("clk" | "clock", times) if !times.is_empty() => clocks(times).map(Token::Clock),
        _ => None,
    }
}

/// `0:04:59`, or a time for each side as in `w0:04:59 B0:05:00`.
fn clocks(times: &str) -> Option<ByColor<Option<Duration>>> {
    let mut left = ByColor::default();
    for time in times.split_whitespace() {
        match (time.strip_prefix(['w', 'W']), time.strip_prefix(['b', 'B'])) {
            (Some(white), _) => left[Color::White] = Some(duration(white)?),
            (_, Some(black)) => left[Color::Black] = Some(duration(black)?),
            _ => left = ByColor { white: Some(duration(time)?), black: Some(duration(time)?) },
        }
    }
    Some(left)
}

fn duration(time: &str) -> Option<Duration> {
    let (whole, fraction) = time.split_once('.').unwrap_or((time, "0"));
    let fields: Vec<u16> =
        whole.split(':').map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let [hours, minutes @ ..60, seconds @ ..60] = fields[..] else { return None };
    let millis = format!("{fraction:0<3.3}").parse().ok()?;
    let seconds = u64::from(hours) * 3600 + u64::from(minutes * 60 + seconds);
    Some(Duration::from_secs(seconds) + Duration::from_millis(millis))
}
