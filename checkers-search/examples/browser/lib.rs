//! The engine in a browser, with no tool but cargo. `index.html` is the page:
//!
//! ```sh
//! cargo build --release -p checkers-browser-example --target wasm32-unknown-unknown
//! cp target/wasm32-unknown-unknown/release/browser.wasm checkers-search/examples/browser
//! python3 -m http.server --directory checkers-search/examples/browser
//! ```
//!
//! JavaScript writes each request into a buffer, and reads the answer from it. A request gives the
//! game as Hub does: `pos start moves="11-15 23-19"`.

#![cfg(target_family = "wasm")]
#![allow(unsafe_code, reason = "for the imports and exports")]

use std::{cell::RefCell, error::Error, time::Duration};

use checkers_core::hub::Line;
use checkers_search::{Engine, Limits, Network, Options, Stop, Tablebase};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// `performance.now`, in milliseconds.
    safe fn now() -> f64;
}

type Answer = Result<String, Box<dyn Error>>;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static TABLES: RefCell<Vec<Vec<u8>>> = RefCell::default();
    static ENGINE: RefCell<Engine> = {
        let timer = || Duration::from_secs_f64(now() / 1000.0);
        Engine::new(Options::default().hash_mib(16).timer(timer)).into()
    };
}

/// Gives the buffer this length, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(len: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|bytes| {
        bytes.resize(len, 0);
        bytes.as_mut_ptr()
    })
}

/// Replaces the request with its answer. An error's length is negative.
fn answer(work: impl FnOnce(&mut Engine, Vec<u8>) -> Answer) -> isize {
    let answer = ENGINE.with_borrow_mut(|engine| work(engine, BUFFER.take()));
    let (sign, text) = answer.map_or_else(|error| (-1, error.to_string()), |text| (1, text));
    let len = text.len() as isize;
    BUFFER.set(text.into_bytes());
    sign * len
}

/// Three lines: the outcome if the game is over, the legal moves, and the board as SVG.
#[unsafe(no_mangle)]
pub extern "C" fn show() -> isize {
    answer(|_, request| {
        let game = Line::new(str::from_utf8(&request)?).game()?;
        let outcome = game.outcome().map(|outcome| outcome.to_string()).unwrap_or_default();
        let moves: Vec<_> = game.position().legal_paths().iter().map(|p| p.to_string()).collect();
        Ok(format!("{outcome}\n{}\n{}", moves.join(" "), game.position().svg()))
    })
}

/// Three lines: the best move, the forecast, and the nodes searched. With no time, it is a new
/// analysis to this depth, which is the same on every machine.
#[unsafe(no_mangle)]
pub extern "C" fn think(milliseconds: u32, depth: u32) -> isize {
    answer(|engine, request| {
        let game = Line::new(str::from_utf8(&request)?).game()?;
        let mut limits = Limits::move_time(Duration::from_millis(milliseconds.into()));
        if milliseconds == 0 {
            engine.new_game();
            limits = Limits::depth(depth).analysis();
        }
        let report = engine.search(&game, limits, &Stop::new(), |_| {});
        let best = game.position().notation(report.best().ok_or("the game is over")?);
        let forecast = report.forecast().in_words(game.position().turn(), |side| side);
        Ok(format!("{best}\n{forecast}\n{}", report.nodes()))
    })
}

/// Takes the bytes of an endgame table's file.
#[unsafe(no_mangle)]
pub extern "C" fn add_table() -> isize {
    answer(|engine, file| {
        let tables = TABLES.with_borrow_mut(|files| {
            files.push(file);
            Tablebase::from_bytes(files.clone())
        });
        engine.set_options(engine.options().clone().tablebase(tables.clone()));
        tables.warnings().pop().map_or(Ok(String::new()), |warning| Err(warning.into()))
    })
}

/// Takes the bytes of a network's file.
#[unsafe(no_mangle)]
pub extern "C" fn set_network() -> isize {
    answer(|engine, file| {
        engine.set_options(engine.options().clone().network(Network::from_bytes(&file)?));
        Ok(String::new())
    })
}
