use checkers_core::{Ballot, Color, Position, pdn, pdn::GameResult};

use crate::{CHECKERS, COUNTED, Hall};

#[test]
fn an_engine_is_level_with_itself_and_beats_a_weaker_one() {
    let hall = Hall::new();
    let level = hall.play([CHECKERS; 2], &format!("{COUNTED} --pairs 4"));
    assert!(level.score().ends_with(" score=50.0% elo=+0 (-101..+101)"), "{level:?}");
    assert_eq!((level.results.lines().count(), level.messages.as_str()), (4, ""));
    let odds = hall.play([CHECKERS; 2], &format!("{COUNTED} --pairs 10 --odds 0.005"));
    assert!(odds.score().contains("elo=+") && !odds.score().contains("elo=+0"), "{odds:?}");
}

#[test]
fn the_games_are_written_as_pdn_and_agree_with_the_score() {
    let hall = Hall::new();
    let options = format!("{COUNTED} skill=easy --pairs 3 --pdn games.pdn --log games.log");
    let run = hall.play([CHECKERS; 2], &options);
    let (text, log) = (hall.read("games.pdn"), hall.read("games.log"));
    let records: Vec<_> = pdn::read(text.as_bytes()).map(Result::unwrap).collect();
    assert_eq!((records.len(), log.lines().count()), (6, 6));
    let mut wins = 0;
    for ((record, line), first) in records.iter().zip(log.lines()).zip(Color::ALL.repeat(3)) {
        let (game, columns) = (record.to_game(), line.split('\t').collect::<Vec<_>>());
        assert!(Ballot::at(&game.positions()[3]).unwrap().is_in_deck());
        assert_eq!(columns[0].parse(), Ok(game.positions()[3]));
        assert_eq!(columns[3].split(' ').count(), game.moves().len() - 3);
        assert_eq!(record.tag("Termination"), Some(game.outcome().unwrap().to_string().as_str()));
        assert!(record.tag(&(!first).to_string()).unwrap().ends_with("skill=easy"));
        assert_eq!(record.result() == GameResult::Won(first), columns[2] == "1.0");
        wins += usize::from(record.result() == GameResult::Won(first));
    }
    assert!(wins > 0 && run.score().starts_with(&format!("+{wins} ")), "{run:?}");

    // More jobs play the same games, which are added to the file.
    assert_eq!(hall.play([CHECKERS; 2], &format!("{options} --jobs 3")).score(), run.score());
    assert_eq!(hall.read("games.pdn"), text.repeat(2));
}

#[test]
fn a_sequential_test_ends_the_match_when_it_is_settled() {
    for (bounds, verdict) in [("-5,100", "accepted"), ("600,1200", "rejected")] {
        let weaker = if verdict == "accepted" { "skill=easy" } else { "" };
        let options = format!("{COUNTED} {weaker} --sprt {bounds} --jobs 2");
        let run = Hall::new().play([CHECKERS; 2], &options);
        let tests: Vec<_> = run.results.lines().filter(|line| line.starts_with("sprt ")).collect();
        let (last, before) = tests.split_last().unwrap();
        assert!(last.ends_with(verdict) && before.iter().all(|line| line.ends_with("undecided")));
        assert!(run.score().starts_with('+') && tests.len() < 50, "{run:?}");
    }
}

#[test]
fn an_undecided_test_says_what_would_settle_it() {
    let hall = Hall::new();
    hall.write("starts", "11-15\n9-14");
    for (options, remedy) in [
        ("--pairs 2 --log log", "more pairs would settle it: raise --pairs"),
        ("--openings starts", "more pairs would settle it: play more openings"),
        ("--openings starts --pairs 9", "2 of 9 pairs"),
    ] {
        let run = hall.play([CHECKERS; 2], &format!("{COUNTED} --sprt 0,10 {options}"));
        assert!(run.results.contains("pairs=2 ") && run.messages.contains(remedy), "{run:?}");
    }
    // Its own deck is the long one.
    let start: Position = hall.read("log").split('\t').next().unwrap().parse().unwrap();
    assert_eq!(start.occupied().len(), 22);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let hall = Hall::new();
    for (options, status, cause) in [
        ("--openings two-move", 1, "neither three-move nor eleven-man"),
        ("--second-set hash=lots", 1, "it reported an error: hash must be"),
        ("--second-set treads=2", 1, "it has no parameter 'treads', only book,"),
        ("--first-set book=0", 1, "book must be true or false, not '0'"),
        ("--pdn no/folder.pdn", 1, "cannot open no/folder.pdn"),
        ("--first-set hash", 2, "NAME=VALUE"),
        ("--sprt 5,0", 2, "the smaller first"),
        ("--clock 0+0", 2, "10+0.1"),
        ("--odds 0", 2, "0.001"),
        ("--nodes 5 --time 1", 2, "cannot be used with"),
        ("--jobs 257", 2, "256"),
    ] {
        hall.play([CHECKERS; 2], &format!("--timeout 100 {options}")).assert_refused(status, cause);
    }
    hall.play(["./absent", CHECKERS], "").assert_refused(1, "cannot start ./absent");
    hall.play(["absent.so", CHECKERS], "--timeout 100").assert_refused(1, "cannot start absent.so");
    hall.play(["absent.so", CHECKERS], "--nodes 9").assert_refused(1, "no limit of nodes");
    hall.play(["", CHECKERS], "").assert_refused(1, "command is empty");
    hall.play(["'open", CHECKERS], "").assert_refused(1, "a quote is not closed");
}

#[cfg(target_os = "linux")]
#[test]
fn short_of_memory_it_plays_with_fewer_jobs() {
    let script =
        format!("ulimit -v 300000 && \"$0\" match \"$0\" \"$0\" {COUNTED} --pairs 8 --jobs 256");
    let run = Hall::new().run(assert_cmd::Command::new("sh").args(["-c", &script, CHECKERS]));
    assert!(run.score().contains("score=50.0%") && run.messages.contains("of 8 jobs"), "{run:?}");
}
