//! The encoding of commands and replies. CheckerBoard uses Windows' ANSI code page, so that a
//! folder such as `C:\Users\José` does not arrive as UTF-8.

/// The text of these bytes.
#[cfg(not(windows))]
pub fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// The bytes of this text, with no terminator.
#[cfg(not(windows))]
pub fn encode(text: &str) -> Vec<u8> {
    text.into()
}

#[cfg(windows)]
pub use ansi::{decode, encode};

#[cfg(windows)]
#[allow(unsafe_code)]
mod ansi {
    use std::ptr::{null, null_mut};

    use windows_sys::Win32::Globalization::{CP_ACP, MultiByteToWideChar, WideCharToMultiByte};

    /// The most bytes that any code page needs for one UTF-16 unit.
    const BYTES_PER_UNIT: usize = 4;

    /// The text of these bytes.
    pub fn decode(bytes: &[u8]) -> String {
        let mut wide = vec![0; bytes.len()];
        let (from, to) = (length(bytes), length(&wide));
        // SAFETY: each pointer is valid for the length that follows it.
        let written =
            unsafe { MultiByteToWideChar(CP_ACP, 0, bytes.as_ptr(), from, wide.as_mut_ptr(), to) };
        String::from_utf16_lossy(&wide[..written as usize])
    }

    /// The bytes of this text, with no terminator.
    pub fn encode(text: &str) -> Vec<u8> {
        let wide: Vec<u16> = text.encode_utf16().collect();
        let mut bytes = vec![0; wide.len() * BYTES_PER_UNIT];
        let (from, to, out) = (length(&wide), length(&bytes), bytes.as_mut_ptr());
        // SAFETY: each pointer is valid for the length that follows it; the last two are optional.
        let written = unsafe {
            WideCharToMultiByte(CP_ACP, 0, wide.as_ptr(), from, out, to, null(), null_mut())
        };
        bytes.truncate(written as usize);
        bytes
    }

    fn length<T>(items: &[T]) -> i32 {
        items.len().try_into().unwrap_or(i32::MAX)
    }
}
