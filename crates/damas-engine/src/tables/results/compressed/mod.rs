//! A slice's file, which is read a page at a time and never unpacked.
//!
//! Positions are lined up block by block, and written as [runs] of equal results in Huffman codes.
//! A position that is left out joins either run beside it.
//!
//! The file is a heading; a byte for [`Along`]; the widths of three codes, one to follow each result;
//! the number of pages (32 bits); the place of each page's first position (64 bits); a CRC-32 of all
//! that; and then the [pages](page). Numbers are little-endian.

mod draft;
mod huffman;
mod page;
mod runs;
mod symbol;

use std::fs::File;
use std::io::{self, BufReader, Cursor, ErrorKind, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::OnceLock;

use super::Atlas;
use super::slice::{Layout, Slice};
use crate::Verdict;
use crate::tables::file::{Checked, ensure};
pub(super) use draft::Draft;
use page::{Decoder, Page};
use runs::Along;
pub(super) use runs::Runs;
use symbol::{SYMBOLS, VERDICTS};

const WIDTHS: usize = VERDICTS.len() * SYMBOLS;

#[derive(Debug)]
pub(in crate::tables) struct Compressed {
    movers: Layout,
    enemies: Layout,
    along: Along,
    widths: Vec<u8>,
    decoder: OnceLock<Option<Decoder>>,
    /// The place of each page's first position.
    places: Vec<u64>,
    /// The head's checksum, from which the pages' own begin: one from another file cannot pass.
    checksum: u32,
    head_length: u64,
    /// Opened anew for each page, since a set has more files than a program may keep open.
    path: Option<PathBuf>,
    pages: Vec<OnceLock<Box<Page>>>,
}

impl Compressed {
    /// Reads the head alone. A page is read and checked when it is first needed.
    pub fn open(path: PathBuf, atlas: &Atlas, slice: Slice) -> io::Result<Compressed> {
        let table = Compressed::read_head(&mut BufReader::new(File::open(&path)?), atlas, slice)?;
        Ok(Compressed { path: Some(path), ..table })
    }

    pub fn from_bytes(bytes: &[u8], atlas: &Atlas, slice: Slice) -> io::Result<Compressed> {
        let mut file = Cursor::new(bytes);
        let table = Compressed::read_head(&mut file, atlas, slice)?;
        let page = |number| table.read_page(&mut file, number).map(OnceLock::from);
        Ok(Compressed {
            pages: (0..table.pages.len()).map(page).collect::<io::Result<_>>()?,
            ..table
        })
    }

    fn read_head(
        file: &mut (impl Read + Seek),
        atlas: &Atlas,
        slice: Slice,
    ) -> io::Result<Compressed> {
        let length = file.seek(SeekFrom::End(0))?;
        file.rewind()?;
        let (mut head, heading) = (Checked::new(&mut *file), atlas.heading(slice));
        ensure(head.bytes(heading.len())? == heading.as_bytes())?;
        let along =
            *Along::BOTH.get(usize::from(head.array::<1>()?[0])).ok_or(ErrorKind::InvalidData)?;
        let widths = head.bytes(WIDTHS)?;
        let count = u64::from(u32::from_le_bytes(head.array()?));
        let pages_length = count * page::SIZE as u64;
        ensure(pages_length < length)?;
        let places = (0..count)
            .map(|_| head.array().map(u64::from_le_bytes))
            .collect::<io::Result<Vec<_>>>()?;
        let checksum = head.verify()?;
        let head_length = file.stream_position()?;
        ensure(
            head_length + pages_length == length
                && places.first() == Some(&0)
                && places.is_sorted(),
        )?;
        Ok(Compressed {
            movers: atlas.index.layout(slice.mover),
            enemies: atlas.index.layout(slice.enemy),
            along,
            widths,
            decoder: OnceLock::new(),
            pages: places.iter().map(|_| OnceLock::new()).collect(),
            places,
            checksum,
            head_length,
            path: None,
        })
    }

    fn read_page(&self, file: &mut (impl Read + Seek), number: usize) -> io::Result<Box<Page>> {
        let mut page = bytemuck::zeroed_box::<Page>();
        file.seek(SeekFrom::Start(self.head_length + number as u64 * page::SIZE as u64))?;
        file.read_exact(bytemuck::bytes_of_mut(&mut *page))?;
        ensure(page.is_sealed(self.checksum, number))?;
        Ok(page)
    }

    /// Reads every page of the file, and keeps none.
    pub fn check(&self) -> io::Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let mut file = File::open(path)?;
        (0..self.pages.len()).try_for_each(|number| self.read_page(&mut file, number).map(drop))
    }

    pub fn memory(&self) -> usize {
        self.pages.iter().filter_map(OnceLock::get).count() * page::SIZE
    }

    /// The result of a position that is kept. `None` if its page cannot be read, or is damaged.
    pub fn get(&self, mover: usize, enemy: usize) -> Option<Verdict> {
        let place = self.place(mover, enemy);
        let number = self.places.partition_point(|&start| start <= place) - 1;
        let page = match self.pages[number].get() {
            Some(page) => page,
            None => {
                let page =
                    self.read_page(&mut File::open(self.path.as_ref()?).ok()?, number).ok()?;
                self.pages[number].get_or_init(|| page)
            }
        };
        let decoder = self.decoder.get_or_init(|| Decoder::new(&self.widths)).as_ref()?;
        page.get(place - self.places[number], decoder)
    }

    /// Blocks are in order of the enemy's band, and then of the mover's.
    fn place(&self, mover: usize, enemy: usize) -> u64 {
        let movers = self.movers.range_of(mover / self.movers.band);
        let enemies = self.enemies.range_of(enemy / self.enemies.band);
        let (mover, enemy) = (mover - movers.start, enemy - enemies.start);
        let within = match self.along {
            Along::Movers => enemy * movers.len() + mover,
            Along::Enemies => mover * enemies.len() + enemy,
        };
        let product = |one: usize, other: usize| one as u64 * other as u64;
        product(enemies.start, self.movers.count)
            + product(movers.start, enemies.len())
            + within as u64
    }
}
