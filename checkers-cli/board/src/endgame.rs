//! What the endgame tables say of each move.

use checkers_search::tablebase::{Lookup, Value, Wdl};
use serde::Serialize;

use crate::call::{Answer, Call};
use crate::describe::{self, Scored};
use crate::line::Line;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TableLines {
    /// One for each move, best first, scored for the side that makes it; none outside the tables.
    lines: Vec<Scored>,
    /// As `checkers tablebase probe --json` gives it.
    lookup: Option<Lookup>,
}

pub fn moves(call: &Call, line: Line) -> Answer<TableLines> {
    let game = line.replay()?;
    let tablebase = call.engines.tables().and_then(|(tables, _)| tables.tablebase().cloned());
    let lookup = tablebase.and_then(|tablebase| tablebase.look_up(&game).ok());
    let lines = lookup.iter().flat_map(|lookup| &lookup.moves).map(|each| Scored {
        score: in_words(each.value),
        moves: describe::line(game.position(), &[each.play]),
    });
    Ok(TableLines { lines: lines.collect(), lookup })
}

/// The distance is in the winner's moves.
fn in_words(value: Value) -> String {
    let result = match value.result {
        Wdl::Draw => return "draws".into(),
        _ if value.cursed == Some(true) => return "draws by the forty-move rule".into(),
        Wdl::Win => "wins",
        Wdl::Loss => "loses",
    };
    value.plies.map_or(result.into(), |plies| format!("{result} in {}", plies.div_ceil(2)))
}
