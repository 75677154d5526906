//! The endgame tables, as they come and go while the server runs.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use checkers_search::tablebase::Build;
use serde_json::{Value, json};

use crate::server::{PATIENCE, Server, play};

fn serve(folder: &Path) -> Server {
    Server::spawn(play(&["--port", "0"]).env("CHECKERS_TABLEBASE", folder))
}

fn analyze(server: &Server, fen: &str) -> Value {
    server.ask("analyze", json!({ "start": fen, "moves": [], "milliseconds": 20 }))
}

#[test]
fn tables_are_advised_and_then_used() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(folder.path());
    let before = analyze(&server, "B:WK32:BK1");
    assert!(before["advice"].as_str().unwrap().contains("Endgame tables"));
    assert_eq!(before["proved"], false);

    Build::new(&folder, 3).unwrap().run(|_| {}).unwrap();
    let after = analyze(&server, "B:WK32:BK1");
    assert_eq!((&after["verdict"], &after["advice"]), (&json!("It is a draw"), &Value::Null));
    assert_eq!(analyze(&server, "B:W5,31:B16")["verdict"], "Light wins in 2 moves");
}

#[test]
fn a_win_that_a_draw_rule_may_take_away_is_not_proved() {
    let folder = tempfile::tempdir().unwrap();
    Build::new(&folder, 3).unwrap().run(|_| {}).unwrap();
    let server = serve(folder.path());
    // Laps of six and of eight squares bring no position round a third time.
    let laps = [&[1, 5, 9, 14, 10, 6][..], &[32, 28, 24, 19, 23, 26, 31, 27]];
    let round = |n: usize| laps.map(|lap| [lap[n % lap.len()], lap[(n + 1) % lap.len()]]);
    let moves: Vec<_> = (0..38).flat_map(round).collect();
    let line = json!({ "start": "B:WK32:BK1,K4", "moves": moves, "milliseconds": 200 });
    let found = server.ask("analyze", line);
    let verdict = found["verdict"].as_str().unwrap();
    assert!(found["proved"] == false || verdict == "It is a draw", "{verdict}");
}

#[test]
fn a_damaged_file_is_named_until_it_is_repaired() {
    let folder = tempfile::tempdir().unwrap();
    Build::new(&folder, 2).unwrap().run(|_| {}).unwrap();
    let files: Vec<_> = fs::read_dir(&folder).unwrap().map(Result::unwrap).collect();
    for file in &files {
        fs::write(file.path(), "not a table").unwrap();
    }
    let server = serve(folder.path());
    let found = analyze(&server, "B:WK32:BK1");
    let advice = found["advice"].as_str().unwrap();
    assert!(files.iter().any(|file| advice.contains(file.file_name().to_str().unwrap())));
    assert_eq!((&found["proved"], &found["line"][0]["path"][0]), (&json!(false), &json!(1)));

    Build::new(&folder, 2).unwrap().run(|_| {}).unwrap();
    let larger = analyze(&server, "B:WK31,K32:BK1,K2");
    assert!(larger["advice"].as_str().unwrap().starts_with("Endgame tables"), "{larger}");
}

#[test]
fn a_build_is_started_and_followed_to_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder.path().join("new"));
    let state = || serde_json::from_str::<Value>(&server.get("/api/tables").1).unwrap();
    let before = state();
    assert!(before["offer"].as_str().unwrap().contains("of disk"));
    server.assert_refuses("tables/build", json!({ "pieces": 7 }), "2 to 6");
    server.ask("tables/build", json!({ "pieces": 3 }));
    let start = Instant::now();
    while state()["progress"].is_number() {
        assert!(start.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(state()["error"], Value::Null);
    assert_ne!(state()["stamp"], before["stamp"]);
    assert_eq!(analyze(&server, "B:WK32:BK1")["verdict"], "It is a draw");
}

#[test]
fn every_move_has_its_result_and_distance() {
    let folder = tempfile::tempdir().unwrap();
    Build::new(&folder, 3).unwrap().run(|_| {}).unwrap();
    let server = serve(folder.path());
    let scores = |fen: &str| {
        let found = server.ask("tables/moves", json!({ "start": fen, "moves": [] }));
        let lines = found["lines"].as_array().unwrap().iter();
        lines.map(|line| line["score"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(scores("B:W5:BK6")[0], "wins in 1");
    assert_eq!(scores("B:WK23:BK14"), ["draws", "draws", "loses in 3", "loses in 1"]);
    assert_eq!(scores("B:WK32:BK1,K4:H78"), ["draws by the forty-move rule"; 3]);
    assert!(scores("B:WK31,K32:BK1,K2").is_empty());
}

#[test]
fn a_line_runs_on_through_the_tables() {
    let folder = tempfile::tempdir().unwrap();
    Build::new(&folder, 3).unwrap().run(|_| {}).unwrap();
    let server = serve(folder.path());
    // Four pieces, and a capture that leads into the tables.
    let start = "B:WK32,14:BK1,K10";
    let line = analyze(&server, start)["line"].clone();
    let moves: Vec<_> = line.as_array().unwrap().iter().map(|m| &m["path"]).collect();
    let end = server.standing(json!({ "start": start, "moves": moves }));
    assert_eq!(end["outcome"]["winner"], "dark", "{line}");
}
