//! A running `checkers play`, and requests to it. Nothing here waits for ever.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::Value;

pub const PATIENCE: Duration = Duration::from_secs(120);

pub struct Server {
    child: Child,
    /// The URL that this machine's browser would open.
    address: SocketAddr,
}

pub fn play(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_checkers"));
    command.args(["play", "--no-open"]).args(args).env("CHECKERS_TABLEBASE", "no-such-folder");
    command
}

impl Server {
    pub fn start(args: &[&str]) -> Self {
        Self::spawn(play(&["--port", "0"]).args(args))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let urls = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let (sender, printed) = mpsc::channel();
        thread::spawn(move || {
            let mut addresses =
                urls.map(|url| url["http://".len()..url.len() - 1].parse::<SocketAddr>().unwrap());
            sender.send(addresses.find(|address| address.ip().is_loopback()).unwrap())
        });
        let address =
            printed.recv_timeout(PATIENCE).inspect_err(|_| child.kill().unwrap()).unwrap();
        Self { child, address }
    }

    pub fn send(&self, start: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        let request = format!("{start} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        response(self.send(&format!("GET {path}"), "Host: localhost\r\n", ""))
    }

    pub fn begin_post(&self, route: &str, body: &str) -> TcpStream {
        let headers = format!("Host: localhost\r\nContent-Length: {}\r\n", body.len());
        self.send(&format!("POST /api/{route}"), &headers, body)
    }

    pub fn post(&self, route: &str, body: impl ToString) -> (u16, Value) {
        let (status, text) = response(self.begin_post(route, &body.to_string()));
        (status, serde_json::from_str(&text).unwrap())
    }

    pub fn ask(&self, route: &str, body: impl ToString) -> Value {
        let (status, answer) = self.post(route, body);
        assert_eq!(status, 200, "{answer}");
        answer
    }

    /// What the rules say of a line's last position.
    pub fn standing(&self, line: impl ToString) -> Value {
        let mut answer = self.ask("positions", line);
        assert_eq!(answer["fault"], Value::Null);
        answer["positions"].as_array_mut().unwrap().pop().unwrap()
    }

    pub fn assert_refuses(&self, route: &str, body: impl ToString, cause: &str) {
        let (status, answer) = self.post(route, body);
        assert_eq!(status, 400, "{answer}");
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer} lacks {cause:?}");
    }

    pub fn status_with(&self, headers: &str) -> u16 {
        response(self.send("GET /", &format!("{headers}\r\n"), "")).0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

pub fn response(mut stream: TcpStream) -> (u16, String) {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    (head.split(' ').nth(1).unwrap().parse().unwrap(), body.into())
}
