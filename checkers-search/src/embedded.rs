//! What is unpacked from the files that are built into the library.

use std::sync::{Arc, Mutex, PoisonError, Weak};

/// One copy for all who use it, freed with the last of them. A static that owned it would leak
/// whenever a plug-in is unloaded.
pub(crate) struct Embedded<T>(Mutex<Weak<T>>);

impl<T> Embedded<T> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(Weak::new()))
    }

    pub(crate) fn get_or(&self, unpack: impl FnOnce() -> Arc<T>) -> Arc<T> {
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let shared = held.upgrade().unwrap_or_else(unpack);
        *held = Arc::downgrade(&shared);
        shared
    }
}
