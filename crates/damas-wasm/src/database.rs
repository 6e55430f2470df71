//! SQLite on the browser's private file system.

use damas_store::{DATABASE_FILE, Error, Store};
use js_sys::Reflect;
use rusqlite::Connection;
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHError, OpfsSAHPoolCfgBuilder};

/// Why there is no store. `web/phone/protocol.d.ts` lists the same words.
pub type Obstacle = &'static str;

/// Only one worker at a time can have a folder open.
pub async fn open(folder: &str) -> Result<Store, Obstacle> {
    let pool = OpfsSAHPoolCfgBuilder::new().directory(folder).build();
    sahpool::install::<WasmOsCallback>(&pool, true).await.map_err(from_browser)?;
    let connect = || {
        let connection = Connection::open(DATABASE_FILE)?;
        // Keeping the journal's file spares each commit two syncs of the pool's own bookkeeping.
        connection.pragma_update(None, "journal_mode", "TRUNCATE")?;
        Store::on(connection)
    };
    connect().map_err(from_store)
}

pub fn in_memory() -> Result<Store, Obstacle> {
    Connection::open_in_memory().map_err(Error::from).and_then(Store::on).map_err(from_store)
}

fn from_browser(error: OpfsSAHError) -> Obstacle {
    let OpfsSAHError::Opfs { value, .. } = error else { return "unavailable" };
    match Reflect::get(&value, &"name".into()).ok().and_then(|name| name.as_string()).as_deref() {
        // Safari gives the second for a file that another worker has open.
        Some("NoModificationAllowedError" | "InvalidStateError") => "in-use",
        Some("QuotaExceededError") => "full",
        _ => "unavailable",
    }
}

pub fn from_store(error: Error) -> Obstacle {
    match error {
        Error::DiskFull => "full",
        Error::Newer { .. } => "newer",
        Error::Damaged(_) => "damaged",
        _ => "unavailable",
    }
}
