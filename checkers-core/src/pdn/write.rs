//! Writes PDN 3.0.

use alloc::string::String;
use core::fmt::{self, Write};

use super::{Line, Note, Record, Step};
use crate::{Color, Position};

/// Lines are broken between moves to fit this many columns.
const WIDTH: usize = 80;

/// The game as PDN 3.0, ending with `*` and a new line.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.heading {
            writeln!(f, "%{line}")?;
        }
        for (name, value) in self.tags() {
            // A last backslash would escape the closing quote.
            let guard = if value.ends_with('\\') { " " } else { "" };
            writeln!(f, "[{name} \"{}{guard}\"]", value.replace('"', "\\\""))?;
        }
        for (name, value) in self.derived_tags() {
            writeln!(f, "[{name} \"{value}\"]")?;
        }
        writeln!(f)?;

        let mut page = Page { out: f, column: 0, word: String::new(), is_open: false };
        page.line(&self.main_line, Cursor { position: self.main_line.start(), number: 1 })?;
        page.word(format_args!("*"))?;
        page.flush()?;
        writeln!(f)
    }
}

/// Where a reader of the text so far would stand.
#[derive(Clone, Copy)]
struct Cursor {
    position: Position,
    number: usize,
}

struct Page<'a, W> {
    out: &'a mut W,
    column: usize,
    /// The last word, held back until it is known what sticks to it.
    word: String,
    /// Whether that word is a bracket, to which the next one sticks.
    is_open: bool,
}

impl<W: Write> Page<'_, W> {
    fn line(&mut self, line: &Line, mut cursor: Cursor) -> fmt::Result {
        self.go_to(line.start(), &mut cursor)?;
        self.notes(line.intro(), None, &mut cursor)?;
        for (index, step) in line.steps().iter().enumerate() {
            self.go_to(step.before(), &mut cursor)?;
            let branch = cursor;
            self.step(step, cursor.number, index == 0)?;
            cursor.number += usize::from(step.before().turn() == Color::White);
            cursor.position = step.after();
            self.notes(step.notes(), Some(branch), &mut cursor)?;
        }
        self.go_to(line.end(), &mut cursor)
    }

    /// White's move has a number only at the start of a line: pydraughts misreads a repeated one.
    fn step(&mut self, step: &Step, number: usize, is_first: bool) -> fmt::Result {
        let (written, mark) = (step.notation(), step.mark());
        match step.before().turn() {
            Color::Black => self.word(format_args!("{number}. {written}{mark}")),
            Color::White if is_first => self.word(format_args!("{number}... {written}{mark}")),
            Color::White => self.word(format_args!("{written}{mark}")),
        }
    }

    fn notes(
        &mut self,
        notes: &[Note],
        branch: Option<Cursor>,
        cursor: &mut Cursor,
    ) -> fmt::Result {
        notes.iter().try_for_each(|note| match note {
            Note::Comment(text) => self.comment(text),
            Note::Remark(text) => self.remark(text),
            Note::Nag(number) => self.word(format_args!("${number}")),
            Note::Variation(line) => self.variation(line, branch.unwrap_or(*cursor)),
            Note::Setup(position) => self.set_up(*position, cursor),
        })
    }

    fn variation(&mut self, line: &Line, cursor: Cursor) -> fmt::Result {
        self.word(format_args!("("))?;
        self.is_open = true;
        self.line(line, cursor)?;
        // The grammar has no empty variation, and to it a `%` line is nothing.
        if line.steps().is_empty()
            && line.intro().iter().all(|note| matches!(note, Note::Remark(_)))
        {
            self.comment("")?;
        }
        self.word.write_char(')')
    }

    fn comment(&mut self, text: &str) -> fmt::Result {
        // A `{` after something like a tag would be read as the sign of a comment left open.
        let has_braces = text.contains('}') || text.contains('[') && text.contains('{');
        if has_braces || text.contains('\r') {
            let text = text.replace('{', "(").replace('}', ")");
            return self.comment(&text.replace("\r\n", "\n").replace('\r', "\n"));
        }
        self.word(format_args!("{{{text}}}"))
    }

    fn remark(&mut self, text: &str) -> fmt::Result {
        self.flush()?;
        if core::mem::take(&mut self.column) > 0 {
            writeln!(self.out)?;
        }
        text.split(['\n', '\r']).try_for_each(|line| writeln!(self.out, "%{}", line.trim_end()))
    }

    fn go_to(&mut self, position: Position, cursor: &mut Cursor) -> fmt::Result {
        if position == cursor.position { Ok(()) } else { self.set_up(position, cursor) }
    }

    fn set_up(&mut self, position: Position, cursor: &mut Cursor) -> fmt::Result {
        cursor.position = position;
        self.word(format_args!("/FEN \"{position}\"/"))
    }

    fn word(&mut self, word: fmt::Arguments<'_>) -> fmt::Result {
        if !core::mem::take(&mut self.is_open) {
            self.flush()?;
        }
        self.word.write_fmt(word)
    }

    fn flush(&mut self) -> fmt::Result {
        if self.word.is_empty() {
            return Ok(());
        }
        // An accent that is written apart from its letter takes no column.
        let is_wide = |c: &char| !matches!(c, '\u{300}'..='\u{36f}');
        let width =
            |line: Option<&str>| line.map_or(0, |line| line.chars().filter(is_wide).count());
        if self.column > 0 {
            let fits = self.column + 1 + width(self.word.split('\n').next()) <= WIDTH;
            self.out.write_char(if fits { ' ' } else { '\n' })?;
            self.column = if fits && !self.word.contains('\n') { self.column + 1 } else { 0 };
        }
        self.column += width(self.word.rsplit('\n').next());
        self.out.write_str(&self.word)?;
        self.word.clear();
        Ok(())
    }
}
