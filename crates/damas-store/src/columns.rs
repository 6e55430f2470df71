//! How values are written in columns, and read back.

use std::time::Duration;

use damas_rules::{Color, HouseRule, Outcome, Rules};
use damas_table::Player;
use rusqlite::Row;
use web_time::{SystemTime, UNIX_EPOCH};

use crate::Result;
use crate::error::damaged;

pub(crate) fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}

pub(crate) fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.max(0) as u64)
}

pub(crate) fn timestamp(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).map_or(0, millis)
}

pub(crate) fn system_time(timestamp: i64) -> SystemTime {
    UNIX_EPOCH + duration(timestamp)
}

pub(crate) fn side(name: &str) -> Result<Color> {
    let side = Color::ALL.into_iter().find(|side| side.name() == name);
    side.ok_or_else(|| damaged(format!("no side is called {name:?}")))
}

/// Every house rule in force, so that a change to a variant's defaults leaves old games alone.
pub(crate) fn rules_text(rules: &Rules) -> String {
    let in_force = |rule: HouseRule| Some(format!("{}={}", rule.key(), rules.house_rule(rule)?));
    HouseRule::ALL.iter().copied().filter_map(in_force).collect::<Vec<_>>().join(" ")
}

/// From the columns `variant` and `rules`.
pub(crate) fn rules(row: &Row<'_>) -> Result<Rules> {
    let variant = Rules::new(row.get::<_, String>("variant")?.parse().map_err(damaged)?);
    row.get::<_, String>("rules")?.split_whitespace().try_fold(variant, |rules, pair| {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        rules.with_house_rule(key, value).map_err(damaged)
    })
}

/// From the columns `winner` and `reason`.
pub(crate) fn outcome(row: &Row<'_>) -> Result<Option<Outcome>> {
    let Some(reason) = row.get::<_, Option<String>>("reason")? else { return Ok(None) };
    let winner = row.get::<_, Option<String>>("winner")?.as_deref().map(side).transpose()?;
    Ok(Some(Outcome { winner, reason: reason.parse().map_err(damaged)? }))
}

/// For the columns `player` and `level`.
pub(crate) fn player_columns(player: Player) -> (&'static str, Option<u8>) {
    match player {
        Player::Human => ("human", None),
        Player::Invited => ("invited", None),
        Player::Correspondent => ("correspondent", None),
        Player::Computer { level } => ("computer", Some(level)),
    }
}

pub(crate) fn player(row: &Row<'_>) -> Result<Player> {
    match row.get::<_, String>("player")?.as_str() {
        "human" => Ok(Player::Human),
        "invited" => Ok(Player::Invited),
        "correspondent" => Ok(Player::Correspondent),
        "computer" => Ok(Player::Computer { level: row.get("level")? }),
        other => Err(damaged(format!("no player is called {other:?}"))),
    }
}
