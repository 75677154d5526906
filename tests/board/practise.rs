//! The goal of an exercise, and whether a move keeps it.

use serde_json::{Value, json};

use crate::server::Server;

const SHOT: &str = "W:W19,27,31:B5,12,17";

#[test]
fn a_proof_overrules_a_problems_claim() {
    let server = Server::start(&[]);
    for (start, claim, task) in [
        (SHOT, Value::Null, json!({ "side": "light", "goal": "win" })),
        ("B:W13:BK6,K14", json!("draw"), json!({ "side": "dark", "goal": "win" })),
        ("W:W13:BK1,K14", json!("light"), json!({ "side": "dark", "goal": "win" })),
        ("B:WK32:BK1", Value::Null, json!({ "side": "dark", "goal": "draw" })),
    ] {
        let request = json!({ "start": start, "moves": [], "claim": claim });
        assert_eq!(server.ask("exercise", request), task, "{start}");
    }
}

#[test]
fn any_move_that_keeps_the_result_is_right() {
    let server = Server::start(&[]);
    for (start, path, goal, verdict) in [
        (SHOT, [19, 16], "win", "kept"),
        (SHOT, [27, 24], "win", "lost"),
        ("B:W13:BK6,K14", [6, 1], "win", "kept"),
        ("B:W13:BK6,K14", [14, 18], "win", "kept"),
        ("B:WK23:BK14", [14, 10], "draw", "kept"),
        ("B:WK23:BK14", [14, 18], "draw", "lost"),
        ("W:W13:BK1,K14", [13, 9], "draw", "gone"),
    ] {
        let ruling =
            server.ask("attempt", json!({ "start": start, "moves": [path], "goal": goal }));
        assert_eq!(ruling["verdict"], verdict, "{start} {path:?}");
        assert!(ruling["reply"]["text"].is_string());
    }
}
