//! Games between fallible levels, watched by a stronger search.

use damas_engine::{Engine, Level, Limits, Line, Stop};
use damas_rules::{Game, Position, Rules};
use fastrand::Rng;

use super::solver::STRICT;

const WATCHING_NODES: u64 = 1_500;
const CORRECTING_NODES: u64 = 3_000;
const LONGEST_GAME: usize = 150;
/// Kings that only shuffle about have nothing more to teach.
const MOST_IDLE_PLIES: u8 = 12;

/// The positions of one game in which a side could suddenly win, each with its ply.
///
/// The error that allowed it is then corrected, so that the game stays even right into its ending.
pub fn sudden_wins(engine: &mut Engine, rules: Rules, dice: &mut Rng) -> Vec<(usize, Position)> {
    let mut game = Game::new(Position::start(rules));
    let mut wins = Vec::new();
    let (mut last_even, mut corrected_to) = (0, None);
    while game.actions().len() < LONGEST_GAME && game.draw_counts().quiet < MOST_IDLE_PLIES {
        let level = Level::ALL[dice.usize(4..7)];
        let Some(action) = engine.choose(&game, level, dice.u64(..), &Stop::new()) else { break };
        game.play(&action).expect("the engine plays legally");
        let Some(best) = best_line(engine, &game, WATCHING_NODES) else { break };
        let lead = best.score.hundredths();
        if lead.abs() <= 2 * STRICT.not_winning {
            last_even = game.actions().len();
        } else if lead >= STRICT.winning {
            // A puzzle is kept as a FEN, which forgets how often a Frisian king has just moved.
            let kept =
                Position::from_fen(rules, &game.position().fen()).expect("it is our own FEN");
            wins.push((game.actions().len(), kept));
            if corrected_to.replace(last_even) == Some(last_even) {
                break;
            }
            correct(engine, &mut game, last_even);
        }
    }
    wins
}

/// Takes the game back to a ply, and plays a good move there.
fn correct(engine: &mut Engine, game: &mut Game, ply: usize) {
    while game.actions().len() > ply {
        game.undo();
    }
    if let Some(best) = best_line(engine, game, CORRECTING_NODES) {
        game.play(&best.actions[0]).expect("the engine plays legally");
    }
}

fn best_line(engine: &mut Engine, game: &Game, nodes: u64) -> Option<Line> {
    engine.analyze(game, &Limits::default().nodes(nodes)).lines.into_iter().next()
}
