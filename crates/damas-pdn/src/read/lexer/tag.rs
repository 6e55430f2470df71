//! Tags, well formed or not.

use super::{Lexeme, Lexer};

/// These are taken for tags even without their quotes.
const UNMISTAKABLE: [&str; 10] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "GameType", "Variant", "FEN"];

impl<'a> Lexer<'a> {
    pub fn is_at_tag(&self) -> bool {
        begins_tag(self.rest())
    }

    pub(super) fn tag(&mut self) -> Option<Lexeme<'a>> {
        let rest = self.rest();
        let (name, after_name) = split_name(rest)?;
        let found = match after_name.strip_prefix(is_quote) {
            Some(value) if after_name.starts_with('"') => {
                escaped_value(value).or_else(|| raw_value(value))
            }
            Some(value) => raw_value(value),
            None => unquoted_value(after_name),
        };
        let Some((value, after)) = found else {
            return Some(Lexeme::BadTag(self.take(self.line_length())));
        };
        self.take(rest.len() - after.len());
        Some(Lexeme::Tag { name, value })
    }

    /// A FEN by itself, as people paste one, stands for its tag.
    pub(super) fn bare_fen(&mut self) -> Option<Lexeme<'a>> {
        if !self.is_at_line_start() {
            return None;
        }
        let line = &self.rest()[..self.line_length()];
        let fen = line.strip_prefix("FEN").unwrap_or(line).trim_start_matches([':', ' ', '"']);
        let mut sections = fen.split(':').map(str::trim);
        let is_list = |section: &str| section.starts_with(['W', 'B', 'w', 'b']);
        let is_fen = matches!(sections.next()?, "W" | "B" | "?" | "w" | "b")
            && is_list(sections.next()?)
            // `b:b4` is a capture.
            && (fen.starts_with(['W', 'B', '?']) || is_list(sections.next()?));
        if !is_fen {
            return None;
        }
        let length = fen.find(['{', '"', '*']).or(fen.find(". ")).unwrap_or(fen.len());
        self.take(line.len() - fen[length..].trim_start_matches('"').len());
        Some(Lexeme::Tag { name: "FEN", value: fen[..length].trim().to_owned() })
    }

    fn is_at_line_start(&self) -> bool {
        let before = self.text[..self.at.offset].trim_end_matches([' ', '\t', '\u{feff}']);
        before.is_empty() || before.ends_with('\n')
    }
}

pub fn begins_tag(text: &str) -> bool {
    split_name(text.trim_start_matches([' ', '\t', '\u{feff}'])).is_some()
}

fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”')
}

/// A tag's name and what follows it, if the text begins with one.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let is_in_name = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-');
    let (name, after) = inside.split_at(inside.find(|letter| !is_in_name(letter))?);
    let value = after.trim_start();
    let is_tag = value.starts_with(is_quote)
        || (after.starts_with(' ') && UNMISTAKABLE.contains(&name) && !is_prose(name, value));
    (is_tag && !name.is_empty()).then_some((name, value))
}

/// `[White resigns]` is a remark on the game, not a player.
fn is_prose(name: &str, value: &str) -> bool {
    matches!(name, "White" | "Black") && value.starts_with(char::is_lowercase)
}

/// A value as the standard writes it, and the text after its tag.
fn escaped_value(text: &str) -> Option<(String, &str)> {
    let (mut value, mut rest) = (String::new(), text);
    loop {
        let (plain, special) = rest.split_at(rest.find(['"', '\\'])?);
        value.push_str(plain);
        let mut letters = special.chars();
        match (letters.next()?, letters.clone().next()) {
            ('"', _) => return Some((value, letters.as_str().trim_start().strip_prefix(']')?)),
            ('\\', Some('"' | '\\')) => value.extend(letters.next()),
            (other, _) => value.push(other),
        }
        rest = letters.as_str();
    }
}

/// A value with bare quotes or a final backslash, or one whose line lacks the quote or bracket.
fn raw_value(text: &str) -> Option<(String, &str)> {
    for (index, letter) in text.char_indices().chain([(text.len(), '\n')]) {
        if letter == '\n' {
            let line = text[..index].trim_end();
            return Some((line.strip_suffix(['"', ']'])?.to_owned(), &text[index..]));
        }
        if is_quote(letter)
            && let Some(after) =
                text[index + letter.len_utf8()..].trim_start_matches(' ').strip_prefix(']')
        {
            return Some((text[..index].to_owned(), after));
        }
    }
    None
}

fn unquoted_value(text: &str) -> Option<(String, &str)> {
    let (value, after) = text.split_at(text.find([']', '\n'])?);
    Some((value.trim_matches(['\'', ' ']).to_owned(), after.strip_prefix(']')?))
}
