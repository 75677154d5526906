//! The calls by name, with the types that each takes and gives.

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::call::{Answer, Call, MAX_JSON_BYTES, Refusal};
#[cfg(feature = "typescript")]
use crate::typescript::{Signature, Typed};
use crate::{about, game, practise, review, think};

fn all() -> Vec<Route> {
    vec![
        Route::get("about", about::about),
        Route::get("ballots", game::ballots),
        Route::post("positions", game::positions),
        Route::post("explain", game::explain),
        Route::post("setup", game::set_up),
        #[cfg(feature = "book")]
        Route::post("book", crate::book::moves),
        Route::post("reply", think::reply),
        Route::post("analyze", think::analyze),
        Route::post("review", review::step),
        Route::post("exercise", practise::exercise),
        Route::post("attempt", practise::attempt),
        #[cfg(feature = "pdn")]
        Route::upload::<crate::pdn::File, _>("pdn/list", crate::pdn::list),
        #[cfg(feature = "pdn")]
        Route::upload::<crate::pdn::File, _>("pdn/open", crate::pdn::open),
        #[cfg(feature = "pdn")]
        Route::upload::<crate::pdn::Unsaved, _>("pdn/save", crate::pdn::save),
        #[cfg(feature = "tablebase")]
        Route::get("tables", crate::tables::state),
        #[cfg(feature = "tablebase")]
        Route::post("tables/moves", crate::endgame::moves),
        #[cfg(feature = "tablebase")]
        Route::post("tables/build", crate::tables::build),
    ]
}

/// With the feature `typescript`, a type that can be written in it.
#[cfg(not(feature = "typescript"))]
trait Typed: 'static {}
#[cfg(not(feature = "typescript"))]
impl<T: 'static> Typed for T {}

type Answerer = dyn Fn(&Call) -> Answer<String> + Send;

/// One of the calls.
pub struct Route {
    name: &'static str,
    max_bytes: usize,
    answer: Box<Answerer>,
    #[cfg(feature = "typescript")]
    signature: Signature,
}

impl Route {
    /// The call that the server has under `/api/NAME`.
    pub fn named(name: &str) -> Result<Self, Refusal> {
        all().into_iter().find(|route| route.name == name).ok_or_else(Refusal::no_such_route)
    }

    /// The most that its body may hold. With none, it is a GET.
    pub fn max_bytes(&self) -> usize {
        self.max_bytes
    }

    /// Its answer, as JSON.
    pub fn answer(&self, call: &Call) -> Result<String, Refusal> {
        if call.body.len() > self.max_bytes {
            return Err(Refusal::too_large(self.max_bytes));
        }
        (self.answer)(call)
    }

    fn get<A: Serialize + Typed>(name: &'static str, answer: fn(&Call) -> Answer<A>) -> Self {
        Self::new::<(), A>(name, 0, answer)
    }

    fn post<Q, A>(name: &'static str, answer: fn(&Call, Q) -> Answer<A>) -> Self
    where
        Q: DeserializeOwned + Typed,
        A: Serialize + Typed,
    {
        Self::new::<Q, A>(name, MAX_JSON_BYTES, move |call| answer(call, call.json()?))
    }

    /// A call that reads its large body by itself.
    #[cfg(feature = "pdn")]
    fn upload<Q: Typed, A: Serialize + Typed>(
        name: &'static str,
        answer: fn(&Call) -> Answer<A>,
    ) -> Self {
        Self::new::<Q, A>(name, crate::call::MAX_PDN_BYTES, answer)
    }

    #[cfg_attr(not(feature = "typescript"), expect(clippy::extra_unused_type_parameters))]
    fn new<Q: Typed, A: Serialize + Typed>(
        name: &'static str,
        max_bytes: usize,
        answer: impl Fn(&Call) -> Answer<A> + Send + 'static,
    ) -> Self {
        let as_json = move |call: &Call| {
            Ok(serde_json::to_string(&answer(call)?).expect("an answer's keys are all text"))
        };
        Self {
            name,
            max_bytes,
            answer: Box::new(as_json),
            #[cfg(feature = "typescript")]
            signature: Signature::of::<Q, A>(),
        }
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Route").field(&self.name).finish()
    }
}

/// Every call's request and answer, as a TypeScript module.
#[cfg(feature = "typescript")]
pub fn typescript() -> String {
    crate::typescript::module(all().into_iter().map(|route| (route.name, route.signature)))
}
