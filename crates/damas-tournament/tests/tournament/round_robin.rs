use std::collections::HashSet;

use damas_tournament::{BoardResult, Entrant, System, Tournament, TournamentError};

use crate::{amend, finish_round, last_round, tournament};

fn remaining_rounds(tournament: &mut Tournament) -> Vec<String> {
    let mut rounds = Vec::new();
    while tournament.pair_next_round().is_ok() {
        rounds.push(last_round(tournament));
    }
    assert_eq!(tournament.pair_next_round(), Err(TournamentError::NoMoreRounds));
    rounds
}

fn games(tournament: &Tournament) -> Vec<(usize, usize)> {
    tournament.boards().filter_map(|board| Some((board.white, board.black?))).collect()
}

#[test]
fn the_rounds_are_the_berger_tables() {
    assert_eq!(
        remaining_rounds(&mut tournament(System::RoundRobin, 6)),
        ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
    );
    assert_eq!(
        remaining_rounds(&mut tournament(System::DoubleRoundRobin, 3)),
        ["2-3 1-", "1-2 3-", "3-1 2-", "3-2 1-", "2-1 3-", "1-3 2-"]
    );
}

#[test]
fn everybody_meets_everybody_with_each_colour_in_the_rounds_foretold() {
    for players in 2..=21 {
        let mut double = tournament(System::DoubleRoundRobin, players);
        let planned = double.planned_rounds();
        assert_eq!(planned, System::DoubleRoundRobin.rounds_for(players));
        assert_eq!(remaining_rounds(&mut double).len(), planned);
        let games = games(&double);
        assert_eq!(games.len(), players * (players - 1));
        assert_eq!(games.iter().collect::<HashSet<_>>().len(), games.len());
    }
}

#[test]
fn after_a_swap_and_a_late_entry_everybody_still_meets_once() {
    for players in 4..=12 {
        let mut league = tournament(System::RoundRobin, players);
        league.pair_next_round().unwrap();
        league.swap(0, [0, 1]).unwrap();
        league.pair_next_round().unwrap();
        league.enter(vec![Entrant::named("late")]).unwrap();
        assert!(remaining_rounds(&mut league).len() <= players + 1);
        let games = games(&league);
        let pairs: HashSet<_> = games.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
        assert_eq!([games.len(), pairs.len()], [players * (players + 1) / 2; 2]);
    }
}

#[test]
fn whoever_is_away_forfeits_and_a_bye_is_worth_nothing() {
    let mut league = tournament(System::RoundRobin, 5);
    league.pair_next_round().unwrap();
    finish_round(&mut league, || BoardResult::Draw);
    amend(&mut league, 4, |it| it.withdrawn = true);
    amend(&mut league, 0, |it| it.absences = [2].into());
    league.pair_next_round().unwrap();
    assert_eq!(last_round(&league), "5-3 1-2 4-");
    let points: Vec<_> = league.standings().iter().map(|it| (it.player + 1, it.points)).collect();
    assert_eq!(points, [(3, 3), (2, 3), (4, 1), (5, 1), (1, 0)]);
}
