//! Games in and out of PDN.

use serde_json::{Value, json};

use crate::server::Server;

#[test]
fn a_bad_game_is_listed_with_its_fault_and_the_next_still_opens() {
    let server = Server::start(&[]);
    let file = "[Event \"A\"]\n1. 11-15 22-26 *\n\n\
                [Black \"Ann\"] [White \"?\"] [Date \"1901.??.??\"] 1. 9-14 0-1";
    let games = &server.ask("pdn/list", file)["games"];
    assert!(games[0]["error"].as_str().unwrap().starts_with("Line 2: Light's move 1"));
    let second =
        json!({ "number": 2, "title": "Ann – ?", "about": "1901 · Light won", "error": null });
    assert_eq!(games[1], second);
    assert_eq!(server.ask("pdn/open?game=2", file)["steps"][1]["path"], json!([9, 14]));
    server.assert_refuses("pdn/open?game=0", file, "no game");
    server.assert_refuses("pdn/open?game=3", file, "no game");
    server.assert_refuses("pdn/list", "", "no game");
    server.assert_refuses("pdn/list", "Dear diary", "no game");
}

#[test]
fn a_saved_game_opens_again() {
    let server = Server::start(&[]);
    let steps =
        json!([{ "fen": "B:W14,15,22,23:B10:H7" }, { "path": [10, 19, 26], "text": "10x19x26" }]);
    let tags = [["Black", "\"Ann\"]"], ["Date", "2020.02.29"], ["Result", "1-0"]];
    let saved = server.ask("pdn/save", json!({ "tags": tags, "steps": steps }));
    let opened = server.ask("pdn/open?game=1", saved["pdn"].as_str().unwrap());
    assert_eq!((&opened["steps"], &opened["result"]), (&steps, &json!("1-0")));
    assert_eq!(opened["source"]["dark"], tags[0][1]);
    assert_eq!(opened["source"]["about"], "2020.02.29");
}

/// The moves of a game that has been opened as a tree and saved again.
fn reopened(server: &Server, pdn: &str) -> String {
    let tree = server.ask("pdn/open?game=1", pdn);
    let saved = server.ask("pdn/save", json!({ "tags": [], "steps": tree["steps"] }));
    let (_, moves) = saved["pdn"].as_str().unwrap().split_once("\n\n").unwrap();
    moves.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_tree_keeps_all_that_is_written_in_a_game() {
    let server = Server::start(&[]);
    for pdn in [
        "{Before} 1. 11-15! $7 {After} (1. 9-14 22-18 (1... 22-17)) ({Or} 1. 9-13) 23-19 *",
        "1. 11-15 23-19 (1... 23-19 2. 9-14) 2. 8-11 *",
        "1. 11-15 /FEN \"B:W32:B1\"/ {A problem} 1. 1-5 (1. 1-6) *",
        "1. 11-15 (/FEN \"B:W32:B1\"/ 1. 1-5) 23-19 *",
    ] {
        assert_eq!(reopened(&server, pdn), pdn);
    }
    assert_eq!(reopened(&server, "1. 11-15 {One} ({Two}) *"), "1. 11-15 {One Two} *");
}

#[test]
fn moves_that_were_only_tried_are_variations() {
    let server = Server::start(&[]);
    let steps =
        json!([{}, { "path": [11, 15] }, { "path": [23, 19] }, { "path": [22, 18], "parent": 1 }]);
    for (played, moves) in [
        (0, "(1. 11-15 23-19 (1... 22-18)) *"),
        (1, "1. 11-15 (1. 11-15 23-19) (1. 11-15 22-18) *"),
        (2, "1. 11-15 23-19 (1... 22-18) *"),
    ] {
        let saved = server.ask("pdn/save", json!({ "tags": [], "steps": steps, "played": played }));
        let pdn = saved["pdn"].as_str().unwrap();
        assert!(pdn.trim_end().ends_with(moves), "{pdn}");
        assert_eq!(server.ask("pdn/open?game=1", pdn)["played"], played);
    }
}

#[test]
fn a_faulty_game_opens_up_to_its_fault() {
    let (server, file) = (Server::start(&[]), "1. 11-15 22-26");
    assert_eq!(server.ask("pdn/list", file)["games"][0]["partial"], true);
    let game = server.ask("pdn/open?game=1", file);
    assert_eq!(game["steps"][1]["text"], "11-15");
    assert!(game["fault"].as_str().unwrap().contains("22-26"));
    server.assert_refuses("pdn/open?game=1", "1. 11-19", "illegal");
}

#[test]
fn what_the_reader_guessed_is_told() {
    let game = Server::start(&[]).ask("pdn/open?game=1", "[FEN \"W:W1:B9\"] *");
    assert!(game["guesses"][0].as_str().unwrap().contains("is read as a king"), "{game}");
}

#[test]
fn a_bad_tree_is_refused_with_its_cause() {
    let server = Server::start(&[]);
    let refuses = |steps: Value, cause| {
        server.assert_refuses("pdn/save", json!({ "tags": [], "steps": steps }), cause);
    };
    refuses(json!([]), "starting position");
    refuses(json!([{}, { "parent": 1 }]), "an earlier one");
    refuses(json!([{}, { "path": [1, 5], "text": "1-5" }]), "1-5 is not legal");
    refuses(json!(vec![json!({}); 20_001]), "10000 moves");
    let fork = |level: usize| [0; 2].map(|_| json!({ "parent": 2 * level }));
    refuses([json!({})].into_iter().chain((0..200).flat_map(fork)).collect(), "128 deep");
}
