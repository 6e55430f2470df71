//! Tags, well formed or not.

use super::{Lexeme, Lexer};
use crate::read::names::{side_named, standard_tag};

/// These, in any language, are taken for tags even without their quotes.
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
            return Some(self.bad_tag());
        };
        self.take(rest.len() - after.len());
        Some(Lexeme::Tag { name, value })
    }

    /// The moves may follow on its line, if that is of an ordinary length.
    fn bad_tag(&mut self) -> Lexeme<'a> {
        let length = self.line_length();
        let text = if length == self.line().len() { self.prose() } else { self.take(length) };
        Lexeme::BadTag(text.trim_end())
    }

    /// Whatever stands in brackets among a game's tags, such as `[WhiteRating 2004]`.
    pub fn loose_tag(&mut self) -> Lexeme<'a> {
        let Some(close) = self.line().find(']') else { return self.bad_tag() };
        let text = self.take(close + 1);
        let inside = text[1..close].trim();
        let (name, value) = inside.split_once([' ', ':', '=']).unwrap_or((inside, ""));
        let value = value.trim_matches([' ', '\'', '"']);
        let is_among_tags = self.rest().trim_start().starts_with('[');
        if !name.is_empty()
            && name.chars().all(is_in_name)
            && (is_among_tags || !is_prose(name, value))
        {
            Lexeme::Tag { name, value: value.to_owned() }
        } else {
            Lexeme::BadTag(text)
        }
    }

    /// Whether a FEN comes next, by itself as people paste one, or after a label such as "12."
    pub fn is_at_bare_fen(&self) -> bool {
        let mut sections = fen_start(self.rest()).splitn(3, ':').map(str::trim_start);
        let is_list =
            |section: Option<&str>| section.is_some_and(|s| s.starts_with(['W', 'B', 'w', 'b']));
        let is_fen = match fen_start(self.rest()).as_bytes() {
            [b'W' | b'B' | b'?', b':', ..] | [b'W' | b'B' | b'?', b' ', b':', ..] => {
                is_list(sections.nth(1))
            }
            // `b:b4` is a capture.
            [b'w' | b'b', b':', ..] => {
                is_list(sections.nth(1).filter(|list| !list.contains('\n')))
                    && is_list(sections.next())
            }
            _ => false,
        };
        let label = || self.before(self.at).strip_suffix(['.', ')', ':']);
        is_fen
            && (self.begins_line(self.at)
                || label().is_some_and(|it| it.ends_with(char::is_numeric)))
    }

    /// It stands for its tag.
    pub(super) fn bare_fen(&mut self) -> Option<Lexeme<'a>> {
        if !self.is_at_bare_fen() {
            return None;
        }
        let line = self.line();
        let fen = fen_start(line);
        let length = fen_length(fen);
        self.take(line.len() - fen[length..].trim_start_matches('"').len());
        Some(Lexeme::Tag { name: "FEN", value: fen[..length].trim().to_owned() })
    }
}

fn fen_start(text: &str) -> &str {
    text.strip_prefix("FEN").unwrap_or(text).trim_start_matches([':', ' ', '"'])
}

/// A FEN may have spaces, but a space after a square that no other square follows ends it.
fn fen_length(line: &str) -> usize {
    let fen = &line[..line.find(['{', '"', '*']).or(line.find(". ")).unwrap_or(line.len())];
    let last_list = fen.match_indices(':').nth(1).map_or(fen.len(), |(at, _)| at);
    let ends_it = |&at: &usize| {
        let is_joined = |after: &str| {
            let range =
                after.strip_prefix("- ").is_some_and(|end| end.starts_with(char::is_numeric));
            range || after.starts_with([',', ':'])
        };
        at > last_list
            && fen[..at].ends_with(char::is_numeric)
            && !is_joined(fen[at..].trim_start())
    };
    fen.match_indices([' ', '\t']).map(|(at, _)| at).find(ends_it).unwrap_or(fen.len())
}

pub fn begins_tag(text: &str) -> bool {
    split_name(text.trim_start_matches([' ', '\t', '\u{feff}'])).is_some()
}

fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”')
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-')
}

/// A tag's name and what follows it, if the text begins with one.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, after) = inside.split_at(inside.find(|letter| !is_in_name(letter))?);
    let value = after.trim_start();
    if name.is_empty() || value.starts_with(is_quote) {
        return Some((name, value)).filter(|_| !name.is_empty());
    }
    let is_known = UNMISTAKABLE.contains(&name) || standard_tag(name).is_some();
    // `[White Elo "2004"]` names no player.
    let (second_word, quoted) = value.split_at(value.find(|letter| !is_in_name(letter))?);
    let ends_the_tag =
        |value: &str| value.split_once('"').is_some_and(|(_, end)| end.starts_with(']'));
    if is_known && quoted.strip_prefix(" \"").is_some_and(ends_the_tag) {
        return Some((&inside[..inside.len() - value.len() + second_word.len()], &quoted[1..]));
    }
    (is_known && after.starts_with(' ') && !is_prose(name, value)).then_some((name, value))
}

/// `[White resigns]` is a remark on the game, not a player.
fn is_prose(name: &str, value: &str) -> bool {
    let is_side = side_named(&name.to_lowercase()).is_some();
    name.starts_with(char::is_lowercase) || (is_side && value.starts_with(char::is_lowercase))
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
