//! Reading, in stages: bytes become text (`source`), text a sheet of unplayed moves (`lexer`,
//! `sheet`), its tags are understood (`draft`), and it is replayed (`replay`) in each `dialect`
//! that its tags allow or that `inference` proposes.

mod dialect;
mod draft;
mod drafts;
mod error;
mod inference;
mod lexer;
mod names;
mod remark;
mod replay;
mod sheet;
mod source;
mod verdict;

use std::io::Read;
use std::iter::{FusedIterator, once};
use std::str::FromStr;

use damas_rules::{RulesError, Variant};
use draft::Draft;
use drafts::Drafts;
use error::{Details, Located, excerpt};
pub use error::{Fault, Limit, ReadError};
use inference::Inference;
pub use remark::Remark;
use replay::Attempt;
pub use source::{ENCODINGS, UnknownEncoding};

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
    text: String,
}

impl<R: Read> Reader<R> {
    /// A reader of a file, a slice of bytes or any other input.
    pub fn new(input: R) -> Reader<R> {
        let drafts = Drafts::new(input);
        let inference = Inference::default();
        Reader { drafts, variant: None, inference, games_read: 0, text: String::new() }
    }

    /// Reads every game as this variant, whatever its tags say. House rules still apply.
    ///
    /// ```
    /// use damas_rules::Variant;
    ///
    /// let reader = damas_pdn::Reader::new(&b"1. 32-28 19-23"[..]);
    /// let record = reader.with_variant(Variant::Giveaway).next().unwrap()?;
    /// assert_eq!(record.rules().variant(), Variant::Giveaway);
    /// # Ok::<(), damas_pdn::ReadError>(())
    /// ```
    #[must_use]
    pub fn with_variant(mut self, variant: Variant) -> Reader<R> {
        self.variant = Some(variant);
        self
    }

    /// Takes this variant wherever neither tags nor moves speak for another.
    ///
    /// ```
    /// use damas_rules::Variant;
    ///
    /// let reader = damas_pdn::Reader::new(&b"c3-d4 * 32-28 *"[..]).preferring(Variant::Czech);
    /// let variants: Vec<_> = reader.flatten().map(|record| record.rules().variant()).collect();
    /// assert_eq!(variants, [Variant::Czech, Variant::International]);
    /// ```
    #[must_use]
    pub fn preferring(mut self, variant: Variant) -> Reader<R> {
        self.inference.preferred = Some(variant);
        self
    }

    /// Reads the file in this encoding, named as on the web: `windows-1250`, `koi8-r`. A
    /// byte-order mark still prevails.
    ///
    /// ```
    /// let file = b"[Site \"Plze\xf2\"] 1. c3-d4 *";
    /// let mut reader = damas_pdn::Reader::new(&file[..]).with_encoding("windows-1250")?;
    /// assert_eq!(reader.next().unwrap()?.tags.get("Site"), Some("Plzeň"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_encoding(mut self, label: &str) -> Result<Reader<R>, UnknownEncoding> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let encoding = encoding.ok_or_else(|| UnknownEncoding { label: excerpt(label) })?;
        self.drafts.source.set_encoding(encoding);
        Ok(self)
    }

    /// The encoding that has had to be guessed so far. Unicode needs no guess.
    ///
    /// ```
    /// let mut reader = damas_pdn::Reader::new(&b"[White \"Jos\xe9\"] 1. 32-28 *"[..]);
    /// reader.next();
    /// assert_eq!(reader.guessed_encoding(), Some("windows-1252"));
    /// ```
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        self.drafts.source.guessed_encoding()
    }

    /// The latest game as it is written, sound or not, with the words around it. Of a game past a
    /// [`Limit`] it is only the start, or nothing.
    ///
    /// ```
    /// let mut reader = damas_pdn::Reader::new(&b"1. 32-28 *\n1. 32-99 {a slip} *"[..]);
    /// assert!(reader.nth(1).unwrap().is_err());
    /// assert_eq!(reader.text(), "1. 32-99 {a slip} *");
    /// ```
    pub fn text(&self) -> &str {
        self.text.trim_matches(|letter: char| letter <= ' ' || letter == '\u{feff}')
    }

    fn remarks_on_encoding(&self) -> impl Iterator<Item = Remark> {
        let source = &self.drafts.source;
        let guessed = source.guessed_encoding().filter(|_| !self.text.is_ascii());
        let broken = source.broken_encoding().filter(|_| self.text.contains('\u{fffd}'));
        (guessed.map(|encoding| Remark::EncodingAssumed { encoding }).into_iter())
            .chain(broken.map(|encoding| Remark::LettersLost { encoding }))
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

    fn record(&mut self, mut draft: Draft) -> Result<Record, ReadError> {
        let (game, line) = (self.games_read, draft.sheet.line);
        let attempt = match draft.sheet.fault.take() {
            Some(found) => Err(found),
            None => self.replay(&draft).map_err(|fault| Located { line, fault }),
        };
        self.text = std::mem::take(&mut draft.sheet.text);
        let Attempt { dialect, mut record, fault } =
            attempt.map_err(|Located { line, fault }| ReadError::new(game, line, fault))?;
        if let Some(record) = &mut record {
            record.remarks.splice(..0, self.remarks_on_encoding());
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
///
/// ```
/// let record: damas_pdn::Record = "W:W31-50:B1-20".parse()?;
/// assert_eq!(record.rules().size(), 10);
/// # Ok::<(), damas_pdn::ReadError>(())
/// ```
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Record, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        reader.drafts.source.set_encoding(encoding_rs::UTF_8);
        reader.next().unwrap_or_else(|| Err(ReadError::new(1, 1, Fault::NoGames)))
    }
}
