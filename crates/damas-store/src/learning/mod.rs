//! Profiles and their progress in the lessons.

use crate::{Result, Store, secret};

/// The id of the profile that every browser has, and cannot delete.
pub const FIRST_PROFILE: &str = "";
/// For one browser: enough for a school class that shares a tablet.
pub const MOST_PROFILES: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub id: String,
    /// Only the first profile can lack one.
    pub name: Option<String>,
    /// The ids of the lessons that it has finished.
    pub lessons: Vec<String>,
}

/// Why nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProfileRefusal {
    Unknown,
    NameTaken,
    TooMany,
}

/// The store's own failure, around a refusal.
pub type ProfileResult<T> = Result<std::result::Result<T, ProfileRefusal>>;

impl Store {
    /// A browser's profiles, oldest first. There is always one.
    pub fn profiles(&self, browser: &str) -> Result<Vec<Profile>> {
        let sql = "SELECT id, name FROM profiles WHERE browser = ? ORDER BY place";
        let lessons = "SELECT lesson FROM finished_lessons WHERE browser = ? AND profile = ?";
        let profiles = self.consistently(|store| {
            store.rows(sql, [browser], |row| {
                let id: String = row.get(0)?;
                let lessons = store.rows(lessons, [browser, &id], |row| Ok(row.get(0)?))?;
                Ok(Profile { id, name: row.get(1)?, lessons })
            })
        })?;
        Ok(if profiles.is_empty() { vec![Profile::default()] } else { profiles })
    }

    /// Whether the browser has this profile. If so it now has a row, for other tables to refer to.
    pub fn ensure_profile(&self, browser: &str, id: &str) -> Result<bool> {
        if id == FIRST_PROFILE {
            self.execute("INSERT OR IGNORE INTO profiles VALUES (?, ?, NULL, 0)", [browser, id])?;
        }
        let sql = "SELECT 1 FROM profiles WHERE browser = ? AND id = ?";
        Ok(self.row(sql, [browser, id], |_| Ok(()))?.is_some())
    }

    pub fn add_profile(&self, browser: &str, name: &str) -> ProfileResult<Profile> {
        self.atomically(|store| {
            let profiles = store.profiles(browser)?;
            if profiles.len() >= MOST_PROFILES {
                return Ok(Err(ProfileRefusal::TooMany));
            }
            if profiles.iter().any(|profile| profile.is_called(name)) {
                return Ok(Err(ProfileRefusal::NameTaken));
            }
            store.ensure_profile(browser, FIRST_PROFILE)?;
            let id = secret();
            store.execute(
                "INSERT INTO profiles SELECT ?1, ?2, ?3, max(place) + 1 FROM profiles WHERE browser = ?1",
                [browser, &id, name],
            )?;
            Ok(Ok(Profile { id, name: Some(name.to_owned()), lessons: Vec::new() }))
        })
    }

    pub fn rename_profile(&self, browser: &str, id: &str, name: &str) -> ProfileResult<()> {
        self.change_profile(browser, id, |store| {
            if store.profiles(browser)?.iter().any(|other| other.id != id && other.is_called(name))
            {
                return Ok(Err(ProfileRefusal::NameTaken));
            }
            store.execute(
                "UPDATE profiles SET name = ? WHERE browser = ? AND id = ?",
                [name, browser, id],
            )?;
            Ok(Ok(()))
        })
    }

    /// Erases a profile's progress. Its games and analyses pass to the first profile.
    pub fn delete_profile(&self, browser: &str, id: &str) -> ProfileResult<()> {
        if id == FIRST_PROFILE {
            return Ok(Err(ProfileRefusal::Unknown));
        }
        self.change_profile(browser, id, |store| {
            store.execute(
                "UPDATE holders SET profile = NULL WHERE browser = ? AND profile = ?",
                [browser, id],
            )?;
            store.execute(
                "UPDATE analyses SET profile = ? WHERE browser = ? AND profile = ?",
                [FIRST_PROFILE, browser, id],
            )?;
            store.execute("DELETE FROM profiles WHERE browser = ? AND id = ?", [browser, id])?;
            Ok(Ok(()))
        })
    }

    pub fn finish_lesson(&self, browser: &str, profile: &str, lesson: &str) -> ProfileResult<()> {
        self.change_profile(browser, profile, |store| {
            store.execute(
                "INSERT OR IGNORE INTO finished_lessons VALUES (?, ?, ?)",
                [browser, profile, lesson],
            )?;
            Ok(Ok(()))
        })
    }

    fn change_profile(
        &self,
        browser: &str,
        id: &str,
        change: impl FnOnce(&Self) -> ProfileResult<()>,
    ) -> ProfileResult<()> {
        self.atomically(|store| {
            if store.ensure_profile(browser, id)? {
                change(store)
            } else {
                Ok(Err(ProfileRefusal::Unknown))
            }
        })
    }
}

impl Profile {
    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name.as_ref().is_some_and(|own| own.to_lowercase() == name.to_lowercase())
    }
}
