//! `damas`: Damas Gigantes Deluxe in the browser, the terminal and scripts.
//!
//! The command line is the interface; the code in this crate is internal.

// `println!` panics on a closed pipe, where `writeln!` and `?` end the program quietly.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod commands;
mod context;
mod diagram;
mod failure;
mod new_file;
mod output;
mod position;
mod storage;
mod usage;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use crate::commands::CommandLine;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let language = usage::language(&arguments);
    match usage::parse::<CommandLine>(&arguments, language).and_then(|line| line.run(language)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            let status = failure.report(language);
            // After a double click, Windows closes the window before the message can be read.
            if cfg!(windows) && arguments.len() == 1 && io::stdin().is_terminal() {
                output::note(&language.text("cli-press-enter"));
                let _ = io::stdin().read_line(&mut String::new());
            }
            status
        }
    }
}
