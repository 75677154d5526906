//! Why a probe has no answer.

use crate::{FileName, Wdl};

/// Why the tables have no answer.
///
/// ```
/// use checkers_tablebase::{Build, Unknown};
///
/// # let folder = tempfile::tempdir()?;
/// let tables = Build::new(&folder, 2)?.run(|_| {})?;
/// assert_eq!(tables.probe(&"B:WK32:BK1,K30".parse()?), Err(Unknown::TooManyPieces));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Unknown {
    /// The position is beyond the largest of these tables, in all or on one side.
    #[error("the endgame tables do not have so many pieces")]
    TooManyPieces,
    /// The position needs a file that is not there.
    #[error("the endgame table {0} is missing")]
    Missing(FileName),
    /// It needs a file that cannot be trusted. A [warning](crate::Tablebase::warnings) says why.
    #[error("the endgame table {0} is damaged")]
    Damaged(FileName),
    /// This is its result, but its table does not say in how many plies.
    #[error("it is a {0}, but the endgame tables do not have its length")]
    NoDistance(Wdl),
}

impl Unknown {
    /// The same for the position before the move.
    pub(crate) fn backed_up(self) -> Self {
        if let Self::NoDistance(wdl) = self { Self::NoDistance(wdl.reversed()) } else { self }
    }
}
