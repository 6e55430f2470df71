//! What finished games have earned their players, and the help that they had.

use rusqlite::{Row, params};

use crate::{Holder, Result, Store};

/// How a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Usual,
    /// The usual one, less some men.
    Handicap,
    SetUp,
}

impl Start {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Usual => "usual",
            Self::Handicap => "handicap",
            Self::SetUp => "set-up",
        }
    }
}

/// A row of `results`, whose columns the migration explains.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub game: String,
    pub seq: u32,
    pub variant: String,
    pub start: Start,
    pub level: Option<u8>,
    pub points: Option<u8>,
    pub rated_points: Option<u8>,
    pub helps: u16,
    pub stars: u8,
    pub feats: Vec<String>,
    pub ended_at: i64,
}

/// A finished game whose result is missing or out of date.
pub struct Unsettled {
    pub game: String,
    pub holder: Holder,
    /// Hints and moves taken back.
    pub helps: u16,
    pub ended_at: i64,
}

impl Store {
    /// Notes that the engine helped at a position of a game. Twice there counts as once.
    pub fn note_help(&self, game: &str, seq: u32) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO helps SELECT key, ? FROM games WHERE id = ?";
        self.execute(sql, params![seq, game]).map(drop)
    }

    pub fn unsettled_games(&self, browser: &str, profile: &str) -> Result<Vec<Unsettled>> {
        let sql = "SELECT holders.*, id, updated_at,
                          min(65535, (SELECT count(*) FROM helps WHERE helps.game = key)
                            + (SELECT count(*) FROM events
                               WHERE events.game = key AND action = 'undo')) AS help_count
                   FROM holders JOIN games ON key = holders.game
                   WHERE browser = ?1 AND coalesce(profile, '') = ?2
                     AND (white OR black) AND reason IS NOT NULL AND plies > 0
                     AND NOT EXISTS
                         (SELECT 1 FROM results WHERE results.browser = ?1 AND game_id = id
                          AND results.seq = (SELECT max(seq) FROM events WHERE events.game = key))";
        self.rows(sql, [browser, profile], |row| {
            Ok(Unsettled {
                game: row.get("id")?,
                holder: Holder::read(row)?,
                helps: row.get("help_count")?,
                ended_at: row.get("updated_at")?,
            })
        })
    }

    /// A later ending of the same game takes nothing away, and leaves the rating as it was.
    pub fn settle(&self, browser: &str, profile: &str, result: &GameResult) -> Result<()> {
        let sql = "SELECT * FROM results WHERE browser = ? AND game_id = ?";
        let earlier = self.row(sql, [browser, &result.game], read_result)?;
        let mut feats = result.feats.clone();
        feats.extend(earlier.into_iter().flat_map(|earlier| earlier.feats));
        feats.sort_unstable();
        feats.dedup();
        self.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET seq = excluded.seq, points = excluded.points,
                 helps = excluded.helps, stars = max(stars, excluded.stars), feats = excluded.feats",
            params![
                browser,
                result.game,
                profile,
                result.seq,
                result.variant,
                result.start.name(),
                result.level,
                result.points,
                result.rated_points,
                result.helps,
                result.stars,
                feats.join(" "),
                result.ended_at,
            ],
        )
        .map(drop)
    }

    /// Oldest first.
    pub fn results(&self, browser: &str, profile: &str) -> Result<Vec<GameResult>> {
        let sql =
            "SELECT * FROM results WHERE browser = ? AND profile = ? ORDER BY ended_at, game_id";
        self.rows(sql, [browser, profile], read_result)
    }
}

fn read_result(row: &Row<'_>) -> Result<GameResult> {
    let start: String = row.get("start")?;
    let start = [Start::Usual, Start::Handicap].into_iter().find(|each| each.name() == start);
    Ok(GameResult {
        game: row.get("game_id")?,
        seq: row.get("seq")?,
        variant: row.get("variant")?,
        start: start.unwrap_or(Start::SetUp),
        level: row.get("level")?,
        points: row.get("points")?,
        rated_points: row.get("rated_points")?,
        helps: row.get("helps")?,
        stars: row.get("stars")?,
        feats: row.get::<_, String>("feats")?.split_whitespace().map(str::to_owned).collect(),
        ended_at: row.get("ended_at")?,
    })
}
