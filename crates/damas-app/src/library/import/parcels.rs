//! Turning a file into what is written, a little at a time.

use std::io::Read;
use std::time::Duration;

use damas_pdn::{ReadError, Reader};
use damas_store::library::{BLOCK, Game, Piece};
use damas_text::Language;
use web_time::Instant;

use crate::library::entry::Entries;
use crate::library::index::{Builder, Digest};

/// A parcel ends at the first of these, since live games wait while it is written.
const MOST_GAMES: usize = 400;
const MOST_BYTES: usize = 512 << 10;
const MOST_TIME: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Parcel {
    pub games: Vec<Game>,
    /// The number and the index of the block that these games complete, if they do.
    pub segment: Option<(u32, Vec<Piece>)>,
}

/// A file's parcels. They end at a fault that concerns the whole file.
pub struct Parcels<R> {
    reader: Reader<R>,
    entries: Entries,
    block: Builder,
    count: u32,
}

impl<R: Read> Parcels<R> {
    pub fn new(reader: Reader<R>, language: Language) -> Self {
        Self { reader, entries: Entries::new(language), block: Builder::default(), count: 0 }
    }

    /// How many games have been read.
    pub fn games(&self) -> u32 {
        self.count
    }

    pub fn guessed_encoding(&self) -> Option<&'static str> {
        self.reader.guessed_encoding()
    }

    fn seal(&mut self) -> Option<(u32, Vec<Piece>)> {
        let block = std::mem::take(&mut self.block);
        (!block.is_empty()).then(|| ((self.count - 1) / BLOCK, block.into_pieces()))
    }
}

impl<R: Read> Iterator for Parcels<R> {
    type Item = Result<Parcel, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (began, mut games, mut bytes) = (Instant::now(), Vec::new(), 0);
        while let Some(read) = self.reader.next() {
            let read = match read {
                Err(error) if error.fault().concerns_the_file() => return Some(Err(error)),
                read => read,
            };
            self.count += 1;
            let game = self.entries.of(self.count, &read, self.reader.text());
            self.block.add(self.count, Digest::of_imported(&game, read.as_ref().ok()));
            bytes += game.pdn.iter().chain(&game.original).map(String::len).sum::<usize>();
            games.push(game);
            if self.count.is_multiple_of(BLOCK) {
                return Some(Ok(Parcel { games, segment: self.seal() }));
            } else if games.len() == MOST_GAMES || bytes > MOST_BYTES || began.elapsed() > MOST_TIME
            {
                return Some(Ok(Parcel { games, segment: None }));
            }
        }
        self.seal().map(|segment| Ok(Parcel { games, segment: Some(segment) }))
    }
}
