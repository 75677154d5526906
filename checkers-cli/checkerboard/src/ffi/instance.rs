//! The one [`Plugin`] of a loaded copy of the library: the interface has no handle to carry it.

use std::{
    ffi::c_int,
    sync::{Arc, Mutex, Once, PoisonError},
};

use crate::{plugin::Plugin, store};

static PLUGIN: Mutex<Option<Arc<Plugin>>> = Mutex::new(None);

unsafe extern "C" {
    /// Every C runtime calls a library's handlers when that library is unloaded.
    safe fn atexit(handler: extern "C" fn()) -> c_int;
}

pub fn get() -> Arc<Plugin> {
    static REGISTERED: Once = Once::new();
    REGISTERED.call_once(|| _ = atexit(release));
    let mut plugin = PLUGIN.lock().unwrap_or_else(PoisonError::into_inner);
    plugin.get_or_insert_with(|| Arc::new(Plugin::new(store::default_file()))).clone()
}

/// Rust never drops a static, and CheckerBoard unloads us whenever the engine is changed. If it is
/// the process that ends, another thread may be in a call, or have died in one: this never waits.
extern "C" fn release() {
    if let Ok(mut plugin) = PLUGIN.try_lock() {
        *plugin = None;
    }
    checkers_search::Network::release_embedded();
}
