use damas_tournament::{BoardResult, Entrant, Format, System, TournamentError as Error};

use crate::{amend, finish_round, last_round, tournament};

#[test]
fn a_swap_changes_places_colours_or_the_bye_but_repeats_nothing() {
    let mut swiss = tournament(System::Swiss, 5);
    swiss.pair_next_round().unwrap();
    assert_eq!(last_round(&swiss), "1-3 4-2 5-");
    for (players, after) in [([0, 2], "3-1 4-2 5-"), ([0, 1], "3-2 4-1 5-"), ([3, 4], "3-2 5-1 4-")]
    {
        swiss.swap(0, players).unwrap();
        assert_eq!(last_round(&swiss), after);
    }
    finish_round(&mut swiss, || BoardResult::Draw);
    assert_eq!(swiss.swap(0, [0, 1]), Err(Error::HasResult { board: 1 }));

    swiss.pair_next_round().unwrap();
    let before = swiss.clone();
    let resting = swiss.rounds()[1][2].white;
    assert_eq!(swiss.swap(1, [3, resting]), Err(Error::SecondBye("4".into())));
    let board = swiss.rounds()[1].iter().find(|it| it.seats(1)).unwrap();
    let rival = board.players().find(|&player| player != 1).unwrap();
    assert!(matches!(swiss.swap(1, [rival, 2]), Err(Error::AlreadyMet(..))));
    assert_eq!(swiss.swap(0, [0, 1]), Err(Error::NotLastRound));
    assert_eq!(swiss, before);
}

#[test]
fn a_latecomer_can_play_whoever_has_the_bye() {
    let mut swiss = tournament(System::Swiss, 3);
    swiss.pair_next_round().unwrap();
    swiss.enter(vec![Entrant::named("late")]).unwrap();
    swiss.swap(0, [3, 2]).unwrap();
    assert_eq!(last_round(&swiss), "1-2 3-4");
}

#[test]
fn only_a_player_who_was_never_paired_can_be_removed() {
    let mut swiss = tournament(System::Swiss, 3);
    amend(&mut swiss, 0, |it| it.absences = [1].into());
    swiss.pair_next_round().unwrap();
    assert_eq!(swiss.remove(1), Err(Error::AlreadyPaired("2".into())));
    swiss.remove(0).unwrap();
    assert_eq!((last_round(&swiss).as_str(), swiss.players()[0].name.as_str()), ("1-2", "2"));
}

#[test]
fn names_must_differ_and_a_swiss_waits_for_its_results() {
    let mut swiss = tournament(System::Swiss, 4);
    let twins = ["José  Paz", "\u{feff}jose\u{301} paz "].map(Entrant::named).to_vec();
    assert_eq!(swiss.enter(twins), Err(Error::DuplicateName("josé paz".into())));
    assert_eq!(swiss.players().len(), 4);
    swiss.pair_next_round().unwrap();
    swiss.set_result(0, 0, Some(BoardResult::Draw)).unwrap();
    assert_eq!(swiss.pair_next_round(), Err(Error::RoundUnfinished { round: 1, board: 2 }));
    assert_eq!(swiss.set_format(Format::usual(System::RoundRobin, 4)), Err(Error::AlreadyBegun));
}
