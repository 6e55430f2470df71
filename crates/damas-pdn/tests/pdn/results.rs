//! Who won, where a file says it oddly or says it twice.

use damas_pdn::GameResult::{self, Draw, Unknown, Win};
use damas_pdn::Remark;
use damas_rules::Color::{Black, White};

use crate::{read, read_all};

#[test]
fn the_board_overrules_what_is_written() {
    for (game, written, result) in [
        ("[GameType \"21\"][FEN \"B:W23:B14\"] 1. 14-18 23x14", "1-0", Win(White)),
        ("[GameType \"25\"][FEN \"W:Wc3:Bd4\"] 1. c3:e5", "1-1", Win(White)),
        ("[GameType \"20\"][FEN \"W:W46,47:B36\"] 1. 46-41", "0-2", Win(White)),
        ("[GameType \"98\"][FEN \"W:W28:B23\"] 1. 28x19", "2-0", Win(Black)),
        ("[GameType \"96\"][FEN \"W:W6:B20\"] 1. 6-1", "1-1", Win(White)),
    ] {
        let overruled = Remark::ResultOverruled { written: written.to_owned(), result };
        for (text, kept_as) in [
            (format!("[Result \"{written}\"]{game} *"), "OriginalResult"),
            (format!("{game} {written}"), "ClosingScore"),
        ] {
            let record = read(&text);
            assert_eq!((record.result, record.remarks()), (result, &[overruled.clone()][..]));
            let again = read(record.to_string());
            assert_eq!((again.result, again.remarks()), (result, &[][..]), "{text}");
            assert_eq!(again.tags.get(kept_as), Some(written));
        }
        assert_eq!((read(game).result, read(game).remarks()), (result, &[][..]));
    }
}

#[test]
fn a_position_or_an_automatic_draw_overrules_nothing() {
    let shuffles = "1-5 32-28 5-1 28-32 ".repeat(2);
    for game in ["[FEN \"B:W21:B\"]".to_owned(), format!("[FEN \"B:WK32:BK1\"] {shuffles}")] {
        let record = read(format!("[GameType \"21\"][Result \"1-0\"]{game}"));
        assert_eq!((record.result, record.remarks()), (Win(Black), &[][..]));
    }
}

#[test]
fn a_tag_and_a_closing_score_that_differ_are_both_kept() {
    let record = read("[Result \"2-0\"][GameType \"20\"] 1. 32-28 19-23 0-2");
    let differ = Remark::ResultsDiffer { taken: "2-0".to_owned(), other: "0-2".to_owned() };
    assert_eq!((record.result, record.remarks()), (Win(White), &[differ][..]));
    assert!(record.to_string().contains("[ClosingScore \"0-2\"]"));
    assert_eq!(read("[Result \"1-0\"][GameType \"20\"] 1. 32-28 2-0").remarks(), []);
}

#[test]
fn a_result_may_be_in_words() {
    for (words, result) in [
        ("White wins", Win(White)),
        ("Red wins on time", Win(Black)),
        ("White resigns.", Win(Black)),
        ("Ganan las negras", Win(Black)),
        ("y las blancas se rinden", Win(Black)),
        ("Vince il Bianco", Win(White)),
        ("Белые выиграли", Win(White)),
        ("Drawn", Draw),
        ("Tablas por repetición", Draw),
        ("White should have won", Unknown),
        ("No ganan las blancas", Unknown),
    ] {
        for text in [format!("[Result \"{words}\"] 1. 11-15"), format!("1. 11-15 22-18\n{words}")] {
            let games = read_all(format!("[GameType \"21\"]{text}\n[Event \"next\"] 1. 9-13"));
            assert_eq!(games[0].as_ref().unwrap().result, result, "{text}");
        }
    }
    assert_eq!(read("[Result \"Negras\"] 1. 32-28").result, Win(Black));
    assert_eq!(read("[Result \"2-0 (time)\"] 1. 32-28").result, Win(White));
}

#[test]
fn a_heading_belongs_to_the_game_below_it() {
    for (before, after) in [("\n\n", "\n"), ("\n", "\n"), ("\n\n", "\n\n"), (" *\n", "\n")] {
        let text =
            format!("Ana - Luis 2-0{after}1. 32-28 19-23{before}Luis - Ana 0-2{after}1. 33-28");
        let games: Vec<(GameResult, usize)> =
            read_all(&text).iter().flatten().map(|game| (game.result, game.plies())).collect();
        assert_eq!(games, [(Win(White), 2), (Win(Black), 1)], "{text}");
    }
    let games = read_all("[Event \"a\"] 1. 32-28\n\nRound 2, after 2-0\n[Event \"b\"] 1. 33-28");
    assert!(matches!(&games[..], [Ok(a), Ok(b)] if (a.result, b.result) == (Unknown, Unknown)));
}
