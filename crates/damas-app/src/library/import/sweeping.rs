//! Erasing the unlisted imports that nobody is filling.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use parking_lot::Mutex;
use web_time::SystemTime;

use crate::app::App;
use crate::http::ApiResult;
use crate::library::protocol::ImportProgress;

/// A longer removal goes on after it has been answered.
const REMOVAL_PATIENCE: Duration = Duration::from_secs(2);

/// The imports that this process is filling.
#[derive(Default)]
pub struct UnderWay {
    /// By id, each with its browser.
    pub(super) uploads: Mutex<BTreeMap<String, (String, ImportProgress)>>,
    /// Their ids, by the browser that is loading the archive.
    in_archives: Mutex<HashMap<String, String>>,
}

impl UnderWay {
    /// Notes which import a browser's archive is filling now, if any.
    pub fn note_archive(&self, browser: &str, import: Option<&str>) {
        let mut in_archives = self.in_archives.lock();
        match import {
            Some(id) => in_archives.insert(browser.to_owned(), id.to_owned()),
            None => in_archives.remove(browser),
        };
    }

    fn has(&self, id: &str) -> bool {
        self.uploads.lock().contains_key(id) || self.in_archives.lock().values().any(|it| it == id)
    }
}

pub async fn sweep_for_a_while(app: &App) -> ApiResult<()> {
    tokio::select! {
        swept = app.see_through(sweep(app.clone())) => swept,
        () = app.sleep(REMOVAL_PATIENCE) => Ok(()),
    }
}

/// Erases the imports that were removed, refused, cancelled, or cut off by a crash.
pub async fn sweep(app: App) -> ApiResult<()> {
    for import in app.database.read(|store| store.unleased_imports(SystemTime::now())).await? {
        let is_under_way = app.state::<UnderWay>().has(&import.id);
        while !is_under_way
            && !app.stopping.is_cancelled()
            && !app.database.write(move |store| store.shrink_import(import.key)).await?
        {}
    }
    Ok(())
}
