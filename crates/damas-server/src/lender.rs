//! Keeps costly things, such as connections and engines, for reuse.

use std::sync::Arc;

use parking_lot::Mutex;

/// The last thing returned is the next one lent, so a quiet server makes only one.
pub struct Lender<T>(Arc<Mutex<Vec<T>>>);

impl<T> Lender<T> {
    pub fn new() -> Self {
        Self(Arc::default())
    }

    /// Runs `work` with an idle thing, or a new one. One that `work` panics with is not reused.
    pub fn lend<R, E>(
        &self,
        make: impl FnOnce() -> Result<T, E>,
        work: impl FnOnce(&mut T) -> Result<R, E>,
    ) -> Result<R, E> {
        let idle = self.0.lock().pop();
        let mut thing = idle.map_or_else(make, Ok)?;
        let result = work(&mut thing);
        self.0.lock().push(thing);
        result
    }
}

impl<T> Clone for Lender<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}
