//! Who won: by the board, the Result tag, the closing words or the closing score.

use damas_rules::{Color, Game, Reason};

use super::error::excerpt;
use super::names::side_named;
use super::sheet::Scores;
use crate::{GameResult, Record, Remark};

const WINS: &str = "win wins won gana ganan ganaron victoria ganham ganharam vencem venceram \
    vitória vince vinto gagnent wint gewonnen gewinnt выиграли победили победа";
const LOSES: &str = "lose loses lost resign resigns resigned pierde pierden perdieron abandona \
    abandonan abandonaron rinde rinden perdem abandonam perde abbandona perdent abandonnent \
    verliest verliert проиграли сдались";
const DRAWN: &str = "draw drawn tablas empate patta pari nulle remise remis ничья";
const FILLERS: &str = "and a the game agreed y se las de partida e as das il ha et les partie en";
/// What follows one of these is how the game was won: "on time".
const MANNERS: &str = "on by in por per par au op door auf по";

/// The result of a phrase that says nothing else, such as "White wins" or "Tablas".
pub fn in_words(text: &str) -> Option<GameResult> {
    let text = text.to_lowercase();
    let (mut side, mut wins, mut is_drawn) = (None, None, false);
    for word in text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()) {
        let is_among = |list: &str| list.split(' ').any(|known| known == word);
        match side_named(word) {
            Some(named) if side.is_none() => side = Some(named),
            _ if wins.is_none() && (is_among(WINS) || is_among(LOSES)) => {
                wins = Some(is_among(WINS));
            }
            _ if is_among(DRAWN) => is_drawn = true,
            _ if is_among(MANNERS) => break,
            _ if is_among(FILLERS) => {}
            _ => return None,
        }
    }
    match (side, wins, is_drawn) {
        (Some(side), Some(wins), false) => Some(GameResult::Win(if wins { side } else { !side })),
        (None, None, true) => Some(GameResult::Draw),
        _ => None,
    }
}

/// Gives a record its result. A claim that does not prevail stays in a tag, with a remark.
pub fn settle(record: &mut Record, scores: Scores, scores_first: Color) {
    let score = |text: &str| GameResult::from_score(text, scores_first);
    let read = |text: &str| {
        (score(text).or_else(|| in_words(text)))
            .or_else(|| side_named(&text.to_lowercase()).map(GameResult::Win))
            .or_else(|| score(text.split_once(' ')?.0))
            .filter(|&result| result != GameResult::Unknown)
    };
    let tag = record.tags.remove("Result").filter(|tag| score(tag) != Some(GameResult::Unknown));
    let stated = [&tag, &scores.words, &scores.closing];
    let is_unstated = stated.iter().all(|text| text.is_none());
    let heading = scores.heading.as_deref().filter(|text| is_unstated && score(text).is_some());
    let texts = stated.into_iter().flatten().map(String::as_str).chain(heading);
    let claims: Vec<_> = texts.filter_map(|text| Some((text, read(text)?))).collect();

    let board = on_the_board(record);
    record.result = board.or(claims.first().map(|&(_, result)| result)).unwrap_or_default();
    let result = record.result;
    if let Some(&(other, _)) = claims.iter().find(|&&(_, claimed)| claimed != result) {
        record.remarks.push(match board {
            Some(result) => Remark::ResultOverruled { written: excerpt(other), result },
            None => Remark::ResultsDiffer { taken: excerpt(claims[0].0), other: excerpt(other) },
        });
    }
    let says_more = |text: &&String| score(text) != Some(result);
    if let Some(tag) = tag.as_ref().filter(says_more) {
        let name = if result == GameResult::Unknown { "Result" } else { "OriginalResult" };
        record.tags.set(name, tag);
    }
    if let Some(closing) = scores.closing.as_ref().filter(says_more)
        && tag.as_ref() != Some(closing)
    {
        record.tags.set("ClosingScore", closing.split_whitespace().collect::<String>());
    }
}

/// The result of a game whose last move leaves nothing to play. Automatic draws do not count,
/// since people play on past them.
fn on_the_board(record: &Record) -> Option<GameResult> {
    use Reason::*;
    let by_the_pieces = |game: Game| {
        game.outcome()
            .filter(|end| matches!(end.reason, NoPieces | Blocked | BothBlocked | FirstKing))
    };
    let end = record.end();
    record[end].action()?;
    // The position alone rules out most games, but cannot tell whether a huff is still to come.
    by_the_pieces(Game::new(*record[end].position()))?;
    by_the_pieces(record.recent_game(end)).map(GameResult::from)
}
