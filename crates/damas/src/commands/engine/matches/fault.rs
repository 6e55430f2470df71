//! What can go wrong in a match, worded when the language is at hand.

use std::io;

use damas_text::Language;

use crate::failure::io_cause;
use crate::output::printable;

#[derive(Debug)]
pub struct Fault {
    id: &'static str,
    arguments: Vec<(&'static str, String)>,
    cause: Option<Cause>,
}

#[derive(Debug)]
enum Cause {
    Fault(Box<Fault>),
    Io(io::Error),
}

impl Fault {
    /// The catalogue's message `id`.
    pub fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new(), cause: None }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.arguments.push((name, printable(&value.to_string())));
        self
    }

    /// For a message that has a `$cause`.
    pub fn because(self, cause: Fault) -> Self {
        Self { cause: Some(Cause::Fault(cause.into())), ..self }
    }

    pub fn file(path: impl ToString, error: io::Error) -> Self {
        Self { cause: Some(Cause::Io(error)), ..Self::new("cli-file-failed").with("path", path) }
    }

    pub fn wording(&self, language: Language) -> String {
        let cause = self.cause.as_ref().map(|cause| match cause {
            Cause::Fault(fault) => ("cause", fault.wording(language).into()),
            Cause::Io(error) => ("cause", io_cause(error, language).into()),
        });
        let arguments = self.arguments.iter().map(|(name, text)| (*name, text.into()));
        language.format(self.id, &arguments.chain(cause).collect::<Vec<_>>())
    }
}

/// Reads the value of the key `name`.
pub fn number<N>(name: &str, text: &str, range: std::ops::RangeInclusive<N>) -> Result<N, Fault>
where
    N: std::str::FromStr + PartialOrd + std::fmt::Display + Clone,
{
    crate::usage::number_in(range)(text).map_err(|bounds| {
        let fault = Fault::new("hub-bad-number").with("name", name).with("text", text);
        fault.with("least", bounds.least).with("most", bounds.most)
    })
}
