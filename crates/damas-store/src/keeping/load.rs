//! Adding an archive's entries to a browser's things.

use std::collections::{BTreeMap, HashMap, HashSet};

use rusqlite::params;
use rusqlite::types::Value;

use super::entry::{Entry, Row};
use super::games::{self, Course, Twin};
use super::own;
use super::shape::{Kind, Role, Table};
use super::tables::{TABLES, bulk_of};
use crate::learning::FIRST_PROFILE;
use crate::{Result, Store, secret};

const UNLESS_THERE: &str = "ON CONFLICT DO NOTHING";
const JOINING_SEATS: &str = "ON CONFLICT DO UPDATE SET white = white OR excluded.white,
                             black = black OR excluded.black, creator = creator OR excluded.creator";

#[derive(Default)]
pub struct Loaded {
    /// By table, without things' parts. A game that has gained moves counts too.
    pub added: BTreeMap<&'static str, u32>,
    /// What would have passed a limit.
    pub left_out: u32,
    /// The games that were here and have changed.
    pub changed_games: Vec<String>,
}

/// Takes rehearsed entries, in order. After an error it is of no more use.
pub struct Loader {
    browser: String,
    /// How many rows of bulk it may have in all.
    most_bulk: u32,
    pub loaded: Loaded,
    /// By table and id in the archive: the id here, of profiles and things that are the browser's.
    ids: HashMap<(&'static str, String), String>,
    /// The things that are an earlier entry's very version, and so cannot stand for another.
    claimed: HashSet<String>,
    /// The games that this load may change.
    private: HashSet<String>,
    /// How many rows the browser has, by table and profile.
    counts: HashMap<(&'static str, String), u32>,
    filling: Option<Filling>,
}

/// A thing that is hidden until all its bulk has come.
struct Filling {
    bulk: &'static Table,
    id: String,
    key: Value,
}

/// What became of an entry.
enum Fate {
    Added,
    Had,
    LeftOut,
    /// It is new, and the allowance is spent.
    Unaffordable,
}

impl Loader {
    pub fn new(browser: &str, most_bulk: u32) -> Self {
        Self {
            browser: browser.to_owned(),
            most_bulk,
            loaded: Loaded::default(),
            ids: HashMap::new(),
            claimed: HashSet::new(),
            private: HashSet::new(),
            counts: HashMap::new(),
            filling: None,
        }
    }

    /// Call it within a transaction. `may_add` is asked for each new thing, and once it says no,
    /// so does this.
    pub fn load(
        &mut self,
        store: &Store,
        entries: Vec<Entry>,
        may_add: &mut dyn FnMut() -> bool,
    ) -> Result<bool> {
        for mut entry in entries {
            let table = entry.row.table;
            if table.parent().is_none() {
                self.finish(store)?;
            }
            match self.take(store, &mut entry, may_add)? {
                Fate::Added => *self.loaded.added.entry(table.name).or_default() += 1,
                Fate::Had => {}
                Fate::LeftOut => self.loaded.left_out += 1,
                Fate::Unaffordable => return Ok(false),
            }
        }
        Ok(true)
    }

    /// Shows the thing that was waiting for its bulk.
    pub fn finish(&mut self, store: &Store) -> Result<()> {
        if let Some(Filling { bulk, key, .. }) = self.filling.take()
            && let Role::Bulk { release, .. } = bulk.role
        {
            store.execute(release, [key])?;
        }
        Ok(())
    }

    /// The id of the import that is still unlisted, and which the caller must keep from being swept.
    pub fn unfinished_import(&self) -> Option<&str> {
        self.filling.as_ref().map(|filling| filling.id.as_str())
    }

    fn take(
        &mut self,
        store: &Store,
        entry: &mut Entry,
        may_add: &mut dyn FnMut() -> bool,
    ) -> Result<Fate> {
        let (table, browser) = (entry.row.table, &self.browser);
        if table.role == Role::Profile {
            let Some((id, is_new)) = own::merge_profile(store, browser, entry)? else {
                return Ok(Fate::LeftOut);
            };
            self.ids.insert((table.name, entry.id().to_owned()), id);
            return Ok(Fate::of(is_new));
        }
        if !entry.rows_mut().all(|row| self.translate(row)) {
            return Ok(Fate::LeftOut);
        }
        match table.role {
            Role::Settings => {
                let merged = own::merge_settings(store, browser, entry.string("json"))?;
                Ok(merged.map_or(Fate::LeftOut, Fate::of))
            }
            Role::Thing { .. } => self.take_thing(store, entry, may_add),
            Role::Fact => self.take_fact(store, &mut entry.row),
            _ => {
                // Otherwise its thing was here already, or was left out.
                let Some(Filling { key, .. }) = &self.filling else { return Ok(Fate::Had) };
                entry.row.fill(Kind::Parent, key.clone());
                entry.row.insert(store, "").map(Fate::of)
            }
        }
    }

    /// Puts this host's ids in a row. False if it needs something that was left out.
    fn translate(&self, row: &mut Row) -> bool {
        row.fill(Kind::Browser, self.browser.clone());
        for column in row.table.columns {
            let here = |table, id: &str| self.ids.get(&(table, id.to_owned())).cloned();
            let value = match (column.kind, row.string(column.name)) {
                (Kind::ProfileOrFirst, id) => {
                    here("profiles", id.unwrap_or(FIRST_PROFILE)).filter(|id| id != FIRST_PROFILE)
                }
                (Kind::Profile, Some(id)) => here("profiles", id),
                (Kind::Reference(table), Some(id)) => here(table, id),
                (Kind::Mentions(_), Some(text)) => Some(self.with_new_ids(text)),
                _ => continue,
            };
            if value.is_none() && column.is_stored && column.kind != Kind::ProfileOrFirst {
                return false;
            }
            row.set(column.name, value);
        }
        true
    }

    fn with_new_ids(&self, text: &str) -> String {
        let is_between = |letter: char| !letter.is_ascii_alphanumeric();
        let mut changed = String::with_capacity(text.len());
        for piece in text.split_inclusive(is_between) {
            let word = piece.trim_end_matches(is_between);
            let here = |table: &Table| self.ids.get(&(table.name, word.to_owned()));
            let new = crate::is_secret(word).then(|| TABLES.iter().find_map(here)).flatten();
            changed.extend([new.map_or(word, String::as_str), &piece[word.len()..]]);
        }
        changed
    }

    fn take_fact(&mut self, store: &Store, row: &mut Row) -> Result<Fate> {
        let (table, profile) = (row.table, row.string("profile").map(str::to_owned));
        let count = self.count(store, table, profile)?;
        row.fill(Kind::Place, *count);
        if *count >= table.most {
            return Ok(if row.is_there(store)? { Fate::Had } else { Fate::LeftOut });
        }
        let is_new = row.insert(store, UNLESS_THERE)?;
        *count += u32::from(is_new);
        Ok(Fate::of(is_new))
    }

    fn count(&mut self, store: &Store, table: &Table, profile: Option<String>) -> Result<&mut u32> {
        let key = (table.name, profile.clone().unwrap_or_default());
        if !self.counts.contains_key(&key) {
            let within = if profile.is_some() { "profile = ?2" } else { "?2 IS NULL" };
            let sql =
                format!("SELECT count(*) FROM {} WHERE {} AND {within}", table.name, table.owned());
            let count = store.row(&sql, params![self.browser, profile], |row| Ok(row.get(0)?))?;
            self.counts.insert(key.clone(), count.unwrap_or_default());
        }
        Ok(self.counts.entry(key).or_default())
    }

    fn take_thing(
        &mut self,
        store: &Store,
        entry: &mut Entry,
        may_add: &mut dyn FnMut() -> bool,
    ) -> Result<Fate> {
        let (table, old_id) = (entry.row.table, entry.id().to_owned());
        let relatives = self.relatives(store, entry)?;
        let found = if table.name == "games" {
            self.join_game(store, entry, relatives)?
        } else {
            self.join_thing(store, entry, relatives)?
        };
        let (id, fate) = match found {
            Some(found) => found,
            None if !self.has_room(store, &entry.row)? => return Ok(Fate::LeftOut),
            None if !may_add() => return Ok(Fate::Unaffordable),
            None => (self.make(store, entry)?, Fate::Added),
        };
        self.ids.insert((table.name, old_id), id);
        Ok(fate)
    }

    fn has_room(&mut self, store: &Store, row: &Row) -> Result<bool> {
        let table = row.table;
        if let Some((_, size)) = bulk_of(table) {
            let sql = format!(
                "SELECT total({size}) + ?2 > ?3 FROM {} WHERE {}",
                table.name,
                table.owned()
            );
            let parameters = params![self.browser, row.number(size), self.most_bulk];
            if store.row(&sql, parameters, |row| Ok(row.get(0)?))? == Some(true) {
                return Ok(false);
            }
        }
        Ok(*self.count(store, table, None)? < table.most)
    }

    /// The ids that copies of a thing may have here, whoever they belong to.
    fn relatives(&self, store: &Store, entry: &Entry) -> Result<Vec<String>> {
        let sql = "SELECT ?2 UNION SELECT ?3 UNION SELECT id FROM carried WHERE kind = ?1 AND origin = ?3";
        let parameters = [entry.table(), entry.id(), entry.lineage()];
        let mut ids: Vec<String> = store.rows(sql, parameters, |row| Ok(row.get(0)?))?;
        // Two versions in one archive are both wanted.
        ids.retain(|id| !self.claimed.contains(id));
        ids.sort_by_key(|id| id != entry.id());
        Ok(ids)
    }

    /// Finds the thing among those that are the browser's, or whose secret the archive has. One that
    /// is revised must be that very revision, or a later one.
    fn join_thing(
        &mut self,
        store: &Store,
        entry: &mut Entry,
        relatives: Vec<String>,
    ) -> Result<Option<(String, Fate)>> {
        let (row, table) = (&entry.row, entry.row.table);
        let secret = table.column_of(Kind::Secret);
        let (is_same, is_later) = match table.has("revision") {
            true => ("revision = ?4 AND updated_at = ?5", "revision > ?4 AND updated_at >= ?5"),
            false => ("?5 IS NULL", "0"),
        };
        let (name, owned, proof) = (table.name, table.owned(), secret.unwrap_or("NULL"));
        let sql = format!(
            "SELECT {is_same} FROM {name}
             WHERE id = ?2 AND ({owned} OR {proof} = ?3) AND ({is_same} OR {is_later})"
        );
        let given = secret.and_then(|column| row.string(column));
        let (revision, date) = (row.number("revision"), row.number("updated_at"));
        for id in relatives {
            let parameters = params![self.browser, id, given, revision, date];
            if let Some(is_same) = store.row(&sql, parameters, |row| Ok(row.get(0)?))? {
                if is_same {
                    self.claimed.insert(id.clone());
                }
                let is_new = write_parts(store, entry, &id, is_a_browsers)?;
                return Ok(Some((id, Fate::of(is_new))));
            }
        }
        Ok(None)
    }

    fn join_game(
        &mut self,
        store: &Store,
        entry: &mut Entry,
        relatives: Vec<String>,
    ) -> Result<Option<(String, Fate)>> {
        let twins = relatives.into_iter().map(|id| Twin::of(store, &self.browser, entry, id));
        let twins = twins.filter_map(Result::transpose).collect::<Result<Vec<_>>>()?;
        let will_do = |twin: &Twin| {
            twin.course == Course::Ahead || (twin.course == Course::Behind && twin.is_private)
        };
        let Some(twin) = twins.into_iter().filter(will_do).min_by_key(|twin| twin.course) else {
            return Ok(None);
        };
        if twin.is_private {
            self.private.insert(twin.id.clone());
        }
        if twin.course == Course::Behind {
            games::clear(store, &twin.id)?;
            entry.row.set("id", twin.id.clone());
            entry.row.update(store)?;
            write_parts(store, entry, &twin.id, |_| true)?;
            self.loaded.changed_games.push(twin.id.clone());
            return Ok(Some((twin.id, Fate::Added)));
        }
        twin.limit(entry);
        let is_new = store.holder(&twin.id, &self.browser)?.is_none();
        let is_new = write_parts(store, entry, &twin.id, is_a_browsers)? && is_new;
        Ok(Some((twin.id, Fate::of(is_new))))
    }

    /// Stores a thing as new, and answers its id.
    fn make(&mut self, store: &Store, entry: &mut Entry) -> Result<String> {
        let (table, old_id, origin) =
            (entry.row.table, entry.id().to_owned(), entry.lineage().to_owned());
        let id = if key_of(store, table, &old_id)?.is_some() { secret() } else { old_id.clone() };
        entry.row.set("id", id.clone());
        entry.row.insert(store, "")?;
        write_parts(store, entry, &id, |_| true)?;
        store.execute("DELETE FROM carried WHERE kind = ? AND id = ?", [table.name, &id])?;
        if id != origin {
            store.execute("INSERT INTO carried VALUES (?, ?, ?)", [table.name, &id, &origin])?;
        }
        *self.count(store, table, None)? += 1;
        self.claimed.insert(id.clone());

        if let Some((bulk, _)) = bulk_of(table) {
            self.filling =
                key_of(store, table, &id)?.map(|key| Filling { bulk, id: id.clone(), key });
        }
        if table.name == "games" {
            self.place_game(store, entry, &old_id)?;
        }
        Ok(id)
    }

    fn place_game(&mut self, store: &Store, entry: &Entry, old_id: &str) -> Result<()> {
        let (id, earlier) = (entry.id(), entry.string("rematch_of"));
        if id != old_id {
            games::rename_in_tournament(store, old_id, id)?;
        }
        if self.private.contains(earlier) && games::link_rematch(store, earlier, id)? {
            self.loaded.changed_games.push(earlier.to_owned());
        }
        self.private.insert(id.to_owned());
        Ok(())
    }
}

impl Fate {
    fn of(is_new: bool) -> Self {
        if is_new { Self::Added } else { Self::Had }
    }
}

fn is_a_browsers(part: &Table) -> bool {
    part.column_of(Kind::Browser).is_some()
}

fn key_of(store: &Store, table: &Table, id: &str) -> Result<Option<Value>> {
    let sql = format!("SELECT {} FROM {} WHERE id = ?", table.key(), table.name);
    store.row(&sql, [id], |row| Ok(row.get(0)?))
}

/// Adds the wanted parts to the thing with that id. Says whether any was written.
fn write_parts(
    store: &Store,
    entry: &mut Entry,
    id: &str,
    wanted: fn(&Table) -> bool,
) -> Result<bool> {
    let (key, mut has_written) = (key_of(store, entry.row.table, id)?, false);
    for part in entry.parts.iter_mut().filter(|part| wanted(part.table)) {
        part.fill(Kind::Parent, key.clone());
        let on_conflict = if part.table.name == "holders" { JOINING_SEATS } else { UNLESS_THERE };
        has_written |= part.insert(store, on_conflict)?;
    }
    Ok(has_written)
}
