//! `set-param`

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, bail};
use checkers_search::{Options, Skill};

use super::arguments::{Arguments, excerpt, whole};

pub const LONGEST_OVERHEAD_MS: u64 = 10_000;
/// Scan's parameters, which clients send to any engine.
const IGNORED_PARAMETERS: [&str; 6] =
    ["book", "book-ply", "book-margin", "ponder", "tt-size", "bb-size"];

#[derive(Debug, PartialEq)]
pub enum Setting {
    Skill(Skill),
    Threads(usize),
    HashMib(usize),
    MoveOverhead(Duration),
    Variety(bool),
    Tablebase(Option<PathBuf>),
    Seed(Option<u64>),
    /// Accepted, with nothing to change.
    Harmless,
    Unknown(String),
}

impl Setting {
    pub(super) fn read(args: &Arguments) -> Result<Self> {
        let name = args.get("name").context("set-param needs a name")?;
        let argument = args
            .find("value")
            .with_context(|| format!("set-param {} needs a value", excerpt(name)))?;
        let value = argument.value;
        let is = |word: &str| value.eq_ignore_ascii_case(word);
        Ok(match name.to_ascii_lowercase().as_str() {
            "variant" if is("english") => Self::Harmless,
            "variant" => bail!("the only variant is english, not {}", excerpt(value)),
            "skill" => {
                Self::Skill(value.parse().with_context(|| format!("no skill {}", excerpt(value)))?)
            }
            "threads" => Self::Threads(whole(name, value, 1..=Options::MAX_THREADS)?),
            "hash" => Self::HashMib(whole(name, value, 1..=Options::MAX_HASH_MIB)?),
            "move-overhead" => Self::MoveOverhead(Duration::from_millis(whole(
                name,
                value,
                0..=LONGEST_OVERHEAD_MS,
            )?)),
            "variety" if is("true") || is("false") => Self::Variety(is("true")),
            "variety" => bail!("variety must be true or false, not {}", excerpt(value)),
            "tablebase"
                if argument.tail.is_empty() || argument.tail.eq_ignore_ascii_case("none") =>
            {
                Self::Tablebase(None)
            }
            "tablebase" => Self::Tablebase(Some(argument.tail.into())),
            "seed" if is("random") || is("none") => Self::Seed(None),
            "seed" => Self::Seed(Some(whole(name, value, 0..=u64::MAX)?)),
            name if IGNORED_PARAMETERS.contains(&name) => Self::Harmless,
            _ => Self::Unknown(excerpt(name)),
        })
    }
}
