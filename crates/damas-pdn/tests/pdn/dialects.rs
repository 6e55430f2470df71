//! The ways in which people write moves, results, tags and comments.

use std::time::Duration;

use damas_pdn::{GameResult, NodeId, Remark};
use damas_rules::Color::{Black, White};
use damas_rules::Variant;

use crate::{final_fen, moves, movetext, read, read_all};

#[test]
fn numeric_moves_are_read_however_they_are_spelt() {
    for text in [
        "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37 5-10",
        "01. 32-28 19-23 02. 28x19 14x23 03. 37-32 10-14 04. 41-37 05-10",
        "1.32-28 19-23 2.28-19 14-23 3.37-32 10-14 4.41-37  5- 10",
        "32 - 28 19 - 23 28 x 19 14 x 23 37 - 32 10 - 14 41 - 37 5 - 10",
        "1 32–28, 19–23; 2 28×19, 14X23; 3) 37-32\u{a0}10-14 4) 41-37 5-\n10.",
        "1. 32-28 1. ... 19-23 2. 28x19 2. 14x23 3. 37-32 A 10-14 4. 41-37 5-10",
        "1. 3228 1923 2. 2819 1423 3. 3732 1014 4. 4137 0510",
        "1. 32-28 1... 19-23 2. 28:19 2. ... 14:23 3. 37x32 3… 10-14 4. 41-37 5-10",
        "1. {first} 32-28! 19-23(?) 2. 28x19* 14x23 * 3. 37-32 $1 10-14 ; x\n% y\n4. 41-37 5-10*",
    ] {
        assert_eq!(moves(&read(text)), "32-28 19-23 28x19 14x23 37-32 10-14 41-37 5-10", "{text}");
    }
}

#[test]
fn algebraic_moves_are_read_however_they_are_spelt() {
    for text in [
        "1. c3-d4 f6-e5 2. d4:f6 g7xe5",
        "1. C3-D4 F6-E5 2. D4-F6 G7XE5",
        "1.c3d4 f6e5 2.d4f6 g7e5",
        "1. cd4 fe5 2. d:f6 gxe5",
        "1. с3-d4 f6-е5 2. d4хf6 g7:е5",
    ] {
        assert_eq!(moves(&read(text)), "c3-d4 f6-e5 d4xf6 g7xe5", "{text}");
    }
}

#[test]
fn a_round_trip_may_name_only_its_square() {
    let record = read("[GameType \"25\"][FEN \"W:WKd4:Be5,g5,e3,g3,a7\"] 1. d4xd4");
    assert_eq!(final_fen(&record), "B:WKd4:Ba7");
}

#[test]
fn the_following_moves_tell_which_capture_a_short_form_means() {
    let game = |reply| read(format!("[GameType \"21\"][FEN \"B:W14,15,22,23:B10\"] 10x26 {reply}"));
    assert_eq!(moves(&game("15-11")), "10x17x26 15-11");
    assert_eq!(moves(&game("22-17")), "10x19x26 22-17");
}

#[test]
fn a_whole_route_yields_only_to_the_following_moves() {
    let start = "[GameType \"25\"][FEN \"W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8\"] f8:b4";
    assert_eq!(moves(&read(start)), "f8xb4");
    assert_eq!(moves(&read(format!("{start} e5-d4"))), "f8xb4 e5-d4");
    assert!(moves(&read(format!("{start} h8-g7"))).starts_with("f8xh6x"));
}

#[test]
fn a_score_belongs_to_the_variants_first_mover() {
    for (text, result) in [
        ("1. 32-28 2-0", GameResult::Win(White)),
        ("1. 32-28 0:1", GameResult::Win(Black)),
        ("1. 32-28 1-1", GameResult::Draw),
        ("1. 32-28 1/2:1/2", GameResult::Draw),
        ("1. 32-28 ½-½", GameResult::Draw),
        ("1. 32-28 0-0", GameResult::BothLost),
        ("1. 32-28", GameResult::Unknown),
        ("[Result \"*\"] 1. 32-28 2-0 *", GameResult::Win(White)),
        ("[GameType \"20\"] 1. 0-2", GameResult::Win(Black)),
        ("[GameType \"21\"] 1. 11-15 1-0", GameResult::Win(Black)),
        ("[GameType \"21\"][FEN \"W:W21:B1\"][Result \"1-0\"] 1. 21-17", GameResult::Win(Black)),
    ] {
        assert_eq!(read(text).result, result, "{text}");
    }
}

#[test]
fn a_score_may_be_spaced_padded_and_dashed_as_a_move_may() {
    for score in ["0-\n2", "0:\r\n\r\n2", "0-\t2", "00-02", "0\u{2011}2", "0\u{2212}2"] {
        assert_eq!(read(format!("1. 32-28 {score}")).result, GameResult::Win(Black), "{score:?}");
    }
    for score in ["0-\t2", "0\u{a0}-\u{a0}2", "00-02", "0\u{2212}2"] {
        let record = read(format!("[Result \"{score}\"] 1. 32-28 *"));
        assert_eq!(record.result, GameResult::Win(Black), "{score:?}");
    }
}

#[test]
fn a_score_out_of_ten_is_kept_and_is_no_move() {
    for text in ["[Result \"4-6\"] 1. 32-28 4-6", "1. 32-28 4-6"] {
        let record = read(text);
        assert_eq!((record.plies(), record.result), (1, GameResult::Unknown));
        assert!(record.to_string().starts_with("[Result \"4-6\"]"));
    }
}

#[test]
fn fens_are_read_in_tags_set_ups_and_alone() {
    for text in [
        "[GameType \"20\"][FEN \"B:B1-3:W31-33.\"] 1. ... 1-7",
        "[FEN \"?:W31-33:B1-3\"] 1... 1-7",
        "/FEN \"B:W31-33:B1-3\"/ 1-7",
        "B:W31,32,33:B1,2,3\n1-7",
        "B:W31, 32, 33 : B1 - 3 1-7",
        "[GameType \"40\"][FEN \"B:W31-33:B1-3:H0:F1:+0+0\"] 1-7",
        "[GameType \"99\"][FEN \"B:W31-33,G20:B1-3,P21:H0:F1\"] 1-7",
        "[FEN \"W:B:W31,32,33:B1,2,3\"] 1-7",
    ] {
        assert_eq!(final_fen(&read(text)), "W:W31,32,33:B2,3,7", "{text}");
    }
    assert_eq!(final_fen(&read("[FEN \"W:W22:B1\"] 1. c3-d4")), "B:Wd4:Bb8");
    assert_eq!(read_all("W:W31:B1\nB:W32:BK2\n").iter().flatten().count(), 2);
    assert!(read("?:W31:B1").remarks().contains(&Remark::TurnAssumed { assumed: Black }));
}

#[test]
fn tags_are_read_however_they_are_written() {
    for (tag, name, value) in [
        ("[ White    \" Chinook \" ]", "White", "Chinook"),
        ("[Bianco \"Chinook\"]", "White", "Chinook"),
        ("[Белые \"Chinook\"]", "White", "Chinook"),
        ("[white “Chinook”]", "White", "Chinook"),
        ("[White Chinook]", "White", "Chinook"),
        ("[Blancas Chinook]", "White", "Chinook"),
        ("[White Elo \"2814\"]", "White Elo", "2814"),
        ("[White \"Chinook\"", "White", "Chinook"),
        (r#"[Site "\"64\", 1974"]"#, "Site", "\"64\", 1974"),
        (r#"[Site "the "64" club"]"#, "Site", "the \"64\" club"),
        (r#"[Site "C:\games\"]"#, "Site", r"C:\games\"),
        ("[Date \"25.11.2000\"]", "Date", "2000.11.25"),
        ("[Date \"1950.??.?\x1f\"]", "Date", "1950.??.??"),
        ("[Site \"two\twords\x07\"]", "Site", "two words"),
        (r#"[p1Elo "1500"]"#, "WhiteElo", "1500"),
        (r#"[Event ""][Torneo "Otoño"]"#, "Event", "Otoño"),
        ("[Anno \"2005\"]", "Date", "2005.??.??"),
        ("[Date \"01/02/2024\"]", "Date", "01/02/2024"),
    ] {
        let record = read(format!("{tag}\n[Round \"1\"]\n1. 32-28 *"));
        assert_eq!(record.tags.iter().collect::<Vec<_>>(), [(name, value), ("Round", "1")]);
    }
}

#[test]
fn an_odd_tag_does_not_cost_the_game() {
    for (tag, name, value) in [
        ("[WhiteRating 2004]", "WhiteRating", Some("2004")),
        ("[Board # 4]", "Board", Some("# 4")),
        ("[Black de Vries]", "Black", Some("de Vries")),
        ("[Annotator='Chinook']", "Annotator", Some("Chinook")),
        ("[GameType \"10x10\"]", "OriginalGameType", Some("10x10")),
        ("[Site \"Madrid", "Site", None),
        ("[Elo 2004", "Elo", None),
        ("[#4 1-0]", "Result", None),
        ("[]", "", None),
    ] {
        let record = read(format!("[White Ana]\n{tag}\n[Round 3]\n1. 32-28 19-23 *"));
        assert_eq!((record.plies(), record.tags.get("Round")), (2, Some("3")), "{tag}");
        assert_eq!(record.tags.get(name), value, "{tag}");
        let kept = Remark::TagKept { line: 2, text: tag.to_owned() };
        assert_eq!(record.remarks().contains(&kept), value.is_none(), "{tag}");
    }
    assert_eq!(read("[Site \"x\" 1. 32-28 *").plies(), 1);
}

#[test]
fn a_game_type_says_where_square_one_is() {
    for (text, usual) in [
        ("[GameType \"24,W,8,8,N2,0\"] 1. 22-18 11-15 2. 18x11", "10-14 23-19 14x23"),
        ("[GameType \"24,W,8,8,N2,1\"] 1. 24-20 9-13", "9-13 24-20"),
        ("[GameType \"24,W,8,8,N0,1\"] 1. 12-16", "9-13"),
        ("[GameType \"22,W,8,8,N1,1\"] 1. 9-13", "24-20"),
        ("[GameType \"25,W,8,8,N1,0\"] 1. 11-15", "c3-d4"),
        ("[GameType \"21,B,8,8,N2,0\"] 1. 22-18", "11-15"),
        ("[GameType \"21,W,8,8,N2,0\"] 1. 22-18", "22-18"),
        ("[GameType \"24,W,8,8,N2,0\"] 1. 10-14", "10-14"),
    ] {
        assert_eq!(moves(&read(text)), usual, "{text}");
    }
    let position = read("[GameType \"24,W,8,8,N2,0\"][FEN \"W:W28-30,K1:B2.\"]");
    assert_eq!(final_fen(&position), "W:W1,2,8,K29:B30");
}

#[test]
fn replies_may_stand_in_parentheses() {
    let start = "[GameType \"20\"][FEN \"W:W27,28,32,33,38:B13,16,18,19,24\"]";
    for text in ["27-22 (18x27) 32x21 (16x27) *", "1. 27-22! (18x27*) 2. 32x21 (16x27 {even})"] {
        assert_eq!(moves(&read(format!("{start} {text}"))), "27-22 18x27 32x21 16x27");
    }
}

#[test]
fn prose_is_kept_as_comments() {
    for (text, written) in [
        ("1. 32-28 { a { b } c } 19-23", "1. 32-28 {a ( b ) c} 19-23 *"),
        ("1. 32-28 {sad :-{ } 19-23 {x}", "1. 32-28 {sad :-(} 19-23 {x} *"),
        (
            "1. 32-28 (see game 12; 50% (or so)) 19-23",
            "1. 32-28 {see game 12; 50% (or so)} 19-23 *",
        ),
        ("1. 32-28 (not 11-15 of course) 19-23", "1. 32-28 {not 11-15 of course} 19-23 *"),
        ("1. 32-28 19-23Whitelostontime. 0-2", "1. 32-28 19-23 {Whitelostontime.} *"),
        ("1. 32-28 2-0 {on time}\nThe end", "1. 32-28 {on time The end} *"),
        ("My game: 1. 32-28", "{My game:} 1. 32-28 *"),
    ] {
        assert_eq!(movetext(&read(text)), written);
    }
}

#[test]
fn text_around_games_is_no_game() {
    for foreword in [
        "*** Games 1-20 (1994) ***\n1. Introduction\n",
        "24-05-94\n",
        "Games that open 1. 32-28 (or not\n",
        "[Archive]\n{A comment}\n",
    ] {
        let games =
            read_all(format!("{foreword}[Event \"a\"] 1. 32-28 *\n--\n[Event \"b\"] 33-28"));
        let events: Vec<_> = games.iter().map(|g| g.as_ref().unwrap().tags.get("Event")).collect();
        assert_eq!(events, [Some("a"), Some("b")], "{foreword}");
    }
}

#[test]
fn games_part_with_or_without_terminators() {
    for text in [
        "32-28 * 33-28 *",
        "1. 32-28 2-0 1. 33-28 0-2",
        "[Event \"a\"] 1. 32-28 [Event \"b\"] 1. 33-28",
        "[Event \"a\"]\n[Event \"b\"]\n1. 33-28",
        "[White \"a\"]\n\n[White \"b\"]\n1. 33-28",
        "1. 32-28 19-23 2. 28x19\n\n1. 33-28",
        "1. 32-28 19-23\n\n1. 33-28",
        "1. 32-28 19-23\n1. 33-28",
        "1. 32-28 19-23 2. 28x19 1. 33-28",
        "1. 32-28\n\n1. 33-28",
        "1. 32-28 19-23\nGame 2: 1. 33-28",
    ] {
        let games = read_all(text);
        assert_eq!(
            (games.len(), moves(games[1].as_ref().unwrap()).as_str()),
            (2, "33-28"),
            "{text}"
        );
    }
}

#[test]
fn a_variation_replaces_its_move_or_else_goes_on_from_it() {
    let record = read("32-28 ({Or} 33-28 (31-27) 18-23) (18-23) 19-23");
    assert_eq!(movetext(&record), "1. 32-28 ({Or} 1. 33-28 18-23) (1. 31-27) 19-23 (1... 18-23) *");

    let record = read("32-28 (19-23)");
    assert_eq!(movetext(&record), "1. 32-28 {19-23} *");
    assert!(record.remarks().contains(&Remark::VariationKept { line: 1 }));
}

#[test]
fn clock_commands_give_the_movers_time() {
    let record =
        read("32-28 {a [%clk 1:55:21.5] [%eval 1]} 19-23 {[%clock W0:10:00 b0:09:58]} 28x19");
    let clocks: Vec<_> = record.main_line().map(|node| record[node].notes().clock).collect();
    assert_eq!(
        clocks,
        [Some(Duration::from_millis(6_921_500)), Some(Duration::from_secs(598)), None]
    );
    let first = record.children(NodeId::ROOT).next().unwrap();
    assert_eq!(record[first].notes().comment, "a  [%eval 1]");
}

#[test]
fn playok_numbers_its_squares_as_everybody_does() {
    assert_eq!(moves(&read("[GameType \"20,W,10,10,N1,0\"] 1. 32-28 18-23")), "32-28 18-23");
}

#[test]
fn playstrategy_puts_the_first_mover_at_the_bottom_and_writes_each_jump() {
    let record = read(
        "[P1 \"one\"][P2 \"two\"][P1Elo \"1500\"][Result \"1-0\"][Variant \"American/English\"]
         1. c3-d4 b6-a5 2. d2-c3 c7-b6 3. e1-d2 h6-g5 4. c3-b4 a5xc3 { [%clk 0:01:00] } 5. c3xe1 g3-h4",
    );
    assert_eq!(record.rules().variant(), Variant::English);
    assert_eq!(moves(&record), "11-15 24-20 7-11 27-24 2-7 21-17 11-16 20x11x2 9-13");
    assert_eq!(
        (record.tags.get("Black"), record.tags.get("BlackElo")),
        (Some("one"), Some("1500"))
    );
    assert_eq!(record.result, GameResult::Win(Black));

    let record = read("[P1 \"one\"][Variant \"Portuguese\"][FEN \"W:Wa1:Bh8\"] 1. a1-b2");
    assert_eq!(final_fen(&record), "B:W5:B32");
}

#[test]
fn players_may_go_on_past_an_automatic_draw() {
    let record =
        read(format!("[GameType \"21\"][FEN \"B:WK32:BK1\"] {}", "1-5 32-28 5-1 28-32 ".repeat(4)));
    assert_eq!(record.plies(), 16);
    let late = record.main_line().nth(9).unwrap();
    assert_eq!(record.game_at(late).position(), record[late].position());
    assert_eq!(record.game_at(late).outcome(), None);
}
