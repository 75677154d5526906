//! Growing the opening book. Its file is all the state there is, so a run can go on from any book.

mod audit;
mod judge;
mod players;
mod reach;
mod tree;
mod trim;

use std::{
    collections::HashMap,
    fs,
    io::ErrorKind,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use checkers_search::{Book, BookError, unstable::book::Effort};

use self::{judge::Judge, reach::Grower, tree::Tree};
use crate::{
    player::{self, Player},
    random,
};

const BETWEEN_SAVES: Duration = Duration::from_secs(60);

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
    /// Cut it back to about this many, and no fewer, behind the worst moves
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
    let has_work = args.one_in.is_some() || !tree.0.is_empty();
    ensure!(has_work, "there is no book at {}", args.file.display());
    rayon::ThreadPoolBuilder::new().num_threads(args.jobs).build()?.install(|| {
        if let Some(games) = args.one_in {
            let (effort, votes) = (Effort::new(nodes), HashMap::new());
            grow(&mut tree, Grower { judge: &judge, effort, least: 1.0 / games, votes }, args)?;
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

fn grow(tree: &mut Tree, mut grower: Grower, args: &Args) -> Result<()> {
    let mut saved = Instant::now();
    loop {
        tree.back_up();
        save(tree, args)?;
        let searched = grower.sweep(tree, |tree| {
            if saved.elapsed() >= BETWEEN_SAVES {
                saved = Instant::now();
                save(tree, args)?;
            }
            Ok(())
        })?;
        eprintln!("searched {searched} positions, of {}", tree.0.len());
        if searched == 0 {
            return Ok(());
        }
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
        assert_eq!((effort(&tree), effort(&deeper)), (256, 512));
    }

    #[test]
    fn trimming_keeps_every_ballot_value_and_best_line() {
        let folder = tempfile::tempdir().unwrap();
        let mut tree = Tree::read(&grow(folder.path().join("book"), 256, 2));
        tree.0.values_mut().for_each(|entry| entry.approved = 0);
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
    fn a_blunder_is_measured_and_not_approved() {
        let judge = Judge(Default::default());
        let position: Position = "B:W21-24,26-32:B1-8,10,11,14".parse().unwrap();
        let entry = judge.entries(&[(position, Effort::new(3000))]).remove(0);
        let moves = checkers_search::unstable::book::sorted_moves(&position);
        // 14-18 loses a man for nothing.
        let place =
            moves.iter().position(|&m| position.notation(m).to_string() == "14-18").unwrap();
        assert!(entry.approved != 0 && entry.approval(place) == 0);
        assert!(judge.loss(position, moves[place], 3000) > 50);
    }

    #[test]
    fn no_line_goes_through_a_kings_step() {
        let kings: Position = "B:WK32,29:BK1,4".parse().unwrap();
        assert_eq!(children(&kings).map(|c| c.is_some()).collect::<Vec<_>>(), [false, false, true]);
    }
}
