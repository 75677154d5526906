//! The program's basic commands and the Hub protocol, driven as a script would.

#[cfg(feature = "book")]
mod book;
mod commands;
mod hub;

use std::{
    process::{Command, Output},
    time::Duration,
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_checkers");
/// Only a program that hangs takes this long.
const TIME_OUT: Duration = Duration::from_secs(300);

fn command(program: &str, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    // The user's own tables must not change the results.
    command
        .args(args)
        .env("CHECKERS_TABLEBASE", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-tables"));
    command
}

fn finish(command: Command, input: &[u8]) -> Output {
    assert_cmd::Command::from_std(command).write_stdin(input).timeout(TIME_OUT).output().unwrap()
}

fn run(args: &[&str], input: &[u8]) -> Output {
    finish(command(PROGRAM, args), input)
}

fn lines(bytes: &[u8]) -> Vec<String> {
    str::from_utf8(bytes).unwrap().lines().map(String::from).collect()
}
