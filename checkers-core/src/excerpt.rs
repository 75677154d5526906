use alloc::string::String;

/// The start of a text, short enough for a message. It adds only ASCII, which any Hub client reads.
pub fn excerpt(text: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    let cut = text.char_indices().nth(MOST_CHARACTERS);
    cut.map_or_else(|| text.into(), |(end, _)| String::from(&text[..end]) + "...")
}
