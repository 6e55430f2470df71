//! Finding a solution, and making sure that there is no other.

use damas_coach::Balance;
use damas_engine::{Engine, Limits};
use damas_rules::raw::Goal;
use damas_rules::{Action, Game, Position};

/// In hundredths of a man: the least that the solution leads by, and the most that any other move does.
#[derive(Clone, Copy)]
pub struct Standard {
    pub winning: i32,
    pub not_winning: i32,
}

/// For a new puzzle. The gap is what keeps another engine from disagreeing.
pub const STRICT: Standard = Standard { winning: 100, not_winning: 25 };
/// For one that people may have solved or linked to, which a slight shift of the scores must not drop.
pub const LENIENT: Standard = Standard { winning: 75, not_winning: 40 };
const LONGEST_SOLUTION: usize = 13;

/// The win played out until it pays, if it starts with a choice and only one move wins at each.
pub fn solve(engine: &mut Engine, start: Position, nodes: u64, standard: Standard) -> Option<Game> {
    let mut game = Game::new(start);
    if game.moves().len() < 2 {
        return None;
    }
    // The rest of the latest search's best line.
    let mut expected = Vec::new();
    while game.actions().len() < LONGEST_SOLUTION {
        let is_solvers_turn = game.turn() == start.turn();
        if is_solvers_turn && game.moves().len() > 1 {
            expected = only_win(engine, &game, nodes, standard)?;
        } else if expected.is_empty() {
            expected = best_line(engine, &game, nodes)?;
        }
        game.play(&expected.remove(0)).ok()?;
        if is_solvers_turn && has_paid(&game, &expected) {
            return Some(game);
        }
    }
    None
}

fn only_win(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
    standard: Standard,
) -> Option<Vec<Action>> {
    let analysis = engine.analyze(game, &Limits::default().nodes(nodes).lines(2));
    let [best, second] = analysis.lines.try_into().ok()?;
    let is_only_win = best.score.hundredths() >= standard.winning
        && second.score.hundredths() <= standard.not_winning;
    is_only_win.then_some(best.actions)
}

fn best_line(engine: &mut Engine, game: &Game, nodes: u64) -> Option<Vec<Action>> {
    let limits = Limits::default().nodes(nodes).quick_when_forced();
    Some(engine.analyze(game, &limits).lines.into_iter().next()?.actions)
}

/// Whether the solver has won, or has gained material that the `expected` answer does not win back.
fn has_paid(game: &Game, expected: &[Action]) -> bool {
    let (start, solver) = (game.start(), game.start().turn());
    if let Some(outcome) = game.outcome() {
        return outcome.winner == Some(solver);
    }
    if game.rules().goal() == Goal::FirstWithNoMove {
        // Material is no gain here, and it is the opponent's capture that ends the game.
        let now = game.position();
        return now.moves().iter().all(|answer| now.play(answer).moves().is_empty());
    }
    let is_ahead = |position: &Position| Balance::between(start, position, solver).is_plain_gain();
    let now = game.position();
    let survives_recaptures = now.moves().iter().all(|answer| is_ahead(&now.play(answer)));
    let mut later = *now;
    let survives_shots = expected.iter().filter_map(Action::as_move).take(4).all(|played| {
        later = later.play(played);
        later.can_capture() || is_ahead(&later)
    });
    is_ahead(now) && survives_recaptures && survives_shots
}
