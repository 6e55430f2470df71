//! What the clones of one [`Tables`](super::Tables) share: the sets in memory, and the queue of
//! those that are wanted.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::build::{Build, Progress, Purpose};
use super::folder::Folder;
use super::key::Key;
use super::set::Set;
use super::storage::Home;
use crate::Stop;

#[derive(Default)]
pub(super) struct Shelf {
    pub home: Option<Home>,
    state: Mutex<State>,
    /// Held while tables are read or built, so that only one build runs at a time.
    workshop: Mutex<()>,
}

#[derive(Debug, Default)]
struct State {
    /// The most recently used is last.
    slots: Vec<Slot>,
    /// Each key with a number of pieces. The first is being worked on.
    wanted: VecDeque<(Key, u32)>,
}

#[derive(Debug)]
struct Slot {
    set: Arc<Set>,
    /// The most pieces that the background has been asked for.
    asked: u32,
}

impl State {
    fn slot(&mut self, key: Key) -> &mut Slot {
        let slot = match self.slots.iter().rposition(|slot| slot.set.key == key) {
            Some(index) => self.slots.remove(index),
            None => Slot { set: Arc::new(Set::empty(key)), asked: 0 },
        };
        self.slots.push_mut(slot)
    }
}

impl Shelf {
    pub fn new(home: Option<Home>) -> Shelf {
        Shelf { home, ..Shelf::default() }
    }

    pub fn folder(&self) -> Option<&Folder> {
        match &self.home {
            Some(Home::Folder(folder)) => Some(folder),
            _ => None,
        }
    }

    /// What is ready now.
    pub fn get(&self, key: Key) -> Arc<Set> {
        Arc::clone(&lock(&self.state).slot(key).set)
    }

    /// What is ready now. If there is a folder, the rest up to `pieces` is sought in the background.
    pub fn ask_for(self: &Arc<Self>, key: Key, pieces: u32) -> Arc<Set> {
        let mut state = lock(&self.state);
        let slot = state.slot(key);
        let set = Arc::clone(&slot.set);
        if self.folder().is_some() && slot.asked.max(set.pieces) < pieces {
            slot.asked = pieces;
            state.wanted.push_back((key, pieces));
            let shelf = Arc::clone(self);
            let builder = || thread::Builder::new().name("endgame tables".into());
            if state.wanted.len() == 1
                && builder().spawn(move || shelf.work_through_queue()).is_err()
            {
                state.wanted.clear();
            }
        }
        set
    }

    pub fn put(&self, set: Set) {
        let mut state = lock(&self.state);
        let key = set.key;
        state.slot(key).set = Arc::new(set);
        // A set that was dropped could not be read back without a home. The latest always stays.
        let budget = self.home.as_ref().map_or(usize::MAX, Home::memory_budget);
        let memory = |slots: &[Slot]| slots.iter().map(|slot| slot.set.memory()).sum::<usize>();
        while state.slots.len() > 1 && memory(&state.slots) > budget {
            state.slots.remove(0);
        }
    }

    pub fn enter_workshop(&self) -> MutexGuard<'_, ()> {
        lock(&self.workshop)
    }

    /// Gets what it can on this thread, for a purpose other than a request.
    pub fn fill(&self, key: Key, pieces: u32, purpose: Purpose) {
        let (stop, report) = (&Stop::new(), &mut |_: Progress<'_>| {});
        // Nothing stops it, and it does without any file that it cannot write.
        let _ = Build { shelf: self, pieces, purpose, threads: 1, stop, report }.run(key);
    }

    fn work_through_queue(&self) {
        let mut next = lock(&self.state).wanted.front().copied();
        while let Some((key, pieces)) = next {
            self.fill(key, pieces, Purpose::Automatic);
            let mut state = lock(&self.state);
            state.wanted.pop_front();
            next = state.wanted.front().copied();
        }
    }
}

/// What these mutexes guard is sound at every moment, so a panic elsewhere does not spoil it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
