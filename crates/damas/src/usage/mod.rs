//! Reads the command line, with help and usage errors in the user's language.

mod errors;
mod help;
mod values;

use std::ffi::OsString;
use std::io::Write;

use clap::error::ErrorKind;
use clap::{Command, Parser};
use damas_text::Language;

pub use self::values::number_in;
use crate::failure::Failure;

/// The language of `--lang`, or else the system's. It is needed before parsing, to word the help.
pub fn language(arguments: &[OsString]) -> Language {
    let mut words =
        arguments.iter().map(|word| word.to_str().unwrap_or("")).take_while(|&word| word != "--");
    let mut chosen = None;
    while let Some(word) = words.next() {
        let tag = if word == "--lang" { words.next() } else { word.strip_prefix("--lang=") };
        chosen = tag.and_then(Language::from_tag).or(chosen);
    }
    chosen.unwrap_or_else(|| Language::preferred(sys_locale::get_locales()))
}

/// `P`'s commands and arguments, described in `language`.
pub fn command<P: Parser>(language: Language) -> Command {
    help::localise(P::command(), language)
}

pub fn parse<P: Parser>(arguments: &[OsString], language: Language) -> Result<P, Failure> {
    let mut command = command::<P>(language);
    let parsed = command.try_get_matches_from_mut(arguments);
    match parsed.and_then(|matches| P::from_arg_matches(&matches)) {
        Ok(parsed) => Ok(parsed),
        Err(error)
            if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            write!(anstream::stdout(), "{}", error.render().ansi())?;
            Err(Failure::Answered)
        }
        Err(error) => {
            let (path, failed) = deepest_command(&command, arguments);
            let see_help = language.format("usage-see-help", &[("command", path.into())]);
            Err(Failure::Usage(format!("{}\n{see_help}", errors::word(&error, failed, language))))
        }
    }
}

/// The deepest command that the arguments name, with its path, such as `damas pdn check`.
fn deepest_command<'c>(mut command: &'c Command, arguments: &[OsString]) -> (String, &'c Command) {
    let mut path = vec![command.get_name()];
    for word in arguments.iter().skip(1) {
        if let Some(subcommand) = command.find_subcommand(word) {
            command = subcommand;
            path.push(command.get_name());
        }
    }
    (path.join(" "), command)
}
