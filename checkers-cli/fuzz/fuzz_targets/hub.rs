//! Any lines from a Hub client are refused with a message, or give requests that can be acted on.

#![no_main]

// The program is not a library, so its parser is taken in by path. Only part of it is used here.
#[allow(dead_code, unused_imports)]
#[path = "../../src/hub/request/mod.rs"]
mod request;

use checkers_core::Position;
use request::{Level, Request};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut level = Level::default();
    for line in input.split_inclusive(|&byte| byte == b'\n') {
        match request::parse(line) {
            Err(error) | Ok(Request::Pos(Err(error))) => assert!(!format!("{error:#}").is_empty()),
            Ok(Request::Pos(Ok(game))) => {
                assert_eq!(game.position().to_string().parse::<Position>(), Ok(game.position()));
            }
            Ok(Request::Level(later)) => {
                let had_limits = level.limits().is_some();
                level = level.then(later);
                assert!(level.limits().is_some() || !had_limits);
            }
            Ok(_) => {}
        }
    }
});
