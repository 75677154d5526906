//! The openings that a match draws from.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use checkers_core::{Ballot, Bitboard, Color, FenError, Game, Position, Setup, pdn};

pub const THREE_MOVE: &str = "three-move";
const ELEVEN_MAN: &str = "eleven-man";

/// A deck by its name, or else a file's openings.
pub fn read(source: &Path) -> Result<Vec<Game>> {
    match source.to_str() {
        Some(THREE_MOVE) => Ok(Ballot::deck().map(Ballot::game).collect()),
        Some(ELEVEN_MAN) => eleven_man(),
        _ => {
            let name = source.display();
            let bytes = fs::read(source).with_context(|| {
                format!("cannot read {name}, which is neither {THREE_MOVE} nor {ELEVEN_MAN}")
            })?;
            in_file(&bytes).with_context(|| name.to_string())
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

/// A FEN on each line, with `#` before comments; or else PDN, each game up to its last move.
fn in_file(bytes: &[u8]) -> Result<Vec<Game>> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let lines = lines.map(|line| line.split('#').next().unwrap_or_default().trim());
    let mut lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty()).peekable();
    let &(_, first) = lines.peek().context("there are no openings")?;
    if first.starts_with('[') || first.parse::<Setup>() == Err(FenError::MissingTurn) {
        let games = (1..).zip(pdn::read(bytes)).map(|(number, record)| {
            let record = record.map_err(|error| anyhow!("{error}"))?;
            unfinished(record.to_game()).with_context(|| format!("game {number}"))
        });
        let games = games.collect::<Result<Vec<_>>>()?;
        ensure!(!games.is_empty(), "there are no openings");
        return Ok(games);
    }
    let opening = |line: &str| unfinished(line.parse::<Position>().context("bad FEN")?.into());
    lines.map(|(number, line)| opening(line).with_context(|| format!("line {number}"))).collect()
}

fn unfinished(opening: Game) -> Result<Game> {
    match opening.outcome() {
        Some(outcome) => bail!("this is no opening, for the game is over ({outcome})"),
        None => Ok(opening),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn there_are_2500_eleven_man_ballots() {
        let starts: HashSet<_> = eleven_man().unwrap().iter().map(Game::start).collect();
        assert_eq!(starts.len(), 2500);
        assert!(starts.iter().all(|start| start.occupied().len() == 22));
        assert!(starts.contains(&"B:W19,21-23,25-27,29-32:B1-4,6-10,12,15".parse().unwrap()));
    }
}
