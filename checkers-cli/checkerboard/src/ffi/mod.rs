//! The C boundary. Pointers stop here on their way in, and panics on their way out.

#![allow(unsafe_code)]

mod buffer;
mod instance;

use std::{
    ffi::{CStr, c_char, c_int},
    panic::{AssertUnwindSafe, catch_unwind},
    slice,
    sync::atomic::{AtomicI32, AtomicU8, Ordering::Relaxed},
};

use checkers_checkerboard_abi::{
    Board, CbMove, EngineCommand, GetMove, STATUS_BYTES, Time, code_page,
};

use crate::{commands, plugin::Request, searcher::Host, verdict::Verdict};

const _: (GetMove, EngineCommand) = (getmove, enginecommand);

/// Searches `board`, and replaces it with the position after the best move.
///
/// Returns 0 for a draw, 1 for a win and 2 for a loss, if that is proved, and otherwise 3.
///
/// # Safety
///
/// Each pointer is null, or valid throughout the call: `status` for 1,024 bytes. Other threads
/// may only read `status` and write `play_now`.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn getmove(
    board: *mut Board,
    turn: c_int,
    seconds: f64,
    status: *mut c_char,
    play_now: *mut c_int,
    info: c_int,
    more_info: c_int,
    described: *mut CbMove,
) -> c_int {
    // SAFETY: the caller vouches for both, and atomics allow for its other threads.
    let gui = unsafe { Gui::new(status, play_now) };
    let verdict = guarded(|| {
        // SAFETY: the caller vouches for the board, and no other thread uses it.
        let Some(board) = (unsafe { board.as_mut() }) else {
            gui.show("No board was given");
            return Verdict::Unknown;
        };
        let request = Request { board: *board, turn, time: Time { seconds, info, more_info } };
        let answer = instance::get().answer(&request, &gui);
        if let Some(played) = answer.played {
            *board = played.board;
            if !described.is_null() {
                // SAFETY: the caller vouches for it. It may be uninitialized, so it is not read.
                unsafe { described.write_unaligned(played.described) };
            }
        }
        answer.verdict
    });
    verdict.unwrap_or_else(|message| {
        gui.show(&message);
        Verdict::Unknown
    }) as c_int
}

/// Carries out a command such as `set hashsize 128`. Returns 1 if it did, and otherwise 0.
///
/// # Safety
///
/// `command` is null or a C string. `reply` is null, or valid for 250 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn enginecommand(command: *const c_char, reply: *mut c_char) -> c_int {
    // SAFETY: the caller vouches for the string.
    let command = if command.is_null() { c"" } else { unsafe { CStr::from_ptr(command) } };
    let result =
        guarded(|| commands::run(&instance::get(), &code_page::decode(command.to_bytes())));
    let result = result.flatten();
    // SAFETY: the caller vouches for that many bytes, and we are done with `command`.
    if let Some(reply) = unsafe { shared_bytes(reply, commands::REPLY_BYTES) } {
        let (Ok(text) | Err(text)) = &result;
        buffer::write(reply, text);
    }
    result.is_ok().into()
}

/// Turns a panic into a message, since unwinding into the host would end it and its user's game.
fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause given");
        format!("Internal error: {cause}")
    })
}

/// # Safety
///
/// `start` is null, or valid for `length` bytes for as long as the result is used.
unsafe fn shared_bytes<'a>(start: *mut c_char, length: usize) -> Option<&'a [AtomicU8]> {
    // SAFETY: an `AtomicU8` is laid out as a byte, and the caller vouches for the rest.
    (!start.is_null()).then(|| unsafe { slice::from_raw_parts(start.cast(), length) })
}

/// The memory that the GUI's own thread uses during a search.
struct Gui<'a> {
    status: Option<&'a [AtomicU8]>,
    play_now: Option<&'a AtomicI32>,
}

impl Gui<'_> {
    /// # Safety
    ///
    /// As for [`getmove`], for as long as the result is used.
    unsafe fn new(status: *mut c_char, play_now: *mut c_int) -> Self {
        // SAFETY: an `AtomicI32` is laid out as an `int`, and the caller vouches for the rest.
        let (status, play_now) =
            unsafe { (shared_bytes(status, STATUS_BYTES), play_now.cast::<AtomicI32>().as_ref()) };
        // A reader can miss a terminator that moves while it reads, but not this one.
        if let Some([.., last]) = status {
            last.store(0, Relaxed);
        }
        Self { status, play_now }
    }
}

impl Host for Gui<'_> {
    fn show(&self, text: &str) {
        if let Some(status) = self.status {
            buffer::write(status, text);
        }
    }

    fn wants_move_now(&self) -> bool {
        self.play_now.is_some_and(|flag| flag.load(Relaxed) != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_message() {
        assert_eq!(guarded::<()>(|| panic!("lost")), Err("Internal error: lost".into()));
        let square = 33;
        assert_eq!(guarded::<()>(|| panic!("at {square}")), Err("Internal error: at 33".into()));
    }
}
