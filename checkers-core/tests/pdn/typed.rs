//! The files of `typed/`, each of one kind that people write, against its `index.tsv`.

use std::{fs, path::Path};

use crate::{assert_keeps_words, records};

#[test]
fn every_typed_file_is_read_rightly() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pdn/typed");
    let index = fs::read_to_string(folder.join("index.tsv")).unwrap();
    let rows: Vec<_> = index.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(rows.len() + 1, fs::read_dir(&folder).unwrap().count());
    for row in rows {
        let [file, plies, needed, _, last] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let text = fs::read_to_string(folder.join(file)).unwrap();
        let games = records(&text);
        let found: Vec<_> =
            games.iter().map(|game| game.main_line().steps().len().to_string()).collect();
        assert_eq!(found.join(","), plies, "{file}");
        let game = games.last().unwrap();
        assert!(last == "-" || game.main_line().end().to_string() == last, "{file}");
        assert!(needed != "say" || !game.warnings().is_empty(), "{file}");
        // PDN has other ways to write these.
        if !["king-after-square.pdn", "white-starts.pdn"].contains(&file) {
            assert_keeps_words(&text, &games);
        }
    }
}
