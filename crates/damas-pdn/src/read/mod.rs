//! Reading, in stages: bytes become text (`source`), text a sheet of unplayed moves (`lexer`,
//! `sheet`), its tags are understood (`draft`), and it is replayed (`replay`) in each `dialect`
//! that its tags allow or that `inference` proposes.

mod dialect;
mod draft;
mod drafts;
mod encoding;
mod error;
mod inference;
mod lexer;
mod names;
mod remark;
mod replay;
mod sheet;
mod source;

use std::io::Read;
use std::iter::{FusedIterator, once};
use std::str::FromStr;

use damas_rules::{RulesError, Variant};
use draft::Draft;
use drafts::Drafts;
pub use encoding::UnknownEncoding;
use error::{Details, Located, excerpt};
pub use error::{Fault, Limit, ReadError};
use inference::Inference;
pub use remark::Remark;
use replay::Attempt;

use crate::Record;

/// Reads a file's games one by one, in a few megabytes however long the file is.
///
/// Each item is one game, and a bad game does not stop the rest. The reader buffers its input,
/// and tells the encoding and the variant by itself; what it has to assume is among each record's
/// [remarks](Record::remarks).
///
/// ```
/// use damas_pdn::Reader;
///
/// let file = "1. 32-28 19-23 2-0\n\n1. 32-28 19-23 2. 31-27 0-2\n";
/// let games: Vec<_> = Reader::new(file.as_bytes()).collect();
/// assert_eq!(games[0].as_ref().unwrap().plies(), 2);
/// let error = games[1].as_ref().unwrap_err();
/// assert!(error.to_string().starts_with("game 2, line 3: move 2, 31-27: capturing"));
/// ```
pub struct Reader<R> {
    drafts: Drafts<R>,
    variant: Option<Variant>,
    inference: Inference,
    games_read: u64,
}

impl<R: Read> Reader<R> {
    /// A reader of a file, a slice of bytes or any other input.
    pub fn new(input: R) -> Reader<R> {
        let drafts = Drafts::new(input);
        Reader { drafts, variant: None, inference: Inference::default(), games_read: 0 }
    }

    /// Reads every game as this variant, whatever its tags say. House rules still apply.
    #[must_use]
    pub fn with_variant(mut self, variant: Variant) -> Reader<R> {
        self.variant = Some(variant);
        self
    }

    /// Takes this variant wherever neither tags nor moves speak for another.
    #[must_use]
    pub fn preferring(mut self, variant: Variant) -> Reader<R> {
        self.inference.preferred = Some(variant);
        self
    }

    /// Reads the file in an encoding that the reader would not find by itself, named as on the
    /// web: `windows-1250`, `koi8-r`. A byte-order mark still prevails.
    pub fn with_encoding(mut self, label: &str) -> Result<Reader<R>, UnknownEncoding> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let encoding = encoding.ok_or_else(|| UnknownEncoding { label: excerpt(label) })?;
        self.drafts.source.set_encoding(encoding);
        Ok(self)
    }

    fn replay(&mut self, draft: &Draft) -> Result<Attempt, Fault> {
        let attempt = match (self.variant, &draft.declared) {
            (Some(variant), _) | (None, &Ok(Some(variant))) => {
                self.inference.preferred = Some(variant);
                replay_as(draft, variant)
            }
            (None, Err(text)) => return Err(Fault::UnknownGameType { text: text.clone() }),
            (None, Ok(None)) => {
                if self.inference.needs_vote() {
                    let untagged = self.drafts.ahead().filter(|later| later.declared == Ok(None));
                    self.inference.vote(&once(draft).chain(untagged).collect::<Vec<_>>());
                }
                self.inference.read(draft)
            }
        };
        attempt.map_err(Fault::HouseRules)
    }

    fn record(&mut self, draft: Result<Draft, Located>) -> Result<Record, ReadError> {
        let game = self.games_read;
        let draft = draft.map_err(|Located { line, fault }| ReadError::new(game, line, fault))?;
        let Attempt { dialect, mut record, fault } =
            self.replay(&draft).map_err(|fault| ReadError::new(game, draft.sheet.line, fault))?;
        if let Some(record) = &mut record {
            draft.complete(record, dialect.scores_first);
        }
        match (record, fault) {
            (partial, Some(Located { line, fault })) => {
                let rules = Some(dialect.rules);
                Err(ReadError(Box::new(Details { game, line, fault, rules, partial })))
            }
            (record, None) => Ok(record.expect("an attempt with no fault has its record")),
        }
    }
}

fn replay_as(draft: &Draft, variant: Variant) -> Result<Attempt, RulesError> {
    let mut best: Option<Attempt> = None;
    for dialect in draft.dialects(variant)? {
        if !best.as_ref().is_some_and(Attempt::fits) {
            best = Some(Attempt::new(draft, dialect).unless_matched_by(best));
        }
    }
    Ok(best.expect("every variant has its plain dialect"))
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let draft = self.drafts.next()?;
        self.games_read += 1;
        Some(self.record(draft))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

/// Reads the first game of a text, or a bare FEN. Use a [`Reader`] for the rest.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Record, ReadError> {
        let first = Reader::new(text.as_bytes()).next();
        first.unwrap_or_else(|| Err(ReadError::new(1, 1, Fault::NoGames)))
    }
}
