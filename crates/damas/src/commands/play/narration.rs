//! A game in words, for both the screen and the lines.

use std::time::Duration;

use damas_rules::{Action, ByColor, Color, Game, Played, Rules};
use damas_table::{Player, Table};
use damas_text::Language;

use super::session::Session;

pub fn player(players: ByColor<Player>, side: Color, language: Language) -> String {
    match (players[side], players[!side]) {
        (Player::Computer { level }, _) => {
            language.format("play-computer", &[("level", level.into())])
        }
        (_, Player::Computer { .. }) => language.text("play-you"),
        _ => language.side_name(side),
    }
}

pub fn turn(side: Color, language: Language) -> String {
    language.format("play-turn", &[("side", side.name().into())])
}

/// What an action did, such as "Black plays 19x10 and takes one piece."
pub fn action(played: Played<'_>, language: Language) -> String {
    let rules = played.before.rules();
    let side = ("side", played.by.name().into());
    match played.action {
        Action::Move(made) => {
            let arguments = [
                side,
                ("move", made.notation(rules).into()),
                ("taken", made.captured().len().into()),
                ("crowns", if made.crowns() { "yes" } else { "no" }.into()),
            ];
            language.format("play-moved", &arguments)
        }
        Action::Huff(square) => {
            language.format("play-huffed", &[side, ("square", rules.square_name(*square).into())])
        }
        Action::Demand => language.format("play-demanded", &[side]),
    }
}

/// An action as a person would type it.
pub fn notation(action: &Action, rules: &Rules, language: Language) -> String {
    match action {
        Action::Move(made) => made.notation(rules),
        Action::Huff(square) => {
            language.format("play-huff-notation", &[("square", rules.square_name(*square).into())])
        }
        Action::Demand => language.text("play-demand-notation"),
    }
}

pub fn hint(action: &Action, session: &Session) -> String {
    let action = notation(action, session.game().rules(), session.language);
    session.language.format("play-hint", &[("action", action.into())])
}

/// The history in rows: the first mover's action, then the other's. Each has its place in it.
pub fn score_sheet(game: &Game) -> Vec<[Option<(usize, &Action)>; 2]> {
    let mut rows: Vec<[Option<(usize, &Action)>; 2]> = Vec::new();
    for (index, played) in game.history().enumerate() {
        let column = usize::from(played.by != game.rules().first_mover());
        if rows.last().is_none_or(|row| row[column..].iter().any(Option::is_some)) {
            rows.push([None; 2]);
        }
        let last = rows.len() - 1;
        rows[last][column] = Some((index, played.action));
    }
    rows
}

/// What the game is waiting for, or how it ended.
pub fn standing(session: &Session) -> String {
    let (table, language) = (session.table(), session.language);
    let game = table.game();
    if let Some(outcome) = table.outcome() {
        language.outcome(outcome, game.rules())
    } else if session.is_computers_turn() {
        language.text("play-thinking")
    } else if let Some(side) = table.draw_offer() {
        language.format("play-draw-offered", &[("side", side.name().into())])
    } else if session.is_paused() {
        language.text("play-paused")
    } else if game.can_demand() {
        let culprits = game.huffs().into_iter().map(|square| game.rules().square_name(square));
        let arguments = [
            ("side", (!game.turn()).name().into()),
            ("squares", language.alternatives(culprits).into()),
        ];
        language.format("play-offence", &arguments)
    } else if game.is_demanded() {
        language.format("play-must-capture-now", &[("side", game.turn().name().into())])
    } else {
        turn(game.turn(), language)
    }
}

/// The running score of a series of rematches, once there is one.
pub fn series(session: &Session) -> Option<String> {
    let series = session.series();
    let arguments = [
        ("white", series.wins.white.into()),
        ("black", series.wins.black.into()),
        ("draws", series.draws.into()),
    ];
    (series != Default::default()).then(|| session.language.format("play-series", &arguments))
}

/// A side's time left, as `4:59` or `1:30:00`, if there is a clock.
pub fn time_left(table: &Table, side: Color, now: Duration) -> Option<String> {
    let seconds = table.clock()?.remaining(side, now).as_millis().div_ceil(1000);
    Some(match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    })
}
