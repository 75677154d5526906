//! Choosing and reporting a move when the tables know the root itself.

use checkers_core::{Move, Position};

use super::Prober;
use crate::{Forecast, Limits, Line, Report, Score, tablebase::Verdict};

/// For a drawing move to which every reply loses; in hundredths of a man, like the next.
const FAVOUR_FOR_TRAPS: usize = 60;
/// For the tables' own move, which stays the best try where a draw rule spoils every win.
const FAVOUR_FOR_BEST: i32 = 5;
/// Among drawing moves, a deeper search finds no better chances.
const DRAWN_DEPTH: u32 = 12;

impl Prober<'_> {
    /// The limits, tightened to what is left to find out.
    pub(crate) fn restrict(&self, limits: Limits) -> Limits {
        match self.root_verdict {
            Some(Verdict::Draw) => limits.and(Limits::depth(DRAWN_DEPTH)),
            Some(Verdict::Win(plies) | Verdict::Loss(plies))
                if self.is_safe_from_draws(&self.root, plies) =>
            {
                limits.and(Limits::depth(1))
            }
            _ => limits,
        }
    }

    /// What sets a move apart from others with the same estimate.
    pub(crate) fn favour(&self, m: Move) -> i32 {
        let next = self.root.position.play_unchecked(m);
        match self.root_verdict {
            None => 0,
            Some(Verdict::Draw) => {
                let loses = |(_, after): &(Move, Position)| {
                    matches!(self.tables.probe(after), Some(Verdict::Win(_)))
                };
                (FAVOUR_FOR_TRAPS * next.successors().filter(loses).count()
                    / next.count_moves().max(1)) as i32
            }
            Some(root) => {
                FAVOUR_FOR_BEST
                    * i32::from(self.tables.probe(&next).map(Verdict::backed_up) == Some(root))
            }
        }
    }

    /// Adds what the tables know to a report.
    pub(crate) fn complete(&self, report: &mut Report) {
        for line in &mut report.lines {
            if line.score.is_decisive() {
                self.continue_line(line);
            } else if self.root_verdict == Some(Verdict::Draw) {
                line.score = Score::ZERO;
            }
        }
        let Some(verdict) = self.root_verdict else { return };
        report.missing_tables = None;
        if report.score().proved_plies().is_none() {
            report.by_tables = Some(match verdict {
                Verdict::Win(plies) => Forecast::WinUnlessDrawn(plies.into()),
                Verdict::Loss(plies) => Forecast::LossUnlessDrawn(plies.into()),
                Verdict::Draw => Forecast::Draw,
            });
        }
    }

    /// Plays a line that ends in a decided position of the tables out to the end of the game.
    fn continue_line(&self, line: &mut Line) {
        let mut position = line.end();
        while self.tables.probe(&position).is_some_and(|verdict| verdict != Verdict::Draw)
            && let Some(m) = self.tables.best_move(&position)
        {
            line.moves.push(m);
            position = position.play_unchecked(m);
        }
    }
}
