//! Growing the opening book. Its file is all the state there is, so a run can go on from any book.

mod audit;
mod judge;
mod players;
mod reach;
mod tree;
mod trim;

use std::{
    fs,
    io::ErrorKind,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use checkers_search::{Book, BookError};

use self::{judge::Judge, reach::Grower, tree::Tree};
use crate::{
    player::{self, Player},
    random,
};

const BETWEEN_SAVES: Duration = Duration::from_secs(60);
/// Each sweep follows this many times as many games as the last, so the likeliest positions come first.
const WIDENING: f64 = 1.1;

#[derive(clap::Args)]
#[command(after_help = player::SYNTAX)]
pub struct Args {
    /// Who searches each position; give it nodes=N
    player: Player,
    /// The book's file, which is made or gone on with
    #[arg(long)]
    file: PathBuf,
    /// Search every position that one in this many games from a ballot reaches
    #[arg(long, value_name = "GAMES", required_unless_present_any = ["audit", "trim"])]
    one_in: Option<f64>,
    /// Cut it back to about this many, and no fewer, behind the worst moves that no game reaches
    #[arg(long, value_name = "POSITIONS")]
    trim: Option<usize>,
    /// Search this many of the moves that it plays over the deck, and name the blunders
    #[arg(long, value_name = "COUNT")]
    audit: Option<usize>,
    /// The seconds a move in the audit's games
    #[arg(long, default_value_t = 0.02)]
    time: f64,
    /// Which games and moves to audit
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// How many positions to search at once. The book is the same with any number
    #[arg(long, default_value_t = 1)]
    jobs: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let nodes = args.player.nodes().context("the player needs nodes=N")?;
    let judge = Judge(args.player.options());
    let mut tree = match Book::open(&args.file) {
        Err(BookError::Read(cause)) if cause.kind() == ErrorKind::NotFound => Tree::default(),
        opened => Tree::read(&opened.with_context(|| args.file.display().to_string())?),
    };
    ensure!(args.one_in.is_none_or(|games| games > 0.0), "--one-in must be above 0");
    // A run that was killed has left some values to be backed up.
    tree.back_up();
    let has_work = args.one_in.is_some() || !tree.0.is_empty();
    ensure!(has_work, "there is no book at {}", args.file.display());
    rayon::ThreadPoolBuilder::new().num_threads(args.jobs).build()?.install(|| {
        if let Some(games) = args.one_in {
            grow(&mut tree, Grower::new(&judge, nodes), games, args)?;
        }
        if let Some(size) = args.trim {
            trim::trim(&mut tree, size);
            save(&tree, args)?;
            eprintln!("trimmed to {} positions", tree.0.len());
        }
        if let Some(count) = args.audit {
            let (book, time) = (Book::open(&args.file)?, Duration::try_from_secs_f64(args.time)?);
            audit::audit(&book, &judge, time, nodes, count, &mut random(args.seed, 0));
        }
        Ok(())
    })
}

fn grow(tree: &mut Tree, mut grower: Grower, most_games: f64, args: &Args) -> Result<()> {
    let (mut saved, mut games) = (Instant::now(), most_games.min(1.0));
    loop {
        let searched = grower.sweep(tree, games, |tree| {
            if saved.elapsed() >= BETWEEN_SAVES {
                saved = Instant::now();
                save(tree, args)?;
            }
            Ok(())
        })?;
        tree.back_up();
        save(tree, args)?;
        let approved = tree.0.values().filter(|entry| entry.approved != 0).count();
        let size = tree.0.len();
        eprintln!("one in {games:.1}: searched {searched}; {size} positions, {approved} approved");
        if searched == 0 && games == most_games {
            return Ok(());
        }
        games = most_games.min(games * WIDENING);
    }
}

/// Under another name first, so that a kill leaves the last whole file.
fn save(tree: &Tree, args: &Args) -> Result<()> {
    let part = args.file.with_extension("part");
    let saved = fs::write(&part, tree.to_bytes()).and_then(|()| fs::rename(part, &args.file));
    saved.with_context(|| format!("cannot write {}", args.file.display()))
}

#[cfg(test)]
mod tests {
    use checkers_core::{Ballot, Position};
    use checkers_search::unstable::book::children;

    use super::*;

    fn grow(file: PathBuf, nodes: u64, jobs: usize) -> Book {
        let player = format!("nodes={nodes}").parse().unwrap();
        let (one_in, trim, audit) = (Some(0.9), None, None);
        run(&Args { player, file: file.clone(), one_in, trim, audit, time: 0.0, seed: 0, jobs })
            .unwrap();
        Book::open(file).unwrap()
    }

    #[test]
    fn a_book_covers_the_ballots_and_is_the_same_with_any_number_of_jobs() {
        let folder = tempfile::tempdir().unwrap();
        let book = grow(folder.path().join("one"), 256, 1);
        let tree = Tree::read(&book);
        assert_eq!(tree, Tree::read(&grow(folder.path().join("two"), 256, 2)));
        assert_eq!(book.positions(), tree.0.len());
        assert!(Ballot::all().all(|ballot| !book.lines(&ballot.position()).is_empty()));

        let deeper = Tree::read(&grow(folder.path().join("one"), 512, 2));
        let effort = |tree: &Tree| tree.0[&Position::START].effort.nodes();
        // Twenty times as many games reach the start as a ballot.
        assert_eq!((effort(&tree), effort(&deeper)), (512, 1024));
    }

    #[test]
    fn trimming_keeps_what_games_reach_and_every_ballot_value_and_best_line() {
        let folder = tempfile::tempdir().unwrap();
        let grown = grow(folder.path().join("book"), 256, 2);
        let mut tree = Tree::read(&grown);
        trim::trim(&mut tree, 0);
        assert_eq!(tree.0.len(), grown.positions());

        tree.0.values_mut().for_each(|entry| (entry.approved, entry.effort) = Default::default());
        let whole = Book::from_bytes(tree.to_bytes()).unwrap();
        for size in [whole.positions(), 0] {
            let untrimmed = tree.0.len();
            trim::trim(&mut tree, size);
            assert!(tree.0.len() >= size && (tree.0.len() < untrimmed || size == untrimmed));
            tree.back_up();
            let trimmed = Book::from_bytes(tree.to_bytes()).unwrap();
            assert_eq!(Tree::read(&trimmed), tree);
            assert!(Ballot::all().all(|ballot| !trimmed.lines(&ballot.position()).is_empty()));
            for position in tree.0.keys() {
                let [before, after] = [&whole, &trimmed].map(|book| book.lines(position));
                let is_same = before.iter().zip(&after).all(|(a, b)| a.score() == b.score());
                assert!(is_same && before[0] == after[0], "{position}");
            }
        }
    }

    #[test]
    fn no_line_goes_through_a_kings_step() {
        let kings: Position = "B:WK32,29:BK1,4".parse().unwrap();
        assert_eq!(children(&kings).map(|c| c.is_some()).collect::<Vec<_>>(), [false, false, true]);
    }
}
