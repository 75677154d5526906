//! A file of openings: a list with one on each line, or PDN games.

use std::{collections::HashMap, fs::File, io::Read, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use checkers_core::{Game, pdn, pdn::GameResult, text};

use crate::input;
use crate::matches::{journal::Format, note};

/// Room for 200,000 FENs.
const MOST_MIB: u64 = 16;

/// An opening, and its place in the file: `line 3`, or `game 3`.
type Placed = (String, Game);

/// Its openings, each position once.
pub fn read(file: File, path: &Path) -> Result<Vec<Game>> {
    let mut bytes = Vec::new();
    file.take((MOST_MIB << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_MIB << 20, "it is too large: the limit is {MOST_MIB} MiB");
    let text = text::decode(&bytes);
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let lines = lines.map(|line| line.split('#').next().unwrap_or_default().trim());
    let lines: Vec<_> = (1..).zip(lines).filter(|(_, line)| !line.is_empty()).collect();
    let openings = if is_pdn(&lines) { games(&text, path)? } else { listed(&lines)? };
    ensure!(!openings.is_empty(), "there are no openings");
    for (place, opening) in &openings {
        if let Some(outcome) = opening.outcome() {
            bail!("{place}: this is no opening, for the game is over ({outcome})");
        }
    }
    if let Some((place, _)) = openings.iter().find(|(_, game)| game.start_quiet_plies() > 0) {
        let name = path.display();
        note(&format!(
            "{name}: {place}: a FEN's quiet plies count, but engines cannot be told them"
        ));
    }
    Ok(distinct(openings, path))
}

/// Games have tags, or else run over several lines to their results. Lines that are not numbered,
/// and could each begin a game, do so.
fn is_pdn(lines: &[(usize, &str)]) -> bool {
    let ends = |(_, line): &(_, &str)| {
        line.split_whitespace().next_back().is_some_and(|word| word.parse::<GameResult>().is_ok())
    };
    let goes_on = |(_, line): &(_, &str)| {
        let number = line.split_once('.').and_then(|(number, _)| number.parse::<u32>().ok());
        !is_fen(line) && (number > Some(1) || Game::new().play_moves(line).is_err())
    };
    lines.iter().any(|(_, line)| Format::of(line) == Some(Format::Pdn))
        || lines.last().is_some_and(ends)
            && lines.windows(2).any(|pair| !ends(&pair[0]) && goes_on(&pair[1]))
}

fn is_fen(line: &str) -> bool {
    let uncommented = line.split('{').next().unwrap_or_default();
    uncommented.contains(':') && uncommented.contains(['B', 'W', 'b', 'w'])
}

fn games(text: &str, path: &Path) -> Result<Vec<Placed>> {
    let game = |(number, record): (usize, Result<pdn::Record, pdn::Error>)| {
        let record = record.map_err(|error| anyhow!("{error}"))?;
        for warning in record.warnings() {
            note(&format!("{}: {warning}", path.display()));
        }
        Ok((format!("game {number}"), record.to_game()))
    };
    (1..).zip(pdn::parse(text)).map(game).collect()
}

fn listed(lines: &[(usize, &str)]) -> Result<Vec<Placed>> {
    let placed = |&(number, line): &(usize, &str)| {
        let place = format!("line {number}");
        opening(line).context(place.clone()).map(|opening| (place, opening))
    };
    lines.iter().map(placed).collect()
}

/// A FEN or moves, perhaps after the line's number.
fn opening(line: &str) -> Result<Game> {
    if is_fen(line) {
        let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
        return input::start(unnumbered.strip_prefix(['.', ')']).unwrap_or(line));
    }
    let mut game = Game::new();
    game.play_moves(line)?;
    ensure!(!game.moves().is_empty(), "expected a FEN, or moves");
    Ok(game)
}

/// Engines may play one position alike each time, and such pairs would pass for more evidence.
fn distinct(openings: Vec<Placed>, path: &Path) -> Vec<Game> {
    let (count, mut seen) = (openings.len(), HashMap::new());
    let (mut kept, mut example) = (Vec::new(), None);
    for (place, opening) in openings {
        let position = opening.position();
        // With the colours swapped it makes the same pair.
        if let Some(first) = seen.get(&position).or(seen.get(&position.flipped())) {
            example.get_or_insert_with(|| format!("{place} reaches the position of {first}"));
        } else {
            seen.insert(position, place);
            kept.push(opening);
        }
    }
    if let Some(example) = example {
        let (name, kept) = (path.display(), kept.len());
        note(&format!(
            "{name}: {example}. Repeated openings count once, which leaves {kept} of {count}"
        ));
    }
    kept
}
