//! Probing the user's endgame tables, or four-piece ones if there are none to read.

use checkers_search::{Tablebase, tablebase::Build};
use criterion::Criterion;

use crate::{bench_each, sample};

pub fn probing(c: &mut Criterion) {
    let spare = tempfile::tempdir().expect("there is a temporary folder");
    let users = Tablebase::open_default().ok().flatten();
    let tables = users.filter(|tables| tables.max_pieces() >= 4).unwrap_or_else(|| {
        Build::new(&spare, 4).and_then(|build| build.run(|_| {})).expect("the tables are built")
    });
    let of = |pieces| sample(|position| position.occupied().len() == pieces);
    let positions = of(tables.distance_pieces());
    bench_each(c, "tablebase/distance", &positions, |position| tables.probe(position));
    bench_each(c, "tablebase/result", &positions, |at| tables.probe_wdl(at));
    if tables.max_pieces() > tables.distance_pieces() {
        bench_each(c, "tablebase/wdl", &of(tables.max_pieces()), |at| tables.probe_wdl(at));
    }
}
