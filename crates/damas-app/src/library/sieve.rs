//! Choosing games by what their headings say.

use damas_rules::Color;
use damas_text::plain;
use memchr::memmem::Finder;

use super::index::{Outcome, Row, read_date};
use super::protocol::{Filter, Source, Wanted};
use super::shelf::{Block, Novelty, Place, Shelf};
use crate::http::{ApiError, ApiResult};
use crate::input;

const MOST_WORDS: usize = 8;

/// A [`Filter`], checked and ready to use.
pub struct Sieve {
    import: Option<String>,
    player: Vec<Finder<'static>>,
    event: Vec<Finder<'static>>,
    variant: Vec<Finder<'static>>,
    /// 0 for White.
    pub(super) side: Option<usize>,
    dates: Option<(u32, u32)>,
    outcome: Option<Outcome>,
    pub(super) family: Option<u32>,
    /// The least novel game that still counts.
    pub(super) least_novel: Novelty,
}

impl Sieve {
    pub fn new(filter: &Filter) -> ApiResult<Self> {
        let mut player = words(filter.player.as_deref());
        player.extend(filter.name.as_deref().map(whole));
        if filter.color.is_some() && player.is_empty() && filter.source != Some(Source::Played) {
            return Err(ApiError::bad_field("library-color-needs-player", []));
        }
        let variant = filter.variant.as_deref().map(|name| input::rules(Some(name), None));
        let (from, to) =
            (bound("from", filter.from.as_deref())?, bound("to", filter.to.as_deref())?);
        Ok(Self {
            import: filter.import.clone(),
            player,
            event: words(filter.event.as_deref()),
            variant: variant.transpose()?.iter().map(|it| whole(it.variant().name())).collect(),
            side: filter.color.map(|side| usize::from(Color::from(side) == Color::Black)),
            dates: from.or(to).map(|_| (from.unwrap_or(0), to.map_or(u32::MAX, last_day))),
            outcome: filter.result.map(|wanted| match wanted {
                Wanted::White => Outcome::White,
                Wanted::Black => Outcome::Black,
                Wanted::Draw => Outcome::Draw,
                Wanted::Other => Outcome::Other,
                Wanted::Faulty => Outcome::Faulty,
            }),
            family: None,
            least_novel: match filter.import {
                Some(_) => Novelty::InAnotherImport,
                None => Novelty::New,
            },
        })
    }

    /// `None` if it is plain that none of the block's games passes.
    pub(super) fn over<'a>(&'a self, block: &'a Block) -> Option<Sifted<'a>> {
        let id = block.import().map(|import| &import.id);
        let mut words = [&self.player, &self.event, &self.variant].into_iter().flatten();
        let may_pass = (self.import.is_none() || self.import.as_ref() == id)
            && words.all(|word| block.segment.headings.has(word));
        may_pass.then(|| {
            let held = |words: &[Finder<'_>]| {
                let masks = (!words.is_empty()).then(|| block.segment.headings.holding(words));
                Held { masks: masks.unwrap_or_default(), all: (1 << words.len()) - 1 }
            };
            let [player, event, variant] =
                [&self.player, &self.event, &self.variant].map(|it| held(it));
            let asks_nothing = (player.all | event.all | variant.all) == 0
                && matches!(
                    self,
                    Self { side: None, dates: None, outcome: None, family: None, .. }
                );
            Sifted { sieve: self, block, player, event, variant, asks_nothing }
        })
    }

    /// Every game that passes, in the shelf's order.
    pub(super) fn places(&self, shelf: &Shelf) -> Vec<Place> {
        let mut places = Vec::new();
        for (number, block) in (0..).zip(&shelf.blocks) {
            if let Some(sifted) = self.over(block) {
                places.extend(sifted.rows().map(|row| Place { block: number, row }));
            }
        }
        places
    }
}

/// Which of some words each label holds.
struct Held {
    masks: Vec<u16>,
    all: u16,
}

impl Held {
    fn by(&self, labels: &[u16]) -> bool {
        self.all == 0
            || labels.iter().fold(0, |held, &it| held | self.masks[usize::from(it)]) == self.all
    }
}

/// A sieve over one block.
pub struct Sifted<'a> {
    sieve: &'a Sieve,
    block: &'a Block,
    player: Held,
    event: Held,
    variant: Held,
    asks_nothing: bool,
}

impl Sifted<'_> {
    pub fn rows(&self) -> impl Iterator<Item = u16> {
        (0..self.block.novelty.len() as u16).filter(|&row| self.passes(row.into()))
    }

    #[inline]
    pub fn passes(&self, number: usize) -> bool {
        let row = &self.block.segment.headings.rows[number];
        self.block.novelty[number] <= self.sieve.least_novel
            && row.outcome != Outcome::Lost
            && (self.asks_nothing || self.fits(row))
    }

    fn fits(&self, row: &Row) -> bool {
        let sieve = self.sieve;
        // A game dated only by its year passes if any of that year would.
        let is_within = |(from, to)| row.date != 0 && row.date <= to && last_day(row.date) >= from;
        sieve.side.map_or_else(|| self.player.by(&row.players), |side| self.is_seated(row, side))
            && self.event.by(&[row.event])
            && self.variant.by(&[row.variant])
            && sieve.family.is_none_or(|family| family == row.family)
            && sieve.outcome.is_none_or(|outcome| outcome == row.outcome)
            && sieve.dates.is_none_or(is_within)
    }

    /// Whether the player who is asked about had a side: with no name given, the library's owner.
    pub fn is_seated(&self, row: &Row, side: usize) -> bool {
        if self.player.all == 0 { row.seats[side] } else { self.player.by(&[row.players[side]]) }
    }

    /// Whether a name has all the words that are asked for.
    pub fn is_wanted(&self, name: u16) -> bool {
        self.player.by(&[name])
    }
}

fn words(text: Option<&str>) -> Vec<Finder<'static>> {
    let words = text.unwrap_or_default().split_whitespace().map(plain);
    let words = words.filter(|word| !word.is_empty()).take(MOST_WORDS);
    words.map(|word| Finder::new(&word).into_owned()).collect()
}

fn whole(label: &str) -> Finder<'static> {
    Finder::new(&format!("\n{}\n", plain(label))).into_owned()
}

/// A year, a month or a day, with nothing in it left unread.
fn bound(field: &str, text: Option<&str>) -> ApiResult<Option<u32>> {
    let Some(text) = text.map(str::trim) else { return Ok(None) };
    let known_parts =
        |date: u32| [date, date % 10_000, date % 100].iter().filter(|&&it| it > 0).count();
    let parts: Vec<&str> = text.split(['-', '.', '/']).collect();
    let is_numeric = parts.iter().all(|part| part.parse::<u16>().is_ok());
    let date = read_date(text).filter(|&date| is_numeric && known_parts(date) == parts.len());
    date.map(Some)
        .ok_or_else(|| ApiError::bad_field("library-bad-date", [("field", field.to_owned())]))
}

/// No earlier than any day of a date that may lack its day, or its month too.
fn last_day(date: u32) -> u32 {
    match (date % 10_000, date % 100) {
        (0, _) => date + 1231,
        (_, 0) => date + 31,
        _ => date,
    }
}
