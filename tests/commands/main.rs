//! The program's basic commands and the Hub protocol, driven as a script would.

mod commands;
mod hub;

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

fn checkers(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_checkers"));
    // The user's own tables must not change the results.
    command
        .args(args)
        .env("CHECKERS_TABLEBASE", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-tables"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(args: &[&str], input: &[u8]) -> Output {
    let mut child = checkers(args).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn lines(bytes: &[u8]) -> Vec<String> {
    str::from_utf8(bytes).unwrap().lines().map(String::from).collect()
}
