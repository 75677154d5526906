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
    assert_eq!(server.ask("pdn/read?game=2", file)["moves"], json!([[9, 14]]));
    server.assert_refuses("pdn/read?game=1", file, "illegal");
    server.assert_refuses("pdn/read?game=0", file, "no game");
    server.assert_refuses("pdn/read?game=3", file, "no game");
    server.assert_refuses("pdn/list", "", "no game");
    server.assert_refuses("pdn/list", "Dear diary", "no game");
}

#[test]
fn comments_and_variations_stay_with_their_moves() {
    let file = "{Before} 1. 11-15! 22-18 {After\n it} (23-19 {Safe} 8-11) 2. 15x22 *";
    let review = &Server::start(&[]).ask("pdn/read?game=1", file)["review"];
    let comments = json!(["Before", "", "After it\n(Or 23-19 Safe 8-11)", ""]);
    assert_eq!((&review["comments"], &review["marks"]), (&comments, &json!(["!", "", ""])));
}

#[test]
fn a_game_is_shown_up_to_a_second_set_up() {
    let file = "1. 11-15 /FEN \"B:W32:B1\"/ 1. 1-5 *";
    let game = Server::start(&[]).ask("pdn/read?game=1", file);
    assert_eq!(game["moves"], json!([[11, 15]]));
    assert_eq!(game["review"]["comments"][1], "The file goes on from the position B:W32:B1.");
}

#[test]
fn a_saved_game_opens_again() {
    let server = Server::start(&[]);
    let game = json!({
        "start": "B:W14,15,22,23:B10", "moves": [[10, 19, 26]],
        "dark": "\"Ann\"]", "light": "Bob", "date": "2020.02.29", "resigned": "light",
    });
    let saved = server.ask("pdn/write", &game);
    let opened = server.ask("pdn/read?game=1", saved["pdn"].as_str().unwrap());
    assert_eq!((&opened["start"], &opened["moves"]), (&game["start"], &game["moves"]));
    assert_eq!(opened["review"]["dark"], game["dark"]);
    assert_eq!(opened["review"]["about"], "Casual game · 2020.02.29 · Dark won");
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
