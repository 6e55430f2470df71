//! Plays a whole game, always taking the longest capture, and prints it.

use damas_rules::{Game, Position, Rules, Variant};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules::new(Variant::Deluxe).with_house_rule("kings", "flying")?;
    let mut game = Game::new(Position::start(rules));
    game.play_text("10-14")?;

    while let Some(greediest) = game.moves().into_iter().max_by_key(|play| play.captured().len()) {
        game.play(&greediest.into())?;
    }

    for played in game.history() {
        println!("{}: {}", played.by, played.action.notation(&rules));
    }
    println!("{} {:?}", game.position().fen(), game.outcome());
    Ok(())
}
