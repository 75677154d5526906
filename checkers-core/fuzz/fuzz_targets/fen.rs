//! Any text is refused with a message, or is a position that survives being written and played.

#![no_main]

use checkers_core::{PdnMove, Position, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Setup>() {
        Ok(setup) => assert_eq!(setup.to_string().parse(), Ok(setup)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    let Ok(position) = text.parse::<Position>() else { return };
    for (m, next) in position.successors() {
        let written: PdnMove = position.notation(m).to_string().parse().unwrap();
        assert_eq!(written.resolve(&position), Ok(m));
        assert_eq!(next.to_string().parse(), Ok(next));
    }
});
