//! Retrograde analysis, 64 positions at a time.
//!
//! A matchup is a matrix: the mover's armies by the enemy's. A step changes only the mover's army,
//! so one machine word tries it against a strip of 64 enemy armies at once. Round `n` finds the
//! positions that end in `n` plies and hands them, transposed, to the side that steps into them.
//! Whatever is left when a round finds nothing is a draw.

mod exits;
mod paths;
mod steps;
mod tile;

use std::mem::take;
use std::ops::Range;

use damas_rules::raw::{Bits, Generator};

use super::TablesError;
use super::army::Army;
use super::crew::{Crew, part_of};
use super::distances::Distances;
use super::set::{Matchup, Set, Table};
use exits::{Survey, blocked_lanes};
use paths::Paths;
use steps::Steps;
use tile::{LANES, Lanes, News, Results, Strip, Tile};

/// Small enough to share out evenly and to stop soon.
const MOVERS_IN_A_TILE: usize = 4096;
/// The share of the time that passes before the first round.
const SURVEYED: f64 = 0.6;

/// The tables of [`Matchup::both_turns`]. `smaller` has all those of fewer pieces.
pub(super) fn solve(
    smaller: &Set,
    matchup: Matchup,
    crew: &mut Crew<'_>,
) -> Result<Vec<Table>, TablesError> {
    let paths = Paths::new(smaller.key.laws, &smaller.numbering);
    let survey = if smaller.key.laws.geometry.is_narrow() {
        Side::survey::<u64>
    } else {
        Side::survey::<u128>
    };
    let mut sides = Vec::new();
    for (index, turn) in matchup.both_turns().enumerate() {
        let share = part_of(&(0.0..SURVEYED), index, matchup.both_turns().count());
        sides.push(survey(smaller, turn, &paths, crew, share)?);
    }

    for round in 0.. {
        // Nobody knows how many rounds there will be.
        let done = 1.0 - (1.0 - SURVEYED) * 20.0 / (20.0 + round as f64);
        for side in &mut sides {
            side.play_round(round, crew, done)?;
        }
        let goes_on = |tile: &Tile| !tile.news.is_empty() || tile.has_exits_after(round);
        if !sides.iter().flat_map(|side| &side.tiles).any(goes_on) {
            break;
        }
        for (index, other) in (0..sides.len()).zip((0..sides.len()).rev()) {
            let mut tiles = take(&mut sides[index].tiles);
            for tile in &mut tiles {
                let news = take(&mut tile.news);
                sides[index].record(round, tile.strip, &news);
                sides[other].hear(tile.strip, &news);
            }
            sides[index].tiles = tiles;
        }
    }
    Ok(sides.into_iter().map(|side| Table::Distances(side.distances)).collect())
}

/// A matchup being solved for one side to move. The vectors hold one strip after another.
struct Side {
    movers: usize,
    paths: usize,
    steps: Steps,
    blocked: Vec<Lanes>,
    replies: Vec<Results>,
    has_new_replies: Vec<bool>,
    tiles: Vec<Tile>,
    distances: Distances,
}

impl Side {
    fn survey<B: Bits>(
        smaller: &Set,
        matchup: Matchup,
        paths: &Paths,
        crew: &mut Crew<'_>,
        share: Range<f64>,
    ) -> Result<Side, TablesError> {
        let laws = smaller.key.laws;
        let movers = smaller.numbering.armies::<B>(matchup.mover);
        let face_about = |army: Army<B>| army.turned(laws.geometry);
        let enemies: Vec<_> =
            smaller.numbering.armies(matchup.enemy).into_iter().map(face_about).collect();
        let (steps, blocked) =
            (Steps::new(smaller, paths, &movers), blocked_lanes(paths, &enemies));

        let strips = enemies.len().div_ceil(LANES);
        let mut tiles = Vec::new();
        for strip in 0..strips {
            let firsts = (0..movers.len()).step_by(MOVERS_IN_A_TILE);
            tiles.extend(
                firsts.map(|first| {
                    Tile::new(strip, first..movers.len().min(first + MOVERS_IN_A_TILE))
                }),
            );
        }
        let generator = Generator::new(laws);
        let survey = Survey {
            matchup,
            smaller,
            generator,
            paths,
            steps: &steps,
            movers: &movers,
            enemies: &enemies,
        };
        let paths = paths.squares.len();
        crew.each(&mut tiles, share, &|tile| {
            survey.fill(tile, &blocked[tile.strip * paths..][..paths])
        })?;

        Ok(Side {
            movers: movers.len(),
            paths,
            steps,
            blocked,
            replies: vec![Results::default(); strips * movers.len()],
            has_new_replies: vec![false; strips],
            tiles,
            distances: Distances::all_drawn(movers.len(), enemies.len()),
        })
    }

    fn play_round(
        &mut self,
        round: usize,
        crew: &mut Crew<'_>,
        done: f64,
    ) -> Result<(), TablesError> {
        crew.each(&mut self.tiles, done..done, &|tile| {
            let strip = Strip {
                steps: &self.steps,
                blocked: &self.blocked[tile.strip * self.paths..][..self.paths],
                replies: &self.replies[tile.strip * self.movers..][..self.movers],
                has_new_replies: self.has_new_replies[tile.strip],
            };
            tile.play_round(round, &strip);
        })?;
        self.has_new_replies.fill(false);
        Ok(())
    }

    fn record(&mut self, round: usize, strip: usize, news: &[News]) {
        for &News { mover, results } in news {
            for lane in (results.won | results.lost).indices() {
                self.distances.set(mover, strip * LANES + usize::from(lane), round);
            }
        }
    }

    /// Takes in the other side's news. Its lanes are our movers, and its movers our lanes.
    fn hear(&mut self, their_strip: usize, news: &[News]) {
        for &News { mover, results } in news {
            let (strip, lane) = (mover / LANES, 1 << (mover % LANES));
            let replies = &mut self.replies[strip * self.movers + their_strip * LANES..];
            results.won.indices().for_each(|army| replies[usize::from(army)].won |= lane);
            results.lost.indices().for_each(|army| replies[usize::from(army)].lost |= lane);
            self.has_new_replies[strip] = true;
        }
    }
}
