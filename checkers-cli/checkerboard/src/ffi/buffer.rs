//! Writing text into the host's buffers, which it may be reading at that moment.

use std::sync::atomic::{AtomicU8, Ordering::Release};

use checkers_checkerboard_abi::code_page;

/// Writes as much of the text as fits, cut between characters and terminated at every moment.
pub fn write(buffer: &[AtomicU8], text: &str) {
    let mut kept: String = text.chars().take(buffer.len()).collect();
    let mut bytes = code_page::encode(&kept);
    while bytes.len() >= buffer.len() && kept.pop().is_some() {
        bytes = code_page::encode(&kept);
    }
    // The new terminator goes in before the old one is overwritten.
    buffer[bytes.len()].store(0, Release);
    for (cell, byte) in buffer.iter().zip(bytes) {
        cell.store(byte, Release);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(text: &str) -> [u8; 4] {
        let buffer = [b'#'; 4].map(AtomicU8::new);
        write(&buffer, text);
        buffer.map(AtomicU8::into_inner)
    }

    #[test]
    fn text_is_cut_to_fit_between_characters() {
        assert_eq!(&written(""), b"\0###");
        assert_eq!(&written("abc"), b"abc\0");
        assert_eq!(&written("abcd"), b"abc\0");
        // On Windows the code page decides how long `é` is.
        #[cfg(not(windows))]
        assert_eq!(&written("abé"), b"ab\0#");
    }
}
