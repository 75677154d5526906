//! The board's server, through real sockets. `tests/browser` drives its page.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

struct Server {
    child: Child,
    /// The URL that this machine's browser would open.
    address: SocketAddr,
}

fn play(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_checkers"));
    command.args(["play", "--no-open"]).args(args).env("CHECKERS_TABLEBASE", "no-such-folder");
    command
}

impl Server {
    fn start(args: &[&str]) -> Self {
        Self::spawn(play(&["--port", "0"]).args(args))
    }

    fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let urls = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let mut addresses =
            urls.map(|url| url["http://".len()..url.len() - 1].parse::<SocketAddr>().unwrap());
        let address = addresses.find(|address| address.ip().is_loopback()).unwrap();
        drop(addresses);
        Self { child, address }
    }

    fn send(&self, start: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        let request = format!("{start} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn get(&self, path: &str) -> (u16, String) {
        response(self.send(&format!("GET {path}"), "Host: localhost\r\n", ""))
    }

    fn begin_post(&self, route: &str, body: &str) -> TcpStream {
        let headers = format!("Host: localhost\r\nContent-Length: {}\r\n", body.len());
        self.send(&format!("POST /api/{route}"), &headers, body)
    }

    fn post(&self, route: &str, body: impl ToString) -> (u16, Value) {
        let (status, text) = response(self.begin_post(route, &body.to_string()));
        (status, serde_json::from_str(&text).unwrap())
    }

    fn ask(&self, route: &str, body: impl ToString) -> Value {
        let (status, answer) = self.post(route, body);
        assert_eq!(status, 200, "{answer}");
        answer
    }

    fn assert_refuses(&self, route: &str, body: impl ToString, cause: &str) {
        let (status, answer) = self.post(route, body);
        assert_eq!(status, 400, "{answer}");
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer} lacks {cause:?}");
    }

    fn status_with(&self, headers: &str) -> u16 {
        response(self.send("GET /", &format!("{headers}\r\n"), "")).0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn response(mut stream: TcpStream) -> (u16, String) {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    (head.split(' ').nth(1).unwrap().parse().unwrap(), body.into())
}

#[test]
fn every_file_of_the_page_is_in_the_binary() {
    let server = Server::start(&[]);
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
    assert_eq!(server.get("/"), (200, fs::read_to_string(web.join("index.html")).unwrap()));
    for folder in ["css", "js"] {
        for file in fs::read_dir(web.join(folder)).unwrap().map(Result::unwrap) {
            let path = format!("/{folder}/{}", file.file_name().display());
            // Only comments refer to the types, so no browser asks for them.
            if path != "/js/types.js" {
                assert!(
                    server.get(&path) == (200, fs::read_to_string(file.path()).unwrap()),
                    "{path}"
                );
            }
        }
    }
    assert_eq!(server.get("/package.json").0, 404);
    assert_eq!(server.get("/api/game").0, 405);
}

#[test]
fn a_game_is_described_from_its_moves() {
    let game = Server::start(&[]).ask("game", json!({ "moves": [[11, 15], [22, 18]] }));
    assert_eq!(game["positions"][2]["board"], "dddddddddd.d..d..l..l.llllllllll");
    assert_eq!(game["positions"][1]["turn"], "light");
    assert_eq!(game["moves"][1]["text"], "22-18");
    assert_eq!(game["legal"], json!([{ "text": "15x22", "path": [15, 22], "captured": [18] }]));
    assert_eq!(game["outcome"], Value::Null);
}

#[test]
fn every_level_replies_with_a_legal_move() {
    let server = Server::start(&[]);
    let game = server.ask("game", json!({ "moves": [[11, 15]] }));
    for level in ["easy", "medium", "hard", "expert"] {
        let reply = server.ask("reply", json!({ "moves": [[11, 15]], "level": level }));
        assert!(game["legal"].as_array().unwrap().contains(&reply), "{level}: {reply}");
    }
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
    server.assert_refuses("game", "{", "malformed");
    server.assert_refuses("game", json!({}), "missing field `moves`");
    server.assert_refuses("game", json!({ "start": "B:W5:B5", "moves": [] }), "taken twice");
    server.assert_refuses("game", json!({ "moves": [[11, 33]] }), "no square 33");
    server.assert_refuses("game", json!({ "moves": [[]] }), "not finished");
    server.assert_refuses("game", json!({ "moves": [[9, 13], [22, 18], [13, 9]] }), "Move 2 ");
    server.assert_refuses("game", json!({ "moves": vec![[1, 5]; 4001] }), "2000 moves");
    server.assert_refuses("reply", json!({ "moves": [], "level": "best" }), "medium");
    let over = json!({ "start": "W:W:B1", "moves": [], "level": "easy" });
    server.assert_refuses("reply", over, "over");
    server.assert_refuses("analyze", json!({ "moves": [], "milliseconds": 3001 }), "to 3000");
    server.ask("game", json!({ "moves": [] }));
}

#[test]
fn a_large_request_is_refused_without_being_read() {
    let server = Server::start(&[]);
    let declared = "Host: localhost\r\nContent-Length: 262145\r\n";
    let (status, text) = response(server.send("POST /api/game", declared, ""));
    assert!(status == 413 && text.contains("256 KiB"), "{status} {text}");

    let chunked = "Host: localhost\r\nTransfer-Encoding: chunked\r\n";
    let chunk = format!("40001\r\n{}", " ".repeat(0x40001));
    assert_eq!(response(server.send("POST /api/game", chunked, &chunk)).0, 413);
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
    let streams: Vec<_> = (0..6).map(|_| server.begin_post("analyze", &request)).collect();
    server.ask("game", json!({ "moves": [] }));
    let mut statuses: Vec<_> = streams.into_iter().map(|stream| response(stream).0).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 200, 200, 200, 429, 429]);
}

#[test]
fn a_busy_port_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = play(&["--port", &port]).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(message.contains(&format!("port {port} is busy")) && message.contains("--port"));
}

#[cfg(feature = "tablebase")]
mod tables {
    use checkers_search::tablebase::Build;

    use super::*;

    fn serve(folder: &Path) -> Server {
        Server::spawn(play(&["--port", "0"]).env("CHECKERS_TABLEBASE", folder))
    }

    fn analyze(server: &Server, fen: &str) -> Value {
        server.ask("analyze", json!({ "start": fen, "moves": [], "milliseconds": 20 }))
    }

    #[test]
    fn the_command_is_named_and_then_its_tables_are_used() {
        let folder = tempfile::tempdir().unwrap();
        let server = serve(folder.path());
        let before = analyze(&server, "B:WK32:BK1");
        assert!(before["advice"].as_str().unwrap().contains("checkers tablebase build"));
        assert_eq!(before["proved"], false);

        Build::new(&folder, 3).unwrap().run(|_| {}).unwrap();
        let after = analyze(&server, "B:WK32:BK1");
        assert_eq!((&after["verdict"], &after["advice"]), (&json!("It is a draw"), &Value::Null));
        assert_eq!(analyze(&server, "B:W5,31:B16")["verdict"], "Light wins in 2 moves");
    }

    #[test]
    fn a_damaged_file_is_named_and_the_engine_plays_on() {
        let folder = tempfile::tempdir().unwrap();
        Build::new(&folder, 2).unwrap().run(|_| {}).unwrap();
        let files: Vec<_> = fs::read_dir(&folder).unwrap().map(Result::unwrap).collect();
        for file in &files {
            fs::write(file.path(), "not a table").unwrap();
        }
        let found = analyze(&serve(folder.path()), "B:WK32:BK1");
        let advice = found["advice"].as_str().unwrap();
        assert!(files.iter().any(|file| advice.contains(file.file_name().to_str().unwrap())));
        assert_eq!((&found["proved"], &found["line"][0]["path"][0]), (&json!(false), &json!(1)));
    }
}

#[cfg(feature = "pdn")]
mod pdn {
    use super::*;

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
}
