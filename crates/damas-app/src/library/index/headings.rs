//! Who played a segment's games, when, and how they ended.

use std::collections::HashMap;

use damas_store::library::Heading;
use memchr::memmem::Finder;

use super::Digest;

const ROW_BYTES: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    White,
    Black,
    Draw,
    #[default]
    Other,
    Faulty,
    /// Holds the place of a game that a damaged disk has lost.
    Lost,
}

impl Outcome {
    const ALL: [Self; 6] =
        [Self::White, Self::Black, Self::Draw, Self::Other, Self::Faulty, Self::Lost];

    pub(super) fn of(heading: &Heading) -> Self {
        match heading.result.as_str() {
            _ if heading.fault.is_some() => Self::Faulty,
            "white" => Self::White,
            "black" => Self::Black,
            "draw" => Self::Draw,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Row {
    /// The same for copies of one game. 0 where that is not known.
    pub fingerprint: u64,
    pub family: u32,
    /// The same for games that stand alike after their first few moves. 0 for a shorter game.
    pub opening: u32,
    pub date: u32,
    /// White's label and Black's.
    pub players: [u16; 2],
    pub event: u16,
    pub variant: u16,
    pub plies: u16,
    pub outcome: Outcome,
    /// Which sides the library's owner played. Only games played here say, so it is not stored.
    pub seats: [bool; 2],
}

impl Row {
    fn write(&self, bytes: &mut Vec<u8>) {
        let Self { players: [white, black], event, variant, plies, outcome, .. } = *self;
        bytes.extend(self.fingerprint.to_le_bytes());
        bytes.extend([self.family, self.opening, self.date].map(u32::to_le_bytes).as_flattened());
        let shorts = [white, black, event, variant, plies, outcome as u16];
        bytes.extend(shorts.map(u16::to_le_bytes).as_flattened());
    }

    fn read(bytes: &[u8; ROW_BYTES]) -> Option<Self> {
        let long = |place: usize| u32::from_le_bytes(bytes.as_chunks().0[place]);
        let short = |place: usize| u16::from_le_bytes(bytes.as_chunks().0[10 + place]);
        Some(Self {
            fingerprint: u64::from_le_bytes(bytes.as_chunks().0[0]),
            family: long(2),
            opening: long(3),
            date: long(4),
            players: [short(0), short(1)],
            event: short(2),
            variant: short(3),
            plies: short(4),
            outcome: *Outcome::ALL.get(usize::from(short(5)))?,
            seats: [false; 2],
        })
    }
}

/// Texts with a line break before each and after the last, so that one pass searches them all.
struct Labels {
    text: String,
    breaks: Vec<u32>,
}

impl Labels {
    fn new(text: String) -> Self {
        let breaks = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at as u32).collect();
        Self { text, breaks }
    }

    fn count(&self) -> usize {
        self.breaks.len().saturating_sub(1)
    }

    fn get(&self, label: u16) -> &str {
        let label = usize::from(label);
        &self.text[self.breaks[label] as usize + 1..self.breaks[label + 1] as usize]
    }
}

pub struct Headings {
    pub rows: Vec<Row>,
    written: Labels,
    plain: Labels,
}

impl Headings {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Digest>) -> Self {
        let (mut written, mut plain) = ("\n".to_owned(), "\n".to_owned());
        let mut numbers: HashMap<&str, u16> = HashMap::new();
        let row = |game: &'a Digest| {
            let [white, black, event, variant] = game.labels.each_ref().map(|(label, plainly)| {
                let next = numbers.len() as u16;
                *numbers.entry(label).or_insert_with(|| {
                    written.extend([label, "\n"]);
                    plain.extend([plainly, "\n"]);
                    next
                })
            });
            Row { players: [white, black], event, variant, ..game.row }
        };
        let rows = games.into_iter().map(row).collect();
        Self { rows, written: Labels::new(written), plain: Labels::new(plain) }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = (self.rows.len() as u32).to_le_bytes().to_vec();
        self.rows.iter().for_each(|row| row.write(&mut bytes));
        bytes.extend([&self.written.text, "\0", &self.plain.text].concat().into_bytes());
        bytes
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (count, rest) = bytes.split_first_chunk()?;
        let length = (u32::from_le_bytes(*count) as usize).checked_mul(ROW_BYTES)?;
        let (rows, text) = rest.split_at_checked(length)?;
        let rows: Vec<Row> = rows.as_chunks().0.iter().map(Row::read).collect::<Option<_>>()?;
        let (written, plain) = str::from_utf8(text).ok()?.split_once('\0')?;
        let (written, plain) = (Labels::new(written.to_owned()), Labels::new(plain.to_owned()));
        let greatest =
            |row: &Row| row.players[0].max(row.players[1]).max(row.event).max(row.variant);
        let is_sound = written.count() == plain.count()
            && plain.text.starts_with('\n')
            && rows.iter().all(|row| usize::from(greatest(row)) < plain.count());
        is_sound.then_some(Self { rows, written, plain })
    }

    pub fn label(&self, label: u16) -> &str {
        self.written.get(label)
    }

    pub fn plain_label(&self, label: u16) -> &str {
        self.plain.get(label)
    }

    /// Whether any label holds a plain word.
    pub fn has(&self, word: &Finder<'_>) -> bool {
        word.find(self.plain.text.as_bytes()).is_some()
    }

    /// For each label, a bit for each of up to 16 plain words that it holds. A word between line
    /// breaks must be the whole label.
    pub fn holding(&self, words: &[Finder<'_>]) -> Vec<u16> {
        let Labels { text, breaks } = &self.plain;
        let mut masks = vec![0; self.plain.count()];
        for (bit, word) in words.iter().enumerate() {
            let mut next = 0;
            while next < masks.len()
                && let Some(offset) = word.find(&text.as_bytes()[breaks[next] as usize..])
            {
                let found = breaks[next] + offset as u32;
                next += breaks[next..masks.len()].iter().take_while(|&&at| at <= found).count();
                masks[next - 1] |= 1 << bit;
            }
        }
        masks
    }
}
