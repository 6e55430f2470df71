//! Fills clap's help from the catalogue. For `damas pdn check --variant NAME`, the ids are:
//!
//! | Id | Text |
//! |---|---|
//! | `help-pdn-check` | What the command does |
//! | `help-pdn-check-examples` | Its examples |
//! | `help-pdn-check-arg-variant`, or else `help-arg-variant` | The argument, by its field's name |
//! | `help-value-name`, if it exists | The translation of `NAME` |

use clap::builder::{StyledStr, Styles};
use clap::{Arg, ArgAction, Command};
use damas_text::Language;

pub fn localise(root: Command, language: Language) -> Command {
    let flag = |name, short, action| Arg::new(name).long(name).short(short).action(action);
    let root = root
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .max_term_width(100)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version));
    Page { language, path: Vec::new() }.fill(root)
}

/// The help of one command.
struct Page {
    language: Language,
    /// The command's names after `damas`.
    path: Vec<String>,
}

impl Page {
    fn fill(&self, command: Command) -> Command {
        let id = self.id();
        let command = command
            .about(self.language.text(&id))
            .long_about(None)
            .arg_required_else_help(false)
            .subcommand_help_heading(self.language.text("help-heading-commands"))
            .mut_args(|argument| self.describe(argument))
            .mut_subcommands(|subcommand| self.below(subcommand.get_name()).fill(subcommand));
        let usage = self.usage(&command);
        let template = format!(
            "{{about-with-newline}}\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            self.heading("help-heading-usage")
        );
        let examples = self.language.lookup(&format!("{id}-examples")).map(|examples| {
            let lines = examples.replace('\n', "\n  ");
            StyledStr::from(format!("{}\n  {lines}", self.heading("help-heading-examples")))
        });
        let command = command.override_usage(usage).help_template(template);
        examples.into_iter().fold(command, Command::after_help)
    }

    fn id(&self) -> String {
        if self.path.is_empty() {
            "help-damas".into()
        } else {
            format!("help-{}", self.path.join("-"))
        }
    }

    fn below(&self, name: &str) -> Self {
        Self { language: self.language, path: [&self.path[..], &[name.to_owned()]].concat() }
    }

    fn heading(&self, id: &str) -> String {
        let style = *Styles::default().get_header();
        format!("{style}{}:{style:#}", self.language.text(id))
    }

    fn usage(&self, command: &Command) -> String {
        let mut words = [&["damas".to_owned()], &self.path[..]].concat();
        words.push(format!("[{}]", self.language.text("help-value-options")));
        let placeholder = |name: &str, required| {
            if required { format!("<{name}>") } else { format!("[{name}]") }
        };
        for argument in command.get_positionals() {
            let repeats = matches!(argument.get_action(), ArgAction::Append);
            let word = placeholder(&value_name(argument), argument.is_required_set());
            words.push(if repeats { format!("{word}...") } else { word });
        }
        if command.has_subcommands() {
            let name = self.language.text("help-value-command");
            words.push(placeholder(&name, command.is_subcommand_required_set()));
        }
        words.join(" ")
    }

    fn describe(&self, argument: Arg) -> Arg {
        let language = self.language;
        let name = argument.get_id().as_str().replace('_', "-");
        let mut help = language
            .lookup(&format!("{}-arg-{name}", self.id()))
            .unwrap_or_else(|| language.text(&format!("help-arg-{name}")));
        let heading = if argument.is_positional() {
            language.text("help-heading-arguments")
        } else if argument.is_global_set() || name == "version" {
            language.text("help-heading-general")
        } else {
            language.text("help-heading-options")
        };
        let argument = argument.help_heading(heading).long_help(None);
        if !argument.get_action().takes_values() {
            return argument.help(help);
        }
        for remark in self.remarks(&argument) {
            help.push_str(&format!(" [{remark}]"));
        }
        let english = value_name(&argument);
        let id = format!("help-value-{}", english.to_lowercase().replace(['=', '_'], "-"));
        argument
            .help(help)
            .value_name(language.lookup(&id).unwrap_or(english))
            .hide_default_value(true)
            .hide_possible_values(true)
            .hide_env(true)
    }

    /// The choices and the default, which clap would label in English.
    fn remarks(&self, argument: &Arg) -> Vec<String> {
        let mut remarks = Vec::new();
        let choices = argument.get_possible_values();
        let names: Vec<_> = choices.iter().map(|choice| choice.get_name()).collect();
        if !names.is_empty() && !argument.is_hide_possible_values_set() {
            remarks
                .push(self.language.format("help-choices", &[("values", names.join(", ").into())]));
        }
        if let [default] = argument.get_default_values() {
            let value = default.to_string_lossy();
            remarks.push(self.language.format("help-default", &[("value", value.into())]));
        }
        remarks
    }
}

fn value_name(argument: &Arg) -> String {
    match argument.get_value_names() {
        Some([name, ..]) => name.to_string(),
        _ => argument.get_id().as_str().to_uppercase(),
    }
}
