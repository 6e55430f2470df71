//! The positions that games begin from.
//!
//! Random openings depend on the rules and the seed alone, so no change to the engine changes them.

use std::collections::HashSet;
use std::{fmt, iter};

use damas_rules::{Game, Position, Rules, Variant};
use fastrand::Rng;

use super::fault::Fault;
use crate::usage::number_in;

const BALLOTS: &str = include_str!("english-ballots.txt");
/// A random opening is kept if neither side can force a lead in pieces within so many steps.
/// Captures are played out, and not counted.
const LEVEL_FOR_STEPS: u32 = 6;
const TRIES_FOR_AN_OPENING: usize = 10_000;

#[derive(clap::Args)]
#[group(id = "openings")]
pub struct Settings {
    #[arg(long, conflicts_with_all = ["seed", "opening_plies"])]
    ballots: bool,
    #[arg(long, value_name = "N", value_parser = number_in(1..=1_000_000usize))]
    pairs: Option<usize>,
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX), default_value_t = 1)]
    seed: u64,
    /// With 0, the players must bring the variety.
    #[arg(long, value_name = "N", value_parser = number_in(0..=100usize), default_value_t = 6)]
    opening_plies: usize,
}

pub struct Opening {
    /// From 1.
    pub number: usize,
    pub game: Game,
}

impl Settings {
    pub fn count(&self) -> usize {
        self.pairs.unwrap_or(if self.ballots { ballots().count() } else { 150 })
    }

    /// Each opening is made only when it is asked for, as a test may end long before the last.
    pub fn deal(
        &self,
        rules: Rules,
    ) -> Result<impl Iterator<Item = Result<Opening, Fault>> + Send, Fault> {
        let start = Game::new(Position::start(rules));
        let games: Box<dyn Iterator<Item = Result<Game, Fault>> + Send> = if self.ballots {
            if rules != Rules::new(Variant::English) || self.count() > ballots().count() {
                return Err(Fault::new("match-bad-ballots").with("count", ballots().count()));
            }
            Box::new(ballots().map(move |moves| Ok(after(start.clone(), moves))))
        } else if self.opening_plies == 0 {
            Box::new(iter::repeat(start).map(Ok))
        } else {
            Box::new(random_openings(start, self.opening_plies, self.seed))
        };
        let numbered = (1..=self.count()).zip(games);
        Ok(numbered.map(|(number, game)| Ok(Opening { number, game: game? })))
    }
}

/// As arguments.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ballots {
            f.write_str(" --ballots")
        } else {
            write!(f, " --opening-plies {} --seed {}", self.opening_plies, self.seed)
        }
    }
}

fn ballots() -> impl Iterator<Item = &'static str> {
    BALLOTS.lines().filter(|line| !line.starts_with('#'))
}

fn after(mut game: Game, moves: &str) -> Game {
    for text in moves.split(' ') {
        game.play_text(text).expect("the ballots are legal");
    }
    game
}

fn random_openings(
    start: Game,
    plies: usize,
    seed: u64,
) -> impl Iterator<Item = Result<Game, Fault>> {
    let (mut dice, mut seen) = (Rng::with_seed(seed), HashSet::new());
    iter::repeat_with(move || {
        (0..TRIES_FOR_AN_OPENING)
            .filter_map(|_| after_random_moves(start.clone(), plies, &mut dice))
            .find(|game| seen.insert(*game.position()) && is_level(game))
            .ok_or(Fault::new("match-no-more-openings"))
    })
}

fn after_random_moves(mut game: Game, plies: usize, dice: &mut Rng) -> Option<Game> {
    for _ in 0..plies {
        let mut moves = game.moves();
        // The generator is free to change its order.
        moves.sort_by_cached_key(|played| played.notation(game.rules()));
        game.play(&dice.choice(moves)?.into()).ok()?;
    }
    Some(game)
}

fn is_level(game: &Game) -> bool {
    let position = game.position();
    game.outcome().is_none()
        && !position.can_capture()
        && can_force_lead(position, 0, LEVEL_FOR_STEPS)
        && !can_force_lead(position, 1, LEVEL_FOR_STEPS)
}

/// Whether the side to move can be at least `lead` pieces ahead after so many steps.
fn can_force_lead(position: &Position, lead: i32, steps: u32) -> bool {
    let must_capture = position.can_capture();
    if steps == 0 && !must_capture {
        let board = position.board();
        return board.own().count_ones() as i32 - board.enemy().count_ones() as i32 >= lead;
    }
    let steps = steps - u32::from(!must_capture);
    // Where capturing is optional, a step that cost nothing would let the search run for ever.
    let mut moves = position.moves().into_iter().filter(|it| it.is_capture() == must_capture);
    moves.any(|played| !can_force_lead(&position.play(&played), 1 - lead, steps))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deal(variant: Variant, ballots: bool, pairs: Option<usize>) -> Result<Vec<Game>, Fault> {
        let settings = Settings { ballots, pairs, seed: 1, opening_plies: 6 };
        settings.deal(Rules::new(variant))?.map(|opening| Ok(opening?.game)).collect()
    }

    #[test]
    fn the_ballots_are_174_legal_english_openings() {
        assert_eq!(deal(Variant::English, true, None).unwrap().len(), 174);
        assert!(deal(Variant::Spanish, true, None).is_err());
    }

    #[test]
    fn random_openings_are_distinct_and_never_change() {
        let games = deal(Variant::Spanish, false, Some(30)).unwrap();
        assert_eq!(games.iter().map(Game::position).collect::<HashSet<_>>().len(), 30);
        assert_eq!(
            games[29].position().fen(),
            "W:W1,2,3,4,5,6,7,8,9,10,15:B18,21,23,24,25,26,27,28,29,31,32"
        );
    }

    #[test]
    fn openings_are_found_where_capturing_is_optional() {
        let rules = Rules::default().with_house_rule("capture", "optional").unwrap();
        let settings = Settings { ballots: false, pairs: Some(3), seed: 1, opening_plies: 4 };
        assert_eq!(settings.deal(rules).unwrap().flatten().count(), 3);
    }

    #[test]
    fn an_opening_that_loses_a_man_is_not_level() {
        let start = Game::new(Position::start(Rules::new(Variant::International)));
        assert!(is_level(&after(start.clone(), "32-28 19-23 28x19 14x23")));
        // Black wins two men with 23-29.
        assert!(!is_level(&after(start, "32-28 18-23 37-32")));
    }
}
