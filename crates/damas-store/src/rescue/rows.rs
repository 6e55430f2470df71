//! Copying every row that can be read, by going round the pages that cannot.

use std::iter::successors;

use rusqlite::types::Value;
use rusqlite::{Row, params_from_iter};

use crate::keeping::DERIVED;
use crate::{Result, Store};

/// No two rows' numbers are further apart.
const WIDEST_GAP: i64 = 1 << 32;

/// Fails on damage inside a row, which SQLite's own check does not look at.
pub fn read_all(store: &Store) -> Result<()> {
    for table in store.table_names()? {
        store.rows(&format!("SELECT * FROM \"{table}\""), [], |row| values(row).map(drop))?;
    }
    Ok(())
}

/// Between databases of one version, leaving out what is derived. Answers the tables that have lost rows.
pub fn copy_all(from: &Store, to: &Store) -> Result<Vec<String>> {
    let mut damaged = Vec::new();
    for table in to.table_names()? {
        if !DERIVED.contains(&table.as_str()) && !Copying::of(from, to, &table)?.run()? {
            damaged.push(table);
        }
    }
    Ok(damaged)
}

struct Copying<'a> {
    from: &'a Store,
    to: &'a Store,
    /// The columns by which the table's pages are ordered.
    key: Vec<String>,
    /// Gives the first of those, and then the row.
    select: String,
    insert: String,
    /// The first column of the last key that was reached.
    reached: Option<Value>,
    has_lost_rows: bool,
}

impl<'a> Copying<'a> {
    fn of(from: &'a Store, to: &'a Store, table: &str) -> Result<Self> {
        let mut columns = to.column_names(table)?;
        let has_no_rowid = "SELECT wr FROM pragma_table_list(?)";
        let key = if to.row(has_no_rowid, [table], |row| Ok(row.get(0)?))? == Some(true) {
            to.primary_key(table)?
        } else {
            // A second pass must meet the rows of the first.
            columns.push("rowid".to_owned());
            vec!["rowid".to_owned()]
        };
        let (names, marks) = (columns.join("\", \""), vec!["?"; columns.len()].join(", "));
        // With its new schema a table may have been given a first row.
        to.execute(&format!("DELETE FROM \"{table}\""), [])?;
        Ok(Self {
            select: format!("SELECT \"{}\", \"{names}\" FROM \"{table}\" NOT INDEXED", key[0]),
            insert: format!("INSERT OR IGNORE INTO \"{table}\" (\"{names}\") VALUES ({marks})"),
            from,
            to,
            key,
            reached: None,
            has_lost_rows: false,
        })
    }

    /// Whether every row could be read.
    fn run(mut self) -> Result<bool> {
        let upwards = format!("ORDER BY \"{}\"", self.key.join("\", \""));
        if self.pass(&upwards, None)? {
            return Ok(!self.has_lost_rows);
        }
        let onwards = format!("WHERE \"{}\" >= ? {upwards}", self.key[0]);
        let mut starts = self.starts_after_damage();
        while let Some(start) = starts.next() {
            self.reached = None;
            if self.pass(&onwards, Some(&start))? {
                break;
            } else if self.reached.as_ref().is_some_and(|reached| is_after(reached, &start)) {
                starts = self.starts_after_damage();
            }
        }
        self.pass(&format!("ORDER BY \"{}\" DESC", self.key.join("\" DESC, \"")), None)?;
        Ok(false)
    }

    /// Keys at which sound pages may begin again, the nearest first.
    fn starts_after_damage(&self) -> Box<dyn Iterator<Item = Value>> {
        let last = match self.reached.clone() {
            Some(Value::Integer(last)) => last,
            Some(Value::Text(last)) => {
                let initials = ('0'..='z').map(String::from);
                return Box::new(initials.filter(move |next| *next > last).map(Value::Text));
            }
            _ => 0,
        };
        let gaps = successors(Some(1), |gap| Some(gap + 1 + gap / 1024));
        let gaps = gaps.take_while(|&gap| gap < WIDEST_GAP);
        Box::new(gaps.map_while(move |gap| last.checked_add(gap)).map(Value::Integer))
    }

    /// Copies rows until one cannot be reached. Answers whether it came to the table's end.
    fn pass(&mut self, clauses: &str, start: Option<&Value>) -> Result<bool> {
        let sql = format!("{} {clauses}", self.select);
        let Ok(mut query) = self.from.connection.prepare_cached(&sql) else { return Ok(false) };
        let mut rows = query.query(params_from_iter(start))?;
        loop {
            let row = match rows.next() {
                Ok(Some(row)) => row,
                end => return Ok(end.is_ok()),
            };
            let Ok(values) = values(row) else {
                self.has_lost_rows = true;
                continue;
            };
            match self.to.execute(&self.insert, params_from_iter(&values[1..])) {
                Ok(added) => self.has_lost_rows |= added == 0,
                Err(error) if error.is_misfit() => self.has_lost_rows = true,
                Err(error) => return Err(error),
            }
            self.reached = values.into_iter().next();
        }
    }
}

fn is_after(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Integer(one), Value::Integer(other)) => one > other,
        (Value::Text(one), Value::Text(other)) => one > other,
        _ => false,
    }
}

fn values(row: &Row<'_>) -> Result<Vec<Value>> {
    (0..row.as_ref().column_count()).map(|index| Ok(row.get(index)?)).collect()
}
