mod changes;
mod roster;
mod round_robin;
mod standings;
mod swiss;

use damas_tournament::{BoardResult, Entrant, Format, System, Tournament};

/// Its players are called "1", "2" and so on.
fn tournament(system: System, players: usize) -> Tournament {
    let format = Format { swiss_rounds: 30, ..Format::usual(system, players) };
    Tournament::new(format, (1..=players).map(|it| Entrant::named(it.to_string())).collect())
        .unwrap()
}

/// "1-4 2-3 5-", by the players' numbers.
fn last_round(tournament: &Tournament) -> String {
    let boards = tournament.rounds().last().unwrap().iter().map(|board| {
        let black = board.black.map(|black| (black + 1).to_string());
        format!("{}-{}", board.white + 1, black.unwrap_or_default())
    });
    boards.collect::<Vec<_>>().join(" ")
}

fn finish_round(tournament: &mut Tournament, mut result: impl FnMut() -> BoardResult) {
    for board in tournament.boards_mut().filter(|board| board.result().is_none()) {
        board.entered = Some(result());
    }
}

fn amend(tournament: &mut Tournament, player: usize, change: impl FnOnce(&mut Entrant)) {
    let mut entrant = tournament.players()[player].clone();
    change(&mut entrant);
    tournament.amend(player, entrant).unwrap();
}
