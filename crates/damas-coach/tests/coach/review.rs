use damas_coach::review::{Judgement, Reason, Review, Reviewer, Verdict};
use damas_coach::{Evaluation, Haul, Tactic, with_steady_tables};
use damas_engine::{Engine, Stop, Tables};
use damas_rules::{Action, Color, Game, Position, Variant};
use damas_text::Language::{English, Spanish};

use crate::{game, rules, tables};

const KING: Haul = Haul { men: 0, kings: 1 };

const fn men(men: i32) -> Haul {
    Haul { men, kings: 0 }
}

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
    assert_eq!(reason("deluxe", "W:W4,9,10:B19,31,32", "10-14"), Allows(Capture { takes: men(1) }));
    assert_eq!(
        reason("deluxe", "W:W1,2,3,4,6,7,8,9,10,11,13:B18,19,22,24,25,26,27,28,29,30,31", "1-5"),
        Misses(Shot { gives: men(1), takes: men(3) })
    );
    assert_eq!(
        reason("deluxe capture=huff", "", "10-14 23-19 9-13"),
        Allows(Huff { takes: men(1) })
    );
    assert_eq!(
        reason("deluxe capture=huff", "", "10-14 23-19 9-13 demand"),
        Misses(Huff { takes: men(1) })
    );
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
fn a_sentence_calls_each_piece_by_its_name() {
    let shot = |takes| Reason::Allows(Tactic::Shot { gives: men(1), takes });
    assert_eq!(
        shot(men(3)).sentence(Spanish),
        "Permite un golpe: entregan una ficha y comen tres."
    );
    assert_eq!(
        shot(men(3)).sentence(English),
        "Allows a shot: they give one piece and take three."
    );
    assert!(shot(KING).sentence(Spanish).ends_with("una ficha y comen una dama."));
    let both = Haul { men: 2, kings: 1 };
    assert!(shot(both).sentence(Spanish).ends_with("comen dos fichas y una dama."));
    assert!(shot(both).sentence(English).ends_with("take two men and one king."));
}

fn last_with_tables(setting: &str, fen: &str, actions: &str) -> Judgement {
    let (game, mut engine) = (game(setting, fen, actions), Engine::new());
    engine.set_tables(tables(game.rules()));
    Reviewer::new(&mut engine, &Stop::new()).judge_last(&game).unwrap()
}

#[test]
fn a_piece_that_falls_in_an_ending_is_named() {
    let reason = |setting, fen, action| {
        last_with_tables(setting, fen, action).fault.unwrap().explanation.reason
    };
    let gives_away = |takes| Reason::Allows(Tactic::Capture { takes });
    assert_eq!(reason("deluxe", "W:W5,18,19,22:B11,14,24,25", "18-21"), gives_away(men(1)));
    assert_eq!(reason("english", "W:W7,13,K26:B12,16,K31,K32", "7-3"), gives_away(KING));
}

#[test]
fn a_man_that_is_taken_a_move_later_was_not_missed() {
    let fen = "W:W1,2,5,8,16,17,23,25:B6,9,10,20,26,28,29,30";
    let reason =
        last_with_tables("deluxe capture=huff", fen, "2x11").fault.unwrap().explanation.reason;
    assert!(matches!(reason, Reason::FallsShort { .. }), "{reason:?}");
}

#[test]
fn giving_pieces_away_in_a_lost_game_is_remarked_on() {
    let judgement = last("deluxe", "W:W1,6,10:B19,25,26,27,28,29,30,31,32", "10-14");
    assert!(judgement.was_hopeless() && judgement.fault.is_none());
    assert_ne!(judgement.best, judgement.played);
    assert_eq!(judgement.remark.unwrap().reason, Reason::Allows(Tactic::Capture { takes: men(2) }));
}

#[test]
fn a_review_is_the_same_whether_or_not_the_tables_were_ready() {
    let game = game("deluxe", "W:W5,18,K22:B11,25", "18-21 25x18");
    let [cold, ready] = [Tables::in_memory(), tables(game.rules())].map(|tables| {
        let (mut engine, stop) = (Engine::new(), Stop::new());
        engine.set_tables(tables);
        let review = with_steady_tables(&mut engine, &game, |engine, _| {
            Reviewer::new(engine, &stop).review(&game, |_| {}).unwrap()
        });
        assert!(engine.take_tables().is_some());
        review
    });
    assert_eq!(cold, ready);
    assert!(!matches!(cold.judgements[1].after, Evaluation::Estimate(_)));
}

#[test]
fn a_game_that_went_on_past_its_move_limit_is_reviewed_whole() {
    let drawn = "1-18 46-41 18-9 41-28 9-13 28-6 13-19 6-44 19-28 44x22";
    let mut game = game("international", "W:WK1,K2:BK46", drawn);
    for action in ["2-11", "22x6"] {
        game.waive_move_limit();
        game.play_text(action).unwrap();
    }
    let mut engine = Engine::new();
    let review = Reviewer::new(&mut engine, &Stop::new()).with_nodes(2_000).review(&game, |_| {});
    let judgements = review.unwrap().judgements;
    assert_eq!(judgements.len(), 12);
    assert_eq!(judgements[11].after, Evaluation::Won { by: Color::Black, moves: Some(0) });
    assert!(judgements[10].fault.is_none(), "the game was drawn whatever was played");
}
