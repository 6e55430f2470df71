//! The commands. Their help is in the catalogue, under the ids that `usage::help` describes.

mod coach;
mod completions;
mod engine;
mod help;
mod library;
mod pdn;
mod perft;
mod play;
mod rules;
mod serve;
mod show;
mod tables;

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use damas_text::Language;

use crate::context::Context;
use crate::failure::Failure;

#[derive(Parser)]
#[command(name = "damas", bin_name = "damas", version)]
pub struct CommandLine {
    // Only checked here: `usage::language` has read it already.
    #[arg(long, global = true, value_parser = Language::ALL.map(Language::code), ignore_case = true)]
    #[arg(overrides_with = "lang")]
    lang: Option<String>,
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Arguments),
    #[command(flatten)]
    Serve(serve::Command),
    Rules(rules::Arguments),
    Show(show::Arguments),
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    Coach(coach::Command),
    #[command(flatten)]
    Pdn(pdn::Command),
    Library(library::Arguments),
    #[command(flatten)]
    Tables(tables::Command),
    Perft(perft::Arguments),
    Completions(completions::Arguments),
    Help(help::Arguments),
}

impl CommandLine {
    pub fn run(self, language: Language) -> Result<(), Failure> {
        let from_environment = std::env::var_os("DAMAS_DATA").filter(|folder| !folder.is_empty());
        let chosen_data_folder = self.data.or(from_environment.map(PathBuf::from));
        let language_was_chosen = self.lang.is_some();
        let context = &Context { language, language_was_chosen, chosen_data_folder };
        match self.command {
            None => serve::run_default(context),
            Some(Command::Play(arguments)) => arguments.run(context),
            Some(Command::Serve(command)) => command.run(context),
            Some(Command::Rules(arguments)) => arguments.run(context),
            Some(Command::Show(arguments)) => arguments.run(context),
            Some(Command::Engine(command)) => command.run(context),
            Some(Command::Coach(command)) => command.run(context),
            Some(Command::Pdn(command)) => command.run(context),
            Some(Command::Library(arguments)) => arguments.run(context),
            Some(Command::Tables(command)) => command.run(context),
            Some(Command::Perft(arguments)) => arguments.run(context),
            Some(Command::Completions(arguments)) => arguments.run(context),
            Some(Command::Help(arguments)) => arguments.run(context),
        }
    }
}
