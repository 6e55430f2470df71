//! Keeps costly things, such as connections and engines, for reuse.

use std::sync::Arc;

use parking_lot::Mutex;

/// The last thing returned is the next one lent, so a quiet server makes only one.
pub struct Lender<T>(Arc<Mutex<Vec<T>>>);

impl<T> Lender<T> {
    pub fn new() -> Self {
        Self(Arc::default())
    }

    pub fn take(&self) -> Option<T> {
        self.0.lock().pop()
    }

    pub fn give_back(&self, thing: T) {
        self.0.lock().push(thing);
    }
}

impl<T> Clone for Lender<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}
