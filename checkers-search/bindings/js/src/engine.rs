//! Thinking, for `worker.js`. Answers and progress are the search's summaries, as JSON.

use std::time::Duration;

use checkers_core::Game;
use checkers_search::{
    Limits, Network, Options, Stop, Strength, Tablebase, review::Review, solve::Solver,
};
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// `Setup` of `messages.d.ts`.
    pub type Setup;
    #[wasm_bindgen(method, getter)]
    fn strength(this: &Setup) -> u8;
    #[wasm_bindgen(method, getter)]
    fn variety(this: &Setup) -> bool;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &Setup) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn hash(this: &Setup) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn network(this: &Setup) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn tables(this: &Setup) -> Vec<Bytes>;

    /// A `Uint8Array`.
    type Bytes;
    #[wasm_bindgen(method, js_name = subarray)]
    fn to_vec(this: &Bytes) -> Vec<u8>;

    /// `Question` of `messages.d.ts`, and a way to tell of progress.
    pub type Question;
    #[wasm_bindgen(method, getter)]
    fn game(this: &Question) -> String;
    #[wasm_bindgen(method, getter)]
    fn time(this: &Question) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn depth(this: &Question) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn nodes(this: &Question) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn lines(this: &Question) -> Option<f64>;
    #[wasm_bindgen(method, getter, js_name = isWatched)]
    fn is_watched(this: &Question) -> bool;
    #[wasm_bindgen(method)]
    fn tell(this: &Question, progress: &str);
}

impl Question {
    fn read(&self) -> Result<(Game, Limits), JsError> {
        let time = self.time().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let limits = [
            time.map(Limits::move_time),
            self.depth().map(|plies| Limits::depth(plies as u32)),
            self.nodes().map(|nodes| Limits::nodes(nodes as u64)),
        ];
        let limits = limits.into_iter().flatten().fold(Limits::infinite(), Limits::and);
        Ok((serde_json::from_str(&self.game())?, limits))
    }

    fn progress<T: Serialize>(&self, summary: impl FnOnce() -> T) {
        if self.is_watched() {
            self.tell(&to_json(summary()));
        }
    }
}

/// An opening book, unpacked once for all of a worker's engines.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Book(checkers_search::Book);

#[wasm_bindgen]
impl Book {
    #[wasm_bindgen(constructor)]
    pub fn new(file: Vec<u8>) -> Result<Self, JsError> {
        Ok(Self(checkers_search::Book::from_bytes(file)?))
    }
}

/// An engine. Nothing stops its searches but the end of the worker.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Engine(checkers_search::Engine);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &Setup) -> Result<Self, JsError> {
        let files: Vec<_> = setup.tables().iter().map(Bytes::to_vec).collect();
        let tables = (!files.is_empty()).then(|| Tablebase::from_bytes(files));
        if let Some(warning) = tables.iter().flat_map(Tablebase::warnings).next() {
            return Err(JsError::new(&warning.to_string()));
        }
        let options = Options::default()
            .strength(Strength::new(setup.strength()).unwrap_throw())
            .variety(setup.variety())
            .seed(setup.seed().map(|seed| seed as u64))
            .hash_mib(setup.hash().unwrap_or(Options::DEFAULT_HASH_MIB))
            .network(setup.network().map(|file| Network::from_bytes(&file)).transpose()?)
            .tablebase(tables)
            .timer(|| Duration::from_secs_f64(now() / 1000.0));
        Ok(Self(checkers_search::Engine::new(options)))
    }

    pub fn use_book(&mut self, book: &Book) {
        self.0.set_options(self.0.options().clone().book(book.0.clone()));
    }

    pub fn play(&mut self, question: &Question) -> Result<String, JsError> {
        let (game, limits) = question.read()?;
        Ok(self.search(question, &game, limits.for_play(&game)))
    }

    pub fn analyse(&mut self, question: &Question) -> Result<String, JsError> {
        let (game, limits) = question.read()?;
        Ok(self.search(question, &game, limits.analysis()))
    }

    pub fn review(&mut self, question: &Question) -> Result<String, JsError> {
        let (game, limits) = question.read()?;
        let mut review = Review::new(&game, limits);
        self.set_lines(question);
        while review.step(&mut self.0, &Stop::new()) {
            question.progress(|| review.summary());
        }
        Ok(to_json(review.summary()))
    }

    pub fn solve(&self, question: &Question) -> Result<String, JsError> {
        let (game, limits) = question.read()?;
        let solver = Solver::new(self.0.options().clone());
        let solution = solver.solve(&game, limits, &Stop::new(), |so_far| {
            let (result, time) = (so_far.answer(), so_far.elapsed().as_secs_f64());
            question
                .progress(|| json!({ "result": result, "nodes": so_far.nodes(), "time": time }));
        });
        Ok(to_json(solution.summary()))
    }

    fn search(&mut self, question: &Question, game: &Game, limits: Limits) -> String {
        self.set_lines(question);
        let report = self.0.search(game, limits, &Stop::new(), |report| {
            question.progress(|| report.summary());
        });
        to_json(report.summary())
    }

    fn set_lines(&mut self, question: &Question) {
        let lines = question.lines().map_or(1, |lines| lines as usize);
        self.0.set_options(self.0.options().clone().lines(lines));
    }
}

fn to_json(summary: impl Serialize) -> String {
    serde_json::to_string(&summary).unwrap_throw()
}
