//! How long a Swiss of 300 takes to pair: `cargo bench -p damas-tournament`. The target is a second.

use std::time::Instant;

use damas_tournament::{BoardResult, Entrant, Format, MOST_PLAYERS, System, Tournament};

const ROUNDS: usize = 15;

fn main() {
    let players = (1..=MOST_PLAYERS).map(|number| Entrant::named(number.to_string())).collect();
    let format = Format { swiss_rounds: ROUNDS, ..Format::usual(System::Swiss, MOST_PLAYERS) };
    let mut tournament = Tournament::new(format, players).expect("the names differ");
    let mut dice = fastrand::Rng::with_seed(1);
    for round in 1..=ROUNDS {
        let started = Instant::now();
        tournament.pair_next_round().expect("the field is large");
        println!("round {round}: {:.0?}", started.elapsed());
        for board in tournament.boards_mut().filter(|board| board.result().is_none()) {
            board.entered =
                dice.choice([BoardResult::White, BoardResult::Draw, BoardResult::Black]);
        }
    }
}
