use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
};

use checkers_core::hub::Line;

use crate::{PROGRAM, TIME_OUT, command, lines, run};

const START: &str = "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww";

/// Every line of the answer to a whole script.
fn replies(script: impl AsRef<[u8]>) -> Vec<String> {
    let output = run(&[], script.as_ref());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    lines(&output.stdout)
}

fn done(script: &str) -> String {
    replies(format!("{script}\ngo think\n")).pop().unwrap()
}

fn last_info(script: &str) -> String {
    replies(script).into_iter().rfind(|line| line.starts_with("info depth")).unwrap()
}

/// A conversation, in which what is sent depends on what has been answered.
struct Client(Child, Receiver<String>);

impl Client {
    fn start() -> Self {
        let mut hub = command(PROGRAM, &["hub"]);
        let mut child = hub.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (lines, (sender, replies)) =
            (BufReader::new(child.stdout.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self(child, replies)
    }

    /// Sends lines, and gives the next reply that is not `info`.
    fn ask(&mut self, lines: &str) -> String {
        writeln!(self.0.stdin.as_ref().unwrap(), "{lines}").unwrap();
        let mut replies = std::iter::repeat_with(|| self.1.recv_timeout(TIME_OUT).unwrap());
        replies.find(|line| !line.starts_with("info")).unwrap()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn the_handshake_lists_the_parameters_and_ignores_what_it_does_not_know() {
    let replies = replies(
        "\u{feff}hub\r\n\r\ndance now\nstop\nponder-hit\nset-param name=tt-size value=24\ninit x=1\nping\n",
    );
    assert!(replies[0].starts_with("id name=Checkers "));
    let names: Vec<_> = replies
        .iter()
        .filter_map(|line| line.strip_prefix("param name=")?.split(' ').next())
        .collect();
    assert_eq!(
        names,
        [
            "variant",
            "skill",
            "threads",
            "hash",
            "move-overhead",
            "variety",
            "tablebase",
            "seed",
            "strength",
            "lines",
            "network",
            "book",
            "book-file"
        ]
    );
    assert_eq!(replies[14..], ["wait", "ready", "pong"]);
}

#[test]
fn a_misspelt_parameter_is_a_warning() {
    let replies = replies("set-param name=treads value=2\ninit\n");
    assert_eq!(
        replies,
        ["init message=\"there is no parameter 'treads', so it was ignored\"", "ready"]
    );
}

#[test]
fn positions_and_moves_are_read_in_every_form() {
    for pos in [
        format!("pos pos={START} moves=\"11-15 22-18\""),
        "pos start moves=\"11-15 22-18\"".to_owned(),
        "pos  fen=\"B:W21-32:B1-12\"  moves=11-15 22-18 colour=red".to_owned(),
    ] {
        assert!(done(&pos).starts_with("done move=15x22x18 ponder=2"), "{pos}");
    }
    assert_eq!(done("pos fen=B:W14,15,22,23:BK10"), "done move=10x10x14x15x22x23");
    let ring = "pos fen=B:W14,15,22,23,K29:BK10 moves=\"10x10x23x14x22x15\"";
    assert!(done(ring).starts_with("done move=29-25"));
}

#[test]
fn a_win_scores_a_hundred_less_its_plies() {
    assert!(last_info("pos fen=B:W18:B14\ngo think\n").contains(" score=99.99 "));
}

#[test]
fn levels_combine_until_the_next_go() {
    assert!(
        last_info("level depth=3\nlevel move-time=1000\ngo think\n").starts_with("info depth=3 ")
    );
    assert!(
        last_info("level depth=2\ngo think\nlevel nodes=20000\ngo think\n").contains(" nodes=20")
    );
    assert!(done("level time=-0.5 inc=1e-05 moves=3").starts_with("done move="));
}

#[test]
fn bad_input_gets_one_message_and_changes_nothing() {
    let too_long = format!("level {}", "x".repeat(2 << 20));
    for (line, cause) in [
        ("level depth=121", "from 1 to 120"),
        ("level depth=9 move-time=NaN", "move-time must be a number"),
        ("set-param name=threads value=0", "from 1 to 256"),
        ("set-param name=hash value=99999999999999999999", "from 1 to 16384"),
        ("set-param name=skill value=a=\"b\"", "no skill 'a_'b''"),
        ("set-param name=strength value=13", "from 1 to 12"),
        ("set-param name=network value=no such file", "no such file: the network cannot be read"),
        ("set-param name=variant value=normal", "english"),
        ("set-param value=1", "needs a name"),
        (&too_long, "longer than 1048576 bytes"),
    ] {
        let replies = replies(format!("level depth=2\n{line}\ngo think\n"));
        assert!(
            replies[0].starts_with("error message=\"") && replies[0].contains(cause),
            "{replies:?}"
        );
        assert!(replies[1].starts_with("info depth=2 "), "{replies:?}");
    }
    assert_eq!(replies(b"\xff\xfe\x00\nping"), ["pong"]);
}

#[test]
fn a_refused_position_is_never_searched() {
    let international = format!("pos pos=W{}", "e".repeat(50));
    for (pos, cause) in [
        (international.as_str(), "choose the variant english"),
        ("pos pos=Wbb", "33 characters"),
        ("pos fen=B:W33:B1", "no square 33"),
        ("pos start moves=\"11-15 22-18 9-13\"", "move 3, '9-13': a capture is compulsory"),
        ("pos", "pos needs"),
        ("pos fen=W:W5:BK1", "no legal move"),
    ] {
        let replies = replies(format!("pos start\n{pos}\ngo think\n"));
        let [.., error, done] = &replies[..] else { panic!("{replies:?}") };
        assert!(error.starts_with("error message=") && error.contains(cause), "{error}");
        assert_eq!(done, "done move=none");
    }
}

#[test]
fn every_go_gets_one_done_also_at_the_end_of_input() {
    let replies =
        replies("go analyze\nlevel depth=4\ngo think\ngo ponder\nlevel infinite\ngo think\n");
    assert_eq!(replies.iter().filter(|line| line.starts_with("done move=")).count(), 4);
    assert!(
        self::replies("level move-time=1000\ngo think\nquit\nping\n")
            .last()
            .unwrap()
            .starts_with("done")
    );
}

#[test]
fn it_listens_while_it_thinks() {
    let mut client = Client::start();
    assert_eq!(client.ask("level infinite\ngo think\nping"), "pong");
    assert!(client.ask("stop").starts_with("done move="));
    assert_eq!(client.ask("stop\nping"), "pong");
}

#[test]
fn pondering_waits_for_the_hit() {
    let mut client = Client::start();
    for (level, signal) in
        [("depth=1", "ponder-hit"), ("move-time=0.01", "ponder-hit"), ("time=1000", "stop")]
    {
        assert_eq!(client.ask(&format!("level {level}\ngo ponder\nping")), "pong");
        assert_eq!(client.ask("ping"), "pong");
        assert!(client.ask(signal).starts_with("done move="));
    }
}

#[test]
fn each_of_several_lines_gets_its_own_info_with_chances() {
    let replies = replies("set-param name=lines value=3\nlevel depth=5\ngo think\n");
    let [.., first, second, third, done] = &replies[..] else { panic!("{replies:?}") };
    let mut moves = Vec::new();
    for (number, info) in (1..).zip([first, second, third].map(|info| Line::new(info))) {
        assert_eq!(info.get("line").unwrap().parse(), Ok(number));
        let chance = |key| info.get(key).unwrap().parse::<f64>().unwrap();
        assert!((chance("win") + chance("draw") + chance("loss") - 1.0).abs() < 0.002);
        moves.extend(info.get("pv").unwrap().split(' ').next());
    }
    assert_eq!(Line::new(done).get("move"), Some(moves[0]));
    assert!(moves[0] != moves[1] && moves[1] != moves[2] && moves[0] != moves[2]);
}

#[test]
fn the_later_of_skill_and_strength_counts() {
    let (weak, expert) =
        ("set-param name=strength value=1\n", "set-param name=skill value=expert\n");
    let search = "level depth=6\ngo think\n";
    assert!(last_info(&[expert, weak, search].concat()).starts_with("info depth=1 "));
    assert!(last_info(&[weak, expert, search].concat()).starts_with("info depth=6 "));
}

#[cfg(feature = "tablebase")]
#[test]
fn a_folder_is_greeted_in_ascii_and_tables_built_in_it_later_are_used() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("Álvaro's tables");
    std::fs::create_dir(&folder).unwrap();
    let mut client = Client::start();
    let mut greeting =
        vec![client.ask(&format!("set-param name=tablebase value={}\nhub", folder.display()))];
    while greeting.last().unwrap() != "wait" {
        greeting.push(client.ask(""));
    }
    let told = greeting.iter().find(|line| line.contains("name=tablebase")).unwrap();
    assert!(told.is_ascii() && told.contains("\\u{c1}lvaro's tables"), "{told}");
    assert_eq!(client.ask(&format!("set-{told}\nping")), "pong");

    let search = "pos fen=B:WK32:BK1,K30\nlevel depth=1\ngo think";
    assert!(!client.ask(search).contains("ponder"));
    checkers_search::tablebase::Build::new(&folder, 3).unwrap().run(|_| {}).unwrap();
    assert!(client.ask(search).contains("ponder"));
}
