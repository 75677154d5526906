//! The page's tree as a record.

use checkers_core::pdn::{Line, MAX_NESTING, MAX_TAGS, Note, Record};
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::step::{self, MAX_STEPS, Step};
use crate::call::{Answer, Call, Refusal};
use crate::{line, words};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Unsaved {
    tags: Vec<(String, String)>,
    steps: Vec<Step>,
    /// How many steps of the main line stand, if not all. The rest become variations.
    #[cfg_attr(feature = "typescript", ts(optional))]
    played: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Saved {
    pdn: String,
}

/// A game as PDN, with its variations and comments.
pub fn save(call: &Call) -> Answer<Saved> {
    #[derive(Deserialize)]
    struct Sizes {
        tags: Vec<IgnoredAny>,
        steps: Vec<IgnoredAny>,
    }
    // Counted first, which takes no memory: an empty step takes far more than its text.
    let Sizes { tags, steps } = call.json()?;
    if steps.len() > MAX_STEPS {
        return Err(Refusal::bad(step::too_many()));
    }
    if tags.len() > MAX_TAGS {
        return Err(Refusal::bad(format!("A game has up to {MAX_TAGS} tags.")));
    }
    let Unsaved { tags, steps, played } = call.json()?;
    let mut tree = Tree::new(&steps)?;
    tree.head = played.and_then(|played| tree.main_line().nth(played));
    let mut main = Line::from(&line::beginning(steps[0].fen.as_deref())?);
    notes(&steps[0]).for_each(|note| main.add(note));
    tree.go_on(&mut main, 0, 0)?;
    let mut record = Record::new(main);
    for (name, value) in &tags {
        record.set_tag(name, value);
    }
    Ok(Saved { pdn: record.to_string() })
}

struct Tree<'a> {
    steps: &'a [Step],
    children: Vec<Vec<usize>>,
    /// The step at which the main line stops, whatever follows it.
    head: Option<usize>,
}

impl<'a> Tree<'a> {
    fn new(steps: &'a [Step]) -> Result<Self, Refusal> {
        if steps.first().is_none_or(|root| root.path.is_some()) {
            return Err(Refusal::bad("The first step must be the starting position."));
        }
        let mut children = vec![Vec::new(); steps.len()];
        for (index, step) in steps.iter().enumerate().skip(1) {
            let earlier = children[..index].get_mut(step.parent.unwrap_or(index - 1));
            earlier.ok_or_else(|| Refusal::bad("A step must follow an earlier one."))?.push(index);
        }
        Ok(Self { steps, children, head: None })
    }

    fn main_line(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(0), |&at| self.children[at].first().copied())
    }

    /// Adds all that follows the step `at`, which the line has reached.
    fn go_on(&self, line: &mut Line, mut at: usize, depth: usize) -> Result<(), Refusal> {
        if depth > MAX_NESTING {
            return Err(Refusal::bad(format!("PDN nests variations up to {MAX_NESTING} deep.")));
        }
        while let [next, others @ ..] = &self.children[at][..] {
            if self.head == Some(at) {
                return self.add_tries(line, at);
            }
            let branch = line.end();
            add(line, &self.steps[*next])?;
            for &other in others {
                line.add(self.variation(Line::new(branch), other, depth)?);
            }
            at = *next;
        }
        Ok(())
    }

    /// A variation replaces a move, so one that goes on from the last move repeats that first.
    fn add_tries(&self, line: &mut Line, head: usize) -> Result<(), Refusal> {
        let (start, repeated) = match line.steps().last() {
            Some(last) if self.steps[head].path.is_some() => (last.before(), Some(last.played())),
            _ => (line.end(), None),
        };
        for &first in &self.children[head] {
            let mut variation = Line::new(start);
            if let Some(m) = repeated {
                variation.play(m).expect("it has been played there");
            }
            line.add(self.variation(variation, first, 0)?);
        }
        Ok(())
    }

    fn variation(&self, mut line: Line, first: usize, depth: usize) -> Result<Note, Refusal> {
        add(&mut line, &self.steps[first])?;
        self.go_on(&mut line, first, depth + 1)?;
        Ok(Note::Variation(line))
    }
}

fn add(line: &mut Line, step: &Step) -> Result<(), Refusal> {
    comments(&step.intro).for_each(|note| line.add(note));
    if let Some(path) = &step.path {
        let illegal = |reason| Refusal::bad(format!("{} is not legal. {reason}", step.text));
        let m = line::follow(&line.end(), &line::squares(path)?).map_err(illegal)?;
        line.play(m).map_err(|error| illegal(words::refusal(error)))?;
        if let [.., played] = line.steps_mut() {
            played.set_mark(&step.mark);
        }
    } else {
        line.add(Note::Setup(line::beginning(step.fen.as_deref())?.position()));
    }
    notes(step).for_each(|note| line.add(note));
    Ok(())
}

fn comments(text: &str) -> impl Iterator<Item = Note> {
    (!text.trim().is_empty()).then(|| Note::Comment(text.into())).into_iter()
}

fn notes(step: &Step) -> impl Iterator<Item = Note> {
    let remarks = step.remarks.iter().cloned().map(Note::Remark);
    step.nags.iter().copied().map(Note::Nag).chain(comments(&step.comment)).chain(remarks)
}
