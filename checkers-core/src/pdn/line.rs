use alloc::{string::String, vec::Vec};

use super::words;
use crate::{Game, IllegalMove, Move, PdnMove, Position};

/// Legal moves from a position, with what was written about them: a game's main line, or a
/// variation.
///
/// ```
/// use checkers_core::{Position, pdn::{Line, Note}};
///
/// let mut line = Line::new(Position::START);
/// line.play(line.end().legal_moves()[0])?;
/// line.add(Note::Comment("A start".into()));
/// assert_eq!(line.steps()[0].comments().next(), Some("A start"));
/// # Ok::<(), checkers_core::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Position,
    /// The plies of the forty-move rule that had passed before the start.
    quiet_plies: u16,
    end: Position,
    intro: Vec<Note>,
    steps: Vec<Step>,
}

/// One move of a [`Line`], and what follows it up to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    before: Position,
    played: Move,
    mark: String,
    notes: Vec<Note>,
}

/// Whatever can stand between two moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The text between `{` and `}`. PDN cannot escape a `}`, so it is written as `)`.
    Comment(String),
    /// The text of a `%` line, which most programs skip.
    Remark(String),
    /// A numeric annotation glyph, such as `$7` for a forced move.
    Nag(u16),
    /// What could have been played in place of the move before.
    Variation(Line),
    /// A new position, from which the line goes on.
    Setup(Position),
}

impl Line {
    /// A line with no moves yet.
    pub const fn new(start: Position) -> Self {
        Self { start, quiet_plies: 0, end: start, intro: Vec::new(), steps: Vec::new() }
    }

    /// The position that it starts from.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The position that it reaches.
    pub const fn end(&self) -> Position {
        self.end
    }

    /// The notes before the first move.
    pub fn intro(&self) -> &[Note] {
        &self.intro
    }

    /// The comments before the first move, trimmed.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        comments(&self.intro)
    }

    /// Replaces the comments before the first move with this one, or with none if it is empty.
    pub fn set_comment(&mut self, text: &str) {
        set_comment(&mut self.intro, text);
    }

    /// The moves, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position before each move, and then the last one.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.steps.iter().map(Step::before).chain([self.end])
    }

    /// The moves, for marking and commenting on.
    pub fn steps_mut(&mut self) -> &mut [Step] {
        &mut self.steps
    }

    /// Plays a move at the end.
    ///
    /// # Errors
    ///
    /// If the move is not legal there.
    pub fn play(&mut self, m: Move) -> Result<(), IllegalMove> {
        self.end.play(m).map(|_| self.push(m))
    }

    /// Adds a note at the end.
    pub fn add(&mut self, note: Note) {
        if let Note::Setup(position) = note {
            self.end = position;
        }
        self.steps.last_mut().map_or(&mut self.intro, |step| &mut step.notes).push(note);
    }

    /// Keeps only the notes for which `keep` is true, asking in order. Set-up positions stay.
    pub fn retain_notes(&mut self, mut keep: impl FnMut(&Note) -> bool) {
        let after_moves = self.steps.iter_mut().map(|step| &mut step.notes);
        for notes in core::iter::once(&mut self.intro).chain(after_moves) {
            notes.retain(|note| matches!(note, Note::Setup(_)) || keep(note));
        }
    }

    /// The game up to just before step number `plies`, counting from 0, or the whole game if
    /// there is no such step. It starts at the last [`Note::Setup`] on the way, if there is one.
    ///
    /// ```
    /// let record = checkers_core::pdn::read(b"1. 11-15 23-19 2. 8-11 *").next().unwrap()?;
    /// assert_eq!(record.main_line().game_before(2).moves().len(), 2);
    /// # Ok::<(), checkers_core::pdn::Error>(())
    /// ```
    pub fn game_before(&self, plies: usize) -> Game {
        let mut game = self.unplayed();
        for step in self.steps.iter().take(plies) {
            if game.position() != step.before {
                game = Game::from_position(step.before);
            }
            let played = game.play(step.played);
            debug_assert!(played.is_ok(), "a step holds a legal move");
        }
        let reached = self.steps.get(plies).map_or(self.end, Step::before);
        if game.position() == reached { game } else { Game::from_position(reached) }
    }

    /// The game at its start.
    pub(super) fn unplayed(&self) -> Game {
        Game::with_quiet_plies(self.start, self.quiet_plies)
    }

    /// The position to which a variation added now would be an alternative.
    pub(super) fn branch(&self) -> Position {
        self.steps.last().map_or(self.end, Step::before)
    }

    pub(super) fn reserve(&mut self, steps: usize) {
        self.steps.reserve(steps);
    }

    /// Plays a move that is known to be legal.
    pub(super) fn push(&mut self, played: Move) {
        self.steps.push(Step { before: self.end, played, mark: String::new(), notes: Vec::new() });
        self.end = self.end.play_unchecked(played);
    }
}

impl From<&Game> for Line {
    fn from(game: &Game) -> Self {
        let mut line = Self { quiet_plies: game.start_quiet_plies(), ..Self::new(game.start()) };
        game.moves().iter().for_each(|&m| line.push(m));
        line
    }
}

impl Step {
    /// The position in which the move was played.
    pub const fn before(&self) -> Position {
        self.before
    }

    /// The position that the move leads to.
    pub fn after(&self) -> Position {
        self.before.play_unchecked(self.played)
    }

    /// The move.
    pub const fn played(&self) -> Move {
        self.played
    }

    /// The move as PDN writes it.
    pub fn notation(&self) -> PdnMove {
        self.before.notation(self.played)
    }

    /// The move's mark, such as `!`, `??` or `(?)`. It is empty if there is none.
    pub fn mark(&self) -> &str {
        &self.mark
    }

    /// Replaces the mark. Of a text that is not a mark, only the `!` and `?` are kept.
    pub fn set_mark(&mut self, mark: &str) {
        self.mark = if words::mark(mark) == Some(mark.len()) {
            mark.into()
        } else {
            mark.matches(['!', '?']).collect()
        };
    }

    /// The notes after the move, in order.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The comments after the move, trimmed.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        comments(&self.notes)
    }

    /// The lines that could have been played instead.
    pub fn variations(&self) -> impl Iterator<Item = &Line> {
        self.notes.iter().filter_map(|note| match note {
            Note::Variation(line) => Some(line),
            _ => None,
        })
    }

    /// The same lines, for changing.
    pub fn variations_mut(&mut self) -> impl Iterator<Item = &mut Line> {
        self.notes.iter_mut().filter_map(|note| match note {
            Note::Variation(line) => Some(line),
            _ => None,
        })
    }

    /// Replaces the move's comments with this one, or with none if it is empty.
    ///
    /// ```
    /// let mut record = checkers_core::pdn::parse("1. 11-15 {a} (1. 9-14 {b}) {c}").next().unwrap()?;
    /// let step = &mut record.main_line_mut().steps_mut()[0];
    /// step.set_comment("d");
    /// step.variations_mut().for_each(|line| line.steps_mut()[0].set_comment(""));
    /// assert!(record.to_string().ends_with("1. 11-15 {d} (1. 9-14) *\n"));
    /// # Ok::<(), checkers_core::pdn::Error>(())
    /// ```
    pub fn set_comment(&mut self, text: &str) {
        set_comment(&mut self.notes, text);
    }

    /// Adds a comment after the move's other notes.
    pub fn add_comment(&mut self, text: impl Into<String>) {
        self.notes.push(Note::Comment(text.into()));
    }

    /// Adds a line that could have been played instead. It should start from [`Self::before`];
    /// one that does not is written with a set-up position.
    pub fn add_variation(&mut self, line: Line) {
        self.notes.push(Note::Variation(line));
    }

    pub(super) fn extend_mark(&mut self, more: &str) {
        if self.mark.is_empty() {
            self.mark.push_str(more);
        } else {
            if self.mark.starts_with('(') {
                self.mark.retain(|c| !matches!(c, '(' | ')'));
            }
            self.mark.push_str(more.trim_matches(['(', ')']));
        }
    }
}

/// It goes after the glyphs, and before any variation.
fn set_comment(notes: &mut Vec<Note>, text: &str) {
    notes.retain(|note| !matches!(note, Note::Comment(_)));
    if !text.is_empty() {
        let glyphs = notes.iter().take_while(|note| matches!(note, Note::Nag(_))).count();
        notes.insert(glyphs, Note::Comment(text.into()));
    }
}

fn comments(notes: &[Note]) -> impl Iterator<Item = &str> {
    notes.iter().filter_map(|note| match note {
        Note::Comment(text) => Some(text.trim()),
        _ => None,
    })
}
