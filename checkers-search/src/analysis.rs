//! A search's report as plain data.

use checkers_core::PdnMove;

use crate::{Chances, Line, Report};

/// A [`Report`] with its moves as PDN, to print, store or send. Every figure is for the side to move.
///
/// ```
/// use checkers_search::{Engine, Limits};
///
/// let analysis = Engine::default().analyse(&"B:W18:B14".parse()?, Limits::depth(3)).summary();
/// let json = serde_json::to_value(&analysis)?;
/// assert_eq!((&json["move"], &json["forecast"]), (&"14x23".into(), &"win in 1".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play, unless the game is over.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    pub best: Option<PdnMove>,
    /// Its score, in men.
    pub score: f64,
    /// What that means, in a few words.
    pub forecast: String,
    /// Whether the result is proved, under both draw rules.
    pub proved: bool,
    /// The chances of a win, a draw and a loss.
    pub chances: Chances,
    /// The move, and the play expected after it.
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    pub pv: Vec<PdnMove>,
    /// The best lines, best first.
    pub lines: Vec<AnalysedMove>,
    /// Whether they are the opening book's.
    pub book: bool,
    /// What would give a better answer, as a sentence.
    pub advice: Option<String>,
    /// The depth, in plies.
    pub depth: u32,
    /// The positions visited.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub nodes: u64,
    /// The seconds taken.
    pub time: f64,
}

/// One line of an [`Analysis`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct AnalysedMove {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub first: PdnMove,
    /// Its score, in men.
    pub score: f64,
    /// What that means, in a few words.
    pub forecast: String,
    /// The chances of the side that plays it.
    pub chances: Chances,
    /// The move, and the play expected after it.
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    pub pv: Vec<PdnMove>,
}

impl Report {
    /// The report as plain data. See [`Analysis`] for an example.
    pub fn summary(&self) -> Analysis {
        let describe = |line: &Line| {
            let (forecast, chances) = self.outlook(line);
            let (score, pv) = (line.score().men(), line.notation().collect::<Vec<_>>());
            AnalysedMove { first: pv[0], score, forecast: forecast.to_string(), chances, pv }
        };
        let pv: Vec<_> = self.chosen_line().into_iter().flat_map(Line::notation).collect();
        Analysis {
            best: pv.first().copied(),
            score: self.score().men(),
            forecast: self.forecast().to_string(),
            proved: self.forecast().is_proved(),
            chances: self.chances(),
            pv,
            lines: self.lines().iter().map(describe).collect(),
            book: self.is_from_book(),
            advice: self.tables_advice(),
            depth: self.depth(),
            nodes: self.nodes(),
            time: self.elapsed().as_secs_f64(),
        }
    }
}
