use std::{cmp::Reverse, time::Duration};

use checkers_core::{Move, PdnMove, Position};

use crate::{Chances, Forecast, Score};

/// What a search has found, so far or in the end.
///
/// ```
/// use checkers_core::Game;
/// use checkers_search::{Engine, Limits, Options};
///
/// let mut engine = Engine::new(Options::default().lines(3));
/// let report = engine.analyse(&Game::new(), Limits::depth(8));
/// for line in report.lines() {
///     let moves: Vec<String> = line.notation().map(|m| m.to_string()).collect();
///     println!("{} {}", line.score(), moves.join(" "));
/// }
/// assert_eq!(report.lines().len(), 3);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub(crate) lines: Vec<Line>,
    /// The place of the line to play.
    pub(crate) chosen: usize,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
    /// What the tables say of the root, where the score does not say it all.
    pub(crate) by_tables: Option<Forecast>,
    /// The pieces on the board, in an ending that tables could cover and none does.
    pub(crate) missing_tables: Option<usize>,
    pub(crate) is_from_book: bool,
}

/// A move, its score, and the play expected after it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    pub(crate) start: Position,
    pub(crate) score: Score,
    pub(crate) moves: Vec<Move>,
}

impl Report {
    /// The first line is the one to play.
    pub(crate) const fn new(lines: Vec<Line>, depth: u32, nodes: u64, elapsed: Duration) -> Self {
        let (by_tables, missing_tables) = (None, None);
        Self {
            lines,
            chosen: 0,
            depth,
            nodes,
            elapsed,
            by_tables,
            missing_tables,
            is_from_book: false,
        }
    }

    /// Puts the best line first, and keeps the choice.
    pub(crate) fn sort_lines(&mut self) {
        let choice = self.best();
        tiny_sort::stable::sort_by_key(&mut self.lines, |line| Reverse(line.score));
        self.chosen = self.lines.iter().position(|line| Some(line.moves[0]) == choice).unwrap_or(0);
    }

    pub(crate) fn chosen_line(&self) -> Option<&Line> {
        self.lines.get(self.chosen)
    }

    /// The move to play, unless there is no legal move.
    pub fn best(&self) -> Option<Move> {
        self.pv().first().copied()
    }

    /// The score of that move, for the side to move; a loss in 0 plies if there is no move.
    pub fn score(&self) -> Score {
        self.chosen_line().map_or(Score::loss(0), Line::score)
    }

    /// What that score means, with anything more that the endgame tables know.
    pub fn forecast(&self) -> Forecast {
        self.by_tables.unwrap_or_else(|| self.score().forecast())
    }

    /// The chances of the side to move, by that forecast.
    ///
    /// ```
    /// use checkers_core::Game;
    /// use checkers_search::{Engine, Limits};
    ///
    /// let report = Engine::default().analyse(&Game::new(), Limits::depth(8));
    /// assert!(report.chances().draw() > 0.5);
    /// assert_eq!(report.chances(), report.lines()[0].chances());
    /// ```
    pub fn chances(&self) -> Chances {
        match (self.chosen_line(), self.by_tables) {
            (_, Some(Forecast::SureWin(_))) => Chances::WIN,
            (Some(_), Some(Forecast::Draw)) => Chances::DRAW,
            (None, _) | (_, Some(Forecast::SureLoss(_))) => Chances::LOSS,
            (Some(line), _) => line.chances(),
        }
    }

    /// The forecast and the chances of one of its [lines](Self::lines), with what the tables know.
    pub fn outlook(&self, line: &Line) -> (Forecast, Chances) {
        if line.score == self.score() {
            (self.forecast(), self.chances())
        } else {
            (line.score.forecast(), line.chances())
        }
    }

    /// How many pieces the tables would need, if `expert` had none for this ending and they are
    /// quick to build.
    pub const fn missing_tables(&self) -> Option<usize> {
        self.missing_tables
    }

    /// The same as a sentence for the user.
    pub fn tables_advice(&self) -> Option<String> {
        let advise =
            |pieces| format!("Endgame tables of {pieces} pieces would give perfect play here.");
        self.missing_tables.map(advise)
    }

    /// The principal variation: the best move, the expected reply, and so on. A proved line runs to
    /// the end of the game.
    #[doc(alias = "principal_variation")]
    pub fn pv(&self) -> &[Move] {
        self.chosen_line().map_or(&[], Line::moves)
    }

    /// The best [lines](crate::Options::lines), best first. A level that varies its play may
    /// [choose](Self::best) a later one.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// Whether the lines are the opening book's. Nothing was searched then.
    pub const fn is_from_book(&self) -> bool {
        self.is_from_book
    }

    /// The depth of the last whole iteration, in plies.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// How many positions all threads have visited.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How long the search has run.
    pub const fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The speed of the search.
    pub fn nodes_per_second(&self) -> f64 {
        self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)
    }
}

impl Line {
    /// What its first move is worth to the side that plays it.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// The chances of the side that plays its first move. See [`Report::chances`].
    pub fn chances(&self) -> Chances {
        Chances::new(self.score, &self.start)
    }

    /// Its moves; at least one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    #[cfg(feature = "tablebase")]
    pub(crate) fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |position, &m| position.play_unchecked(m))
    }

    /// Its moves as PDN writes them.
    pub fn notation(&self) -> impl Iterator<Item = PdnMove> {
        self.moves.iter().scan(self.start, |position, &m| {
            let written = position.notation(m);
            *position = position.play_unchecked(m);
            Some(written)
        })
    }
}
