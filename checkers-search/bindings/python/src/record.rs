//! One game of PDN, read and changed in place, so that what Python does not touch stays as it was.

use checkers_core::{
    Game,
    pdn::{self, Line, MAX_NESTING, Note, Step},
};
use pyo3::{exceptions::PyIndexError, prelude::*};

use crate::{
    board::Board,
    convert::value_error,
    moves::{self, Legal, Move},
};

/// The way from the main line to a variation: at each turning, a step and one of its variations.
type Branches = Vec<(usize, usize)>;
/// A node: a line, and how many of its moves have been played.
type Place = (Branches, usize);

#[pyclass(module = "checkers_engine._native")]
pub struct Record(pub pdn::Record);

fn found<T>(part: Option<T>) -> PyResult<T> {
    part.ok_or_else(|| PyIndexError::new_err("the game has no such move"))
}

impl Record {
    fn line(&self, branches: &[(usize, usize)]) -> PyResult<&Line> {
        found(branches.iter().try_fold(self.0.main_line(), |line, &(step, variation)| {
            line.steps().get(step)?.variations().nth(variation)
        }))
    }

    fn line_mut(&mut self, branches: &[(usize, usize)]) -> PyResult<&mut Line> {
        found(branches.iter().try_fold(self.0.main_line_mut(), |line, &(step, variation)| {
            line.steps_mut().get_mut(step)?.variations_mut().nth(variation)
        }))
    }

    /// The move that leads to a node. The root has none.
    fn step(&self, (branches, plies): &Place) -> PyResult<Option<&Step>> {
        let steps = self.line(branches)?.steps();
        plies.checked_sub(1).map(|last| found(steps.get(last))).transpose()
    }

    fn step_mut(&mut self, (branches, plies): &Place) -> PyResult<Option<&mut Step>> {
        let steps = self.line_mut(branches)?.steps_mut();
        plies.checked_sub(1).map(|last| found(steps.get_mut(last))).transpose()
    }
}

#[pymethods]
impl Record {
    #[new]
    fn new(board: &Board) -> Self {
        Self((&board.game).into())
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings().iter().map(ToString::to_string).collect()
    }

    /// With `Result`, and `FEN` unless the start is the usual one.
    fn tags(&self) -> Vec<(&str, String)> {
        let mut tags: Vec<_> = self.0.tags().map(|(name, value)| (name, value.into())).collect();
        tags.extend(
            self.0.tag("Result").is_none().then(|| ("Result", self.0.result().to_string())),
        );
        let start = self.0.main_line().game_before(0);
        tags.extend((start != Game::new()).then(|| ("FEN", start.start_fen())));
        tags
    }

    fn set_tag(&mut self, name: &str, value: &str) {
        self.0.set_tag(name, value);
    }

    fn remove_tag(&mut self, name: &str) {
        self.0.remove_tag(name);
    }

    fn add_remark(&mut self, text: String) {
        self.0.main_line_mut().add(Note::Remark(text));
    }

    /// Those of its line that come after a node.
    fn moves(&self, place: Place) -> PyResult<Vec<Legal>> {
        let steps = self.line(&place.0)?.steps().iter().skip(place.1);
        Ok(steps.map(|step| Legal(step.before(), step.played())).collect())
    }

    fn length(&self, branches: Branches) -> PyResult<usize> {
        Ok(self.line(&branches)?.steps().len())
    }

    /// With its history since the start, or since the last position that was set up.
    fn board(&self, place: Place) -> PyResult<Board> {
        let (branches, plies) = place;
        let mut game = self.0.main_line().game_before(0);
        let lengths = branches.iter().map(|&(step, _)| step).chain([plies]);
        for (depth, length) in lengths.enumerate() {
            for step in self.line(&branches[..depth])?.steps().iter().take(length) {
                if game.position() != step.before() {
                    game = Game::from_position(step.before());
                }
                game.play(step.played()).map_err(value_error)?;
            }
        }
        Ok(game.into())
    }

    fn played(&self, place: Place) -> PyResult<Option<Legal>> {
        Ok(self.step(&place)?.map(|step| Legal(step.before(), step.played())))
    }

    fn comments(&self, place: Place) -> PyResult<Vec<&str>> {
        Ok(match self.step(&place)? {
            Some(step) => step.comments().collect(),
            None => self.line(&place.0)?.comments().collect(),
        })
    }

    fn set_comment(&mut self, place: Place, text: &str) -> PyResult<()> {
        match self.step_mut(&place)? {
            Some(step) => step.set_comment(text),
            None => self.line_mut(&place.0)?.set_comment(text),
        }
        Ok(())
    }

    fn mark(&self, place: Place) -> PyResult<&str> {
        Ok(self.step(&place)?.map_or("", Step::mark))
    }

    fn set_mark(&mut self, place: Place, mark: &str) -> PyResult<()> {
        let step = self.step_mut(&place)?;
        step.ok_or_else(|| value_error("only a move has a mark"))?.set_mark(mark);
        Ok(())
    }

    fn nags(&self, place: Place) -> PyResult<Vec<u16>> {
        let notes = self.step(&place)?.map_or(self.line(&place.0)?.intro(), Step::notes);
        let nag = |note: &Note| if let Note::Nag(number) = note { Some(*number) } else { None };
        Ok(notes.iter().filter_map(nag).collect())
    }

    /// The node after this one in its line, and then those that could have come instead.
    fn children(&self, place: Place) -> PyResult<Vec<Place>> {
        let (branches, plies) = place;
        let Some(next) = self.line(&branches)?.steps().get(plies) else { return Ok(Vec::new()) };
        let mut children = vec![(branches.clone(), plies + 1)];
        for variation in 0..next.variations().count() {
            children.extend(self.children(([&branches[..], &[(plies, variation)]].concat(), 0))?);
        }
        Ok(children)
    }

    /// Goes on with a line that ends here, or else begins a variation.
    fn add(&mut self, place: Place, r#move: &Bound<'_, PyAny>) -> PyResult<Place> {
        let (mut branches, plies) = place;
        let line = self.line_mut(&branches)?;
        let position = line.steps().get(plies).map_or(line.end(), Step::before);
        let m = Move::read(r#move, &position)?;
        let refusal = |why| moves::refusal(position.notation(m), why);
        let Some(next) = line.steps_mut().get_mut(plies) else {
            line.play(m).map_err(refusal)?;
            return Ok((branches, line.steps().len()));
        };
        if branches.len() >= MAX_NESTING {
            return Err(value_error(pdn::Cause::TooDeep));
        }
        let mut variation = Line::new(position);
        variation.play(m).map_err(refusal)?;
        branches.push((plies, next.variations().count()));
        next.add_variation(variation);
        Ok((branches, 1))
    }
}
