//! The WebAssembly of the npm package. Only the package's own JavaScript, in `js/`, calls it.

#![cfg(target_family = "wasm")]

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "pdn")]
mod pdn;
#[cfg(feature = "rules")]
mod rules;
