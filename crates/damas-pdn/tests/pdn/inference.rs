use damas_pdn::{Reader, Record, Remark};
use damas_rules::Variant::{self, *};
use damas_rules::{Action, Game, Position, Role};

use crate::{movetext, read, read_all};

/// A whole game's moves, with no tags.
fn untagged(variant: Variant, seed: usize) -> String {
    let mut game = Game::new(Position::start(variant.into()));
    for ply in 0..150 {
        let legal = game.legal_actions();
        let Some(action) = legal.get((seed * 7 + ply * ply) % legal.len().max(1)) else { break };
        game.play(action).unwrap();
    }
    movetext(&Record::from(&game)) + "\n\n"
}

fn variants(text: &str) -> Vec<Variant> {
    read_all(text).into_iter().map(|game| game.unwrap().rules().variant()).collect()
}

#[test]
fn the_moves_of_a_file_decide_its_variant() {
    let twins = [Portuguese, Giveaway, Breakthrough];
    for &variant in Variant::ALL.iter().filter(|variant| !twins.contains(variant)) {
        let file: String = (0..20).map(|seed| untagged(variant, seed)).collect();
        assert_eq!(variants(&file), [variant; 20]);
    }
}

#[test]
fn kings_that_never_fly_speak_for_deluxe() {
    let as_spanish =
        |text: &String| Reader::new(text.as_bytes()).with_variant(Spanish).next().unwrap().is_ok();
    let moves_a_king = |text: &String| {
        let record = read(text);
        record.main_line().any(|node| {
            let step = record[node].action().and_then(Action::as_move).unwrap();
            let mover = record[node].position().piece_at(step.end()).unwrap();
            mover.role == Role::King && !step.crowns() && !step.is_capture()
        })
    };
    let beginnings = (0..150).map(|seed| {
        let whole = untagged(Deluxe, seed);
        whole.split(" 22. ").next().unwrap().to_owned()
    });
    let ties: Vec<String> = beginnings.filter(as_spanish).filter(moves_a_king).collect();
    assert!(ties.len() > 2, "{}", ties.len());
    for text in ties {
        assert_eq!(variants(&text), [Deluxe], "{text}");
    }
    assert_eq!(variants("1. 10-13 22-19 2. 13-18 21x14"), [Spanish]);
}

#[test]
fn a_short_game_follows_the_games_after_it() {
    let file = format!("1. c3-d4 *\n{}{}", untagged(Czech, 1), untagged(Czech, 2));
    assert_eq!(variants(&file), [Czech; 3]);
    assert!(read_all(&file).iter().flatten().all(|game| game.remarks().is_empty()));
}

#[test]
fn a_game_that_disagrees_is_judged_alone() {
    let english = untagged(English, 1) + &untagged(English, 2);
    let file = format!("{english}{}{english}", untagged(International, 1));
    assert_eq!(variants(&file), [English, English, International, English, English]);
    let differs = Remark::VariantDiffers { found: International, usual: English };
    assert_eq!(read_all(&file)[2].as_ref().unwrap().remarks(), [differs]);
}

#[test]
fn a_file_may_change_its_variant_for_good() {
    let games = |variant, count| (0..count).map(move |seed| untagged(variant, seed));
    let file: String = games(English, 14).chain(games(Czech, 12)).collect();
    assert_eq!(variants(&(file + "1. c3-d4 *"))[26], Czech);
}

#[test]
fn what_cannot_be_decided_is_said_and_can_be_settled() {
    let assumed = Remark::VariantAssumed { assumed: International, others: vec![Frisian] };
    assert_eq!(read("1. 32-28").remarks(), [assumed]);

    let position = "[FEN \"W:WK27,K23:BK28,12.\"] *";
    assert!(matches!(read(position).remarks(), [Remark::VariantAssumed { assumed: English, .. }]));
    let settled = Reader::new(position.as_bytes()).with_variant(Spanish).next().unwrap().unwrap();
    assert_eq!((settled.rules().variant(), settled.remarks()), (Spanish, &[][..]));
    let preferred = Reader::new(position.as_bytes()).preferring(Canadian).next().unwrap().unwrap();
    assert!(matches!(preferred.remarks(), [Remark::VariantAssumed { assumed: Canadian, .. }]));
}

#[test]
fn the_highest_square_gives_the_board_of_a_position() {
    assert_eq!(variants("W:W31-50:B1-20"), [International]);
    assert_eq!(variants("W:W60:B1"), [Canadian]);
    assert_eq!(variants("W:Wc3:Bf6"), [Russian]);
    assert_eq!(variants("W:W40:B1\nW:W28:B1\nW:W45:B1"), [International; 3]);
}

#[test]
fn an_unsound_problem_does_not_move_to_a_larger_board() {
    let games = read_all("W:W21,30:B1\nW:W22,31:B2\nW:W20:B32,1\n");
    assert!(matches!(games[..], [Ok(_), Ok(_), Err(_)]));
}

#[test]
fn tags_name_the_variant() {
    for (tags, variant) in [
        ("[GameType \"21\"]", English),
        ("[GameType \"21,W,8,8,N1,1\"]", Deluxe),
        ("[GameType \"24,W,8,8,N1,1\"][Variant \"deluxe\"]", Deluxe),
        ("[GameType \"24,W,8,8,N1,1\"]", Spanish),
        ("[GameType \"99\"]", International),
        ("[GameType \"28\"]", Portuguese),
        ("[GameType \"40\"]", Frisian),
        ("[GameType \"97\"]", Frysk),
        ("[GameType \"98\"]", Giveaway),
        ("[GameType \"20\"][Variant \"Antidraughts\"]", Giveaway),
        ("[Variant \"Frysk!\"]", Frysk),
        ("[Variant \"American pool\"]", Pool),
        ("[Variante \"Españolas\"]", Spanish),
        ("[GameType \"26\"][Variant \"From Position\"]", Brazilian),
        ("[Event \"Rated Brazilian game\"] c3-d4", Brazilian),
        ("[Event \"Russian championship\"] 32-28", International),
    ] {
        assert_eq!(variants(tags), [variant], "{tags}");
    }
}

#[test]
fn pool_may_be_written_with_white_first() {
    let record = read("[GameType \"23,W,8,8,A0,0\"] 1. c3-d4 1-0");
    assert_eq!(record.start().turn(), damas_rules::Color::White);
    assert_eq!(record.result, damas_pdn::GameResult::Win(damas_rules::Color::White));
}
