//! Results, added up.

use damas_rules::Variant;
use damas_store::progress::{GameResult, Start};

use super::judging::{DRAW, WIN};
use super::medals::{Studies, medals};
use super::protocol::{ProgressView, RatingPoint, RewardView, RivalView, Tally, VariantProgress};
use super::rating::{LEVELS, Rating};

/// How many of the latest rated games a graph gets.
const LONGEST_HISTORY: usize = 200;

pub fn progress(results: &[GameResult], studies: Studies) -> ProgressView {
    let rival = |level| {
        let games = || results.iter().filter(move |result| result.level == Some(level));
        let stars = games().map(|result| result.stars).max().unwrap_or(0);
        RivalView { level, stars, tally: tally(games()) }
    };
    let rivals: Vec<_> = (1..=LEVELS as u8).map(rival).collect();
    let highest_beaten = rivals.iter().rposition(|rival| rival.stars > 0);
    let next = rivals.get(highest_beaten.map_or(0, |index| index + 1));
    ProgressView {
        next_rival: next.map(|rival| rival.level),
        variants: Variant::ALL.iter().map(|&variant| in_variant(variant, results)).collect(),
        medals: medals(results, studies),
        rivals,
    }
}

pub fn reward(earlier: &[GameResult], result: &GameResult) -> RewardView {
    let all = [earlier, std::slice::from_ref(result)].concat();
    let rating = |results| {
        let variant = result.variant.parse().ok().filter(|_| result.rated_points.is_some())?;
        in_variant(variant, results).history.last().map(|point| point.rating)
    };
    let [before, after] = [earlier, &all].map(|results| medals(results, Studies::default()));
    let won = after.iter().zip(before).filter(|(now, was)| now.is_won() && !was.is_won());
    RewardView {
        stars: result.stars,
        helps: result.helps,
        start: result.start.name(),
        rating_before: rating(earlier),
        rating: rating(&all),
        medals: won.map(|(medal, _)| medal.id).collect(),
    }
}

fn in_variant(variant: Variant, results: &[GameResult]) -> VariantProgress {
    let games = || results.iter().filter(|result| result.variant == variant.name());
    // Whoever always plays with hints has no rating, and still wants close games.
    let (mut rating, mut with_help) = (Rating::new(variant), Rating::new(variant));
    let mut history = Vec::new();
    for result in games().filter(|result| result.start == Start::Usual) {
        let Some((level, points)) = result.level.zip(result.points) else { continue };
        with_help.update(level, points);
        if let Some(points) = result.rated_points {
            rating.update(level, points);
            history.push(RatingPoint { at: result.ended_at, rating: rating.value() });
        }
    }
    VariantProgress {
        variant: variant.name(),
        rated_games: history.len(),
        history: history.split_off(history.len().saturating_sub(LONGEST_HISTORY)),
        levels: rating.levels(),
        closest_level: with_help.closest_level(),
        tally: tally(games()),
    }
}

fn tally<'a>(results: impl Iterator<Item = &'a GameResult>) -> Tally {
    let mut tally = Tally::default();
    for result in results.filter(|result| result.start != Start::SetUp) {
        match result.points {
            Some(WIN) => tally.wins += 1,
            Some(DRAW) => tally.draws += 1,
            Some(_) => tally.losses += 1,
            None => {}
        }
    }
    tally
}
