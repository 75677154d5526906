use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::result::Written;
use super::{GameResult, Line, Warning, tags};
use crate::{Color, Game};

/// One game of a PDN file: its tags, its result and its moves. It displays as PDN 3.0, and two
/// records are equal if they differ only in their warnings.
///
/// ```
/// use checkers_core::{Color, pdn::{self, GameResult}};
///
/// let record = pdn::read(b"[P1 \"Ann\"] 1. c3-d4 1-0").next().unwrap()?;
/// assert_eq!(record.tag("Black"), Some("Ann"));
/// assert_eq!(record.result(), GameResult::Won(Color::Black));
/// assert!(record.to_string().ends_with("1. 11-15 *\n"));
/// # Ok::<(), pdn::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Record {
    pub(super) heading: Vec<String>,
    pub(super) tags: Vec<(String, String)>,
    pub(super) result: GameResult,
    pub(super) main_line: Line,
    pub(super) warnings: Vec<Warning>,
}

impl Record {
    /// A record of these moves, with no tags and an unknown result.
    pub const fn new(main_line: Line) -> Self {
        let result = GameResult::Unknown;
        Self { heading: Vec::new(), tags: Vec::new(), result, main_line, warnings: Vec::new() }
    }

    /// The titles and `%` lines above the tags.
    pub fn heading(&self) -> impl Iterator<Item = &str> {
        self.heading.iter().map(|line| line.trim())
    }

    /// The names and values of the tags, in order. `GameType`, `SetUp`, `FEN` and a `Result` that
    /// was understood are not among them: see [`Self::main_line`] and [`Self::result`].
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of one of the [`Self::tags`], whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The tags that follow from the result and the moves, as they are written.
    pub(super) fn derived_tags(&self) -> impl Iterator<Item = (&'static str, String)> {
        let result = self.tag("Result").is_none().then(|| ("Result", self.result.to_string()));
        let start = Some(self.main_line.unplayed()).filter(|start| *start != Game::new());
        let set_up = start.map(|start| [("SetUp", "1".into()), ("FEN", start.start_fen())]);
        result.into_iter().chain([("GameType", "21".into())]).chain(set_up.into_iter().flatten())
    }

    /// Adds a tag, or replaces its value. A name that PDN forbids is mended, and a line break
    /// becomes a space. `GameType`, `SetUp` and `FEN` follow from the moves, and are ignored.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let name = tags::clean_name(name);
        if name == "Result" {
            if let Some(written) = Written::from_tag(value) {
                return self.set_result(written.meaning(Color::Black));
            }
            self.result = GameResult::Unknown;
        }
        if !tags::DERIVED.contains(&&*name) {
            tags::put(&mut self.tags, name, value.replace(['\n', '\r'], " "));
        }
    }

    /// Removes a tag, whatever the case of its name. Without `Result`, the result is unknown.
    pub fn remove_tag(&mut self, name: &str) {
        let name = tags::clean_name(name);
        self.tags.retain(|(known, _)| !known.eq_ignore_ascii_case(&name));
        if name == "Result" {
            self.result = GameResult::Unknown;
        }
    }

    /// The result, as the record gives it.
    pub const fn result(&self) -> GameResult {
        self.result
    }

    /// Replaces the result.
    pub fn set_result(&mut self, result: GameResult) {
        self.tags.retain(|(name, _)| name != "Result");
        self.result = result;
    }

    /// The moves that were played, with their comments and variations.
    pub const fn main_line(&self) -> &Line {
        &self.main_line
    }

    /// The main line, for adding to.
    pub const fn main_line_mut(&mut self) -> &mut Line {
        &mut self.main_line
    }

    /// The main line as a game that can be played on.
    pub fn to_game(&self) -> Game {
        self.main_line.game_before(usize::MAX)
    }

    /// What the reader had to guess. Each text that could have been read otherwise has a warning;
    /// of the other kinds there is at most one each.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

/// The game's moves, and its result if it is over.
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let result = game.outcome().map_or(GameResult::Unknown, |outcome| {
            outcome.winner().map_or(GameResult::Drawn, GameResult::Won)
        });
        Self { result, ..Self::new(game.into()) }
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.heading == other.heading
            && self.tags == other.tags
            && self.result == other.result
            && self.main_line == other.main_line
    }
}
