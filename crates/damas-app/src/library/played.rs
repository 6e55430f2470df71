//! A game that was played here, as a PDN record.

use std::time::Duration;

use damas_pdn::{GameResult, NodeId, Record};
use damas_rules::{Action, ByColor, Color};
use damas_table::{Clock, Player, TimeControl};
use damas_text::Language;
use time::{OffsetDateTime, UtcOffset};

use crate::view::timestamp;

const SIDES: ByColor<&str> = ByColor { white: "White", black: "Black" };

/// With its players, date, ending and clocks, and nothing secret.
pub fn record_of(game: &damas_store::Record, language: Language) -> Record {
    let table = &game.table;
    let mut record = Record::from(table.game());
    record.result = table.outcome().map_or(GameResult::Unknown, GameResult::from);

    let began = OffsetDateTime::UNIX_EPOCH + Duration::from_millis(timestamp(game.created_at));
    let tags = &mut record.tags;
    tags.set("Event", game.event.as_deref().unwrap_or("?"));
    let offset = UtcOffset::from_whole_seconds(60 * i32::from(game.utc_offset.unwrap_or(0)));
    tags.set("Date", date(began.to_offset(offset.unwrap_or(UtcOffset::UTC))));
    tags.set("UTCDate", date(began));
    tags.set("UTCTime", format!("{:02}:{:02}:{:02}", began.hour(), began.minute(), began.second()));
    for side in Color::ALL {
        let mut name = game.seats[side].name.clone();
        if let Player::Computer { level } = table.setup().players[side] {
            name.get_or_insert_with(|| language.format("pdn-computer", &[("level", level.into())]));
            tags.set(&format!("{}Type", SIDES[side]), "program");
        }
        tags.set(SIDES[side], name.as_deref().unwrap_or("?"));
    }
    if let Some(outcome) = table.outcome() {
        tags.set("Termination", outcome.reason.name());
    }
    if let Some(clock) = table.clock() {
        add_clock(&mut record, clock);
    }
    record
}

fn date(moment: OffsetDateTime) -> String {
    format!("{}.{:02}.{:02}", moment.year(), moment.month() as u8, moment.day())
}

fn add_clock(record: &mut Record, clock: &Clock) {
    let controls = clock.control().map(time_control);
    if controls.white == controls.black {
        record.tags.set("TimeControl", controls.white);
    } else {
        for side in Color::ALL {
            record.tags.set(&format!("TimeControl{}", SIDES[side]), &controls[side]);
        }
    }

    let line: Vec<NodeId> = [NodeId::ROOT].into_iter().chain(record.main_line()).collect();
    for (index, left) in clock.readings().iter().enumerate() {
        let [before, node, ref later @ ..] = line[index..] else { break };
        // A move that a demand undid is only a comment, with no clock of its own.
        let is_demand = |node: &NodeId| record[*node].action() == Some(&Action::Demand);
        if !is_demand(&node) && !later.first().is_some_and(is_demand) {
            let mover = record[before].position().turn();
            record.notes_mut(node).clock = Some(Duration::from_secs(left[mover].as_secs()));
        }
    }
}

fn time_control(control: TimeControl) -> String {
    format!("{}+{}", control.initial().as_secs(), control.increment().as_secs())
}
