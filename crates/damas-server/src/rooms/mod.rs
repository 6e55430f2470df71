//! The games in memory. Each has a room, which one task at a time may enter.

mod computer;
mod room;
mod seating;
mod timers;
mod watchers;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use damas_store::{Record, Store};
pub use room::Room;
pub use seating::side_of;
pub use timers::start_timers;
use tokio::sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard};
pub use watchers::Outbox;

use crate::app::App;
use crate::http::{ApiError, ApiResult};
use crate::quota::Client;

/// Empty until the game has been loaded, and again once it is erased.
type Slot = Arc<Mutex<Option<Room>>>;

pub type Entered = OwnedMappedMutexGuard<Option<Room>, Room>;

#[derive(Default)]
pub struct Rooms(parking_lot::Mutex<HashMap<String, Slot>>);

impl Rooms {
    pub fn len(&self) -> usize {
        self.0.lock().len()
    }

    async fn lock(&self, id: &str) -> ApiResult<OwnedMutexGuard<Option<Room>>> {
        if !damas_store::is_secret(id) {
            return Err(ApiError::no_such_game());
        }
        let slot = Arc::clone(self.0.lock().entry(id.to_owned()).or_default());
        Ok(slot.lock_owned().await)
    }

    /// Everything is on disk, so a room can simply be dropped.
    fn drop_idle(&self, now: Duration, idle_time: Duration) {
        let is_idle = |room: &Room| room.idle_since().is_some_and(|since| since + idle_time <= now);
        // With the map locked, nobody can begin to wait for a slot that nobody holds.
        self.0.lock().retain(|_, slot| {
            Arc::get_mut(slot).is_none_or(|slot| !slot.get_mut().as_ref().is_none_or(is_idle))
        });
    }
}

/// Waits for a game's room, loading the game if need be. A flag that is due has fallen.
///
/// Do not cancel this, nor any change to the room: stored events would go unannounced.
pub async fn enter(app: &App, id: &str) -> ApiResult<Entered> {
    let mut slot = app.rooms.lock(id).await?;
    if slot.is_none() {
        *slot = Some(Room::new(app, read(app, id).await?, Arc::clone(&app.clients.house)));
    }
    let room = OwnedMutexGuard::try_map(slot, Option::as_mut);
    let mut room = room.map_err(|_| ApiError::no_such_game())?;
    room.visit(app).await;
    Ok(room)
}

/// A copy of a game as it stands. Unlike [`enter`], this is safe to cancel.
pub async fn load(app: &App, id: &str) -> ApiResult<Record> {
    let (app, id) = (app.clone(), id.to_owned());
    let copy = tokio::spawn(async move { Ok(enter(&app, &id).await?.record().clone()) });
    copy.await.map_err(ApiError::busy)?
}

async fn read(app: &App, id: &str) -> ApiResult<Record> {
    let id = id.to_owned();
    let record = app.database.read(move |store| store.game(&id)).await?;
    record.filter(|record| record.is_served).ok_or_else(ApiError::no_such_game)
}

/// Stores a new game by means of `create`, and opens its room.
pub async fn open(
    app: &App,
    record: Record,
    client: &Arc<Client>,
    create: impl FnOnce(&Store, &Record) -> damas_store::Result<()> + Send + 'static,
) -> ApiResult<()> {
    let mut slot = app.rooms.lock(&record.id).await?;
    let record = app.database.write(move |store| create(store, &record).map(|()| record)).await?;
    *slot = Some(Room::new(app, record, Arc::clone(client)));
    Ok(())
}

/// Takes a game off a browser's list, and closes its room if that erases it.
pub async fn forget(app: &App, id: &str, browser: String) -> ApiResult<()> {
    let mut slot = app.rooms.lock(id).await?;
    let id = id.to_owned();
    let forget = move |store: &Store| {
        store.holder(&id, &browser)?.map(|_| store.forget_game(&id, &browser)).transpose()
    };
    let is_erased = app.database.write(forget).await?.ok_or_else(ApiError::no_such_game)?;
    if let Some(room) = slot.take_if(|_| is_erased) {
        room.close();
    }
    Ok(())
}
