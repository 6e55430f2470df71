//! What is indexed of one game.

use std::iter::once;

use damas_pdn::{NodeId, Record};
use damas_rules::{Action, HouseRule, Rules};
use damas_store::library::{Game, Heading};
use damas_text::plain;

use super::postings::posting;
use super::tracks::Track;
use super::{Outcome, Row, mix, mix_text};

/// A game's later positions are not found. No real game has half as many.
const MOST_STEPS: usize = 2000;

#[derive(Clone)]
pub struct Digest {
    /// Its labels are not yet numbered.
    pub(super) row: Row,
    /// White, Black, the event and the variant, each as written and plain.
    pub(super) labels: [(String, String); 4],
    pub(super) postings: Vec<u64>,
    pub(super) track: Track,
}

impl Digest {
    /// A player's favourite lines are this many steps long.
    pub const OPENING: usize = 6;

    /// Enough to list and filter a game, and no more.
    pub fn of_heading(heading: &Heading) -> Self {
        let Heading { white, black, event, variant, date, .. } = heading;
        let labels = [white, black, event, variant].map(|label| {
            let label = label.as_deref().unwrap_or_default().replace(char::is_control, " ");
            let plain = plain(&label);
            (label, plain)
        });
        let row = Row {
            date: date.as_deref().and_then(read_date).unwrap_or_default(),
            plies: heading.plies.try_into().unwrap_or(u16::MAX),
            outcome: Outcome::of(heading),
            ..Row::default()
        };
        Self { row, labels, postings: Vec::new(), track: Track::default() }
    }

    pub(super) fn lost() -> Self {
        let mut digest = Self::of_heading(&Heading::default());
        digest.row.outcome = Outcome::Lost;
        digest
    }

    /// `record` is `None` for a game with a fault, whose positions are left out: the wrong move
    /// often comes well before the illegal one.
    pub fn of_imported(game: &Game, record: Option<&Record>) -> Self {
        let Some(record) = record else {
            let mut digest = Self::of_heading(&game.heading);
            let text = game.original.as_ref().or(game.pdn.as_ref());
            digest.row.fingerprint = text.map_or(0, |text| mix_text(0, text.trim()));
            return digest;
        };
        let (mut digest, moves) = Self::of_record(&game.heading, record);
        let Row { date, outcome, family, .. } = digest.row;
        let round = plain(record.tags.get("Round").unwrap_or_default());
        let names = digest.labels.iter().map(|(_, plain)| plain).chain([&round]);
        let facts = [date, family, outcome as u32].map(u64::from).into_iter().fold(moves, mix);
        digest.row.fingerprint = names.fold(facts, |hash, name| mix_text(hash, name));
        digest
    }

    /// A game played here is never a copy of another. `seats` are those that the browser held.
    pub fn of_played(heading: &Heading, record: &Record, seats: [bool; 2]) -> Self {
        let (mut digest, _) = Self::of_record(heading, record);
        digest.row.seats = seats;
        digest
    }

    /// Also a hash of all its positions.
    fn of_record(heading: &Heading, record: &Record) -> (Self, u64) {
        let mut digest = Self::of_heading(heading);
        let family = family(record.rules());
        let line: Vec<NodeId> = once(NodeId::ROOT).chain(record.main_line()).collect();
        let keys: Vec<u64> = line.iter().map(|&node| record[node].position().key()).collect();
        for (step, &node) in line.iter().enumerate().take(MOST_STEPS + 1) {
            let is_move = |next: &NodeId| matches!(record[*next].action(), Some(Action::Move(_)));
            let next = line.get(step + 1).is_some_and(is_move).then(|| keys[step + 1]);
            digest.postings.push(posting(family, keys[step], next));
            digest.track.push(record[node].position());
        }
        digest.row.family = family;
        let opening = keys.get(Self::OPENING).map(|&key| mix(mix(family.into(), keys[0]), key));
        digest.row.opening = opening.map_or(0, |hash| hash as u32 | 1);
        (digest, keys.into_iter().fold(0, mix))
    }
}

/// The same for rules under which every position has the same moves.
pub fn family(rules: &Rules) -> u32 {
    let house = rules.house_rules().into_iter();
    let house = house.filter(|(rule, _)| !matches!(rule, HouseRule::First | HouseRule::AutoDraw));
    let words = house.flat_map(|(rule, value)| [rule.key(), value]);
    words.fold(mix_text(0, rules.variant().name()), mix_text) as u32
}

/// As the number YYYYMMDD, with zeros for what is unknown. Any date with a year in it has one.
pub fn read_date(text: &str) -> Option<u32> {
    let parts: Vec<&str> = text.split(|letter: char| !letter.is_ascii_digit()).collect();
    let year: u32 = parts.iter().find(|part| part.len() == 4)?.parse().ok()?;
    let after_year = |place: usize, most: u32| {
        let number = parts.get(place).filter(|_| parts[0].len() == 4)?.parse().ok()?;
        (1..=most).contains(&number).then_some(number)
    };
    let rest = after_year(1, 12).map(|month| month * 100 + after_year(2, 31).unwrap_or(0));
    (year > 0).then(|| year * 10_000 + rest.unwrap_or(0))
}
