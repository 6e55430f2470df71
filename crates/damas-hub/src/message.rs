use std::fmt::{self, Display};
use std::str::FromStr;

/// One line, in either direction: `command name=value name="two words" flag`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    command: String,
    /// A flag has no value.
    arguments: Vec<(String, Option<String>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a quotation mark is never closed")]
pub struct UnclosedQuote;

impl Message {
    pub fn new(command: &str) -> Message {
        Message { command: command.to_owned(), arguments: Vec::new() }
    }

    /// The protocol has no escapes, so a value's quotation marks and line breaks are replaced.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Display) -> Message {
        let value = value.to_string().replace('"', "'").replace(['\r', '\n'], " ");
        self.arguments.push((name.to_owned(), Some(value)));
        self
    }

    #[must_use]
    pub fn with_flag(mut self, name: &str) -> Message {
        self.arguments.push((name.to_owned(), None));
        self
    }

    /// Empty for a blank line.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// An argument's value, which for a flag is empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.arguments.iter().rfind(|(known, _)| known == name)?;
        Some(value.as_deref().unwrap_or_default())
    }
}

impl FromStr for Message {
    type Err = UnclosedQuote;

    fn from_str(line: &str) -> Result<Message, UnclosedQuote> {
        let (command, mut rest) = split_before(line.trim(), char::is_whitespace);
        let mut message = Message::new(command);
        while !rest.is_empty() {
            let (name, after) = split_before(rest, |c| c.is_whitespace() || c == '=');
            let value;
            (value, rest) = match after.strip_prefix('=') {
                Some(text) => split_value(text).map(|(value, rest)| (Some(value), rest))?,
                None => (None, after),
            };
            message.arguments.push((name.to_owned(), value.map(str::to_owned)));
        }
        Ok(message)
    }
}

fn split_before(text: &str, ends: impl Fn(char) -> bool) -> (&str, &str) {
    let (word, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
    (word, rest.trim_start())
}

fn split_value(text: &str) -> Result<(&str, &str), UnclosedQuote> {
    let text = text.trim_start();
    let Some(quoted) = text.strip_prefix('"') else {
        return Ok(split_before(text, char::is_whitespace));
    };
    let (value, rest) = quoted.split_once('"').ok_or(UnclosedQuote)?;
    Ok((value, rest.trim_start()))
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needs_quotes = |value: &str| {
            value.is_empty() || value.contains(|c: char| c.is_whitespace() || c == '=')
        };
        f.write_str(&self.command)?;
        self.arguments.iter().try_for_each(|(name, value)| match value {
            None => write!(f, " {name}"),
            Some(value) if needs_quotes(value) => write!(f, " {name}=\"{value}\""),
            Some(value) => write!(f, " {name}={value}"),
        })
    }
}
