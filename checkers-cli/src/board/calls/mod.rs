//! The page's calls, from bytes to JSON. Each brings its whole game, so none is held here.
//!
//! The server answers them under `/api`, and `checkers-cli/wasm` compiles this same module for the
//! static page, so nothing in it may need a socket or a thread.

#[cfg(feature = "book")]
mod book;
mod call;
mod describe;
mod engines;
mod game;
mod line;
#[cfg(feature = "pdn")]
mod pdn;
mod review;
mod think;
mod words;

use checkers_search::Strength;
use serde_json::json;

pub use self::call::{Answer, Call, Refusal, Route};
pub use self::engines::Engines;

pub const MAX_JSON_BYTES: usize = 256 << 10;
const MAX_PDN_BYTES: usize = 16 << 20;

pub fn route(name: &str) -> Option<Route> {
    let post = |answer| Route::post(MAX_JSON_BYTES, answer);
    Some(match name {
        "about" => Route::get(about),
        "ballots" => Route::get(game::ballots),
        "game" => post(game::whole),
        "positions" => post(game::positions),
        "explain" => post(game::explain),
        "setup" => post(game::set_up),
        #[cfg(feature = "book")]
        "book" => post(book::moves),
        "reply" => post(think::reply),
        "analyze" => post(think::analyze),
        "review" => post(review::step),
        #[cfg(feature = "pdn")]
        "pdn/list" => Route::post(MAX_PDN_BYTES, pdn::list),
        #[cfg(feature = "pdn")]
        "pdn/open" => Route::post(MAX_PDN_BYTES, pdn::open),
        #[cfg(feature = "pdn")]
        "pdn/save" => Route::post(MAX_PDN_BYTES, pdn::save),
        #[cfg(feature = "pdn")]
        "pdn/read" => Route::post(MAX_PDN_BYTES, pdn::read),
        #[cfg(feature = "pdn")]
        "pdn/write" => post(pdn::write),
        _ => return None,
    })
}

fn about(call: &Call) -> Answer {
    Ok(json!({
        "pdn": cfg!(feature = "pdn"),
        "book": cfg!(feature = "book"),
        "maxPdnBytes": MAX_PDN_BYTES,
        "tables": call.engines.can_have_tables(),
        "strengths": Strength::MAX.get(),
        // The step of the ladder that is nearest to each named level.
        "levels": { "easy": 1, "medium": 5, "hard": 10, "expert": Strength::MAX.get() },
    }))
}
