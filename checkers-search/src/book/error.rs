use std::io;

/// Room for some fifty million positions.
pub(super) const MOST_BYTES: u64 = 1 << 30;

/// Why a file is not a [`Book`](crate::Book) that this release can use.
///
/// ```
/// let error = checkers_search::Book::from_bytes(b"1. 11-15").unwrap_err();
/// assert_eq!(error.to_string(), "this is not an opening book of this engine");
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The file could not be read.
    #[error("the book cannot be read: {0}")]
    Read(io::Error),
    /// It is some other kind of file.
    #[error("this is not an opening book of this engine")]
    Foreign,
    /// It is larger than 1 GiB.
    #[error("a book may have at most {} GiB", MOST_BYTES >> 30)]
    TooLarge,
    /// It has this format, of another release.
    #[error("the book has format {0}, which this release cannot read")]
    Version(u32),
    /// It is cut short, or has been changed.
    #[error("the book is truncated or corrupt")]
    Damaged,
}
