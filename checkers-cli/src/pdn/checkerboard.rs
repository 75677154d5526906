//! Games as CheckerBoard can hold them: one line of play, one comment a move, and Windows-1252.

use std::collections::BTreeSet;

use checkers_core::Color;
use checkers_core::pdn::{Line, Note, Record, Step};
use encoding_rs::{EncoderResult, WINDOWS_1252};

/// CheckerBoard's buffers, less the brackets and the terminator.
const LONGEST_COMMENT: usize = 1021;
const LONGEST_TAG: usize = 255;
/// CheckerBoard ends a tag's value at any of these, and knows no escapes.
const QUOTES: [char; 3] = ['"', '“', '”'];

/// A game's text, and what could not be held as it was.
#[derive(Default)]
pub struct Adapted {
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

pub fn adapt(record: &Record) -> Adapted {
    let mut game = Adapted::default();
    let mut flat = Record::new(game.flatten(record));
    if record.main_line().game_before(0).quiet_plies() > 0 {
        game.warn("CheckerBoard keeps no count of quiet plies: it is left out of the FEN");
    }
    flat.set_result(record.result());
    for (name, value) in record.tags() {
        if value.contains(QUOTES) {
            game.warn(format!("CheckerBoard allows no quotes in the {name} tag: they become '"));
        }
        if format!("{name} \"{value}\"").chars().count() > LONGEST_TAG {
            game.warn(format!("CheckerBoard cuts the {name} tag to {LONGEST_TAG} characters"));
        }
        flat.set_tag(name, &value.replace(QUOTES, "'"));
    }
    let text = flat.to_string();
    let (tags, moves) = text.split_once("\n\n").expect("a blank line follows the tags");
    // CheckerBoard looks for tags even in comments, and skips the moves before one that it finds.
    let after_bracket = moves.split_once('[').map_or("", |(_, after)| after);
    if after_bracket.splitn(3, '"').nth(2).is_some_and(|rest| rest.contains(']')) {
        game.warn("CheckerBoard would take a comment for a tag: square brackets become round");
        game.encode(&format!("{tags}\n\n{}", moves.replace('[', "(").replace(']', ")")))
    } else {
        game.encode(&text)
    }
}

/// A game that could not be read, changed only where it would spoil the games around it.
pub fn copy(text: &str) -> Adapted {
    let is_tag = |line: &str| line.trim_start().starts_with('[') && line.contains(QUOTES);
    let first_tag = text.lines().take_while(|line| !line.contains('{')).position(is_tag);
    let titles = first_tag.unwrap_or(0);
    let mut safe = String::new();
    for (index, line) in text.lines().enumerate() {
        let remark = line.trim_start().strip_prefix(['%', ';']);
        let title = (index < titles && !line.trim().is_empty()).then_some(line);
        safe += &match remark.or(title) {
            Some(words) => format!("{{{}}}", words.trim().replace('{', "(").replace('}', ")")),
            None if is_tag(line) => line.replace("\\\"", "'").replace(QUOTES, "\""),
            None => line.into(),
        };
        safe.push('\n');
    }
    Adapted::default().encode(&safe)
}

impl Adapted {
    fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }

    /// The main line, with all that stands between two moves as one comment.
    fn flatten(&mut self, record: &Record) -> Line {
        let mut words: Vec<String> = record.heading().map(String::from).collect();
        let mut line = record.main_line();
        let mut intro: Vec<&Note> = line.intro().iter().collect();
        if line.steps().is_empty()
            && let Some((index, solution)) = solution(line)
        {
            self.warn("CheckerBoard keeps no variations: the solution becomes the game's moves");
            intro.splice(index..=index, solution.intro());
            line = solution;
        }
        let mut flat = Line::new(line.steps().first().map_or(line.end(), Step::before));
        intro.retain(|note| !matches!(note, Note::Setup(position) if *position == flat.start()));
        words.extend(intro.into_iter().map(|note| note_text(note, 1)));

        let mut number = 1;
        for (index, step) in line.steps().iter().enumerate() {
            if step.before() != flat.end() {
                self.warn("CheckerBoard has one position a game: later moves become a comment");
                words.push(steps_text(&line.steps()[index..], number));
                break;
            }
            if index > 0 {
                self.comment(&mut flat, &mut words);
            }
            flat.play(step.played()).expect("a step holds a legal move");
            // CheckerBoard takes a mark for a comment, which the next comment would replace.
            if !step.mark().is_empty() {
                words.insert(0, step.mark().into());
            }
            words.extend(step.notes().iter().map(|note| note_text(note, number)));
            number = next_number(step, number);
        }
        self.comment(&mut flat, &mut words);
        flat
    }

    /// Makes the words the comment of the line's last move.
    fn comment(&mut self, line: &mut Line, words: &mut Vec<String>) {
        let text = joined(words.drain(..));
        if text.is_empty() {
            return;
        }
        match line.steps().last() {
            None => self.warn("CheckerBoard shows no comment in a game without moves"),
            Some(step) if text.chars().count() > LONGEST_COMMENT => self.warn(format!(
                "CheckerBoard cuts the comment on move {}, {}, to {LONGEST_COMMENT} characters",
                line.start().move_number(line.steps().len() - 1),
                step.notation()
            )),
            Some(_) => {}
        }
        line.add(Note::Comment(text));
    }

    fn encode(mut self, text: &str) -> Self {
        // Either would end the file for CheckerBoard.
        let text = text.replace(['\0', '\u{1a}'], " ");
        let (mut rest, mut missing) = (&*text, BTreeSet::new());
        let mut encoder = WINDOWS_1252.new_encoder();
        self.bytes.reserve(text.len());
        while let (EncoderResult::Unmappable(character), used) =
            encoder.encode_from_utf8_to_vec_without_replacement(rest, &mut self.bytes, false)
        {
            missing.insert(character);
            self.bytes.push(b'?');
            rest = &rest[used..];
        }
        if !missing.is_empty() {
            let missing: String = missing.into_iter().collect();
            self.warn(format!("Windows-1252 has none of {missing:?}: each becomes ?"));
        }
        self
    }
}

/// The first variation with moves in a problem, and its place among the notes.
fn solution(problem: &Line) -> Option<(usize, &Line)> {
    problem.intro().iter().enumerate().find_map(|(index, note)| match note {
        Note::Variation(line) if !line.steps().is_empty() => Some((index, line)),
        _ => None,
    })
}

fn next_number(step: &Step, number: usize) -> usize {
    number + usize::from(step.before().turn() == Color::White)
}

/// `number` is that of the move which the note follows.
fn note_text(note: &Note, number: usize) -> String {
    match note {
        Note::Comment(text) | Note::Remark(text) => text.trim().into(),
        Note::Nag(glyph) => format!("${glyph}"),
        Note::Setup(position) => format!("FEN {position}"),
        Note::Variation(line) => {
            let intro = line.intro().iter().map(|note| note_text(note, number));
            format!("({})", joined(intro.chain([steps_text(line.steps(), number)])))
        }
        _ => String::new(),
    }
}

fn steps_text(steps: &[Step], mut number: usize) -> String {
    let mut words = Vec::new();
    for step in steps {
        match step.before().turn() {
            Color::Black => words.push(format!("{number}.")),
            Color::White if words.is_empty() => words.push(format!("{number}...")),
            Color::White => {}
        }
        words.push(format!("{}{}", step.notation(), step.mark()));
        words.extend(step.notes().iter().map(|note| note_text(note, number)));
        number = next_number(step, number);
    }
    joined(words)
}

fn joined(words: impl IntoIterator<Item = String>) -> String {
    words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
