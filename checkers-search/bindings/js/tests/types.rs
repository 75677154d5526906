//! `js/summaries.d.ts` is made from the search's own types. `WRITE_TYPES=1` makes it again.

use std::{collections::BTreeMap, env, fs};

use checkers_search::{Analysis, review::ReviewSummary, solve::Solved};
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/js/summaries.d.ts");

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        if T::output_path().is_some() {
            let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            self.0.insert(T::ident(&config), text);
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_packages_types_are_the_searchs() {
    let mut types = Declarations::default();
    types.visit::<Analysis>();
    types.visit::<ReviewSummary>();
    types.visit::<Solved>();

    let mut text = String::from("// Made by ../tests/types.rs.\n");
    let lines = types.0.values().flat_map(|declaration| declaration.lines());
    let mut is_example = false;
    for line in lines {
        // The examples are in Rust.
        let is_fence = line.contains("```");
        is_example ^= is_fence;
        if !is_example && !is_fence {
            text.extend([line.trim_end(), "\n"]);
        }
    }
    if env::var_os("WRITE_TYPES").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    let stored = fs::read_to_string(FILE).unwrap().replace('\r', "");
    assert!(stored == text, "{FILE} is out of date: run this test with WRITE_TYPES=1");
}
