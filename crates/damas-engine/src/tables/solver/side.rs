//! A matchup being solved for one side to move.

use std::mem::take;
use std::ops::Range;

use damas_rules::raw::{Bits, Generator};

use super::exits::Survey;
use super::tile::{News, Strip, Tile};
use crate::tables::TablesError;
use crate::tables::army::Army;
use crate::tables::crew::Crew;
use crate::tables::distances::Distances;
use crate::tables::lanes::{LANES, Lanes, Results};
use crate::tables::paths::Paths;
use crate::tables::set::{Matchup, Set};
use crate::tables::steps::{Lists, Step};

/// Small enough to share out evenly and to stop soon.
const MOVERS_IN_A_TILE: usize = 64 * LANES;

/// What a round decided, as each tile's strip and news.
pub(super) type Bulletin = Vec<(usize, Vec<News>)>;

/// The vectors hold one [`Strip`] after another.
pub(super) struct Side {
    movers: usize,
    paths: usize,
    steps: Lists<Step>,
    origins: Lists<u32>,
    blocked: Vec<Lanes>,
    replies: Vec<Results>,
    /// A bit for each reply that is new since the last round.
    changed: Vec<Lanes>,
    tiles: Vec<Tile>,
    pub distances: Distances,
}

impl Side {
    pub fn survey<B: Bits>(
        smaller: &Set,
        matchup: Matchup,
        paths: &Paths,
        crew: &mut Crew<'_>,
        share: Range<f64>,
    ) -> Result<Side, TablesError> {
        let (laws, numbering) = (smaller.key.laws, &smaller.numbering);
        let face_about = |army: Army<B>| army.turned(laws.geometry);
        let movers = &numbering.armies::<B>(matchup.mover);
        let enemies: &Vec<_> =
            &numbering.armies(matchup.enemy).into_iter().map(face_about).collect();
        let (steps, blocked) = (Lists::of_all(smaller, paths, movers), paths.blocked_by(enemies));
        let generator = Generator::new(laws);
        let survey = Survey { matchup, smaller, generator, paths, steps: &steps, movers, enemies };

        let (movers, enemies, paths) = (movers.len(), enemies.len(), paths.count());
        let strips = enemies.div_ceil(LANES);
        let runs = (0..movers)
            .step_by(MOVERS_IN_A_TILE)
            .map(|first| first..movers.min(first + MOVERS_IN_A_TILE));
        let mut tiles: Vec<_> = (0..strips)
            .flat_map(|strip| runs.clone().map(move |run| Tile::new(strip, run)))
            .collect();
        crew.each(&mut tiles, share, &|tile| survey.fill(tile, row(&blocked, tile.strip, paths)))?;

        Ok(Side {
            movers,
            paths,
            origins: steps.origins(),
            steps,
            blocked,
            replies: bytemuck::zeroed_vec(strips * movers),
            changed: vec![0; strips * movers.div_ceil(LANES)],
            tiles,
            distances: Distances::all_drawn(movers, enemies),
        })
    }

    pub fn play_round(
        &mut self,
        round: usize,
        crew: &mut Crew<'_>,
        done: f64,
    ) -> Result<Bulletin, TablesError> {
        let awake = self.wake();
        crew.each(&mut self.tiles, done..done, &|tile| {
            let strip = Strip {
                steps: &self.steps,
                blocked: row(&self.blocked, tile.strip, self.paths),
                replies: row(&self.replies, tile.strip, self.movers),
                awake: row(&awake, tile.strip, self.movers.div_ceil(LANES)),
            };
            tile.play_round(round, &strip);
        })?;
        let with_news = self.tiles.iter_mut().filter(|tile| !tile.news.is_empty());
        let bulletin: Bulletin = with_news.map(|tile| (tile.strip, take(&mut tile.news))).collect();
        for (strip, News { mover, results }) in items(&bulletin) {
            for lane in (results.won | results.lost).indices() {
                self.distances.set(mover, strip * LANES + usize::from(lane), round);
            }
        }
        Ok(bulletin)
    }

    pub fn has_exits_after(&self, round: usize) -> bool {
        self.tiles.iter().any(|tile| tile.has_exits_after(round))
    }

    /// Takes in the other side's news. Its lanes are our movers, and its movers our lanes.
    pub fn hear(&mut self, bulletin: &Bulletin) {
        for (their_strip, News { mover, results }) in items(bulletin) {
            let (strip, lane) = (mover / LANES, 1 << (mover % LANES));
            let replies = &mut self.replies[strip * self.movers + their_strip * LANES..];
            results.won.indices().for_each(|army| replies[usize::from(army)].won |= lane);
            results.lost.indices().for_each(|army| replies[usize::from(army)].lost |= lane);
            self.changed[strip * self.movers.div_ceil(LANES) + their_strip] |=
                results.won | results.lost;
        }
    }

    /// A bit for each mover that can step to a reply that has changed.
    fn wake(&mut self) -> Vec<Lanes> {
        let mut awake = vec![0; self.changed.len()];
        let words = self.movers.div_ceil(LANES);
        for (changed, awake) in self.changed.chunks_mut(words).zip(awake.chunks_mut(words)) {
            for (word, changed) in changed.iter_mut().enumerate() {
                for offset in take(changed).indices() {
                    for &origin in self.origins.of(word * LANES + usize::from(offset)) {
                        awake[origin as usize / LANES] |= 1 << (origin as usize % LANES);
                    }
                }
            }
        }
        awake
    }
}

fn row<T>(rows: &[T], index: usize, length: usize) -> &[T] {
    &rows[index * length..][..length]
}

fn items(bulletin: &Bulletin) -> impl Iterator<Item = (usize, News)> {
    bulletin.iter().flat_map(|(strip, news)| news.iter().map(|&news| (*strip, news)))
}
