//! The bytes of a user's file as text, in whichever encoding it was saved.
//!
//! ```
//! use checkers_core::text;
//!
//! let bytes = b"[Black \"\xc8\xe2\xe0\xed\xee\xe2\"]";
//! assert_eq!(text::decode(bytes), "[Black \"Иванов\"]");
//! assert_eq!(text::encoding(bytes).name(), "windows-1251");
//! ```

use alloc::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::Encoding;

/// The most bytes that `read` takes.
pub const MAX_BYTES: usize = 1 << 30;

/// The encoding that a byte-order mark names, or else the likeliest one, as a browser finds it.
pub fn encoding(bytes: &[u8]) -> &'static Encoding {
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // The detector is slow, and learns nothing from a line of ASCII.
        for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
            detector.feed(line, false);
        }
        detector.feed(&[], true);
        // As for a British site: a few accents are CheckerBoard's Windows-1252, not a neighbour's.
        detector.guess(Some(b"uk"), Utf8Detection::Allow)
    };
    Encoding::for_bom(bytes).map_or_else(guess, |(encoding, _)| encoding)
}

/// The text of these bytes. What their [`encoding`] does not allow becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding(bytes).decode(bytes).0
}

/// The whole text of a stream, and its encoding. That is found from the bytes, unless it is `named`.
///
/// # Errors
///
/// If the stream fails, or is longer than [`MAX_BYTES`].
#[cfg(feature = "std")]
pub fn read(
    source: impl std::io::Read,
    named: Option<&'static Encoding>,
) -> std::io::Result<(alloc::string::String, &'static Encoding)> {
    use std::io::{Error, ErrorKind, Read};

    let mut bytes = alloc::vec::Vec::new();
    if source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
        let message = alloc::format!("the file is too large: the limit is {} GiB", MAX_BYTES >> 30);
        return Err(Error::new(ErrorKind::FileTooLarge, message));
    }
    let (text, encoding, _) = named.unwrap_or_else(|| encoding(&bytes)).decode(&bytes);
    let text = match text {
        Cow::Owned(text) => text,
        // The text is the end of the bytes, so a large file need not be held twice.
        Cow::Borrowed(text) => {
            let start = bytes.len() - text.len();
            bytes.drain(..start);
            alloc::string::String::from_utf8(bytes).map_err(Error::other)?
        }
    };
    Ok((text, encoding))
}
