//! A record as a tree, with all that is written in it.

use std::collections::VecDeque;

use checkers_core::pdn::{Line, Note};
use checkers_core::{Game, Position};
use serde::Serialize;

use super::file;
use super::step::{self, MAX_STEPS, Step};
use crate::call::{Answer, Call, Refusal};
use crate::{describe, line, words};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Opened {
    source: Caption,
    /// As PDN writes it.
    result: String,
    steps: Vec<Step>,
    /// How many steps the main line has after the start. Any that follow them are variations.
    played: usize,
    /// Why the game stops short.
    fault: Option<String>,
    /// What the reader had to guess.
    guesses: Vec<String>,
}

/// What a game is called.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Caption {
    title: String,
    /// The event and the date.
    about: String,
    /// The player's name, which may be empty.
    dark: String,
    light: String,
    tags: Vec<(String, String)>,
}

/// The game that `?game=N` picks from a file. A faulty one opens as far as it goes.
pub fn open(call: &Call) -> Answer<Opened> {
    let game = file::picked(call)?;
    let (record, fault) = match &game {
        Ok(record) => (record, None),
        Err(error) => {
            let fault = file::fault(error);
            (file::partial(error).ok_or_else(|| Refusal::bad(&fault))?, Some(fault))
        }
    };
    if record.main_line().steps().len() > line::MAX_PLIES {
        return Err(line::too_long());
    }
    let (mut steps, end) = Tree::of(record.main_line());
    if steps.len() > MAX_STEPS {
        return Err(Refusal::bad(step::too_many()));
    }
    steps[0].remarks.splice(..0, record.heading().map(String::from));
    if let Some(fault) = &fault {
        append(&mut steps[end].comment, &format!("The file has a fault after this. {fault}"));
    }
    let player = |tag| file::known_tag(record, tag).unwrap_or_default().to_owned();
    let source = Caption {
        title: file::title(Some(record)),
        about: file::about(record, false),
        dark: player("Black"),
        light: player("White"),
        tags: record.tags().map(|(name, value)| (name.to_string(), value.to_string())).collect(),
    };
    let guesses = record.warnings().iter().map(|warning| {
        format!("Line {}: {}.", warning.line(), words::with_sides(warning.oddity()))
    });
    Ok(Opened {
        source,
        result: record.result().to_string(),
        steps,
        played: end,
        fault,
        guesses: guesses.collect(),
    })
}

struct Tree<'a> {
    steps: Vec<Step>,
    /// The position after each step.
    positions: Vec<Position>,
    /// Variations wait for the end of their line, so that its own moves are the first children.
    /// Each has the step that it branches from, and the one that it is written after.
    waiting: VecDeque<(&'a Line, [usize; 2])>,
}

impl<'a> Tree<'a> {
    /// The steps, and the index of the main line's last.
    fn of(main: &'a Line) -> (Vec<Step>, usize) {
        // Only the game has the count of quiet moves, and it begins later if a set-up comes first.
        let game = Some(main.game_before(0)).filter(|game| game.start() == main.start());
        let game = game.unwrap_or_else(|| main.start().into());
        let fen = (game != Game::new()).then(|| game.start_fen());
        let steps = vec![Step { fen, ..Step::default() }];
        let mut tree = Self { steps, positions: vec![main.start()], waiting: VecDeque::new() };
        let start = tree.notes(main.intro(), 0, 0);
        let end = tree.moves(main, start);
        while let Some((line, places)) = tree.waiting.pop_front() {
            tree.variation(line, places);
        }
        (tree.steps, end)
    }

    fn variation(&mut self, line: &'a Line, [branch, owner]: [usize; 2]) {
        if line.steps().is_empty() {
            self.notes(line.intro(), branch, owner);
            return;
        }
        // The position that it is written after may be where it goes on from, with a set-up.
        let start = line.steps()[0].before();
        let known = [branch, owner].into_iter().find(|&at| self.positions[at] == start);
        let at = known.unwrap_or_else(|| self.set_up(branch, start));
        let first = self.steps.len();
        self.moves(line, at);
        for note in line.intro() {
            match note {
                Note::Comment(text) => append(&mut self.steps[first].intro, text),
                Note::Setup(_) => {}
                other => self.note(other, at, first),
            }
        }
    }

    fn moves(&mut self, line: &'a Line, mut at: usize) -> usize {
        for step in line.steps() {
            if self.positions[at] != step.before() {
                at = self.set_up(at, step.before());
            }
            let path = step.before().path(step.played()).map(|path| describe::numbers(&path));
            let (text, mark) = (step.notation().to_string(), step.mark().to_owned());
            let made = self.push(at, Step { path, text, mark, ..Step::default() }, step.after());
            at = self.notes(step.notes(), at, made);
        }
        at
    }

    /// Gives the step that the line goes on from, which a set-up position changes.
    fn notes(&mut self, notes: &'a [Note], branch: usize, mut at: usize) -> usize {
        for note in notes {
            match note {
                Note::Setup(position) => at = self.set_up(at, *position),
                other => self.note(other, branch, at),
            }
        }
        at
    }

    fn note(&mut self, note: &'a Note, branch: usize, at: usize) {
        match note {
            Note::Comment(text) => append(&mut self.steps[at].comment, text),
            Note::Remark(text) => self.steps[at].remarks.push(text.clone()),
            Note::Nag(number) => self.steps[at].nags.push(*number),
            Note::Variation(line) => self.waiting.push_back((line, [branch, at])),
            _ => {}
        }
    }

    fn set_up(&mut self, parent: usize, position: Position) -> usize {
        self.push(parent, Step { fen: Some(position.to_string()), ..Step::default() }, position)
    }

    fn push(&mut self, parent: usize, step: Step, position: Position) -> usize {
        let index = self.steps.len();
        self.steps.push(Step { parent: (parent + 1 != index).then_some(parent), ..step });
        self.positions.push(position);
        index
    }
}

/// Each of a move's comments is a line of the one that the page edits.
fn append(comments: &mut String, text: &str) {
    if !comments.is_empty() && !text.trim().is_empty() {
        comments.push('\n');
    }
    comments.push_str(text.trim());
}
