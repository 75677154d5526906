//! The board's server, through real sockets. `tests/browser` drives its page.

#[cfg(feature = "pdn")]
mod pdn;
mod practise;
mod server;
#[cfg(feature = "tablebase")]
mod tables;

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::time::Instant;

use checkers_search::{Skill, Strength};
use serde_json::{Value, json};

use self::server::{PATIENCE, Server, play, response};

#[test]
fn every_file_of_the_page_is_in_the_binary() {
    let server = Server::start(&[]);
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
    assert_eq!(server.get("/"), (200, fs::read_to_string(web.join("index.html")).unwrap()));
    let mut names = vec!["css".to_owned(), "js".to_owned(), "icon.svg".to_owned()];
    while let Some(name) = names.pop() {
        if let Ok(folder) = fs::read_dir(web.join(&name)) {
            names.extend(
                folder.map(|file| format!("{name}/{}", file.unwrap().file_name().display())),
            );
        } else {
            let text = fs::read_to_string(web.join(&name)).unwrap();
            assert!(server.get(&format!("/{name}")) == (200, text), "{name}");
        }
    }
    for other in ["/package.json", "/js/../package.json", "/js"] {
        assert_eq!(server.get(other).0, 404, "{other}");
    }
    assert_eq!(server.get("/api/positions").0, 405);
    assert_eq!(server.get("/api/no-such-call").0, 404);
}

#[test]
fn the_pages_types_are_those_of_the_calls() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/api.d.ts");
    let fresh = checkers_board::typescript();
    if std::env::var_os("WRITE_TYPES").is_some() {
        fs::write(&path, &fresh).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == fresh;
    assert!(is_current, "web/api.d.ts is stale: run this test with WRITE_TYPES=1");
}

#[test]
fn a_game_is_described_from_its_moves() {
    let game = Server::start(&[]).standing(json!({ "moves": [[11, 15], [22, 18]] }));
    assert_eq!(game["board"], "dddddddddd.d..d..l..l.llllllllll");
    assert_eq!(game["turn"], "dark");
    assert_eq!(game["move"]["text"], "22-18");
    assert_eq!(game["legal"], json!([{ "text": "15x22", "path": [15, 22], "captured": [18] }]));
    assert_eq!(game["outcome"], Value::Null);
}

#[test]
fn a_line_is_described_as_far_as_it_is_legal() {
    let line = json!({ "moves": [[11, 15], [22, 18], [9, 13]], "from": 1 });
    let found = Server::start(&[]).ask("positions", line);
    let positions = found["positions"].as_array().unwrap();
    assert_eq!(positions.len(), 2);
    assert_eq!(positions[0]["move"]["text"], "11-15");
    assert_eq!(positions[1]["legal"][0]["text"], "15x22");
    assert_eq!(positions[1]["opening"], "Single Corner");
    assert!(found["fault"].as_str().unwrap().starts_with("Move 2 is not legal"));
}

#[test]
fn a_side_that_is_absent_has_lost_and_an_empty_board_has_no_winner() {
    let server = Server::start(&[]);
    for (fen, winner, verdict) in [
        ("B:W:B1", json!("dark"), "Dark has won"),
        ("W:W:B1", json!("dark"), "Dark has won"),
        ("W:W32:B", json!("light"), "Light has won"),
        ("W:W:B", Value::Null, "There are no pieces on the board"),
    ] {
        let line = json!({ "start": fen, "moves": [], "milliseconds": 1 });
        assert_eq!(server.standing(&line)["outcome"]["winner"], winner);
        let found = server.ask("analyze", &line);
        assert_eq!((&found["verdict"], &found["advice"]), (&json!(verdict), &Value::Null));
    }
}

#[test]
fn a_review_goes_on_from_request_to_request() {
    let server = Server::start(&[]);
    let line = json!({ "start": "B:WK23,K27:BK1,K14", "moves": [[14, 18], [23, 14]] });
    let steps = [(); 3].map(|()| server.ask("review", &line));
    assert_eq!(steps.each_ref().map(|step| step["remaining"].as_u64().unwrap()), [2, 1, 0]);
    let blunder = &steps[2]["judgements"][0];
    assert_eq!(blunder["error"]["mark"], "??");
    assert!(blunder["after"].as_f64() < blunder["before"].as_f64());
}

#[test]
fn every_strength_replies_with_a_legal_move() {
    let server = Server::start(&[]);
    let game = server.standing(json!({ "moves": [[11, 15]] }));
    for strength in 1..=12 {
        let reply = server.ask("reply", json!({ "moves": [[11, 15]], "strength": strength }));
        assert!(game["legal"].as_array().unwrap().contains(&reply), "{strength}: {reply}");
    }
}

#[test]
fn a_level_is_the_engines_own() {
    let about: Value = serde_json::from_str(&Server::start(&[]).get("/api/about").1).unwrap();
    for skill in Skill::ALL {
        let step = about["levels"][skill.to_string()].to_string();
        assert_eq!(step.parse::<Strength>().unwrap().skill(), Some(skill));
    }
}

#[test]
fn a_fens_count_of_quiet_moves_is_kept() {
    let (server, fen) = (Server::start(&[]), "B:WK32:BK1:H79");
    assert_eq!(server.ask("setup", json!({ "fen": fen }))["fen"], fen);
    let end = server.standing(json!({ "start": fen, "moves": [[1, 5]] }));
    assert_eq!(end["outcome"]["reason"], "forty-moves");
}

#[test]
fn analysis_speaks_for_dark_and_counts_moves() {
    let server = Server::start(&[]);
    for (fen, verdict, lead) in [
        ("B:W5:BK6", "Dark wins in 1 move", 100.0),
        ("W:WK27:B28", "Light wins in 1 move", -100.0),
        ("W:W5:BK1", "Dark has won", 100.0),
    ] {
        let found =
            server.ask("analyze", json!({ "start": fen, "moves": [], "milliseconds": 500 }));
        assert_eq!((&found["verdict"], &found["lead"]), (&json!(verdict), &json!(lead)));
    }
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let server = Server::start(&[]);
    let refuses = |mut line: Value, cause| {
        line["strength"] = 1.into();
        server.assert_refuses("reply", line, cause);
    };
    server.assert_refuses("positions", "{", "malformed");
    refuses(json!({}), "missing field `moves`");
    refuses(json!({ "start": "B:W5:B5", "moves": [] }), "taken twice");
    refuses(json!({ "moves": [[11, 33]] }), "no square 33");
    refuses(json!({ "moves": [[]] }), "not finished");
    refuses(json!({ "moves": [[9, 13], [22, 18], [13, 9]] }), "Move 2 ");
    refuses(json!({ "moves": vec![[1, 5]; 4001] }), "2000 moves");
    refuses(json!({ "start": "W:W:B1", "moves": [] }), "over");
    server.assert_refuses("reply", json!({ "moves": [] }), "missing field `strength`");
    server.assert_refuses("reply", json!({ "moves": [], "strength": 13 }), "1 to 12");
    server.assert_refuses("analyze", json!({ "moves": [], "milliseconds": 1, "lines": 9 }), "to 8");
    server.assert_refuses("analyze", json!({ "moves": [], "milliseconds": 600_001 }), "to 600000");
    server.standing(json!({ "moves": [] }));
}

#[test]
fn a_large_request_is_refused_without_being_read() {
    let server = Server::start(&[]);
    let declared = "Host: localhost\r\nContent-Length: 262145\r\n";
    let (status, text) = response(server.send("POST /api/positions", declared, ""));
    assert!(status == 413 && text.contains("256 KiB"), "{status} {text}");

    let chunked = "Host: localhost\r\nTransfer-Encoding: chunked\r\n";
    let chunk = format!("40001\r\n{}", " ".repeat(0x40001));
    assert_eq!(response(server.send("POST /api/positions", chunked, &chunk)).0, 413);
}

#[cfg(feature = "pdn")]
#[test]
fn only_two_large_uploads_are_read_at_once() {
    use std::io::Read;

    let server = Server::start(&[]);
    // The server says "100 Continue" when it begins to read a body.
    let headers = "Host: localhost\r\nExpect: 100-continue\r\nContent-Length: 16777216\r\n";
    let begin = || server.send("POST /api/pdn/list", headers, "");
    let await_reading = |mut stream: &std::net::TcpStream| {
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        assert_eq!(&start, b"HTTP/1.1 100");
    };
    let (first, second) = (begin(), begin());
    [&first, &second].into_iter().for_each(await_reading);

    let third = begin();
    server.ask("pdn/list", "1. 11-15");
    third.set_nonblocking(true).unwrap();
    assert!(third.peek(&mut [0]).is_err(), "the third is read too");
    third.set_nonblocking(false).unwrap();
    drop(first);
    await_reading(&third);
}

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let (local, open) = (Server::start(&[]), Server::start(&["--host"]));
    for (headers, on_loopback, on_the_network) in [
        ("Host: localhost:3232", 200, 200),
        ("Host: [::1]:3232\r\nOrigin: http://[::1]:3232", 200, 200),
        ("Host: 192.0.2.7:3232\r\nOrigin: http://192.0.2.7:3232", 403, 200),
        ("Host: board.example", 403, 403),
        ("Host: localhost.example:3232", 403, 403),
        ("Host: localhost:3232\r\nOrigin: http://board.example", 403, 403),
        ("Host: localhost:3232\r\nOrigin: http://localhost:8000", 403, 403),
        ("Host: localhost:3232\r\nOrigin: null", 403, 403),
        ("Accept: text/html", 403, 403),
    ] {
        let statuses = (local.status_with(headers), open.status_with(headers));
        assert_eq!(statuses, (on_loopback, on_the_network), "{headers}");
    }
}

#[test]
fn only_four_searches_run_at_once() {
    let server = Server::start(&[]);
    let request = json!({ "moves": [], "milliseconds": 2000 }).to_string();
    let start = Instant::now();
    // On a slow machine a search can end before the last has begun, and then none is refused.
    loop {
        let streams = [(); 6].map(|()| server.begin_post("analyze", &request));
        server.standing(json!({ "moves": [] }));
        let mut statuses = streams.map(|stream| response(stream).0);
        statuses.sort_unstable();
        assert_eq!(statuses[..4], [200; 4]);
        if statuses[4..] == [429; 2] {
            break;
        }
        assert!(start.elapsed() < PATIENCE, "{statuses:?}");
    }
}

#[test]
fn a_busy_port_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output =
        assert_cmd::Command::from(play(&["--port", &port])).timeout(PATIENCE).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(message.contains(&format!("port {port} is busy")) && message.contains("--port"));
}
