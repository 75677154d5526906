//! What the module imports and exports.

use std::cell::RefCell;
use std::time::Duration;

use checkers_board::{Call, Engines, Refusal, Route};
use checkers_search::{Book, Options, Stop};

// SAFETY: the worker gives `performance.now` and `Math.random`, which touch no memory of ours.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// In milliseconds.
    safe fn now() -> f64;
    safe fn random() -> f64;
}

thread_local! {
    /// The request, and then its answer.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ENGINES: Engines = Engines::new(with_clock_and_chance, None);
}

fn with_clock_and_chance(options: Options) -> Options {
    options.timer(|| Duration::from_secs_f64(now() / 1000.0)).seed(random().to_bits())
}

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Gives the status that the server would.
#[unsafe(no_mangle)]
extern "C" fn call(route_length: usize) -> u16 {
    let request = BUFFER.take();
    let (address, body) = request.split_at(route_length);
    let (status, json) = match answer(&String::from_utf8_lossy(address), body) {
        Ok(json) => (200, json),
        Err(refusal) => (refusal.status(), refusal.json()),
    };
    BUFFER.set(json.into_bytes());
    status
}

#[unsafe(no_mangle)]
extern "C" fn answer_address() -> *const u8 {
    BUFFER.with_borrow(Vec::as_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn answer_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

fn answer(address: &str, body: &[u8]) -> Result<String, Refusal> {
    let (name, query) = address.split_once('?').unwrap_or((address, ""));
    if name == "book.bin" {
        let book = Book::from_bytes(body).map_err(Refusal::bad)?;
        ENGINES.with(|engines| engines.give_book(book));
        return Ok("{}".into());
    }
    let route = Route::named(name)?;
    ENGINES.with(|engines| route.answer(&Call { query, body, engines, stop: Stop::new() }))
}
