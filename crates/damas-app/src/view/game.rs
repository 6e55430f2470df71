use std::time::Duration;

use damas_rules::{ByColor, Color};
use damas_store::{Listed, Record};
use damas_table::{Clock, Player};
use web_time::{SystemTime, UNIX_EPOCH};

use super::{outcome, pieces, rules, setting, standing};
use crate::protocol::{
    ClockView, Company, GameSummary, GameUpdate, GameView, Mode, PlayerKind, PlayerView, Series,
    TimeControl,
};

pub fn game(record: &Record, company: Company, now: Duration) -> GameView {
    GameView {
        update: update(record, 0, now),
        setting: setting(record.table.game()),
        company,
        mode: mode(record.table.mode()),
        event: record.event.clone(),
        opener: opener(record).map(Into::into),
    }
}

pub fn update(record: &Record, history_from: usize, now: Duration) -> GameUpdate {
    let (table, series) = (&record.table, record.series());
    let allowed = |side| table.allowed(side, now).filter(|_| !record.is_settled());
    GameUpdate {
        id: record.id.clone(),
        seq: table.seq(),
        standing: standing(table.game(), table.outcome(), history_from),
        last_event: table.last_event().map(|event| event.action.clone()),
        last_event_by: table.last_event().map(|event| event.by.into()),
        draw_offer: table.draw_offer().map(Into::into),
        takeback_offer: table.takeback_offer().map(Into::into),
        allowed: ByColor::from_fn(|side| allowed(side).map(str::to_owned).collect()).into(),
        clock: table.clock().map(|running| clock(running, now)),
        series: Series { white: series.wins.white, black: series.wins.black, draws: series.draws },
    }
}

fn opener(record: &Record) -> Option<Color> {
    let rematches = record.earlier.games();
    let is_swapped = rematches % 2 == 1 && record.table.setup().rematch_swaps_colors();
    (rematches > 0).then_some(if is_swapped { Color::Black } else { Color::White })
}

pub fn company(
    record: &Record,
    is_connected: ByColor<bool>,
    spectators: usize,
    rematch_offer: Option<Color>,
) -> Company {
    let players = ByColor::from_fn(|side| {
        let (table, name) = (&record.table, record.seats[side].name.clone());
        player(
            table.setup().players[side],
            name,
            record.seats[side].is_taken(table.setup().players[side]),
            is_connected[side],
        )
    });
    Company {
        players: players.into(),
        spectators,
        rematch_offer: rematch_offer.map(Into::into),
        rematch_refused_by: None,
        next_game: record.next_game.clone(),
    }
}

pub fn summary(listed: Listed) -> GameSummary {
    let players = ByColor::from_fn(|side| {
        player(listed.players[side], listed.names[side].clone(), listed.is_seated[side], false)
    });
    let is_mine = |&side: &Color| listed.holder.plays[side];
    GameSummary {
        mode: mode(damas_table::Mode::of(listed.players)),
        rules: rules(listed.position.rules()),
        players: players.into(),
        mine: Color::ALL.into_iter().filter(is_mine).map(Into::into).collect(),
        turn: listed.position.turn().into(),
        pieces: pieces(&listed.position),
        plies: listed.plies as usize,
        outcome: listed.outcome.map(outcome),
        created_at: timestamp(listed.created_at),
        updated_at: timestamp(listed.updated_at),
        id: listed.id,
        event: listed.event,
        profile: listed.holder.profile,
    }
}

fn player(player: Player, name: Option<String>, seated: bool, connected: bool) -> PlayerView {
    let (kind, level) = match player {
        Player::Computer { level } => (PlayerKind::Computer, Some(level)),
        Player::Human | Player::Invited => (PlayerKind::Human, None),
        Player::Correspondent => (PlayerKind::Correspondent, None),
    };
    PlayerView { kind, name, level, seated, connected: connected || level.is_some() }
}

fn mode(mode: damas_table::Mode) -> Mode {
    match mode {
        damas_table::Mode::OneScreen => Mode::OneScreen,
        damas_table::Mode::Computer => Mode::Computer,
        damas_table::Mode::Link => Mode::Link,
    }
}

fn clock(clock: &Clock, now: Duration) -> ClockView {
    let control = clock.control().map(|control| TimeControl {
        initial_ms: millis(control.initial()),
        increment_ms: millis(control.increment()),
    });
    ClockView {
        remaining_ms: ByColor::from_fn(|side| millis(clock.remaining(side, now))).into(),
        running: clock.running().map(Into::into),
        paused: clock.is_paused(),
        control: control.into(),
    }
}

fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

/// In milliseconds since 1970.
pub fn timestamp(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).map_or(0, millis)
}
