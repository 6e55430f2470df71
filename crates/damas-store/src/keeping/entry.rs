//! An archive's lines, checked against their columns and gathered into what is stored at one time.

use std::collections::BTreeMap;

use rusqlite::params_from_iter;
use rusqlite::types::Value;
use serde::{Deserialize, Serialize};

use super::shape::{Kind, Role, Table};
use super::tables;
use crate::{Result, Store, is_secret};

/// One thing with all its parts is no larger.
const LARGEST_ENTRY: usize = 32 << 20;

/// What is wrong in an archive: a table, or a table and a column.
#[derive(Debug)]
pub struct Flaw(pub String);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Line {
    pub table: String,
    /// The id under which a thing was made, if it has had to change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
    /// Stands for a thing that was too damaged to pack.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lost: bool,
    /// Nulls are left out.
    pub row: BTreeMap<String, Cell>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Cell {
    Number(i64),
    Text(String),
}

pub(super) struct Row {
    pub table: &'static Table,
    values: BTreeMap<&'static str, Value>,
}

/// A row, with the parts that follow it.
pub struct Entry {
    pub(super) row: Row,
    pub(super) origin: Option<String>,
    pub(super) parts: Vec<Row>,
}

#[derive(Default)]
pub struct Gatherer {
    open: Option<Entry>,
    bytes: usize,
    /// The table of the last row that was no part.
    thing: &'static str,
    /// How much bulk it has announced.
    size: i64,
    /// How many parts of each table have followed it.
    places: BTreeMap<&'static str, u32>,
    lost: u32,
}

impl Gatherer {
    /// Takes the next line, and gives the entry that it shows to be complete.
    pub fn push(&mut self, text: &[u8]) -> std::result::Result<Option<Entry>, Flaw> {
        let line: Line = serde_json::from_slice(text).map_err(|_| Flaw("JSON".to_owned()))?;
        let table = tables::named(&line.table).ok_or_else(|| Flaw("table".to_owned()))?;
        if line.lost {
            (self.lost, self.thing) = (self.lost.saturating_add(1), "");
            return Ok(self.open.take());
        }
        let mut row = Row::checked(table, line.row)?;
        if !line.origin.as_deref().is_none_or(is_secret) {
            return Err(row.flaw("origin"));
        }
        if let Some(parent) = table.parent() {
            let place = self.places.entry(table.name).or_default();
            *place += 1;
            let is_past_size =
                matches!(table.role, Role::Bulk { .. }) && i64::from(*place) > self.size;
            if parent != self.thing || *place > table.most || is_past_size {
                return Err(Flaw(table.name.to_owned()));
            }
            table.column_of(Kind::Place).into_iter().for_each(|column| row.set(column, *place));
        } else {
            let size = tables::bulk_of(table).and_then(|(_, size)| row.number(size));
            (self.thing, self.size) = (table.name, size.unwrap_or_default());
            self.places.clear();
        }
        if !matches!(table.role, Role::Part { .. }) {
            self.bytes = text.len();
            return Ok(self.open.replace(Entry { row, origin: line.origin, parts: Vec::new() }));
        }
        self.bytes += text.len();
        let open = self.open.as_mut().filter(|_| self.bytes <= LARGEST_ENTRY);
        open.ok_or_else(|| Flaw(table.name.to_owned()))?.parts.push(row);
        Ok(None)
    }

    pub fn finish(&mut self) -> Option<Entry> {
        self.open.take()
    }

    /// How many things the archive says that it lacks.
    pub fn lost(&self) -> u32 {
        self.lost
    }
}

impl Entry {
    pub fn table(&self) -> &'static str {
        self.row.table.name
    }

    /// A column of its first row: empty if it is null.
    pub fn string(&self, column: &str) -> &str {
        self.row.string(column).unwrap_or_default()
    }

    pub fn set_string(&mut self, column: &'static str, text: String) {
        self.row.set(column, text);
    }

    /// A column of each of its parts in one table: empty where it is null.
    pub fn strings_of<'a>(
        &'a self,
        table: &'a str,
        column: &'a str,
    ) -> impl Iterator<Item = &'a str> {
        self.parts_in(table).map(move |part| part.string(column).unwrap_or_default())
    }

    pub fn flaw(&self, column: &str) -> Flaw {
        self.row.flaw(column)
    }

    pub(super) fn parts_in<'a>(&'a self, table: &'a str) -> impl Iterator<Item = &'a Row> {
        self.parts.iter().filter(move |part| part.table.name == table)
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        [&mut self.row].into_iter().chain(&mut self.parts)
    }

    pub(super) fn id(&self) -> &str {
        self.string("id")
    }

    /// What every copy of a thing has in common.
    pub(super) fn lineage(&self) -> &str {
        self.origin.as_deref().unwrap_or(self.id())
    }
}

impl Row {
    pub fn new(table: &'static Table) -> Self {
        Self { table, values: BTreeMap::new() }
    }

    fn checked(
        table: &'static Table,
        mut cells: BTreeMap<String, Cell>,
    ) -> std::result::Result<Self, Flaw> {
        let mut row = Self::new(table);
        for column in table.columns.iter().filter(|column| column.travels()) {
            let value = match cells.remove(column.name) {
                None => Value::Null,
                Some(Cell::Number(number)) => number.into(),
                Some(Cell::Text(text)) => text.into(),
            };
            if !column.kind.allows(&value) {
                return Err(row.flaw(column.name));
            }
            row.set(column.name, value);
        }
        if cells.is_empty() { Ok(row) } else { Err(Flaw(table.name.to_owned())) }
    }

    pub fn string(&self, column: &str) -> Option<&str> {
        match self.values.get(column)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn number(&self, column: &str) -> Option<i64> {
        match self.values.get(column)? {
            Value::Integer(number) => Some(*number),
            _ => None,
        }
    }

    pub fn set(&mut self, column: &'static str, value: impl Into<Value>) {
        self.values.insert(column, value.into());
    }

    /// Sets the column of that kind, if there is one.
    pub fn fill(&mut self, kind: Kind, value: impl Into<Value>) {
        if let Some(column) = self.table.column_of(kind) {
            self.set(column, value);
        }
    }

    pub fn flaw(&self, column: &str) -> Flaw {
        Flaw(format!("{}.{column}", self.table.name))
    }

    /// Says whether the row was written. `on_conflict` is SQL, and may be empty.
    pub fn insert(&self, store: &Store, on_conflict: &str) -> Result<bool> {
        let (names, values) = self.stored();
        let marks = vec!["?"; names.len()].join(", ");
        let (table, names) = (self.table.name, names.join(", "));
        let sql = format!("INSERT INTO {table} ({names}) VALUES ({marks}) {on_conflict}");
        Ok(store.execute(&sql, params_from_iter(values))? > 0)
    }

    /// Whether the table has a row with this one's primary key.
    pub fn is_there(&self, store: &Store) -> Result<bool> {
        let key = store.primary_key(self.table.name)?;
        let values = key.iter().map(|column| self.values.get(column.as_str()));
        let sql = format!("SELECT 1 FROM {} WHERE {} = ?", self.table.name, key.join(" = ? AND "));
        Ok(store.row(&sql, params_from_iter(values), |_| Ok(()))?.is_some())
    }

    /// Writes over the thing with this row's id.
    pub fn update(&self, store: &Store) -> Result<()> {
        let (names, values) = self.stored();
        let marks = vec!["?"; names.len()].join(", ");
        let (table, names) = (self.table.name, names.join(", "));
        let sql = format!("UPDATE {table} SET ({names}) = ({marks}) WHERE id = ?");
        store.execute(&sql, params_from_iter(values.into_iter().chain(self.values.get("id"))))?;
        Ok(())
    }

    fn stored(&self) -> (Vec<&'static str>, Vec<&Value>) {
        let stored = self.table.columns.iter().filter(|column| column.is_stored);
        stored.filter_map(|column| Some((column.name, self.values.get(column.name)?))).unzip()
    }
}
