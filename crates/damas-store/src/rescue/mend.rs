//! Making whole a database that has lost rows, keeping as much as can be kept.

use crate::{Result, Store, secret};

/// Stands in for the rows that others depend on. What has lost its owner goes to the browser `?1`.
const STAND_INS: [&str; 3] = [
    "INSERT INTO imports (key, id, browser, created_at, listed)
     SELECT import, hex(randomblob(11)), ?1, unixepoch() * 1000, 1 FROM imported_games
     WHERE import NOT IN (SELECT key FROM imports) GROUP BY import",
    "INSERT INTO holders (browser, game, white, black, creator)
     SELECT ?1, key, 1, 1, 1 FROM games WHERE key NOT IN
     (SELECT game FROM holders UNION SELECT game FROM tournament_games JOIN tournaments ON id = tournament)",
    "INSERT INTO tournament_organisers SELECT ?1, id FROM tournaments
     WHERE id NOT IN (SELECT tournament FROM tournament_organisers)",
];

const REPAIRS: &str = "
    INSERT INTO service (time_ms) SELECT 0 WHERE NOT EXISTS (SELECT 1 FROM service);
    UPDATE service SET time_ms = max(time_ms,
        (SELECT coalesce(max(time_ms), 0) FROM events JOIN games ON key = game WHERE served));
    INSERT OR IGNORE INTO seats (game, side, player, token, seated_seq, earlier_wins)
        SELECT key, column1, 'human', hex(randomblob(11)), 0, 0
        FROM games, (VALUES ('white'), ('black'));
    DELETE FROM events WHERE (game, seq) IN (SELECT game, seq FROM
        (SELECT game, seq, row_number() OVER (PARTITION BY game ORDER BY seq) AS place FROM events)
        WHERE seq != place);
    UPDATE imports SET (games, faults) =
        (SELECT coalesce(max(number), 0), count(fault) FROM imported_games WHERE import = imports.key);";

pub fn mend(store: &Store) -> Result<()> {
    let finder = secret();
    STAND_INS.iter().try_for_each(|sql| store.execute(sql, [&finder]).map(drop))?;
    store.connection.execute_batch(REPAIRS)?;
    restore_profiles(store)?;
    for id in store.all_game_ids()? {
        mend_game(store, &id)?;
    }
    while remove_orphans(store)? > 0 {}
    Ok(())
}

/// A profile whose row is lost comes back, numbered, for the sake of all that it had.
fn restore_profiles(store: &Store) -> Result<()> {
    for table in store.table_names()? {
        if store.column_names(&table)?.iter().any(|column| column == "profile") {
            let sql = format!(
                "INSERT OR IGNORE INTO profiles (browser, id, name, place)
                 SELECT browser, id, iif(id = '', NULL, '#' || place), iif(id = '', 0, place) FROM
                 (SELECT browser, id, dense_rank() OVER (PARTITION BY browser ORDER BY id) AS place
                  FROM (SELECT browser, profile AS id FROM {table} WHERE profile IS NOT NULL
                        UNION SELECT browser, '' FROM {table}))"
            );
            store.execute(&sql, [])?;
        }
    }
    Ok(())
}

/// A game that has lost its later events goes on from the last that is left.
fn mend_game(store: &Store, id: &str) -> Result<()> {
    let Ok(Some(record)) = store.game(id) else {
        let release =
            "DELETE FROM tournament_games WHERE game = (SELECT key FROM games WHERE id = ?)";
        store.execute(release, [id])?;
        return store.execute("DELETE FROM games WHERE id = ?", [id]).map(drop);
    };
    let fen = record.table.game().position().fen();
    let stale = "SELECT 1 FROM games WHERE id = ? AND fen != ?";
    match store.row(stale, [id, &fen], |_| Ok(()))? {
        Some(()) => store.update_summary(&record),
        None => Ok(()),
    }
}

/// Does what each foreign key would have done had its row been deleted. Counts the rows changed.
fn remove_orphans(store: &Store) -> Result<usize> {
    let keys = "SELECT child.name, \"table\", group_concat(\"from\" ORDER BY seq),
                       group_concat(\"to\" ORDER BY seq), on_delete = 'SET NULL'
                FROM sqlite_schema AS child, pragma_foreign_key_list(child.name)
                WHERE child.type = 'table' GROUP BY child.name, id";
    let changed = store.rows(keys, [], |row| {
        let (child, parent, columns): (String, String, String) =
            (row.get(0)?, row.get(1)?, row.get(2)?);
        let targets = match row.get(3)? {
            Some(named) => named,
            None => store.primary_key(&parent)?.join(", "),
        };
        let change = if row.get(4)? {
            format!("UPDATE {child} SET {columns} = NULL")
        } else {
            format!("DELETE FROM {child}")
        };
        let is_orphan = format!(
            "({columns}) = ({columns}) AND ({columns}) NOT IN (SELECT {targets} FROM {parent})"
        );
        store.execute(&format!("{change} WHERE {is_orphan}"), [])
    })?;
    Ok(changed.into_iter().sum())
}
