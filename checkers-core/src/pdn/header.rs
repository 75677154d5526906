//! Tells one game's tags from the next one's. A problem may have no moves and no result, and a
//! game may repeat a tag, so it takes more than a repeated tag to begin another game.

use super::tags;
use super::token::{Gap, Kind, Token};

/// The tags seen so far. A place in it is the first token of a tag's heading, if it has one.
#[derive(Default)]
pub(super) struct Header<'t> {
    first_name: Option<&'t str>,
    /// The last tag that repeated the first one's name.
    repeat: Option<usize>,
    fen: Option<(usize, &'t str)>,
    has_bare_fen: bool,
    /// The last tag after a blank line, and how many such tags there were.
    paragraph: Option<usize>,
    paragraphs: usize,
}

impl<'t> Header<'t> {
    pub(super) fn is_empty(&self) -> bool {
        self.first_name.is_none()
    }

    /// Takes in the last token, a tag or a FEN whose heading begins at `place`. Returns where a
    /// second header began, once it is clear that there is one.
    pub(super) fn add(&mut self, text: &'t str, tokens: &[Token], place: usize) -> Option<usize> {
        let (token, before) = tokens.split_last()?;
        let tag = tags::of_token(token, text)?;
        let is_tag = |token: &Token| matches!(token.kind, Kind::Tag | Kind::Fen);
        let since_tag = before.iter().rev().take_while(|token| !is_tag(token));
        let is_apart = since_tag.chain([token]).any(|token| token.gap == Gap::BlankLine);
        let is_bare = token.kind == Kind::Fen;
        let differs = self.fen.is_some_and(|(_, earlier)| earlier != tag.value);
        if self.has_bare_fen && (is_bare || is_apart) || is_bare && differs {
            let since_fen = self.repeat.filter(|&tag| self.fen.is_some_and(|(fen, _)| tag > fen));
            return since_fen.or(Some(place));
        }
        self.has_bare_fen |= is_bare;

        if let Some(first_name) = self.first_name.filter(|_| !is_bare) {
            if is_apart {
                self.paragraph = Some(place);
                self.paragraphs += 1;
            }
            if tag.name.eq_ignore_ascii_case(first_name) {
                self.repeat = Some(place);
                // More than one blank line among the tags is only double spacing.
                if self.paragraphs == 1 {
                    return self.paragraph;
                }
            }
        }
        self.first_name.get_or_insert(tag.name);
        if tag.name.eq_ignore_ascii_case("FEN") && !tag.value.is_empty() {
            let (earlier, _) = self.fen.replace((before.len(), tag.value))?;
            let headed = Some(place).filter(|&place| place < before.len());
            let starts = [self.repeat, self.paragraph, headed];
            return starts.into_iter().flatten().find(|&start| start > earlier && differs);
        }
        None
    }
}
