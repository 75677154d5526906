//! Whole words to look for, whatever their order, case, accents or Unicode form.

use alloc::{format, string::String, vec::Vec};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

#[derive(Clone, Debug)]
pub(super) struct Phrase {
    /// Each is [`spaced`]. The parts of `1-0`, `O'Neil` or `1954.03.01` must stand together.
    terms: Vec<String>,
    /// What a value must be if the phrase has no word, as `?` has none.
    whole: String,
}

impl Phrase {
    pub(super) fn new(text: &str) -> Self {
        let is_figure = |c: char| c.is_ascii_digit();
        let mut terms = Vec::new();
        for term in text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';')) {
            // A full stop joins the figures of a date, but parts initials from a name.
            terms.extend(term.split(|c| c == '.' && !term.contains(is_figure)).map(spaced));
        }
        terms.retain(|term| !term.trim().is_empty());
        Self { terms, whole: text.trim().into() }
    }

    pub(super) fn is_in(&self, value: &str) -> bool {
        if self.terms.is_empty() {
            return value.trim() == self.whole;
        }
        let value = spaced(value);
        self.terms.iter().all(|term| value.contains(term))
    }
}

/// The words of a text in small, plain letters, with one space before and after each.
fn spaced(text: &str) -> String {
    let mut words = String::from(" ");
    for character in text.nfkd().flat_map(char::to_lowercase) {
        match character {
            // Accents, and the hyphen that does not show.
            '\u{300}'..='\u{36f}' | '\u{ad}' => {}
            // Unicode does not take these apart.
            'æ' => words += "ae",
            'œ' => words += "oe",
            'ß' => words += "ss",
            'þ' => words += "th",
            'đ' | 'ð' => words.push('d'),
            'ħ' => words.push('h'),
            'ı' => words.push('i'),
            'ł' => words.push('l'),
            'ø' => words.push('o'),
            'ς' => words.push('σ'),
            // Chinese and Japanese put no spaces between words, so one may end anywhere.
            '\u{3040}'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}' if character.is_alphabetic() => {
                let gap = if words.ends_with(' ') { "" } else { " " };
                words += &format!("{gap}{character} ");
            }
            _ if character.is_alphanumeric() || is_combining_mark(character) => {
                words.push(character);
            }
            _ if words.ends_with(' ') => {}
            _ => words.push(' '),
        }
    }
    if words.ends_with(' ') { words } else { words + " " }
}
