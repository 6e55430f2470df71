//! The games in memory. Each has a room, which one task at a time may enter.

mod computer;
mod room;
mod seating;
mod timers;
mod umpire;
mod watchers;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use damas_rules::Color;
use damas_store::{Record, Store};
pub use room::Room;
pub use seating::{hold_clock, side_of};
pub use timers::start_timers;
use tokio::sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard};
pub use umpire::close_erased;
pub use watchers::Outbox;

use crate::app::App;
use crate::client::Client;
use crate::http::{ApiError, ApiResult};

/// Empty until the game has been loaded, and again once it is erased.
type Slot = Arc<Mutex<Option<Room>>>;

pub type Entered = OwnedMappedMutexGuard<Option<Room>, Room>;

#[derive(Default)]
struct Rooms(parking_lot::Mutex<HashMap<String, Slot>>);

pub fn games_in_memory(app: &App) -> usize {
    app.state::<Rooms>().0.lock().len()
}

/// Everything is on disk, so a room that nobody has needed for `idle_time` can simply be dropped.
pub fn drop_idle_rooms(app: &App, idle_time: Duration) {
    let now = app.time.now();
    let is_idle = |room: &Room| room.idle_since().is_some_and(|since| since + idle_time <= now);
    // With the map locked, nobody can begin to wait for a slot that nobody holds.
    app.state::<Rooms>().0.lock().retain(|_, slot| {
        Arc::get_mut(slot).is_none_or(|slot| !slot.get_mut().as_ref().is_none_or(is_idle))
    });
}

async fn lock(app: &App, id: &str) -> ApiResult<OwnedMutexGuard<Option<Room>>> {
    if !damas_store::is_secret(id) {
        return Err(ApiError::no_such_game());
    }
    let slot = Arc::clone(app.state::<Rooms>().0.lock().entry(id.to_owned()).or_default());
    Ok(slot.lock_owned().await)
}

/// Waits for a game's room, loading the game if need be. A flag that is due has fallen.
///
/// Do not cancel this, nor any change to the room: stored events would go unannounced.
pub async fn enter(app: &App, id: &str) -> ApiResult<Entered> {
    let mut room = enter_unseen(app, id).await?;
    room.note_audience(app);
    Ok(room)
}

/// [`enter`] for the application's own work, which makes nobody a spectator.
async fn enter_unseen(app: &App, id: &str) -> ApiResult<Entered> {
    let mut slot = lock(app, id).await?;
    if slot.is_none() {
        *slot = Some(Room::new(app, read(app, id).await?, Arc::clone(&app.owner)));
    }
    let room = OwnedMutexGuard::try_map(slot, Option::as_mut);
    let mut room = room.map_err(|_| ApiError::no_such_game())?;
    room.visit(app).await;
    Ok(room)
}

/// A copy of a game as it stands. Unlike [`enter`], this is safe to cancel.
pub async fn load(app: &App, id: &str) -> ApiResult<Record> {
    let (own, id) = (app.clone(), id.to_owned());
    app.see_through(async move { Ok(enter(&own, &id).await?.record().clone()) }).await
}

/// For a game that has been changed in the store without its room.
pub async fn read_again(app: &App, id: &str) -> ApiResult<()> {
    match lock(app, id).await?.as_mut() {
        Some(room) => room.read_again(app).await,
        None => Ok(()),
    }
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
    client: &Arc<dyn Client>,
    create: impl FnOnce(&Store, &Record) -> damas_store::Result<()> + Send + 'static,
) -> ApiResult<()> {
    let mut slot = lock(app, &record.id).await?;
    let create = move |store: &Store| {
        create(store, &record)?;
        // It may begin with its clock paused.
        record.table.last_event().map(|event| store.append(&record, event)).transpose()?;
        Ok(record)
    };
    let record = app.database.write(create).await?;
    slot.insert(Room::new(app, record, Arc::clone(client))).note_audience(app);
    Ok(())
}

/// Takes a game off a browser's list, and tells whoever that concerns.
pub async fn forget(app: &App, id: &str, browser: String) -> ApiResult<()> {
    let mut slot = lock(app, id).await?;
    let game = id.to_owned();
    let forget = move |store: &Store| {
        let Some(holder) = store.holder(&game, &browser)? else { return Ok(None) };
        let before = store.game_before(&game)?;
        let is_erased = store.forget_game(&game, &browser)?;
        let mut deserter = None;
        for side in Color::ALL.into_iter().filter(|&side| holder.plays[side]) {
            deserter = deserter.or((!store.is_seat_held(&game, side)?).then_some(side));
        }
        let is_organiser = holder.is_creator && holder.plays == Default::default();
        Ok(Some((is_erased, before, deserter, is_organiser)))
    };
    let (is_erased, before, deserter, is_organiser) =
        app.database.write(forget).await?.ok_or_else(ApiError::no_such_game)?;
    if let Some(room) = slot.take_if(|_| is_erased) {
        room.close();
    }
    // A rematch is opened from inside the room before it, so that one cannot be entered from here.
    drop(slot);
    match (is_erased, before, deserter) {
        (true, Some(before), _) => enter(app, &before).await?.forget_rematch(id),
        (false, _, Some(side)) => enter(app, id).await?.desert(app, side).await?,
        (false, ..) if is_organiser => enter(app, id).await?.cancel_tickets(app).await?,
        _ => {}
    }
    Ok(())
}
