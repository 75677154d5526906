//! Errors and panics, as a code and a message.

use std::{
    cell::Cell,
    ffi::c_char,
    fmt::Display,
    panic::{AssertUnwindSafe, catch_unwind},
};

use crate::values::c_text;

thread_local! {
    // With no destructor, nothing keeps the library from being unloaded.
    static MESSAGE: Cell<[c_char; 512]> = const { Cell::new([0; 512]) };
}

/// How a call went. One that fails changes no board and no setting.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CheckersStatus {
    Ok = 0,
    NullPointer = 1,
    /// A FEN, move, setting, square or limit makes no sense.
    BadArgument = 2,
    ShortBuffer = 3,
    /// The move breaks the rules, or could mean several.
    IllegalMove = 4,
    /// There is no move to take back, or to choose.
    NoMove = 5,
    /// A fault in this library. Free the handles that the call was given.
    InternalError = 6,
}

pub struct Failure(CheckersStatus, String);

impl CheckersStatus {
    pub fn because(self, cause: impl Display) -> Failure {
        Failure(self, cause.to_string())
    }
}

/// Runs a call's body. No panic gets out of it.
pub fn guarded(body: impl FnOnce() -> Result<(), Failure>) -> CheckersStatus {
    let result = catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause given");
        Err(CheckersStatus::InternalError.because(format_args!("internal error: {cause}")))
    });
    let Err(Failure(status, message)) = result else { return CheckersStatus::Ok };
    MESSAGE.set(c_text(message));
    status
}

/// Why the last call that failed on this thread did. The text lasts until another fails here.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_error_message() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(guarded(|| panic!("at {}", 33)), CheckersStatus::InternalError);
        assert_eq!(MESSAGE.get(), c_text("internal error: at 33"));
    }
}
