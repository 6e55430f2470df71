//! What the other program can do wrong.

use std::time::Duration;

use damas_hub::dxp::{self, BadMessage, Message};
use damas_text::Language;

use crate::output::excerpt;

pub enum Fault {
    Closed,
    Silent(Duration),
    Cut { text: String },
    TooLong { limit: usize },
    Bad { text: String, cause: BadMessage },
    Unexpected(Box<Message>),
    IllegalMove { text: String, fen: String },
    Refused { code: u8 },
}

impl Fault {
    pub fn wording(&self, language: Language) -> String {
        match self {
            Self::Closed => language.text("dxp-closed"),
            Self::Silent(time) => {
                language.format("dxp-silent", &[("seconds", time.as_secs().into())])
            }
            Self::Cut { text } => language.format("dxp-cut", &[("text", text.into())]),
            Self::TooLong { limit } => language.format("dxp-too-long", &[("limit", limit.into())]),
            Self::Bad { text, cause } => language.format(
                "dxp-bad-message",
                &[("text", text.into()), ("cause", cause_of(cause, language).into())],
            ),
            Self::Unexpected(message) => {
                language.format("dxp-unexpected", &[("text", excerpt(&message.to_string()).into())])
            }
            Self::IllegalMove { text, fen } => {
                language.format("dxp-illegal-move", &[("move", text.into()), ("fen", fen.into())])
            }
            Self::Refused { code } => language.format("dxp-refused", &[("code", code.into())]),
        }
    }
}

fn cause_of(cause: &BadMessage, language: Language) -> String {
    match cause {
        BadMessage::UnknownKind => language.text("dxp-unknown-kind"),
        BadMessage::Short { length } => language.format("dxp-short", &[("length", length.into())]),
        BadMessage::Field { column } => {
            language.format("dxp-bad-field", &[("column", column.into())])
        }
        BadMessage::Version => language.text("dxp-bad-version"),
        BadMessage::Setup(error) => language.setup_error(error, &dxp::rules()),
    }
}
