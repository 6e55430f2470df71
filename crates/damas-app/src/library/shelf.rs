//! The games that one question is asked of: all that a browser imported, or all that it played.

use std::collections::HashMap;
use std::sync::Arc;

use damas_pdn::Record;
use damas_store::library::{BLOCK, Found, Game, Heading, Import};
use damas_store::{Listed, Result, Store};
use damas_text::Language;
use parking_lot::Mutex;
use web_time::SystemTime;

use super::index::{Builder, Digest, Segment};
use super::protocol::{Filter, GameHeading, ListedImport, Source};
use super::{entry, record_of, view};

/// Past either, all shelves but the latest are forgotten.
const MOST_SHELVES: usize = 200;
const MOST_BYTES: usize = 128 << 20;
/// About what a game takes in memory.
const IMPORTED_BYTES: usize = 64;
const PLAYED_BYTES: usize = 4096;

/// Whose games, and which.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Owner {
    Importer(String),
    /// The language names the computer.
    Player {
        browser: String,
        profile: Option<String>,
        language: &'static str,
    },
}

impl Owner {
    pub fn new(browser: &str, filter: &Filter, language: Language) -> Self {
        let (browser, profile) = (browser.to_owned(), filter.profile.clone());
        match filter.source.unwrap_or_default() {
            Source::Imports => Self::Importer(browser),
            Source::Played => Self::Player { browser, profile, language: language.code() },
        }
    }
}

/// The shelves that were last asked for. Each is checked against the store before it is used.
#[derive(Default)]
pub struct Shelves(Mutex<HashMap<Owner, Arc<Shelf>>>);

impl Shelves {
    pub fn get(&self, store: &Store, owner: &Owner) -> Result<Arc<Shelf>> {
        let known = self.0.lock().get(owner).cloned().unwrap_or_default();
        let fresh = match owner {
            Owner::Importer(browser) => known.renew_imported(store, browser)?,
            Owner::Player { browser, profile, language } => {
                let filter = damas_store::Filter { profile: profile.clone(), ..Default::default() };
                let language = Language::from_tag(language).unwrap_or_default();
                known.renew_played(store, store.games_of(browser, &filter)?, language)?
            }
        };
        let Some(fresh) = fresh.map(Arc::new) else { return Ok(known) };
        let mut shelves = self.0.lock();
        let bytes: usize = shelves.values().flat_map(|shelf| &shelf.blocks).map(Block::bytes).sum();
        if shelves.len() >= MOST_SHELVES || bytes > MOST_BYTES {
            shelves.clear();
        }
        shelves.insert(owner.clone(), Arc::clone(&fresh));
        Ok(fresh)
    }
}

/// The latest import first, each in its own order; or the last game played first.
#[derive(Default)]
pub struct Shelf {
    pub blocks: Vec<Block>,
}

pub struct Block {
    pub segment: Arc<Segment>,
    /// One for each row.
    pub novelty: Vec<Novelty>,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Novelty {
    New,
    /// Only an earlier import has it too.
    InAnotherImport,
    /// It comes earlier in its own import.
    Repeated,
}

enum Origin {
    /// With the number of the block's first game.
    Import(Import, u32),
    Played(Vec<Arc<Played>>),
}

struct Played {
    id: String,
    /// Changes whenever the game does.
    version: (SystemTime, [bool; 2]),
    heading: Heading,
    digest: Digest,
}

/// A game on a shelf.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub block: u32,
    pub row: u16,
}

impl Block {
    fn new(segment: Arc<Segment>, origin: Origin) -> Self {
        Self { novelty: vec![Novelty::New; segment.headings.rows.len()], segment, origin }
    }

    pub fn import(&self) -> Option<&Import> {
        match &self.origin {
            Origin::Import(import, _) => Some(import),
            Origin::Played(_) => None,
        }
    }

    fn played(&self) -> &[Arc<Played>] {
        match &self.origin {
            Origin::Import(..) => &[],
            Origin::Played(games) => games,
        }
    }

    fn bytes(&self) -> usize {
        self.novelty.len() * IMPORTED_BYTES + self.played().len() * PLAYED_BYTES
    }
}

impl Shelf {
    /// `None` if nothing has changed.
    fn renew_imported(&self, store: &Store, browser: &str) -> Result<Option<Self>> {
        let (imports, keys) = (store.imports_of(browser)?, store.segments_of(browser)?);
        let mut wanted = Vec::new();
        for import in &imports {
            wanted.extend((0..store.blocks_in_import(import.key)?).map(|block| (import, block)));
        }
        let key_of = |(import, block): (&Import, u32)| keys.get(&(import.key, block)).copied();
        let known = self.blocks.iter().map(|block| block.segment.key());
        if self.unindexed() == 0 && wanted.iter().copied().map(key_of).eq(known.clone()) {
            return Ok(None);
        }
        let known: HashMap<_, _> = known.zip(&self.blocks).collect();
        let mut blocks = Vec::new();
        for (import, block) in wanted {
            let indexed = match key_of((import, block)) {
                Some(key) if known.contains_key(&Some(key)) => {
                    Some(Arc::clone(&known[&Some(key)].segment))
                }
                Some(key) => Segment::load(store, key)?.map(Arc::new),
                None => None,
            };
            let first = block * BLOCK + 1;
            let segment = indexed.map_or_else(|| bare_segment(store, import.key, first), Ok)?;
            blocks.push(Block::new(segment, Origin::Import(import.clone(), first)));
        }
        mark_copies(&mut blocks);
        Ok(Some(Self { blocks }))
    }

    /// `None` if nothing has changed. Only games that have are replayed.
    fn renew_played(
        &self,
        store: &Store,
        mut listed: Vec<Listed>,
        language: Language,
    ) -> Result<Option<Self>> {
        listed.retain(|game| game.plies > 0);
        let version =
            |game: &Listed| (game.updated_at, [game.holder.plays.white, game.holder.plays.black]);
        let known = self.blocks.iter().flat_map(Block::played);
        let known: HashMap<_, _> = known.map(|game| ((&game.id, game.version), game)).collect();
        let find = |game: &Listed| known.get(&(&game.id, version(game))).map(|&it| Arc::clone(it));
        if known.len() == listed.len() && listed.iter().all(|game| find(game).is_some()) {
            return Ok(None);
        }
        let mut games = Vec::new();
        for game in &listed {
            if let Some(known) = find(game) {
                games.push(known);
            } else if let Some(stored) = store.game(&game.id)? {
                let (record, version) = (record_of(&stored, language), version(game));
                let heading = entry::heading(&record);
                let digest = Digest::of_played(&heading, &record, version.1);
                games.push(Arc::new(Played { id: stored.id, version, heading, digest }));
            }
        }
        let block = |games: &[Arc<Played>]| {
            let digests: Vec<Digest> = games.iter().map(|game| game.digest.clone()).collect();
            Block::new(Arc::new(Segment::in_memory(&digests)), Origin::Played(games.to_vec()))
        };
        Ok(Some(Self { blocks: games.chunks(BLOCK as usize).map(block).collect() }))
    }

    /// How many imported games can be listed, but not yet found by their positions.
    pub fn unindexed(&self) -> u32 {
        let waits = |block: &&Block| block.import().is_some() && block.segment.key().is_none();
        self.blocks.iter().filter(waits).map(|block| block.novelty.len() as u32).sum()
    }

    pub fn imports(&self) -> Vec<ListedImport> {
        let listed = |blocks: &[Block]| {
            let marks = blocks.iter().flat_map(|block| &block.novelty);
            let duplicates = marks.filter(|&&novelty| novelty != Novelty::New).count() as u32;
            Some(ListedImport { import: view::import(blocks[0].import()?.clone()), duplicates })
        };
        self.blocks.chunk_by(are_of_one_import).filter_map(listed).collect()
    }

    /// An imported game, unless it has just been removed.
    pub fn imported(&self, store: &Store, place: Place) -> Result<Option<Found>> {
        let Origin::Import(import, first) = &self.blocks[place.block as usize].origin else {
            return Ok(None);
        };
        let number = first + u32::from(place.row);
        let game = store.games_in_import(import.key, number..number + 1)?.pop();
        Ok(game.map(|game| Found { import: import.clone(), game }))
    }

    pub fn heading(
        &self,
        store: &Store,
        place: Place,
        language: Language,
    ) -> Result<Option<GameHeading>> {
        if let Some(game) = self.played(place) {
            return Ok(Some(view::heading(game.id.clone(), game.heading.clone(), language)));
        }
        Ok(self.imported(store, place)?.map(|found| view::imported_heading(&found, language)))
    }

    pub fn record(&self, store: &Store, place: Place) -> Result<Option<Record>> {
        if let Some(game) = self.played(place) {
            return Ok(store.game(&game.id)?.map(|game| record_of(&game, Language::default())));
        }
        Ok(self.imported(store, place)?.and_then(|found| found.game.pdn?.parse().ok()))
    }

    fn played(&self, place: Place) -> Option<&Arc<Played>> {
        self.blocks[place.block as usize].played().get(usize::from(place.row))
    }
}

/// Stands in for a segment that is still to be built.
fn bare_segment(store: &Store, import: i64, first: u32) -> Result<Arc<Segment>> {
    let mut builder = Builder::default();
    for Game { heading, .. } in store.games_in_import(import, first..first + BLOCK)? {
        builder.add(heading.number, Digest::of_heading(&heading));
    }
    Ok(Arc::new(builder.into_memory()))
}

fn are_of_one_import(one: &Block, other: &Block) -> bool {
    one.import().map(|import| import.key) == other.import().map(|import| import.key)
}

/// Copies are told here and not stored, so when an import is removed the next copy takes over.
fn mark_copies(blocks: &mut [Block]) {
    let count = blocks.iter().map(|block| block.novelty.len()).sum();
    let mut last_seen_in: HashMap<u64, usize> = HashMap::with_capacity(count);
    for (import, blocks) in blocks.chunk_by_mut(are_of_one_import).rev().enumerate() {
        for Block { segment, novelty, .. } in blocks {
            let rows = segment.headings.rows.iter().zip(novelty);
            for (row, novelty) in rows.filter(|(row, _)| row.fingerprint != 0) {
                *novelty = match last_seen_in.insert(row.fingerprint, import) {
                    None => Novelty::New,
                    Some(earlier) if earlier == import => Novelty::Repeated,
                    Some(_) => Novelty::InAnotherImport,
                };
            }
        }
    }
}
