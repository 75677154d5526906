//! `checkers tablebase`, as a user runs it.

use std::{fs, time::Duration};

use assert_cmd::Command;
use tempfile::TempDir;

const CHECKERS: &str = env!("CARGO_BIN_EXE_checkers");

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

/// A temporary folder, which the commands find through `CHECKERS_TABLEBASE`.
struct Tables(TempDir);

impl Tables {
    fn none() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn three_pieces() -> Self {
        let tables = Self::none();
        assert_eq!(tables.run("build --pieces 3").status, 0);
        tables
    }

    fn run(&self, args: &str) -> Run {
        self.feed(args, b"")
    }

    fn feed(&self, args: &str, input: &[u8]) -> Run {
        self.finish(
            Command::new(CHECKERS).arg("tablebase").args(args.split(' ')).write_stdin(input),
        )
    }

    fn finish(&self, command: &mut Command) -> Run {
        let command = command.current_dir(&self.0).env("CHECKERS_TABLEBASE", self.0.path());
        let output = command.timeout(Duration::from_secs(300)).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Run { status: output.status.code().unwrap(), out, err }
    }

    fn files(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

#[test]
fn a_build_says_its_needs_and_is_not_repeated() {
    let tables = Tables::none();
    let first = tables.run("build --pieces 3 --threads 2 --dir new/folder");
    assert_eq!((first.status, first.out.as_str()), (0, ""));
    assert!(
        ["time", "memory", "disk", "Built 18 files"].iter().all(|word| first.err.contains(word))
    );
    assert!(tables.run("build --dir new/folder --pieces 3").err.contains("are complete"));
}

#[test]
fn a_dry_run_and_bad_usage_write_nothing() {
    let tables = Tables::none();
    assert!(tables.run("build --pieces 8 --wdl --dry-run").err.contains("GiB of memory"));
    let refused = tables.run("build --pieces 7");
    assert!(refused.status == 1 && refused.err.contains("build --pieces 7 --wdl`"), "{refused:?}");
    for args in [
        "build",
        "build --pieces 1",
        "build --pieces 9",
        "build --pieces 2 --threads 0",
        "build --pieces 8 --wdl --per-side 3",
    ] {
        assert_eq!(tables.run(args).status, 2, "{args}");
    }
    assert_eq!(tables.files(), 0);
}

#[test]
fn probe_answers_arguments_and_untidy_input_alike() {
    let tables = Tables::three_pieces();
    let answers = "win 27\nloss 4\ndraw\nunknown\n";
    let run = tables.run("probe B:WK32:BK1,K30 B:W5,31:B16 B:WK1:BK32 B:W21-32:B1-12");
    assert_eq!((run.status, run.out.as_str(), run.err.as_str()), (0, answers, ""));
    let input =
        "\u{feff}B:WK32:BK1,K30\r\n\r\n b:w5, 31:b16 \n[FEN \"B:WK1:BK32\"]\nB:W21-32:B1-12";
    assert_eq!(tables.feed("probe", input.as_bytes()).out, answers);
}

#[test]
fn probe_names_the_bad_line() {
    let tables = Tables::three_pieces();
    for bad in [&b"B:W33:B1"[..], b"\xff\xfd", &[b'B'; 5000]] {
        let run = tables.feed("probe", &[b"B:WK1:BK32\n", bad].concat());
        assert_eq!((run.status, run.out.as_str()), (1, "draw\n"));
        assert!(run.err.starts_with("error: line 2"), "{run:?}");
    }
}

#[test]
fn without_tables_the_command_that_builds_them_is_named() {
    let tables = Tables::none();
    for (args, status, out) in
        [("probe B:WK1:BK32", 0, "unknown\n"), ("stats", 1, ""), ("verify --dir absent", 1, "")]
    {
        let run = tables.run(args);
        assert_eq!((run.status, run.out.as_str()), (status, out));
        assert!(run.err.contains("`checkers tablebase build --pieces 6`"), "{run:?}");
    }
}

#[test]
fn stats_has_a_row_for_each_slice() {
    let out = Tables::three_pieces().run("stats").out;
    assert!(out.contains("\n0\t2\t0\t1\t14846\t0\t34\t33\t0\n"), "{out}");
    assert_eq!(out.lines().filter(|line| !line.starts_with('#')).count(), 16);
    assert!(out.ends_with("# 3 pieces: 196032 positions\n"), "{out}");
}

#[test]
fn a_corrupt_file_is_named_by_probe_and_verify_and_mended_by_build() {
    let tables = Tables::three_pieces();
    let path = tables.0.path().join("0m2k-0m1k.ctb");
    let mut bytes = fs::read(&path).unwrap();
    bytes[2000] ^= 0x10;
    fs::remove_file(&path).unwrap();
    fs::write(&path, bytes).unwrap();

    let message = format!("{}: the endgame table is corrupt", path.display());
    for (args, status, out) in [
        ("probe B:WK32:BK1,K30 B:WK1:BK32", 0, "unknown\ndraw\n"),
        ("verify", 1, ""),
        ("build --pieces 3", 0, ""),
    ] {
        let run = tables.run(args);
        assert_eq!((run.status, run.out.as_str()), (status, out));
        assert_eq!(run.err.matches(&message).count(), 1, "{run:?}");
    }
    assert!(tables.run("verify").out.starts_with("ok: 199520 positions in 16 slices"));
}

#[cfg(unix)]
#[test]
fn a_failed_write_keeps_the_finished_files_and_nothing_else() {
    let tables = Tables::none();
    // A limit on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 4; exec \"$0\" tablebase build --pieces 3";
    let run = tables.finish(Command::new("sh").args(["-c", script, CHECKERS]));
    assert_eq!((run.status, tables.files()), (1, 3));
    assert!(run.err.contains("cannot write") && run.err.contains("0m2k-0m1k.ctb"), "{run:?}");
    assert_eq!(tables.run("verify").status, 0);
    assert!(tables.run("build --pieces 3").err.contains("Built 15 files"));
}

#[cfg(target_os = "linux")]
#[test]
fn little_memory_means_fewer_threads_or_a_message() {
    let tables = Tables::none();
    let limited = |args: &str| {
        let script = format!("ulimit -v 300000; exec \"$0\" tablebase {args}");
        tables.finish(Command::new("sh").args(["-c", &script, CHECKERS]))
    };
    let refused = limited("build --pieces 7 --wdl");
    assert_eq!((refused.status, tables.files()), (1, 0));
    assert!(refused.err.contains("of memory, which the system cannot give"), "{refused:?}");
    for args in ["build --pieces 3 --threads 256", "verify", "verify --sample 100"] {
        let run = limited(args);
        assert_eq!(run.status, 0, "{run:?}");
    }
}

#[test]
fn results_alone_are_probed_counted_and_sampled() {
    let tables = Tables::none();
    let sample =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../checkers-search/tablebase/tests/tables/format-2");
    for file in fs::read_dir(sample).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), tables.0.path().join(file.file_name())).unwrap();
    }
    let answers =
        tables.run("probe B:WK32:BK1,K30 W:WK15:BK1,K30 B:WK1,K5:BK28,K32 B:WK29:BK26").out;
    assert_eq!(answers, "win\nloss\ndraw\nwin 3\n");
    let stats = tables.run("stats");
    assert!(stats.out.contains("\n0\t2\t0\t1\t14846\t0\t34\t-\t-\n"), "{stats:?}");
    assert!(stats.err.contains("--pieces 4 --wdl`"), "{stats:?}");
    let verified = tables.run("verify --sample 500").out;
    assert_eq!(
        verified,
        "ok: a sample of 500 positions in 16 slices agree with their successors\n"
    );
}

#[test]
fn probe_lists_every_move_and_knows_the_count() {
    let tables = Tables::three_pieces();
    let listed = "win 3\n  26-22  win 3\n  26-30  win 3\n  26-23  win 7\n  26-31  win 7\n";
    for args in ["probe B:WK29:BK26 --moves", "probe --moves B:WK29:BK26"] {
        assert_eq!(tables.run(args).out, listed);
    }
    let json = tables.run("probe W:WK25:BK26:H75 --moves 25-29 --json").out;
    let found: serde_json::Value = serde_json::from_str(&json).unwrap();
    let [root, best, slower] = [&found, &found["moves"][0], &found["moves"][2]].map(|value| {
        format!("{} {} {} {}", value["move"], value["result"], value["plies"], value["cursed"])
    });
    assert_eq!(
        [root, best, slower],
        [r#"null "win" 3 false"#, r#""26-22" "win" 3 false"#, r#""26-23" "win" 7 true"#]
    );

    let late = tables.run("probe B:WK29:BK26:H78");
    assert!(late.out == "win 3\n" && late.err.contains("forty-move rule"), "{late:?}");
    assert!(tables.run("probe B:W21-32:B1-12 --json").out.contains(r#""result":"unknown""#));
    let utf16: Vec<_> =
        "\u{feff}B:WK29:BK26\r\nB:WK1:BK32".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(tables.feed("probe", &utf16).out, "win 3\ndraw\n");
}

#[test]
fn a_build_adds_only_the_tables_of_the_rule_to_a_folder_without_them() {
    let tables = Tables::three_pieces();
    assert!(tables.run("stats --rule").out.contains("\t34\t0\t34\n"));
    for file in fs::read_dir(&tables.0).unwrap().map(|file| file.unwrap().path()) {
        if file.extension().unwrap() == "ctb40" {
            fs::remove_file(file).unwrap();
        }
    }
    assert!(tables.run("probe B:WK29:BK26 --json").out.contains(r#""cursed":null"#));
    assert!(tables.run("stats").err.contains("and 8 more, which are lacking"));
    assert!(tables.run("build --pieces 3").err.contains("Built 9 files"));
}
