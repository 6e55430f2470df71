//! The index of one block of games.

use damas_store::library::{BLOCK, Piece};
use damas_store::{Error, Result, Store};

use super::{Departures, Digest, Headings, Shape, postings, tracks};

/// The first parts hold the tracks, so many to each, and the buckets of postings follow.
const TRACKS_IN_PART: usize = 256;
const TRACK_PARTS: usize = BLOCK as usize / TRACKS_IN_PART;
/// Live games wait for a write, so none is much larger.
const PIECE_BYTES: usize = 512 << 10;

pub struct Segment {
    pub headings: Headings,
    parts: Parts,
}

enum Parts {
    Stored(i64),
    InMemory(Vec<Vec<u8>>),
}

/// Gathers a block's games, in order.
#[derive(Default)]
pub struct Builder(Vec<Digest>);

impl Builder {
    /// A game's row follows from its number in its import.
    pub fn add(&mut self, number: u32, game: Digest) {
        self.0.resize_with((number.saturating_sub(1) % BLOCK) as usize, Digest::lost);
        self.0.push(game);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn into_memory(self) -> Segment {
        Segment::in_memory(&self.0)
    }

    /// What to write, in order.
    pub fn into_pieces(self) -> Vec<Piece> {
        let (mut pieces, mut piece, mut size) = (Vec::new(), Piece::default(), 0);
        for (number, part) in (0..).zip(parts(&self.0)).filter(|(_, part)| !part.is_empty()) {
            size += part.len();
            piece.parts.push((number, part));
            if size > PIECE_BYTES {
                pieces.push(std::mem::take(&mut piece));
                size = 0;
            }
        }
        pieces.push(Piece { headings: Some(Headings::of(&self.0).to_bytes()), ..piece });
        pieces
    }
}

fn parts(games: &[Digest]) -> Vec<Vec<u8>> {
    let mut parts = vec![Vec::new(); TRACK_PARTS + postings::bucket_count(games.len())];
    let (tracks, buckets) = parts.split_at_mut(TRACK_PARTS);
    for (row, game) in games.iter().enumerate() {
        game.track.write(&mut tracks[row / TRACKS_IN_PART]);
        postings::add(buckets, row, &game.postings);
    }
    parts
}

impl Segment {
    /// Of a block of games at most.
    pub fn in_memory(games: &[Digest]) -> Self {
        Self { headings: Headings::of(games), parts: Parts::InMemory(parts(games)) }
    }

    /// `None` if it has just been dropped.
    pub fn load(store: &Store, key: i64) -> Result<Option<Self>> {
        let Some(bytes) = store.segment_headings(key)? else { return Ok(None) };
        let damaged = || Error::Damaged(format!("segment {key} of the library's index"));
        let headings = Headings::from_bytes(&bytes).ok_or_else(damaged)?;
        Ok(Some(Self { headings, parts: Parts::Stored(key) }))
    }

    pub fn key(&self) -> Option<i64> {
        match self.parts {
            Parts::Stored(key) => Some(key),
            Parts::InMemory(_) => None,
        }
    }

    /// Gives `visit` each row that reached a position, in order, with each way that it left it.
    pub fn departures(
        &self,
        store: &Store,
        from: &Departures,
        mut visit: impl FnMut(usize, usize),
    ) -> Result<()> {
        let count = self.headings.rows.len();
        self.look_at(store, TRACK_PARTS + from.bucket(count), |bucket| {
            from.find(bucket, |row, way| {
                if row < count {
                    visit(row, way);
                }
            });
        })
    }

    /// Which of some rows, given in order, come to have one of the shapes, and after how many steps.
    pub fn having(&self, store: &Store, rows: &[u16], shapes: &[Shape]) -> Result<Vec<(u16, u16)>> {
        let part_of = |row: &u16| usize::from(*row) / TRACKS_IN_PART;
        let mut found = Vec::new();
        for rows in rows.chunk_by(|one, next| part_of(one) == part_of(next)) {
            self.look_at(store, part_of(&rows[0]), |part| {
                let tracks: Vec<_> = tracks::split(part).collect();
                found.extend(rows.iter().filter_map(|&row| {
                    let track = tracks.get(usize::from(row) % TRACKS_IN_PART)?;
                    Some((row, shapes.iter().filter_map(|shape| shape.first_step(track)).min()?))
                }));
            })?;
        }
        Ok(found)
    }

    fn look_at(&self, store: &Store, part: usize, mut look: impl FnMut(&[u8])) -> Result<()> {
        match &self.parts {
            Parts::Stored(key) => store.look_at_part(*key, part as u32, look)?,
            Parts::InMemory(parts) => look(&parts[part]),
        }
        Ok(())
    }
}
