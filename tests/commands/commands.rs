use std::process::Stdio;

use serde_json::Value;

use crate::{PROGRAM, command, lines, run};

fn output(args: &[&str]) -> Vec<String> {
    let output = run(args, b"");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    lines(&output.stdout)
}

#[test]
fn moves_lists_every_path() {
    assert_eq!(output(&["moves"]), ["9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"]);
    assert_eq!(output(&["moves", "B:W6,7,14,15:BK2"]), ["2x9x18x11x2", "2x11x18x9x2"]);
    assert!(output(&["moves", "W:W5:BK1"]).is_empty());
}

#[test]
fn analyze_shows_a_diagram_each_depth_and_the_best_move() {
    let shown = output(&["analyze", "B:W18,K29:B14,K1", "--depth", "3"]);
    assert!(shown.contains(&"Black to move".to_owned()));
    assert_eq!(shown.iter().filter(|line| line.contains("  14x23")).count(), 3);
    assert_eq!(shown.last().unwrap(), "Best move: 14x23");
    assert!(output(&["analyze", "W:W18:B14"]).contains(&"White wins in 1 move.".to_owned()));
    assert_eq!(output(&["analyze", "W:W5:BK1"]).last().unwrap(), "Black wins: White cannot move.");
}

#[test]
fn analyze_writes_one_json_object_a_line() {
    let shown = output(&["analyze", "--depth", "5", "--lines", "3", "--json"]);
    let objects: Vec<Value> =
        shown.iter().map(|line| serde_json::from_str(line).unwrap()).collect();
    let last = objects.last().unwrap();
    assert_eq!((&last["depth"], &last["move"]), (&5.into(), &last["pv"][0]));
    assert!(last["score"].is_number() && last["nodes"].as_u64().unwrap() > 0);
    assert_eq!(last["lines"].as_array().unwrap().len(), 3);
}

#[test]
fn bad_input_is_status_1_and_bad_usage_status_2() {
    for (args, status, cause) in [
        (&["moves", "B:W33:B1"][..], 1, "no square 33"),
        (&["analyze", "B:W9:B9"], 1, "taken twice"),
        (&["analyze", "--network", "Cargo.toml"], 1, "Cargo.toml: this is not a network"),
        (&["analyze", "--depth", "121"], 2, "120"),
        (&["analyze", "--threads", "257"], 2, "256"),
        (&["analyze", "--time", "soon"], 2, "seconds"),
        (&["dance"], 2, "dance"),
    ] {
        let output = run(args, b"");
        assert_eq!(output.status.code(), Some(status), "{args:?}");
        assert!(output.stdout.is_empty() && lines(&output.stderr)[0].contains(cause), "{output:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = command(PROGRAM, &["analyze", "--time", "1000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_help_page_begins_as_the_list_of_commands_describes_it() {
    let list = output(&["--help"]);
    for command in ["analyze", "moves", "diagram", "perft"] {
        let about = &output(&[command, "--help"])[0];
        let is_entry = |line: &String| line.trim().starts_with(command) && line.ends_with(about);
        assert!(list.iter().any(is_entry), "{command}: {about}");
    }
}

#[test]
fn every_help_page_has_an_example() {
    for command in [&[][..], &["analyze"], &["moves"], &["hub"], &["bench"]] {
        assert!(
            output(&[command, &["--help"]].concat()).iter().any(|line| line.starts_with("Example"))
        );
    }
}

#[test]
fn analyze_plays_moves_first_and_gives_the_chances() {
    let args = ["analyze", "--moves", "11-15 22-18", "--depth", "4"];
    let shown = output(&args);
    assert!(shown.iter().any(|line| line.starts_with("Chances for Black: win ")));
    assert_eq!(shown.last().unwrap(), "Best move: 15x22");
    let last: Value =
        serde_json::from_str(&output(&[&args[..], &["--json"]].concat()).pop().unwrap()).unwrap();
    let sum: f64 =
        ["win", "draw", "loss"].iter().map(|c| last["chances"][c].as_f64().unwrap()).sum();
    assert!((sum - 1.0).abs() < 1e-9);
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_that_cannot_get_its_threads_or_memory_carries_on_with_less() {
    let hub =
        "set-param name=threads value=256\nset-param name=hash value=4096\nlevel depth=14\ngo\n";
    for (args, last) in [
        ("analyze --depth 14 --threads 256", "Best move: "),
        ("analyze --depth 14 --threads 256 --hash 4096", "Best move: "),
        ("hub", "done move="),
    ] {
        let script = format!("ulimit -v 300000 && exec \"$0\" {args}");
        let output = crate::finish(command("sh", &["-c", &script, PROGRAM]), hub.as_bytes());
        assert!(output.status.success(), "{args}: {output:?}");
        assert!(lines(&output.stdout).pop().unwrap().starts_with(last), "{args}");
    }
}
