//! Checks the fast perft against known counts. It also builds for `wasm32-unknown-unknown`, where
//! `main` prints nothing, and traps on a wrong count.

use std::error::Error;

use checkers_core::fast_perft::{InstructionSet, Perft};

fn main() -> Result<(), Box<dyn Error>> {
    for line in include_str!("../tests/cases/perft.tsv").lines().skip(1) {
        let [fen, depth, paths, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("expected four columns in {line}").into());
        };
        for hash_mib in [0, 4] {
            for (distinct, expected) in [(false, paths), (true, moves)] {
                let perft = Perft::new().threads(2).hash_mib(hash_mib).distinct(distinct);
                assert_eq!(perft.count(&fen.parse()?, depth.parse()?)?, expected.parse()?, "{fen}");
            }
        }
    }
    println!("Every count is right, on {}.", InstructionSet::fastest());
    Ok(())
}
