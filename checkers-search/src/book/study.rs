//! An opening's tree as a game with variations, to study or print.

use std::collections::HashSet;

use checkers_core::{
    Color, Game, Move, Position,
    pdn::{Line, Note, Record},
};

use super::Book;
use crate::Score;

/// What a variation costs beside what its move gives up, in hundredths of a man, so that they thin
/// out among equal moves too.
const BRANCH: i32 = 4;
/// The widest margin. It also bounds how deeply variations nest.
const WIDEST: f64 = 1.0;
/// PDN's glyph for an only move.
const ONLY_MOVE: Note = Note::Nag(7);

impl Book {
    /// The game, and after it the book's main line with its variations.
    ///
    /// A variation is given if the moves that lead to it give up no more than `margin` men in all,
    /// up to 1, counting 0.04 for each departure from a main line. A line ends with its score for
    /// Black, and only moves have the glyph `$7`.
    ///
    /// ```
    /// let game = checkers_core::Game::from_opening("White Doctor")?;
    /// let record = checkers_search::Book::embedded().tree(&game, 0.1);
    /// assert_eq!(record.tag("Opening"), Some("White Doctor"));
    /// assert!(record.main_line().steps().iter().any(|step| step.variations().count() > 0));
    /// # Ok::<(), checkers_core::OpeningError>(())
    /// ```
    pub fn tree(&self, game: &Game, margin: f64) -> Record {
        let mut record = Record::from(game);
        if let Some(ballot) = game.ballot() {
            record.set_tag("Event", &format!("Ballot {}: {ballot}", ballot.number()));
        }
        if let Some(name) = game.opening_name() {
            record.set_tag("Opening", name);
        }
        let margin = (margin.clamp(0.0, WIDEST) * 100.0).round() as i32;
        let mut writer = Writer { book: self, written: HashSet::new() };
        writer.go_on(record.main_line_mut(), None, margin);
        record
    }
}

struct Writer<'a> {
    book: &'a Book,
    /// The positions whose moves are given somewhere.
    written: HashSet<Position>,
}

impl Writer<'_> {
    /// Adds `first`, the best moves after it, and then their rivals: so a position that two lines
    /// reach is given in the one nearer to the main line.
    fn go_on(&mut self, line: &mut Line, first: Option<(Move, Score)>, margin: i32) {
        let (mut next, mut branches) = (first, Vec::new());
        let (mut last, mut remark) = (None, "");
        loop {
            let position = line.end();
            let ranked = if next.is_some() { Vec::new() } else { self.book.ranked(&position) };
            if !ranked.is_empty() && !self.written.insert(position) {
                remark = ", transposes";
                break;
            }
            let Some((m, score)) = next.take().or(ranked.first().copied()) else { break };
            branches.push((line.steps().len(), ranked));
            line.play(m).expect("the book gives only legal moves");
            if self.book.only_move(&position) == Some(m) {
                line.add(ONLY_MOVE);
            }
            last = Some(if position.turn() == Color::Black { score } else { -score });
            if position.is_reversible(m) {
                break;
            }
        }
        if let Some(score) = last {
            line.add(Note::Comment(format!("{score}{remark}")));
        }
        for (ply, ranked) in branches {
            for &(m, score) in ranked.iter().skip(1) {
                let left = margin - BRANCH - (ranked[0].1.0 - score.0);
                if left >= 0 {
                    let mut variation = Line::new(line.steps()[ply].before());
                    self.go_on(&mut variation, Some((m, score)), left);
                    line.steps_mut()[ply].add_variation(variation);
                }
            }
        }
    }
}
