//! The rules, for `slots.js` and `board.js`.
//!
//! Calls from JavaScript are slow, and text slower. So a move is a number, its [key], whose meaning
//! JavaScript asks once. And each change to a game gives the address of its status, which is whether
//! it is over, the count of its legal moves, and the key of each.

use checkers_core::{
    Color, DrawReason, Outcome, Path, PdnMove, Role, Square, WinReason, pdn::Record,
};
use checkers_search::{Strength, solve::Solver};
use wasm_bindgen::prelude::*;

/// A game, which serves one board after another.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Game {
    game: checkers_core::Game,
    /// The legal moves, which JavaScript names by their index.
    paths: Vec<Path>,
    status: Vec<u32>,
}

#[wasm_bindgen]
impl Game {
    /// One to [load](Self::load).
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Becomes the game from this FEN, or from the usual start, with these moves.
    pub fn load(&mut self, fen: Option<String>, keys: &[u32]) -> Result<*const u32, JsError> {
        self.game = fen.map(|fen| fen.parse()).transpose()?.unwrap_or_default();
        for &played in keys {
            let paths = self.game.position().legal_paths();
            let path = paths.iter().find(|path| key(path, &paths) == played).unwrap_throw();
            self.game.play(path.to_move())?;
        }
        Ok(self.update())
    }

    /// The index of a written move.
    pub fn find(&self, text: &str) -> Result<usize, JsError> {
        let written: PdnMove = text.parse().map_err(|cause| refusal(text, cause))?;
        let m = written.resolve(&self.game.position()).map_err(|cause| refusal(text, cause))?;
        let exact = self.paths.iter().position(|path| path.squares() == written.squares());
        Ok(exact.or_else(|| self.paths.iter().position(|path| path.to_move() == m)).unwrap_throw())
    }

    pub fn text(&self, index: usize) -> String {
        let path = self.paths[index];
        let is_whole = key(&path, &self.paths) & WRITTEN_WHOLE != 0;
        if is_whole { path.into() } else { self.game.position().notation(path.to_move()) }
            .to_string()
    }

    pub fn path(&self, index: usize) -> Vec<u8> {
        self.paths[index].squares().iter().map(|square| square.number()).collect()
    }

    pub fn captured(&self, index: usize) -> Vec<u8> {
        self.paths[index].captures().map(Square::number).collect()
    }

    pub fn play(&mut self, index: usize) -> *const u32 {
        self.game.play(self.paths[index].to_move()).unwrap_throw();
        self.update()
    }

    pub fn undo(&mut self) -> *const u32 {
        self.game.undo();
        self.update()
    }

    pub fn is_blacks_turn(&self) -> bool {
        self.game.position().turn() == Color::Black
    }

    /// The colour and the type of the piece on a square, or nothing.
    pub fn piece_at(&self, square: u8) -> Vec<String> {
        let piece = Square::new(square).and_then(|square| self.game.position().piece_at(square));
        let Some(piece) = piece else { return Vec::new() };
        vec![name(piece.color()), if piece.role() == Role::King { "king" } else { "man" }.into()]
    }

    /// The termination, the result, a sentence, and the winner if there is one. Or nothing.
    pub fn outcome(&self) -> Vec<String> {
        let Some(outcome) = self.game.outcome() else { return Vec::new() };
        let termination = match outcome {
            Outcome::Win(_, WinReason::NoPieces) => "no_pieces",
            Outcome::Win(..) => "no_moves",
            Outcome::Draw(DrawReason::Repetition) => "threefold_repetition",
            Outcome::Draw(_) => "forty_moves",
        };
        let result = Record::from(&self.game).result().to_string();
        let words = [termination.into(), result, outcome.to_string()];
        words.into_iter().chain(outcome.winner().map(name)).collect()
    }

    pub fn fen(&self) -> String {
        self.game.position().to_string()
    }

    pub fn start_fen(&self) -> String {
        self.game.start_fen()
    }

    /// The tags are names and values by turns.
    pub fn pdn(&self, tags: Vec<String>) -> String {
        let mut record = Record::from(&self.game);
        for [name, value] in tags.as_chunks().0 {
            record.set_tag(name, value);
        }
        record.to_string()
    }

    pub fn svg(
        &self,
        flipped: bool,
        numbers: bool,
        arrows: Vec<String>,
    ) -> Result<String, JsError> {
        let arrows = arrows.iter().map(|text| text.parse().map_err(|cause| refusal(text, cause)));
        let arrows = arrows.collect::<Result<Vec<_>, _>>()?;
        let bottom = if flipped { Color::Black } else { Color::White };
        Ok(self.game.position().svg().bottom(bottom).numbers(numbers).arrows(&arrows).to_string())
    }

    pub fn diagram(&self) -> String {
        self.game.position().diagram().to_string()
    }

    fn update(&mut self) -> *const u32 {
        let paths = &self.game.position().legal_paths();
        self.paths.clear();
        self.status.clear();
        self.status.extend([self.game.outcome().is_some().into(), paths.len() as u32]);
        for path in paths.iter() {
            self.paths.push(*path);
            self.status.push(key(path, paths));
        }
        self.status.as_ptr()
    }
}

/// The number of a strength, given by its number or its name.
#[wasm_bindgen]
pub fn strength(text: &str) -> Result<u8, JsError> {
    Ok(text.parse::<Strength>()?.get())
}

#[wasm_bindgen]
pub fn solver_seconds() -> f64 {
    Solver::USUAL_TIME.as_secs_f64()
}

#[wasm_bindgen]
pub fn solver_hash_mib() -> usize {
    Solver::USUAL_HASH_MIB
}

/// The bit of a key that says that another legal path has the same ends.
const WRITTEN_WHOLE: u32 = 1;

/// A number that stands for the same squares and the same text in any position.
fn key(path: &Path, legal: &[Path]) -> u32 {
    let ends = |path: &Path| (path.to_move().from(), path.to_move().to());
    let (from, to) = ends(path);
    let mut route = 0;
    let mut is_whole = false;
    if path.squares().len() > 2 {
        route = path.hops().fold(1, |bits, hop| bits << 2 | hop.direction() as u32);
        is_whole = legal.iter().any(|other| other != path && ends(other) == (from, to));
    }
    let squares = route << 10 | u32::from(from.number() - 1) << 5 | u32::from(to.number() - 1);
    squares << 1 | u32::from(is_whole)
}

fn refusal(text: &str, cause: impl std::error::Error) -> JsError {
    JsError::new(&format!("{text:.40}: {cause}"))
}

fn name(color: Color) -> String {
    color.to_string().to_ascii_lowercase()
}
