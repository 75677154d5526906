//! Growing the opening book. Its file is all the state there is, so a run can go on from any book.

mod check;
mod dropout;
mod judge;
mod tree;
mod trim;

use std::{fs, io::ErrorKind, path::PathBuf};

use anyhow::{Context, Result, ensure};
use checkers_search::{Book, BookError};

use self::{judge::Judge, tree::Tree};
use crate::{
    player::{self, Player},
    random,
};

/// Values are backed up, and the file saved, when the book has grown by one part in so many.
const ROUND: usize = 60;
const ROUND_SIZES: [usize; 2] = [64, 2000];

#[derive(clap::Args)]
#[command(after_help = player::SYNTAX)]
pub struct Args {
    /// Who searches each position; give it nodes=N
    player: Player,
    /// The book's file, which is made or gone on with
    #[arg(long)]
    file: PathBuf,
    /// Grow it until it has this many positions
    #[arg(long, required_unless_present_any = ["check", "trim"])]
    positions: Option<usize>,
    /// Grow only the best lines of the one-sided ballots, however long they get
    #[arg(long, requires = "positions")]
    critical: bool,
    /// Cut it back to about this many, and no fewer, behind the worst moves
    #[arg(long, value_name = "POSITIONS", conflicts_with = "check")]
    trim: Option<usize>,
    /// Search this many of its positions again, at random, and mend any blunders
    #[arg(long, value_name = "COUNT", conflicts_with = "positions")]
    check: Option<usize>,
    /// Which positions to check
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// How many positions to search at once. The book is the same with any number
    #[arg(long, default_value_t = 1)]
    jobs: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let nodes = args.player.nodes().context("the player needs nodes=N")?;
    let judge = Judge { options: args.player.options(), nodes };
    let mut tree = match Book::open(&args.file) {
        Err(BookError::Read(cause)) if cause.kind() == ErrorKind::NotFound => Tree::default(),
        opened => Tree::read(&opened.with_context(|| args.file.display().to_string())?),
    };
    let has_work = args.positions.is_some() || !tree.0.is_empty();
    ensure!(has_work, "there is no book at {}", args.file.display());
    rayon::ThreadPoolBuilder::new().num_threads(args.jobs).build()?.install(|| {
        if let Some(count) = args.check {
            let blunders = check::check(&mut tree, &judge, count, &mut random(args.seed, 0));
            for (position, is_mended) in &blunders {
                println!(
                    "{position}\t{}",
                    if *is_mended { "mended" } else { "the book stands by it" }
                );
            }
            println!("{} blunders in {} positions", blunders.len(), count.min(tree.0.len()));
            save(&tree, args)?;
        }
        while tree.0.len() < args.positions.unwrap_or(0) {
            let round = (tree.0.len() / ROUND).clamp(ROUND_SIZES[0], ROUND_SIZES[1]);
            let wanted = if args.critical {
                dropout::critical(&tree)
            } else {
                dropout::wanted(&tree, round)
            };
            ensure!(!wanted.is_empty(), "the book has no line left to grow");
            tree.0.extend(wanted.iter().copied().zip(judge.values(&wanted)));
            tree.back_up();
            save(&tree, args)?;
            eprintln!("{} positions", tree.0.len());
        }
        if let Some(size) = args.trim {
            trim::trim(&mut tree, size);
            save(&tree, args)?;
            eprintln!("trimmed to {} positions", tree.0.len());
        }
        Ok(())
    })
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
    use checkers_search::unstable::book::Value;

    use super::*;

    fn grow(file: PathBuf, sizes: &[usize], jobs: usize) -> Book {
        for &size in sizes {
            let (player, file, positions) =
                ("nodes=300".parse().unwrap(), file.clone(), Some(size));
            let (critical, trim, check) = (false, None, None);
            run(&Args { player, file, positions, critical, trim, check, seed: 0, jobs }).unwrap();
        }
        Book::open(file).unwrap()
    }

    #[test]
    fn a_book_covers_the_ballots_and_is_the_same_however_it_was_grown() {
        let folder = tempfile::tempdir().unwrap();
        let book = grow(folder.path().join("whole"), &[500], 1);
        let tree = Tree::read(&book);
        assert_eq!(tree, Tree::read(&grow(folder.path().join("resumed"), &[1, 350, 500], 2)));
        assert!(book.positions() == tree.0.len() && book.positions() >= 500);
        assert!(Ballot::all().all(|ballot| !book.lines(&ballot.position()).is_empty()));
    }

    #[test]
    fn trimming_keeps_every_ballot_value_and_best_line() {
        let folder = tempfile::tempdir().unwrap();
        let whole = grow(folder.path().join("book"), &[900], 2);
        let mut tree = Tree::read(&whole);
        for size in [whole.positions(), whole.positions() - 50, 0] {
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
    fn critical_growth_follows_the_main_line_of_a_one_sided_ballot_only() {
        let root = Ballot::all().next().unwrap().position();
        let wanted = |lead| {
            let values = (0..root.count_moves()).map(|place| Value::new(lead - 30 * place as i32));
            dropout::critical(&Tree([(root, values.collect())].into()))
        };
        assert_eq!(wanted(50).first(), tree::children(&root).next().unwrap().as_ref());
        assert!(wanted(5).is_empty() && wanted(200).is_empty());
    }

    #[test]
    fn a_blunder_is_found_and_mended() {
        let judge = Judge { options: Default::default(), nodes: 3000 };
        // 14-18 loses a man for nothing.
        let position: Position = "B:W21-24,26-32:B1-8,10,11,14".parse().unwrap();
        let truth = judge.values(&[position]).remove(0);
        let worst = *truth.iter().min().unwrap();
        let wrong = truth.iter().map(|&value| Value::new((value == worst).into())).collect();
        let mut tree = Tree([(position, wrong)].into());
        assert_eq!(check::check(&mut tree, &judge, 1, &mut random(0, 0)), [(position, true)]);
        assert_eq!(tree.0[&position], truth);
    }

    #[test]
    fn no_line_goes_through_a_kings_step() {
        let kings: Position = "B:WK32,29:BK1,4".parse().unwrap();
        assert_eq!(
            tree::children(&kings).map(|c| c.is_some()).collect::<Vec<_>>(),
            [false, false, true]
        );
    }
}
