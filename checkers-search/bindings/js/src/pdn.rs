//! Reading PDN, for `pdn.js`.

use checkers_core::{
    pdn::{self, Record},
    text,
};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The games of a file that are still to be read.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Games(pdn::Games<'static>);

#[wasm_bindgen]
impl Games {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Self {
        Self(pdn::parse(text::decode(file).into_owned()))
    }

    /// The next game as JSON, or what is wrong with it.
    pub fn read(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.0.next().transpose()?.map(|record| describe(&record)))
    }
}

fn describe(record: &Record) -> String {
    let mut game = json!(record.to_game());
    game["tags"] = json!(record.tags().collect::<Vec<_>>());
    game["result"] = record.result().to_string().into();
    game["warnings"] = record.warnings().iter().map(ToString::to_string).collect();
    game["pdn"] = record.to_string().into();
    game.to_string()
}
