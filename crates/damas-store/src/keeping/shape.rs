//! The terms in which a table is declared.

use damas_rules::Variant;
use rusqlite::types::Value;

use crate::is_secret;

/// The year 3000, in milliseconds. It bounds the games' time line too.
const LAST_DATE: i64 = 32_503_680_000_000;
const LONGEST_NAME: usize = 80;
/// In place of a token that is somebody else's.
pub const AWAY: &str = "away";

pub struct Table {
    pub name: &'static str,
    pub role: Role,
    /// How many rows loading may bring it to: in one thing for a part, in one profile for a fact,
    /// and otherwise in one browser.
    pub most: u32,
    /// The SQL that orders its rows, oldest first.
    pub order: &'static str,
    pub columns: &'static [Column],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Profile,
    Settings,
    /// Has an id that is unique among everybody's. `owned` is the SQL that says whether a row is
    /// the browser `?1`'s.
    Thing {
        owned: &'static str,
    },
    /// Follows a thing, and is stored together with it.
    Part {
        of: &'static str,
    },
    /// Likewise, but too many for one transaction. The thing's column `size` bounds them. The
    /// thing is hidden until the SQL `release` shows the one with key `?1`.
    Bulk {
        of: &'static str,
        size: &'static str,
        release: &'static str,
    },
    /// Is added unless its primary key is there already.
    Fact,
}

pub struct Column {
    pub name: &'static str,
    pub kind: Kind,
    /// SQL that gives what the browser `?1` may take with it, if that is not just the column.
    pub packed_as: Option<&'static str>,
    /// Otherwise it is only in the archive.
    pub is_stored: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    // These are not in the archive.
    /// The browser that loads it.
    Browser,
    /// The key of the thing that it follows, or its id if it has none.
    Parent,
    /// Counts a thing's parts from 1, and a profile's facts from 0.
    Place,
    /// Takes its default, or is worked out again.
    Local,

    // Any of these may be null, where its table allows.
    /// Never another visitor's: if it is taken, the thing gets a new one.
    Id,
    /// Proves that the thing with that id is the loader's.
    Secret,
    /// A secret, or [`AWAY`].
    Token,
    /// The id of a thing of that table, which came earlier in the archive.
    Reference(&'static str),
    Profile,
    /// Likewise, but null stands for the first profile.
    ProfileOrFirst,
    /// One line, as a person typed it.
    Name,
    /// Of at most so many bytes.
    Text(usize),
    /// Likewise, and the ids in it follow the things that get new ones.
    Mentions(usize),
    OneOf(&'static [&'static str]),
    Variant,
    /// So many letters and digits.
    Code(usize),
    Between(i64, i64),
    /// Milliseconds: a date, or a length of time.
    Millis,
    /// On a game's time line.
    Moment,
}

pub const fn column(name: &'static str, kind: Kind) -> Column {
    Column { name, kind, packed_as: None, is_stored: true }
}

impl Column {
    pub const fn packed_as(self, sql: &'static str) -> Self {
        Self { packed_as: Some(sql), ..self }
    }

    pub const fn unstored(self) -> Self {
        Self { is_stored: false, ..self }
    }

    pub fn travels(&self) -> bool {
        !matches!(self.kind, Kind::Browser | Kind::Parent | Kind::Place | Kind::Local)
    }
}

impl Table {
    pub fn column_of(&self, kind: Kind) -> Option<&'static str> {
        self.columns.iter().find(|column| column.kind == kind).map(|column| column.name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.columns.iter().any(|column| column.name == name)
    }

    /// What its parts refer to.
    pub fn key(&self) -> &'static str {
        if self.has("key") { "key" } else { "id" }
    }

    /// SQL that says whether a row is the browser `?1`'s, given that any thing that it follows is.
    pub fn owned(&self) -> &'static str {
        match self.role {
            Role::Thing { owned } => owned,
            _ if self.column_of(Kind::Browser).is_some() => "browser = ?1",
            _ => "?1 IS NOT NULL",
        }
    }

    pub fn parent(&self) -> Option<&'static str> {
        match self.role {
            Role::Part { of } | Role::Bulk { of, .. } => Some(of),
            _ => None,
        }
    }
}

impl Kind {
    pub fn allows(self, value: &Value) -> bool {
        match (self, value) {
            (_, Value::Null) => self != Self::Id,
            (Self::Id | Self::Secret | Self::Reference(_), Value::Text(text)) => is_secret(text),
            (Self::Token, Value::Text(text)) => text == AWAY || is_secret(text),
            (Self::Name | Self::Profile | Self::ProfileOrFirst, Value::Text(text)) => {
                text.chars().count() <= LONGEST_NAME && !text.contains(char::is_control)
            }
            (Self::Text(most) | Self::Mentions(most), Value::Text(text)) => text.len() <= most,
            (Self::OneOf(words), Value::Text(text)) => words.contains(&text.as_str()),
            (Self::Variant, Value::Text(text)) => {
                text.parse().is_ok_and(|variant: Variant| variant.name() == text)
            }
            (Self::Code(length), Value::Text(text)) => {
                text.len() == length && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
            }
            (Self::Between(least, most), Value::Integer(number)) => (least..=most).contains(number),
            (Self::Millis | Self::Moment, Value::Integer(time)) => (0..=LAST_DATE).contains(time),
            _ => false,
        }
    }
}
