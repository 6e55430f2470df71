//! Writing a browser's things as an archive's lines, a few at a time.

use std::collections::{BTreeMap, VecDeque};

use rusqlite::types::Value;
use rusqlite::{Params, params};

use super::entry::{Cell, Line};
use super::shape::{Kind, Role, Table};
use super::tables::TABLES;
use crate::{Result, Store};

const BATCH_BYTES: usize = 128 << 10;
const BULK_ROWS: u32 = 100;

/// Each thing is read at one moment with its parts. Two things may be of different moments.
pub struct Packer {
    browser: String,
    steps: VecDeque<Step>,
}

enum Step {
    Table(&'static Table),
    Thing(&'static Table, String),
    Bulk { table: &'static Table, parent: Value, after: i64 },
}

impl Packer {
    pub fn new(browser: &str) -> Self {
        let tables = TABLES.iter().filter(|table| table.parent().is_none());
        Self { browser: browser.to_owned(), steps: tables.map(Step::Table).collect() }
    }

    pub fn is_finished(&self) -> bool {
        self.steps.is_empty()
    }

    /// The next lines, each with its line end.
    pub fn batch(&mut self, store: &Store) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        while text.len() < BATCH_BYTES
            && let Some(step) = self.steps.pop_front()
        {
            for line in store.consistently(|store| self.take(store, step))? {
                serde_json::to_writer(&mut text, &line).expect("a line is texts and numbers");
                text.push(b'\n');
            }
        }
        Ok(text)
    }

    fn take(&mut self, store: &Store, step: Step) -> Result<Vec<Line>> {
        match step {
            Step::Table(table @ Table { role: Role::Thing { owned }, name, order, .. }) => {
                let sql = format!("SELECT id FROM {name} WHERE {owned} ORDER BY {order}");
                let ids = store.rows(&sql, [&self.browser], |row| Ok(row.get(0)?))?;
                ids.into_iter().rev().for_each(|id| self.steps.push_front(Step::Thing(table, id)));
                Ok(Vec::new())
            }
            Step::Table(table) => lines(store, table, table.owned(), [&self.browser]),
            Step::Thing(table, id) => self.thing(store, table, &id),
            Step::Bulk { table, parent, after } => {
                let (of, place) = (parent_column(table), table.order);
                let next = format!(
                    "SELECT max({place}) FROM (SELECT {place} FROM {} WHERE {of} = ? AND {place} > ?
                     ORDER BY {place} LIMIT {BULK_ROWS})",
                    table.name
                );
                let last = store.row(&next, params![parent, after], |row| Ok(row.get(0)?))?;
                let Some(last) = last.flatten() else { return Ok(Vec::new()) };
                let among = format!("{of} = ?2 AND {place} > ?3 AND {place} <= ?4");
                let found = lines(store, table, &among, params![self.browser, parent, after, last]);
                self.steps.push_front(Step::Bulk { table, parent, after: last });
                found
            }
        }
    }

    fn thing(&mut self, store: &Store, table: &'static Table, id: &str) -> Result<Vec<Line>> {
        let sql = format!("SELECT {} FROM {} WHERE id = ?", table.key(), table.name);
        // It may have just been deleted.
        let Some(key) = store.row(&sql, [id], |row| Ok(row.get::<_, Value>(0)?))? else {
            return Ok(Vec::new());
        };
        // One game that does not replay would have the whole archive refused.
        if table.name == "games" && store.game(id).is_err() {
            let (table, row) = (table.name.to_owned(), BTreeMap::new());
            return Ok(vec![Line { table, origin: None, lost: true, row }]);
        }
        let mut found = lines(store, table, "id = ?2", [&self.browser, id])?;
        let origin = "SELECT origin FROM carried WHERE kind = ? AND id = ?";
        found[0].origin = store.row(origin, [table.name, id], |row| Ok(row.get(0)?))?;
        for part in TABLES.iter().filter(|part| part.parent() == Some(table.name)) {
            if let Role::Bulk { .. } = part.role {
                self.steps.push_front(Step::Bulk { table: part, parent: key.clone(), after: 0 });
            } else {
                let among = format!("{} = ?2 AND {}", parent_column(part), part.owned());
                let parts = lines(store, part, &among, params![self.browser, key])?;
                // A part that had something to say, none of it for this browser.
                let says_something = part.columns.iter().any(|column| column.travels());
                found.extend(parts.into_iter().filter(|it| !(says_something && it.row.is_empty())));
            }
        }
        Ok(found)
    }
}

fn parent_column(part: &Table) -> &'static str {
    part.column_of(Kind::Parent).expect("a part names its parent")
}

/// The first parameter is the browser.
fn lines(store: &Store, table: &Table, among: &str, parameters: impl Params) -> Result<Vec<Line>> {
    let columns = || table.columns.iter().filter(|column| column.travels());
    let selected: String =
        columns().map(|column| format!(", {}", column.packed_as.unwrap_or(column.name))).collect();
    let Table { name, order, .. } = table;
    let sql = format!("SELECT ?1{selected} FROM {name} WHERE {among} ORDER BY {order}");
    store.rows(&sql, parameters, |found| {
        let mut row = BTreeMap::new();
        for (index, column) in (1..).zip(columns()) {
            let cell = match found.get(index)? {
                Value::Integer(number) => Cell::Number(number),
                Value::Text(text) => Cell::Text(text),
                _ => continue,
            };
            row.insert(column.name.to_owned(), cell);
        }
        Ok(Line { table: (*name).to_owned(), origin: None, lost: false, row })
    })
}
