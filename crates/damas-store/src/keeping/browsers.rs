//! Who has things here, and how many.

use std::collections::BTreeMap;

use web_time::SystemTime;

use super::shape::{Kind, Role};
use super::tables::TABLES;
use crate::{Result, Store, columns, is_secret};

/// Enough of a browser's secret to tell it from others, and far too little to guess the rest.
const LABEL_LENGTH: usize = 8;
const MOST_NAMES: u32 = 6;

/// Not `Debug`, so that no log can show its secret.
pub struct Holdings {
    pub browser: String,
    /// By table, without things' parts, settings and unnamed profiles. None is 0.
    pub counts: BTreeMap<&'static str, u32>,
    /// Its profiles' names, and then those that it has played under.
    pub names: Vec<String>,
    /// When its last game, analysis or import changed.
    pub changed_at: Option<SystemTime>,
}

impl Holdings {
    /// What the host knows it by.
    pub fn label(&self) -> &str {
        self.browser.get(..LABEL_LENGTH).unwrap_or(&self.browser)
    }

    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }
}

impl Store {
    pub fn holdings(&self, browser: &str) -> Result<Holdings> {
        let mut counts = BTreeMap::new();
        for table in TABLES {
            let also = match table.role {
                Role::Profile => "AND name IS NOT NULL",
                Role::Thing { .. } | Role::Fact => "",
                _ => continue,
            };
            let sql = format!("SELECT count(*) FROM {} WHERE {} {also}", table.name, table.owned());
            let count = self.row(&sql, [browser], |row| Ok(row.get(0)?))?;
            counts.extend(count.filter(|&count| count > 0).map(|count| (table.name, count)));
        }
        let names = "SELECT name FROM
                     (SELECT name, place FROM profiles WHERE browser = ?1 UNION ALL
                      SELECT name, 1e18 - game FROM holders JOIN seats USING (game)
                      WHERE browser = ?1 AND iif(side = 'white', white, black))
                     WHERE name IS NOT NULL GROUP BY name ORDER BY min(place) LIMIT ?2";
        let changed = "SELECT max(updated_at) FROM
                       (SELECT updated_at FROM holders JOIN games ON key = game WHERE browser = ?1
                        UNION ALL SELECT updated_at FROM analyses WHERE browser = ?1
                        UNION ALL SELECT created_at FROM imports WHERE browser = ?1)";
        let changed = self.row(changed, [browser], |row| Ok(row.get::<_, Option<i64>>(0)?))?;
        Ok(Holdings {
            browser: browser.to_owned(),
            counts,
            names: self.rows(names, (browser, MOST_NAMES), |row| Ok(row.get(0)?))?,
            changed_at: changed.flatten().map(columns::system_time),
        })
    }

    /// Every browser that has things, the last used first: for the owner of the data folder alone.
    pub fn browsers(&self) -> Result<Vec<Holdings>> {
        let all = self.browser_ids()?.into_iter().map(|browser| self.holdings(&browser));
        let mut all = all.collect::<Result<Vec<_>>>()?;
        all.retain(|holdings| !holdings.is_empty());
        all.sort_by_key(|holdings| std::cmp::Reverse(holdings.changed_at));
        Ok(all)
    }

    /// The browser with that [label](Holdings::label), if just one has it.
    pub fn browser_called(&self, label: &str) -> Result<Option<String>> {
        let mut ids = self.browser_ids()?;
        ids.retain(|browser| browser.get(..LABEL_LENGTH) == Some(label));
        Ok(ids.pop().filter(|_| ids.is_empty()))
    }

    fn browser_ids(&self) -> Result<Vec<String>> {
        let tables = TABLES.iter().filter(|table| table.column_of(Kind::Browser).is_some());
        let each: Vec<_> =
            tables.map(|table| format!("SELECT browser FROM {}", table.name)).collect();
        let mut ids: Vec<String> = self.rows(&each.join(" UNION "), [], |row| Ok(row.get(0)?))?;
        // The terminal is no browser.
        ids.retain(|browser| is_secret(browser));
        Ok(ids)
    }
}
