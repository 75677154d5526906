//! Choosing and reporting a move when the tables know the root itself.

use std::cmp::Reverse;

use checkers_core::{Move, Position};

use super::Oracle;
use crate::{Forecast, Limits, Line, Report, Score, tablebase::Verdict};

/// For a drawing move to which every reply loses; in hundredths of a man, like the next.
const FAVOUR_FOR_TRAPS: usize = 60;
/// For the tables' own move, which stays the best try where a draw rule spoils every win.
const FAVOUR_FOR_BEST: i32 = 5;
/// Among drawing moves, a deeper search finds no better chances.
const DRAWN_DEPTH: u32 = 12;
/// A line is continued from the tables up to this many plies.
const PLIES_SHOWN: usize = 12;

impl Oracle<'_> {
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
        let Some(verdict) = self.root_verdict else { return };
        report.missing_tables = None;
        for line in &mut report.lines {
            if line.score.is_decisive() {
                self.continue_line(line);
            } else if verdict == Verdict::Draw {
                line.score = Score::ZERO;
            }
        }
        if report.score().proved_plies().is_none() {
            report.by_tables = Some(match verdict {
                Verdict::Win(plies) => Forecast::WinUnlessDrawn(plies.into()),
                Verdict::Loss(plies) => Forecast::LossUnlessDrawn(plies.into()),
                Verdict::Draw => Forecast::Draw,
            });
        }
    }

    fn continue_line(&self, line: &mut Line) {
        let mut position =
            line.moves.iter().fold(line.start, |position, &m| position.play_unchecked(m));
        while line.moves.len() < PLIES_SHOWN {
            // An unknown successor comes first, and ends the line.
            let replies =
                position.successors().map(|(m, next)| (self.tables.probe(&next), Reverse(m), next));
            let Some((Some(_), Reverse(m), next)) =
                replies.min_by_key(|&(verdict, m, _)| (verdict, m))
            else {
                return;
            };
            line.moves.push(m);
            position = next;
        }
    }
}
