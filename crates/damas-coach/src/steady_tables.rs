//! Answers that must not depend on which endgame tables happen to be ready.

use damas_engine::{Engine, Tables};
use damas_rules::Game;

/// With more pieces than this, a review's searches hardly reach the tables.
const ENDING: usize = 8;

/// Runs `work` with exactly the automatic tables, which it waits for, if the game has come down to
/// an ending, and otherwise with none. `work` is also given those tables.
pub fn with_steady_tables<T>(
    engine: &mut Engine,
    game: &Game,
    work: impl FnOnce(&mut Engine, Option<&Tables>) -> T,
) -> T {
    let Some(usual) = engine.take_tables() else { return work(engine, None) };
    let is_ending = game.position().pieces().count() <= ENDING;
    let steady = is_ending.then(|| usual.clone().up_to(Tables::automatic_pieces(game.rules())));
    if let Some(tables) = &steady {
        tables.prepare(game.rules());
        engine.set_tables(tables.clone());
    }
    let result = work(engine, steady.as_ref());
    engine.set_tables(usual);
    result
}
