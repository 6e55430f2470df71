//! The settings that `hub` declares and `set-param` changes.

use std::fmt::Display;
use std::ops::RangeInclusive;

use damas_engine::{Level, Tables};
use damas_hub::Message;
use damas_rules::{HouseRule, Rules, Variant};

use super::fault::{Fault, number};
use super::rules::{AS_THE_VARIANT, RulesChoice};
use crate::commands::engine::resources::{
    DEFAULT_HASH_MEGABYTES, HASH_MEGABYTES, LINES, TABLE_PIECES, THREADS,
};

const SKILLS: RangeInclusive<u8> = 1..=Level::TOP.number();
/// What clients written for Scan call the variants.
const OTHER_NAMES: [(&str, Variant); 3] = [
    ("normal", Variant::International),
    ("bt", Variant::Breakthrough),
    ("losing", Variant::Giveaway),
];

pub struct Parameters {
    pub choice: RulesChoice,
    pub hash_megabytes: usize,
    pub threads: usize,
    pub lines: usize,
    pub skill: Level,
    pub book: bool,
    table_pieces: Option<u32>,
}

impl Parameters {
    pub fn new(choice: RulesChoice) -> Parameters {
        Parameters {
            choice,
            hash_megabytes: DEFAULT_HASH_MEGABYTES,
            threads: 1,
            lines: 1,
            skill: Level::TOP,
            book: false,
            table_pieces: None,
        }
    }

    pub fn rules(&self) -> Rules {
        self.choice.rules()
    }

    pub fn table_pieces(&self) -> u32 {
        self.table_pieces.unwrap_or_else(|| Tables::automatic_pieces(&self.rules()))
    }

    pub fn declarations(&self) -> Vec<Message> {
        let variants: Vec<_> = Variant::ALL.iter().map(|variant| variant.name()).collect();
        let mut declarations = vec![
            declaration("variant", self.rules().variant().name(), "enum")
                .with("values", variants.join(" ")),
            whole_number("hash", self.hash_megabytes, HASH_MEGABYTES),
            whole_number("threads", self.threads, THREADS),
            whole_number("tables", self.table_pieces(), TABLE_PIECES),
            whole_number("lines", self.lines, LINES),
            whole_number("skill", self.skill.number(), SKILLS),
            declaration("book", self.book, "bool"),
        ];
        declarations.extend(HouseRule::ALL.iter().map(|&rule| {
            let values = [&[AS_THE_VARIANT], rule.values()].concat().join(" ");
            declaration(rule.key(), self.choice.value(rule), "enum").with("values", values)
        }));
        declarations
    }

    pub fn set(&mut self, line: &Message) -> Result<(), Fault> {
        let argument = |name| line.get(name).ok_or(Fault::MissingArgument { name });
        let (name, value) = (argument("name")?, argument("value")?);
        match name {
            "variant" => {
                self.choice = self.choice.with_variant(variant(value)?).map_err(Fault::BadRules)?
            }
            "hash" => self.hash_megabytes = number(name, value, HASH_MEGABYTES)?,
            "threads" => self.threads = number(name, value, THREADS)?,
            "tables" => self.table_pieces = Some(number(name, value, TABLE_PIECES)?),
            "lines" => self.lines = number(name, value, LINES)?,
            "skill" => self.skill = Level::new(number(name, value, SKILLS)?).unwrap_or(Level::TOP),
            "book" => {
                let fault = |_| Fault::NotTrueOrFalse { name: name.into(), text: value.into() };
                self.book = value.parse().map_err(fault)?;
            }
            // Clients set it on any engine.
            "ponder" => {}
            _ => {
                let rule =
                    name.parse().map_err(|_| Fault::UnknownParameter { name: name.to_owned() })?;
                self.choice = self.choice.with_rule(rule, value).map_err(Fault::BadRules)?;
            }
        }
        Ok(())
    }
}

fn variant(name: &str) -> Result<Variant, Fault> {
    let known_otherwise = OTHER_NAMES.iter().find(|&&(other, _)| other == name);
    (known_otherwise.map(|&(_, variant)| variant))
        .or_else(|| damas_text::find_variant(name))
        .ok_or_else(|| Fault::UnknownVariant { name: name.to_owned() })
}

fn declaration(name: &str, value: impl Display, kind: &str) -> Message {
    Message::new("param").with("name", name).with("value", value).with("type", kind)
}

fn whole_number<N: Display>(name: &str, value: N, range: RangeInclusive<N>) -> Message {
    declaration(name, value, "int").with("min", range.start()).with("max", range.end())
}
