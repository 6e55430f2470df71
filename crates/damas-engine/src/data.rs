//! The networks and opening books, for a program that leaves them out of its binary.
//!
//! The default feature `embedded-data` puts every file of this crate's `data` folder in the binary,
//! and then nothing is ever [`missing`]. Without it, [`supply`] the files that some rules need before
//! searching under them. Until then they get the hand-written evaluation and no book.
//!
//! ```
//! use damas_engine::data;
//! use damas_rules::Rules;
//!
//! for name in data::missing(&Rules::default()) {
//!     data::supply(name, &std::fs::read(format!("data/{name}"))?)?;
//! }
//! assert!(data::missing(&Rules::default()).is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::sync::OnceLock;

use damas_rules::Rules;
use damas_rules::raw::{Goal, Laws};

use crate::book::Book;
use crate::eval::network::Network;

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum DataError {
    #[error("the engine has no file named {name:?}")]
    UnknownName { name: String },
    #[error("{name} is damaged, or of another version")]
    Damaged { name: &'static str },
}

/// The names of the files that these rules use, and that are neither embedded nor supplied.
pub fn missing(rules: &Rules) -> Vec<&'static str> {
    let network = network_file(rules).and_then(File::name_if_missing);
    network.into_iter().chain(book_file(rules).and_then(File::name_if_missing)).collect()
}

/// Gives a file's bytes to every engine of the program. One that they have already stays as it is.
pub fn supply(name: &str, bytes: &[u8]) -> Result<(), DataError> {
    if let Some(file) = NETWORKS.iter().find(|file| file.name == name) {
        file.supply(bytes)
    } else if let Some(file) = BOOKS.iter().find(|file| file.name == name) {
        file.supply(bytes)
    } else {
        Err(DataError::UnknownName { name: name.to_owned() })
    }
}

pub(crate) fn network(rules: &Rules) -> Option<&'static Network> {
    network_file(rules)?.contents().map(Box::as_ref)
}

pub(crate) fn book(rules: &Rules) -> Option<&'static Book> {
    book_file(rules)?.contents()
}

struct File<T> {
    name: &'static str,
    /// The laws and the goal that it was made under.
    laws: Laws,
    goal: Goal,
    embedded: Option<&'static [u8]>,
    read: fn(&[u8]) -> Option<T>,
    loaded: OnceLock<T>,
}

macro_rules! data_file {
    ($name:literal, $laws:expr, $goal:ident, $read:expr) => {
        File {
            name: $name,
            laws: $laws,
            goal: Goal::$goal,
            #[cfg(feature = "embedded-data")]
            embedded: Some(include_bytes!(concat!("../data/", $name))),
            #[cfg(not(feature = "embedded-data"))]
            embedded: None,
            read: $read,
            loaded: OnceLock::new(),
        }
    };
}

static NETWORKS: [File<Box<Network>>; 7] = [
    data_file!("english.net", Laws::ENGLISH, LastToMove, Network::from_bytes),
    data_file!("spanish.net", Laws::SPANISH, LastToMove, Network::from_bytes),
    data_file!("international.net", Laws::INTERNATIONAL, LastToMove, Network::from_bytes),
    data_file!("russian.net", Laws::RUSSIAN, LastToMove, Network::from_bytes),
    data_file!("brazilian.net", Laws::BRAZILIAN, LastToMove, Network::from_bytes),
    data_file!("pool.net", Laws::POOL, LastToMove, Network::from_bytes),
    data_file!("italian.net", Laws::ITALIAN, LastToMove, Network::from_bytes),
];

static BOOKS: [File<Book>; 3] = [
    data_file!("english.book", Laws::ENGLISH, LastToMove, Book::from_bytes),
    data_file!("spanish.book", Laws::SPANISH, LastToMove, Book::from_bytes),
    data_file!("international.book", Laws::INTERNATIONAL, LastToMove, Book::from_bytes),
];

fn network_file(rules: &Rules) -> Option<&'static File<Box<Network>>> {
    NETWORKS.iter().find(|file| file.is_for(rules.search_laws(), rules.goal()))
}

fn book_file(rules: &Rules) -> Option<&'static File<Book>> {
    BOOKS.iter().find(|file| file.is_for(rules.search_laws(), rules.goal()))
}

impl<T> File<T> {
    fn is_for(&self, laws: Laws, goal: Goal) -> bool {
        // Both sides are blocked too seldom for that draw to change what was learnt.
        let goal = if goal == Goal::LastToMoveUnlessBothBlocked { Goal::LastToMove } else { goal };
        (self.laws, self.goal) == (laws, goal)
    }

    fn name_if_missing(&self) -> Option<&'static str> {
        (self.embedded.is_none() && self.loaded.get().is_none()).then_some(self.name)
    }

    fn contents(&self) -> Option<&T> {
        self.loaded.get().or_else(|| {
            let contents = (self.read)(self.embedded?)?;
            Some(self.loaded.get_or_init(|| contents))
        })
    }

    fn supply(&self, bytes: &[u8]) -> Result<(), DataError> {
        let contents = (self.read)(bytes).ok_or(DataError::Damaged { name: self.name })?;
        if self.embedded.is_none() {
            self.loaded.get_or_init(|| contents);
        }
        Ok(())
    }
}
