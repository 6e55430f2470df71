use damas_tournament::BoardResult::{self, Black, DoubleForfeit, Draw, White, WhiteByForfeit};
use damas_tournament::{Entrant, System, Tournament, TournamentError};

use crate::{amend, finish_round, last_round, tournament};

type Board = (usize, Option<usize>);

/// The colour faults, the bye's score and the squared gaps of a round; `None` if it repeats.
fn judge(before: &Tournament, points: &[u32], round: &[Board]) -> Option<(usize, u32, u32)> {
    let is_fault = |player: usize, is_white: bool| {
        let played = before.boards().filter(|it| it.result().is_some_and(BoardResult::was_played));
        let same: Vec<bool> = played
            .filter(|it| it.seats(player))
            .map(|it| (it.white == player) == is_white)
            .collect();
        let count = same.iter().filter(|&&same| same).count();
        same.ends_with(&[true, true]) || count + 1 > same.len() - count + 2
    };
    let (mut faults, mut bye, mut gaps) = (0, 0, 0);
    for &(white, black) in round {
        let mut earlier = before.boards().filter(|it| it.seats(white));
        if earlier.any(|it| black.map_or(it.black.is_none(), |black| it.seats(black))) {
            return None;
        }
        match black {
            Some(black) => {
                faults += usize::from(is_fault(white, true)) + usize::from(is_fault(black, false));
                gaps += points[white].abs_diff(points[black]).pow(2);
            }
            None => bye = points[white],
        }
    }
    Some((faults, bye, gaps))
}

fn every_round(players: &[usize], so_far: &mut Vec<Board>, visit: &mut impl FnMut(&[Board])) {
    let Some((&first, rest)) = players.split_first() else { return visit(so_far) };
    let mut options: Vec<Board> =
        rest.iter().flat_map(|&other| [(first, Some(other)), (other, Some(first))]).collect();
    options.extend((players.len() % 2 == 1).then_some((first, None)));
    for board in options {
        let left: Vec<_> =
            rest.iter().copied().filter(|&it| it != board.0 && Some(it) != board.1).collect();
        so_far.push(board);
        every_round(&left, so_far, visit);
        so_far.pop();
    }
}

#[test]
fn each_round_is_the_best_that_brute_force_finds_or_none_exists() {
    let (mut dead_ends, mut forced_faults) = (0, 0);
    for seed in 0..400 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut swiss = tournament(System::Swiss, dice.choice([3, 4, 5, 6, 6, 6, 7]).unwrap());
        for round in 1.. {
            if round == 3 && seed % 4 == 0 {
                swiss.enter(vec![Entrant::named("late")]).unwrap();
            }
            let count = swiss.players().len();
            let absent = dice.usize(..8 * count);
            if absent < count {
                amend(&mut swiss, absent, |it| it.absences = [round].into());
            }
            let present: Vec<_> = (0..count).filter(|&player| player != absent).collect();
            let mut points = vec![0; count];
            swiss.standings().iter().for_each(|row| points[row.player] = row.points);
            let before = swiss.clone();
            let mut verdicts = Vec::new();
            every_round(&present, &mut Vec::new(), &mut |it| {
                verdicts.extend(judge(&before, &points, it));
            });

            let Some(best) = verdicts.into_iter().min() else {
                assert_eq!(swiss.pair_next_round(), Err(TournamentError::NoLegalRound), "{seed}");
                dead_ends += usize::from(usize::from(round) < count);
                break;
            };
            swiss.pair_next_round().unwrap();
            let boards = swiss.rounds().last().unwrap();
            let mut seated: Vec<_> = boards.iter().flat_map(|it| it.players()).collect();
            seated.sort_unstable();
            assert_eq!(seated, present, "seed {seed}");
            let boards: Vec<_> = boards.iter().map(|it| (it.white, it.black)).collect();
            assert_eq!(judge(&before, &points, &boards), Some(best), "seed {seed}, round {round}");
            forced_faults += best.0;
            let results = [White, White, White, Black, Black, Draw, WhiteByForfeit, DoubleForfeit];
            finish_round(&mut swiss, || dice.choice(results).unwrap());
        }
    }
    assert!(dead_ends > 0 && forced_faults > 0, "hard cases: {dead_ends}, {forced_faults}");
}

#[test]
fn the_top_half_meets_the_bottom_half_and_the_lowest_rated_rests() {
    let mut swiss = tournament(System::Swiss, 9);
    swiss.pair_next_round().unwrap();
    assert_eq!(last_round(&swiss), "1-5 6-2 3-7 8-4 9-");
    swiss.undo_round(0).unwrap();
    (0..9).for_each(|id| amend(&mut swiss, id, |it| it.rating = Some(1000 + id as u16)));
    swiss.pair_next_round().unwrap();
    assert_eq!(last_round(&swiss), "9-5 4-8 7-3 2-6 1-");
}

#[test]
fn a_full_field_is_paired_legally_and_the_same_each_time() {
    let (mut swiss, mut dice) = (tournament(System::Swiss, 299), fastrand::Rng::with_seed(1));
    for _ in 0..5 {
        let mut before = swiss.clone();
        swiss.pair_next_round().unwrap();
        let boards: Vec<_> =
            swiss.rounds().last().unwrap().iter().map(|it| (it.white, it.black)).collect();
        assert_eq!(judge(&before, &[0; 299], &boards), Some((0, 0, 0)));
        before.pair_next_round().unwrap();
        assert_eq!(before, swiss);
        finish_round(&mut swiss, || dice.choice([White, Draw, Black]).unwrap());
    }
}

#[test]
fn the_suggested_rounds_grow_with_the_field() {
    let rounds = [2, 6, 8, 13, 16, 17, 100, 300].map(|players| System::Swiss.rounds_for(players));
    assert_eq!(rounds, [1, 3, 4, 5, 5, 6, 8, 10]);
}
