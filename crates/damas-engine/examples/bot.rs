//! A bot that reads Spanish draughts positions as FENs, one a line, and answers each with a move.

use std::time::Duration;

use damas_engine::{Engine, Limits};
use damas_rules::{Game, Position, Rules, Variant};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::new(Variant::Spanish);
    let limits = Limits::default().time(Duration::from_millis(200));
    let mut engine = Engine::new();

    for fen in std::io::stdin().lines() {
        let game = Game::new(Position::from_fen(rules, &fen?)?);
        match engine.analyze(&game, &limits).best() {
            Some(line) => {
                println!("{} ({:+})", line.actions[0].notation(&rules), line.score.hundredths());
            }
            None => println!("the game is over"),
        }
    }
    Ok(())
}
