//! The page's tree as a record.

use checkers_core::Position;
use checkers_core::pdn::{Line, MAX_NESTING, MAX_TAGS, Note, Record};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::json;

use super::super::call::{Answer, Call, Refusal};
use super::super::{line, words};
use super::step::{self, MAX_STEPS, Step};

/// A game as PDN, with its variations and comments.
pub fn save(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Request {
        tags: Vec<(String, String)>,
        steps: Vec<Step>,
    }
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
    let Request { tags, steps } = call.json()?;
    let tree = Tree::new(&steps)?;
    let mut main = Line::new(position_of(&steps[0])?);
    notes(&steps[0]).for_each(|note| main.add(note));
    tree.go_on(&mut main, 0, 0)?;
    let mut record = Record::new(main);
    for (name, value) in &tags {
        record.set_tag(name, value);
    }
    Ok(json!({ "pdn": record.to_string() }))
}

struct Tree<'a> {
    steps: &'a [Step],
    children: Vec<Vec<usize>>,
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
        Ok(Self { steps, children })
    }

    /// Adds all that follows the step `at`, which the line has reached.
    fn go_on(&self, line: &mut Line, mut at: usize, depth: usize) -> Result<(), Refusal> {
        if depth > MAX_NESTING {
            return Err(Refusal::bad(format!("PDN nests variations up to {MAX_NESTING} deep.")));
        }
        while let [next, others @ ..] = &self.children[at][..] {
            let branch = line.end();
            add(line, &self.steps[*next])?;
            for &other in others {
                let mut variation = Line::new(branch);
                add(&mut variation, &self.steps[other])?;
                self.go_on(&mut variation, other, depth + 1)?;
                line.add(Note::Variation(variation));
            }
            at = *next;
        }
        Ok(())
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
        line.add(Note::Setup(position_of(step)?));
    }
    notes(step).for_each(|note| line.add(note));
    Ok(())
}

fn position_of(step: &Step) -> Result<Position, Refusal> {
    step.fen.as_deref().map_or(Ok(Position::START), line::parse_fen)
}

fn comments(text: &str) -> impl Iterator<Item = Note> {
    (!text.trim().is_empty()).then(|| Note::Comment(text.into())).into_iter()
}

fn notes(step: &Step) -> impl Iterator<Item = Note> {
    let remarks = step.remarks.iter().cloned().map(Note::Remark);
    step.nags.iter().copied().map(Note::Nag).chain(comments(&step.comment)).chain(remarks)
}
