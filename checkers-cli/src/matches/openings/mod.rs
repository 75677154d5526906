//! The openings that a match draws from.

mod file;
mod sample;

use std::{collections::BTreeSet, fs::File, path::Path};

use anyhow::{Context, Result};
use checkers_core::{Ballot, Bitboard, Color, Game, Position, Setup};

pub use sample::sample;

pub const THREE_MOVE: &str = "three-move";
pub const ELEVEN_MAN: &str = "eleven-man";

/// A deck by its name, or else a file's openings.
pub fn read(source: &Path) -> Result<Vec<Game>> {
    match source.to_str() {
        Some(THREE_MOVE) => Ok(Ballot::deck().map(Ballot::game).collect()),
        Some(ELEVEN_MAN) => eleven_man(),
        _ => {
            let name = source.display();
            let file = File::open(source).with_context(|| {
                format!("cannot read {name}, which is neither {THREE_MOVE} nor {ELEVEN_MAN}")
            })?;
            file::read(file, source).with_context(|| name.to_string())
        }
    }
}

/// Each side gives up one man of its two front rows, and moves another of them: in 50 ways.
fn eleven_man() -> Result<Vec<Game>> {
    let front = Position::START.pieces(Color::Black) & !Bitboard::crowning_row(Color::White);
    let mut armies = BTreeSet::new();
    for square in front {
        let mut setup = Setup::from(Position::START);
        setup.remove(square);
        let position = Position::try_from(setup)?;
        let moved = position.successors().filter(|(m, _)| front.contains(m.from()));
        armies.extend(moved.map(|(_, next)| next.pieces(Color::Black).to_bits()));
    }
    let armies = armies.iter().map(|&bits| Bitboard::from_bits(bits));
    let sides = armies.clone().flat_map(|black| armies.clone().map(move |white| (black, white)));
    let start = |(black, white): (Bitboard, Bitboard)| {
        Ok(Position::from_bitboards(black, white.flipped(), Bitboard::EMPTY, Color::Black)?.into())
    };
    sides.map(start).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_three_move_ballots_reach_one_position() {
        let deck = read(THREE_MOVE.as_ref()).unwrap();
        assert_eq!(deck.iter().map(Game::position).collect::<HashSet<_>>().len(), 156);
    }

    #[test]
    fn there_are_2500_eleven_man_ballots() {
        let starts: HashSet<_> = eleven_man().unwrap().iter().map(Game::start).collect();
        assert_eq!(starts.len(), 2500);
        assert!(starts.iter().all(|start| start.occupied().len() == 22));
        assert!(starts.contains(&"B:W19,21-23,25-27,29-32:B1-4,6-10,12,15".parse().unwrap()));
    }
}
