//! The routes under `/api`. Each request brings its whole game, so the server holds none.

use checkers_search::Stop;
use hyper::{Method, Uri};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::engines::Engines;
use super::refusal::Refusal;
use super::{game, think};

const MAX_JSON_BYTES: usize = 256 << 10;
const MAX_PDN_BYTES: usize = 16 << 20;

/// What a route answers with.
pub type Answer = Result<Value, Refusal>;

/// A request that has been admitted and read.
pub struct Call<'a> {
    #[cfg_attr(not(feature = "pdn"), expect(dead_code))]
    pub uri: &'a Uri,
    pub body: &'a [u8],
    pub engines: &'a Engines,
    /// Set when the client has stopped waiting.
    pub stop: Stop,
}

impl Call<'_> {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        serde_json::from_slice(self.body)
            .map_err(|error| Refusal::bad(format!("The request is malformed: {error}.")))
    }
}

pub struct Route {
    pub method: Method,
    pub max_bytes: usize,
    pub answer: fn(&Call) -> Answer,
}

pub fn route(path: &str) -> Option<Route> {
    let post = |max_bytes, answer| Route { method: Method::POST, max_bytes, answer };
    Some(match path.strip_prefix("/api/")? {
        "about" => Route { method: Method::GET, max_bytes: 0, answer: about },
        "game" => post(MAX_JSON_BYTES, game::describe),
        "explain" => post(MAX_JSON_BYTES, game::explain),
        "reply" => post(MAX_JSON_BYTES, think::reply),
        "analyze" => post(MAX_JSON_BYTES, think::analyze),
        #[cfg(feature = "pdn")]
        "pdn/list" => post(MAX_PDN_BYTES, super::pdn::list),
        #[cfg(feature = "pdn")]
        "pdn/read" => post(MAX_PDN_BYTES, super::pdn::read),
        #[cfg(feature = "pdn")]
        "pdn/write" => post(MAX_JSON_BYTES, super::pdn::write),
        _ => return None,
    })
}

fn about(_: &Call) -> Answer {
    Ok(json!({ "pdn": cfg!(feature = "pdn"), "maxPdnBytes": MAX_PDN_BYTES }))
}
