//! Tables worked out on paper.

use damas_tournament::BoardResult::{self, Black, DoubleForfeit, Draw, White, WhiteByForfeit};
use damas_tournament::Tiebreak::{self, *};
use damas_tournament::{Format, Scoring, System, Tournament};

use crate::tournament;

/// Plays the given rounds, whatever the pairing would have been. Players count from 1.
fn played(system: System, players: usize, rounds: &[&[(usize, usize, BoardResult)]]) -> Tournament {
    let mut event = tournament(system, players);
    for (round, games) in rounds.iter().enumerate() {
        event.pair_next_round().unwrap();
        let paired = event.boards_mut().skip(round * players.div_ceil(2));
        for (board, &(white, black, result)) in paired.zip(*games) {
            (board.white, board.black, board.entered) =
                (white - 1, black.checked_sub(1), Some(result));
        }
    }
    event
}

/// Each row's place, player, points and tiebreaks.
fn table(event: &mut Tournament, tiebreaks: &[Tiebreak]) -> Vec<Vec<u32>> {
    event.set_format(Format { tiebreaks: tiebreaks.to_vec(), ..event.format().clone() }).unwrap();
    let rows = event.standings().into_iter();
    rows.map(|row| {
        [vec![row.place as u32, row.player as u32 + 1, row.points], row.tiebreaks].concat()
    })
    .collect()
}

fn swiss_of_five() -> Tournament {
    let bye = BoardResult::Bye;
    played(
        System::Swiss,
        5,
        &[
            &[(1, 3, White), (4, 2, Draw), (5, 0, bye)],
            &[(5, 1, Black), (2, 3, WhiteByForfeit), (4, 0, bye)],
            &[(1, 2, Draw), (4, 5, Black), (3, 0, bye)],
        ],
    )
}

#[test]
fn each_tiebreak_of_a_swiss() {
    // Points: 5, 4, 2, 3, 4. Player 1 met 3, 5 and 2: Solkoff 2 + 4 + 4, and
    // Sonneborn-Berger 2×2 + 2×4 + 1×4. A bye is an opponent with 0.
    let order = [Solkoff, MedianSolkoff, TruncatedSolkoff, SonnebornBerger, Wins];
    assert_eq!(
        table(&mut swiss_of_five(), &order),
        [
            [1, 1, 5, 10, 4, 8, 16, 2],
            [2, 2, 4, 10, 3, 8, 12, 0],
            [3, 5, 4, 8, 3, 8, 6, 1],
            [4, 4, 3, 8, 4, 8, 4, 0],
            [5, 3, 2, 9, 4, 9, 0, 0],
        ]
    );
}

#[test]
fn the_order_of_the_tiebreaks_decides_and_a_full_tie_shares_the_place() {
    assert_eq!(table(&mut swiss_of_five(), &[Wins, Solkoff])[1], [2, 5, 4, 1, 8]);
    // Players 2 and 5 never met.
    let rows = table(&mut swiss_of_five(), &[DirectEncounter, MedianSolkoff]);
    assert_eq!(rows[1..4], [[2, 2, 4, 0, 3], [2, 5, 4, 0, 3], [4, 4, 3, 0, 4]]);
}

#[test]
fn the_direct_encounter_counts_only_games_between_those_tied() {
    let rounds: [&[_]; 3] = [
        &[(1, 4, White), (2, 3, Black)],
        &[(4, 3, White), (1, 2, Black)],
        &[(2, 4, White), (3, 1, Black)],
    ];
    let rows = table(&mut played(System::RoundRobin, 4, &rounds), &[DirectEncounter]);
    assert_eq!(rows, [[1, 2, 4, 2], [2, 1, 4, 0], [3, 4, 2, 2], [4, 3, 2, 0]]);
}

#[test]
fn a_double_forfeit_gives_nothing_and_classic_scoring_halves_the_points() {
    let mut event = played(System::Swiss, 2, &[&[(1, 2, DoubleForfeit)]]);
    assert_eq!(table(&mut event, &[]), [[1, 1, 0], [1, 2, 0]]);
    let shown = [Solkoff, SonnebornBerger, Wins].map(|it| Scoring::OneForAWin.tiebreak(it, 5));
    assert_eq!(shown, [2.5, 1.25, 5.0]);
}
