//! How each table travels, in the order of the archive. A test holds this against the schema.

use std::collections::BTreeSet;

use damas_table::MAX_EVENTS;

use super::shape::Kind::{
    Between, Browser, Code, Id, Local, Mentions, Millis, Moment, Name, OneOf, Parent, Place,
    Profile, ProfileOrFirst, Reference, Secret, Text, Token, Variant,
};
use super::shape::{Kind, Role, Table, column};
use crate::learning::MOST_PROFILES;
use crate::{Result, Store};

const FLAG: Kind = Between(0, 1);
const COUNT: Kind = Between(0, 1_000_000_000);
const SIDE: Kind = OneOf(&["white", "black"]);
const SHORT: Kind = Text(1 << 10);
const LONG: usize = 8 << 20;

pub const TABLES: &[Table] = &[
    Table {
        name: "profiles",
        role: Role::Profile,
        most: MOST_PROFILES as u32,
        order: "place",
        columns: &[
            column("browser", Browser),
            column("id", Profile),
            column("name", Name),
            column("place", Place),
        ],
    },
    Table {
        name: "preferences",
        role: Role::Settings,
        most: 1,
        order: "browser",
        columns: &[column("browser", Browser), column("json", Mentions(LONG))],
    },
    Table {
        name: "tournaments",
        role: Role::Thing {
            owned: "id IN (SELECT tournament FROM tournament_organisers WHERE browser = ?1)",
        },
        most: 10_000,
        order: "rowid",
        columns: &[
            column("id", Id),
            column("token", Secret),
            column("revision", COUNT),
            column("updated_at", Millis),
            column("json", Text(LONG)),
        ],
    },
    Table {
        name: "tournament_organisers",
        role: Role::Part { of: "tournaments" },
        most: 1,
        order: "browser",
        columns: &[column("browser", Browser), column("tournament", Parent)],
    },
    Table {
        name: "games",
        role: Role::Thing {
            owned: "key IN (SELECT game FROM holders WHERE browser = ?1 UNION ALL
                            SELECT game FROM tournament_organisers
                            JOIN tournament_games USING (tournament) WHERE browser = ?1)",
        },
        most: 500_000,
        order: "key",
        columns: &[
            column("key", Local),
            column("id", Id),
            column("variant", Variant),
            column("rules", SHORT),
            column("start_fen", Text(4 << 10)),
            column("start_ms", Moment),
            column("event", Name),
            column("served", Local),
            column("earlier_draws", COUNT),
            column("next_game", Local),
            column("created_at", Millis),
            column("fen", Local),
            column("plies", Local),
            column("winner", SIDE),
            column("reason", SHORT),
            column("deadline_ms", Local),
            column("awaits_computer", Local),
            column("updated_at", Millis),
            column("utc_offset", Between(-24 * 60, 24 * 60)),
            column("rematch_of", Reference("games")).unstored().packed_as(
                "(SELECT id FROM games AS earlier WHERE earlier.next_game = games.id)",
            ),
        ],
    },
    Table {
        name: "seats",
        role: Role::Part { of: "games" },
        most: 2,
        order: "side DESC",
        columns: &[
            column("game", Parent),
            column("side", SIDE),
            column("player", OneOf(&["human", "invited", "computer", "correspondent"])),
            column("level", Between(0, 10)),
            column("name", Name),
            column("token", Token).packed_as(
                "iif(token IS NULL OR length(token) = 22 AND EXISTS (SELECT 1 FROM holders
                     WHERE browser = ?1 AND game = seats.game AND iif(side = 'white', white, black)),
                     token, 'away')",
            ),
            column("invite", Secret).packed_as(
                "iif(EXISTS (SELECT 1 FROM holders WHERE browser = ?1 AND game = seats.game AND creator)
                     OR EXISTS (SELECT 1 FROM tournament_games JOIN tournament_organisers
                                USING (tournament) WHERE browser = ?1 AND game = seats.game),
                     invite, NULL)",
            ),
            column("seated_seq", COUNT),
            column("initial_ms", Millis),
            column("increment_ms", Millis),
            column("earlier_wins", COUNT),
        ],
    },
    Table {
        name: "events",
        role: Role::Part { of: "games" },
        // A full game can still be resigned, and each journey may pause its clock.
        most: MAX_EVENTS + 100,
        order: "seq",
        columns: &[
            column("game", Parent),
            column("seq", Place),
            column("side", SIDE),
            column("action", SHORT),
            column("time_ms", Moment),
        ],
    },
    Table {
        name: "helps",
        role: Role::Part { of: "games" },
        most: MAX_EVENTS + 100,
        order: "seq",
        columns: &[column("game", Parent), column("seq", COUNT)],
    },
    Table {
        name: "message_games",
        role: Role::Part { of: "games" },
        most: 1,
        order: "game",
        columns: &[
            column("game", Parent),
            column("series", Code(10)),
            column("round", COUNT),
            column("sent_seq", COUNT),
        ],
    },
    Table {
        name: "holders",
        role: Role::Part { of: "games" },
        most: 1,
        order: "browser",
        columns: &[
            column("browser", Browser),
            column("game", Parent),
            column("white", Local),
            column("black", Local),
            column("creator", FLAG),
            column("profile", ProfileOrFirst),
        ],
    },
    Table {
        name: "reviews",
        role: Role::Part { of: "games" },
        most: 1,
        order: "browser",
        columns: &[column("browser", Browser), column("game", Parent), column("accuracy", COUNT)],
    },
    Table {
        name: "tournament_games",
        role: Role::Part { of: "games" },
        most: 1,
        order: "game",
        columns: &[
            column("game", Parent),
            column("tournament", Reference("tournaments")).packed_as(
                "(SELECT tournament FROM tournament_organisers AS own
                  WHERE browser = ?1 AND own.tournament = tournament_games.tournament)",
            ),
        ],
    },
    Table {
        name: "imports",
        role: Role::Thing { owned: "browser = ?1 AND listed" },
        most: 1_000,
        order: "key",
        columns: &[
            column("key", Local),
            column("id", Id),
            column("browser", Browser),
            column("name", Name),
            column("created_at", Millis),
            column("listed", Local),
            column("games", COUNT),
            column("faults", Local),
            column("encoding", Name),
            column("lease_until", Local),
        ],
    },
    Table {
        name: "imported_games",
        role: Role::Bulk {
            of: "imports",
            size: "games",
            release: "UPDATE imports SET listed = 1, (games, faults) =
                      (SELECT count(*), count(fault) FROM imported_games WHERE import = ?1)
                      WHERE key = ?1 AND lease_until IS NOT 0",
        },
        most: 10_000_000,
        order: "number",
        columns: &[
            column("import", Parent),
            column("number", Place),
            column("white", SHORT),
            column("black", SHORT),
            column("event", SHORT),
            column("date", SHORT),
            column("variant", Variant),
            column("plies", COUNT),
            column("result", OneOf(&["white", "black", "draw", "other"])),
            column("score", SHORT),
            column("fault", Text(LONG)),
            column("remarks", Text(LONG)),
            column("pdn", Text(LONG)),
            column("original", Text(LONG)),
        ],
    },
    Table {
        name: "analyses",
        role: Role::Thing { owned: "browser = ?1" },
        most: 50_000,
        order: "rowid",
        columns: &[
            column("id", Id),
            column("browser", Browser),
            column("profile", Profile),
            column("revision", COUNT),
            column("updated_at", Millis),
            column("summary", Mentions(LONG)),
            column("study", Mentions(LONG)),
            column("writer", Local),
        ],
    },
    Table {
        name: "repertoires",
        role: Role::Part { of: "analyses" },
        most: 2,
        order: "side",
        columns: &[
            column("analysis", Parent),
            column("side", SIDE),
            column("browser", Browser),
            column("schedule", Text(LONG)),
        ],
    },
    Table {
        name: "finished_lessons",
        role: Role::Fact,
        most: 1_000,
        order: "profile, lesson",
        columns: &[column("browser", Browser), column("profile", Profile), column("lesson", Name)],
    },
    Table {
        name: "puzzle_attempts",
        role: Role::Fact,
        most: 20_000,
        order: "profile, place",
        columns: &[
            column("browser", Browser),
            column("profile", Profile),
            column("puzzle", Name),
            column("place", Place),
            column("solved", FLAG),
            column("rating", Between(0, 10_000)),
        ],
    },
    Table {
        name: "mistakes",
        role: Role::Fact,
        most: 500,
        order: "rowid",
        columns: &[
            column("browser", Browser),
            column("profile", Profile),
            column("id", Name),
            column("kind", Name),
            column("stage", COUNT),
            column("due_day", Between(0, u32::MAX as i64)),
            column("created_at", Millis),
            column("exercise", Text(1 << 20)),
        ],
    },
    Table {
        name: "results",
        role: Role::Fact,
        most: 100_000,
        order: "ended_at, game_id",
        columns: &[
            column("browser", Browser),
            column("game_id", Mentions(22)),
            column("profile", Profile),
            column("seq", COUNT),
            column("variant", Variant),
            column("start", Name),
            column("level", COUNT),
            column("points", COUNT),
            column("rated_points", COUNT),
            column("helps", COUNT),
            column("stars", COUNT),
            column("feats", SHORT),
            column("ended_at", Millis),
        ],
    },
];

/// What the library makes again from the imported games whenever it is missing.
pub const DERIVED: &[&str] = &["segment_parts", "segments"];

/// What has a meaning on one host alone. `carried` travels as each thing's `origin`.
const HOST_ONLY: &[&str] = &["service", "televisions", "owners", "recovery_links", "carried"];

pub fn named(name: &str) -> Option<&'static Table> {
    TABLES.iter().find(|table| table.name == name)
}

/// The table of a thing's bulk, and the thing's column that counts it.
pub fn bulk_of(thing: &Table) -> Option<(&'static Table, &'static str)> {
    TABLES.iter().find_map(|table| match table.role {
        Role::Bulk { of, size, .. } if of == thing.name => Some((table, size)),
        _ => None,
    })
}

impl Store {
    /// The tables and columns on which the schema and the archive disagree.
    pub fn undeclared(&self) -> Result<Vec<String>> {
        let declared = TABLES.iter().flat_map(|table| {
            let stored = table.columns.iter().filter(|column| column.is_stored);
            stored.map(|column| format!("{}.{}", table.name, column.name))
        });
        let left = DERIVED.iter().chain(HOST_ONLY).map(|&name| name.to_owned());
        let declared: BTreeSet<String> = declared.chain(left).collect();
        let mut found = BTreeSet::new();
        for table in self.table_names()? {
            if declared.contains(&table) {
                found.insert(table);
            } else {
                found.extend(self.column_names(&table)?.iter().map(|it| format!("{table}.{it}")));
            }
        }
        Ok(found.symmetric_difference(&declared).cloned().collect())
    }
}
