use damas_coach::Evaluation;
use damas_coach::review::{Judgement, Reason, Review, Reviewer, Tactic, Verdict};
use damas_engine::{Engine, Stop};
use damas_rules::{Action, Color, Game, Position, Variant};
use damas_text::Language::{self, English, Spanish};

use crate::{game, rules};

fn review(game: &Game) -> Review {
    Reviewer::new(&mut Engine::new(), &Stop::new()).review(game, |_| {}).unwrap()
}

fn last(setting: &str, fen: &str, actions: &str) -> Judgement {
    let game = game(setting, fen, actions);
    Reviewer::new(&mut Engine::new(), &Stop::new()).judge_last(&game).unwrap()
}

#[track_caller]
fn reason(setting: &str, fen: &str, actions: &str) -> Reason {
    last(setting, fen, actions).fault.expect("it is a fault").explanation.reason
}

#[test]
fn a_move_that_allows_a_shot_is_explained_by_it() {
    let game = game("deluxe", "B:W6,8,9,14,19:B12,15,17,20,29,32", "32-28");
    let judgement = &review(&game).judgements[0];
    let fault = judgement.fault.as_ref().unwrap();
    let text =
        |line: &[Action]| line.iter().map(|it| it.notation(game.rules())).collect::<Vec<_>>();
    assert_eq!(fault.verdict, Verdict::Blunder);
    assert_eq!(text(&fault.explanation.refutation)[..3], ["6-11", "15x6", "8x15x24x31"]);
    assert_eq!(fault.explanation.better[0], judgement.best);
    assert_ne!(judgement.best, judgement.played);
    assert!(matches!(fault.explanation.reason, Reason::Allows(Tactic::Shot { .. })));
}

#[test]
fn each_kind_of_fault_has_its_reason() {
    use Reason::*;
    use Tactic::*;
    assert_eq!(reason("deluxe", "W:W4,9,10:B19,31,32", "10-14"), Allows(Capture { takes: 1 }));
    assert_eq!(
        reason("deluxe", "W:W1,2,3,4,6,7,8,9,10,11,13:B18,19,22,24,25,26,27,28,29,30,31", "1-5"),
        Misses(Shot { gives: 1, takes: 3 })
    );
    assert_eq!(reason("deluxe capture=huff", "", "10-14 23-19 9-13"), Allows(Huff));
    assert_eq!(reason("deluxe capture=huff", "", "10-14 23-19 9-13 demand"), Misses(Huff));
}

#[test]
fn a_forced_move_is_never_blamed() {
    let game = game("deluxe", "W:W6,8,9,14,19:B12,15,17,20,28,29", "6-11 15x6 8x31");
    let review = review(&game);
    let forced = &review.judgements[1];
    assert!(forced.was_forced && forced.fault.is_none() && forced.best == forced.played);
    assert_eq!(review.accuracy(Color::Black), None);
    assert_eq!(review.accuracy(Color::White), Some(100));
}

#[test]
fn a_lost_game_has_nothing_left_to_lose() {
    let judgement = last("deluxe", "W:W9,10:B17,21,22,23,24,25,26,27,28", "10-13");
    assert_eq!(judgement.verdict(), None);
}

#[test]
fn in_giveaway_keeping_pieces_is_the_fault() {
    let judgement = last("giveaway", "W:W32:B23", "32-27");
    assert_eq!(judgement.best.notation(&rules("giveaway")), "32-28");
    let reason = judgement.fault.unwrap().explanation.reason;
    assert!(matches!(
        reason,
        Reason::Allows(Tactic::Win { .. }) | Reason::Misses(Tactic::Win { .. })
    ));
}

#[test]
fn the_winning_move_ends_the_graph() {
    let review = review(&game("deluxe", "W:W10:B14", "10x19"));
    assert_eq!(review.start, Evaluation::Won { by: Color::White, moves: Some(1) });
    assert_eq!(review.judgements[0].after, Evaluation::Won { by: Color::White, moves: Some(0) });
}

#[test]
fn a_review_is_repeatable_and_can_be_stopped() {
    let game = game("deluxe", "", "9-13 24-20 13-18");
    let (mut engine, stop) = (Engine::new(), Stop::new());
    let mut reviewer = Reviewer::new(&mut engine, &stop);
    let mut told = Vec::new();
    assert_eq!(reviewer.review(&game, |done| told.push(done)), reviewer.review(&game, |_| {}));
    assert_eq!(told, [1, 2, 3]);
    assert_eq!(reviewer.review(&game, |_| stop.stop()), None);
}

/// Careless play, reviewed in its last two actions.
#[test]
fn every_variant_and_house_rule_gets_legal_advice() {
    let house = [
        "capture=huff huff-uses-turn=yes",
        "capture=may-stop kings=flying board=12",
        "capture=optional",
    ];
    let house = house.map(|rules| format!("deluxe {rules}"));
    let mut faults = 0;
    for setting in Variant::ALL.iter().map(|variant| variant.name().to_owned()).chain(house) {
        let mut game = Game::new(Position::start(rules(&setting)));
        while game.actions().len() < 9 || game.legal_actions().len() == 1 {
            let choices = game.legal_actions();
            game.play(&choices[(7 * game.actions().len() + 3) % choices.len()]).unwrap();
        }
        let before = game.clone();
        game.play(before.legal_actions().last().unwrap()).unwrap();
        let judgement = Reviewer::new(&mut Engine::new(), &Stop::new()).judge_last(&game).unwrap();
        before.clone().play(&judgement.best).unwrap();
        let Some(fault) = judgement.fault else { continue };
        faults += 1;
        for (mut from, line) in
            [(game, fault.explanation.refutation), (before, fault.explanation.better)]
        {
            line.iter().for_each(|action| from.play(action).unwrap());
        }
    }
    assert!(faults > 0);
}

#[test]
fn every_reason_is_a_sentence_in_both_languages() {
    use Tactic::*;
    let shot = Reason::Allows(Shot { gives: 1, takes: 3 });
    assert_eq!(shot.sentence(Spanish), "Permite un golpe: entregan una ficha y comen tres.");
    assert_eq!(shot.sentence(English), "Allows a shot: they give one piece and take three.");

    let tactics = [
        Huff,
        Capture { takes: 12 },
        Shot { gives: 2, takes: 3 },
        Exchange { gives: 1, takes: 2 },
        Threat { wins: 1 },
        KingTrap,
        Crowning,
        Win { moves: None },
        Win { moves: Some(1) },
        Win { moves: Some(4) },
    ];
    let reasons = tactics.into_iter().flat_map(|it| [Reason::Allows(it), Reason::Misses(it)]);
    for reason in reasons.chain([Reason::Misses(Demand), Reason::Worsens]) {
        for sentence in Language::ALL.map(|language| reason.sentence(language)) {
            assert!(sentence.ends_with('.') && !sentence.contains(['{', '0']), "{sentence}");
        }
    }
}
