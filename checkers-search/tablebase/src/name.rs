//! The kinds of file, and what each is called.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use crate::material::Ending;

/// The later kinds have extensions of their own, so that releases that cannot read them pass them by.
const EXTENSIONS: [&str; 3] = ["ctb", "ctb5", "ctb40"];

/// What a file holds about its ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Distances,
    Results,
    /// The results under the forty-move rule.
    Rule,
}

/// The name of a table's file. It displays as `2m1k-0m2k.ctb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileName {
    pub(crate) ending: Ending,
    pub(crate) kind: Kind,
}

impl FileName {
    /// The format's number, which is in the file's header.
    pub(crate) fn version(self) -> u32 {
        match self.kind {
            Kind::Distances => 1,
            Kind::Results if self.ending.per_side() <= 4 => 2,
            Kind::Results => 3,
            Kind::Rule => 4,
        }
    }

    pub(crate) fn in_folder(self, folder: &Path) -> PathBuf {
        folder.join(self.to_string())
    }
}

impl Kind {
    pub fn of(self, ending: Ending) -> FileName {
        FileName { ending, kind: self }
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.ending, EXTENSIONS[self.version().saturating_sub(2) as usize])
    }
}

/// Whether a path has the extension of a table.
pub fn is_table(path: &Path) -> bool {
    path.extension().is_some_and(|own| EXTENSIONS.iter().any(|&extension| own == extension))
}
