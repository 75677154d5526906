//! The board's calls for a browser's worker. `web/js/calls/worker.js` is the other side.
//!
//! The worker asks for room with `reserve`, writes the route and then the body there, and makes
//! the `call`. The answer is JSON at `answer_address`, until the next call. Besides the board's routes
//! there is `book.bin`, whose body is the opening book.

#[cfg(target_family = "wasm")]
#[expect(unsafe_code, reason = "it names the module's imports and exports")]
mod exports;
