//! `checkers perft`, as people run it.

use std::{process, time::Duration};

use assert_cmd::Command;
use checkers_core::fast_perft::InstructionSet;

const CHECKERS: &str = env!("CARGO_BIN_EXE_checkers");
const PATIENCE: Duration = Duration::from_secs(600);
/// A king that can go either way round four men, and a king to reply.
const RING: &str = "B:W6,7,14,15,K29:BK2";

fn command(args: &str) -> Command {
    let mut command = Command::new(CHECKERS);
    command.arg("perft").args(args.split_whitespace()).timeout(PATIENCE);
    command
}

fn perft(args: &str) -> String {
    String::from_utf8(command(args).assert().success().get_output().stdout.clone()).unwrap()
}

fn assert_refused(args: &str, status: i32, cause: &str) {
    let refusal = command(args).assert().code(status).stdout("");
    let message = String::from_utf8_lossy(&refusal.get_output().stderr);
    assert!(message.contains(cause), "{args}: {message}");
}

const METHODS: [&str; 6] = [
    "",
    "--threads 1 --hash 0",
    "--threads 3 --hash 4",
    "--simd portable",
    "--plain",
    "--plain --threads 2 --hash 4",
];

#[test]
fn the_output_is_the_count_alone() {
    for method in METHODS {
        for (depth, count) in [(0, "1\n"), (1, "7\n"), (2, "49\n"), (8, "845931\n")] {
            assert_eq!(perft(&format!("{depth} {method}")), count, "{method}");
        }
    }
}

#[test]
fn paths_count_unless_distinct() {
    let fen = "B:W9,10,11,17,18,19,25,26,27:BK5,K6,K7,K8";
    for method in METHODS {
        assert_eq!(perft(&format!("5 --fen {fen} {method}")), "8910\n");
        assert_eq!(perft(&format!("5 --fen {fen} {method} --distinct")), "6375\n");
    }
}

#[test]
fn divide_lists_each_first_move_and_then_the_total() {
    for method in METHODS {
        let divide = |rest: &str| perft(&format!("--divide {method} {rest}"));
        assert_eq!(
            divide("3"),
            "9-13 48\n9-14 40\n10-14 40\n10-15 40\n11-15 40\n11-16 47\n12-16 47\n302\n"
        );
        assert_eq!(divide(&format!("2 --fen {RING}")), "2x9x18x11x2 1\n2x11x18x9x2 1\n2\n");
        assert_eq!(divide(&format!("2 --fen {RING} --distinct")), "2x9x18x11x2 1\n1\n");
        assert_eq!(divide("0"), "1\n");
        assert_eq!(divide("30 --fen W:W5:BK1"), "0\n");
    }
}

#[test]
fn a_count_may_pass_64_bits_but_not_128() {
    let count: u128 = perft("45 --hash 16 --fen B:WK32:BK1").trim().parse().unwrap();
    assert!(count > u64::MAX.into());
    assert_refused("128 --hash 16 --fen B:WK32:BK1", 1, "128 bits");
}

#[test]
fn an_instruction_set_is_used_or_refused() {
    for set in InstructionSet::ALL {
        let args = format!("7 --simd {set}");
        if set.is_supported() {
            let output = command(&args).output().unwrap();
            assert_eq!(output.stdout, b"179740\n");
            assert!(String::from_utf8_lossy(&output.stderr).contains(&set.to_string()));
        } else {
            assert_refused(&args, 1, &format!("does not have {set}"));
        }
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    assert_refused("3 --fen B:W33:B1", 1, "33");
    assert_refused("", 2, "DEPTH");
    assert_refused("129", 2, "128");
    assert_refused("-1", 2, "128");
    assert_refused("3 --threads 0", 2, "256");
    assert_refused("3 --threads 257", 2, "256");
    assert_refused("3 --hash 1048577", 2, "1048576");
    assert_refused("3 --simd neon", 2, "portable, avx2 or avx512");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    // `assert_cmd` would put its own pipe in place of this one.
    let mut command = process::Command::new(CHECKERS);
    let output = command.args(["perft", "5", "--divide"]).stdout(writer).output().unwrap();
    assert!(output.status.success());
    assert!(!String::from_utf8_lossy(&output.stderr).contains("error"));
}

#[cfg(target_os = "linux")]
#[test]
fn short_of_memory_it_counts_on_fewer_threads_or_says_so() {
    let within_300_mb = |args: &str| {
        let script = format!("ulimit -v 300000 && exec \"$0\" perft {args} --threads 256");
        let output = Command::new("sh").args(["-c", &script, CHECKERS]).timeout(PATIENCE).output();
        let process::Output { status, stdout, stderr } = output.unwrap();
        (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
    };
    for method in ["", "--hash 64", "--hash 200", "--divide", "--divide --hash 16", "--plain"] {
        let (status, counts, notes) = within_300_mb(&format!("10 {method}"));
        assert_eq!((status, counts.lines().last()), (Some(0), Some("18391564")), "{notes}");
        assert!(method == "--plain" || notes.contains("of 256 threads"), "{notes}");
    }
    let (status, _, message) = within_300_mb("16 --hash 290");
    assert_eq!(status, Some(1));
    assert!(message.contains("not enough memory for a table of 290 MiB"), "{message}");
}
