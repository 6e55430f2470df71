//! Help, languages and usage errors.

use crate::support::{Damas, Run, damas};

/// The help of the command at `path` and of every command below it.
fn help_pages(path: &[&str], language: &str) -> Vec<(String, String)> {
    let page = damas(&[path, &["--help", "--lang", language]].concat()).success();
    let subcommands = page
        .lines()
        .skip_while(|line| !["Commands:", "Órdenes:"].contains(line))
        .skip(1)
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    let mut pages: Vec<_> =
        subcommands.flat_map(|name| help_pages(&[path, &[name]].concat(), language)).collect();
    pages.push((path.join(" "), page));
    pages
}

#[test]
fn every_command_has_help_and_examples_in_both_languages() {
    for (language, examples) in [("es", "Ejemplos:"), ("en", "Examples:")] {
        let pages = help_pages(&[], language);
        assert!(pages.len() > 1);
        for (path, page) in pages {
            assert!(!page.contains("help-"), "`damas {path}` lacks a message:\n{page}");
            let is_group = page.contains("<COMMAND>") || page.contains("<ORDEN>");
            assert!(is_group || page.contains(examples), "`damas {path}` lacks examples");
            if language == "es" {
                for english in ["Usage", "Options", "OPTIONS", "default", "possible", "Print"] {
                    assert!(!page.contains(english), "`damas {path}` has English:\n{page}");
                }
            }
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_chooses_the_language_and_spanish_is_the_fallback() {
    let program = Damas::new();
    for (locale, word) in
        [("en_US.UTF-8", "Usage:"), ("es_MX", "Uso:"), ("de_DE", "Uso:"), ("C", "Uso:")]
    {
        let help = Run::of(program.command(&["--help"]).env("LC_ALL", locale), b"").success();
        assert!(help.contains(word), "{locale}: {help}");
    }
}

#[test]
fn a_misspelt_command_gets_a_suggestion() {
    assert_eq!(
        damas(&["--lang=es", "hepl"]).failure(2),
        "error: No existe la orden «hepl». ¿Querías decir «help»?\nMás información: damas --help\n"
    );
}

#[test]
fn an_option_without_its_command_gets_the_command() {
    assert!(damas(&["--lan"]).failure(2).contains("Did you mean \"serve --lan\"?"));
}

#[test]
fn control_characters_in_arguments_never_reach_the_terminal() {
    let message = damas(&["\x1b[2Jboo"]).failure(2);
    assert!(message.contains("boo") && !message.contains('\x1b'), "{message}");
}

#[test]
fn completions_offer_commands_variants_and_house_rules() {
    for shell in ["bash", "zsh", "fish"] {
        let script = damas(&["completions", shell]).success();
        for word in ["perft", "international", "capture=huff"] {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let program = Damas::new();
    for arguments in [&["show"][..], &["--help"], &["completions", "bash"], &["perft", "1"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = program.command(arguments).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..]),
            "{arguments:?}"
        );
    }
}
