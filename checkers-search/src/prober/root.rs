//! Choosing and reporting a move when the tables know the root itself.

use checkers_core::{Move, Position};

use super::{Prober, Ranking};
use crate::{
    Forecast, Limits, Line, Report, Score,
    tablebase::{Verdict, Wdl},
};

/// For a drawing move to which every reply loses; in hundredths of a man, like the next.
const FAVOUR_FOR_TRAPS: usize = 60;
/// For the tables' own move, which stays the best try where a draw rule spoils every win.
const FAVOUR_FOR_BEST: i32 = 5;
/// Between a better result and a worse, and between chosen moves and others: more than estimates
/// differ by.
const FAVOUR_FOR_RANK: i32 = 1000;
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

    /// The only moves that a search for one line may choose, if the tables narrow them.
    pub(crate) fn chosen(&self) -> Option<&[Move]> {
        Some(&self.ranking.as_ref()?.chosen)
    }

    /// What sets a move apart from others with the same estimate.
    pub(crate) fn favour(&self, m: Move, is_late: &mut dyn FnMut() -> bool) -> i32 {
        let rank = self.ranking.as_ref().map_or(0, |ranking| {
            ranking.result(m) as i32 - ranking.wdl as i32 - i32::from(!ranking.chosen.contains(&m))
        });
        let next = self.root.position.play_unchecked(m);
        match self.root_verdict {
            _ if rank < 0 => FAVOUR_FOR_RANK * rank,
            None => 0,
            Some(Verdict::Draw) => {
                let loses = |(_, after): &(Move, Position)| {
                    !is_late() && self.tables.probe_wdl(after) == Some(Wdl::Win)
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
        if let Some(ranking) = &self.ranking {
            return complete_results(ranking, report);
        }
        let Some(verdict) = self.root_verdict else {
            report.by_tables = self.draw_ahead(report);
            return;
        };
        report.missing_tables = None;
        if report.score().proved_plies().is_none() {
            report.by_tables = Some(match verdict {
                Verdict::Win(plies) => Forecast::WinUnlessDrawn(plies.into()),
                Verdict::Loss(plies) => Forecast::LossUnlessDrawn(plies.into()),
                Verdict::Draw => Forecast::Draw,
            });
        }
    }

    /// What to say of a root outside the tables, if its best line ends in one of their draws.
    fn draw_ahead(&self, report: &Report) -> Option<Forecast> {
        let line = report.lines.first().filter(|line| line.score == Score::ZERO)?;
        let end = line.end();
        (self.tables.probe_wdl(&end)? == Wdl::Draw).then(|| {
            let is_proved = self.after_captures(&self.root.position) == Some(Wdl::Draw);
            if is_proved { Forecast::Draw } else { Forecast::DrawAsSearched }
        })
    }

    /// The result, if every way of making the captures that are due leads into the tables.
    fn after_captures(&self, position: &Position) -> Option<Wdl> {
        if !position.has_capture() {
            return self.tables.probe_wdl(position);
        }
        position.successors().try_fold(Wdl::Loss, |best, (_, next)| {
            Some(best.max(self.after_captures(&next)?.reversed()))
        })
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

/// Gives each line its result, where the search has not found the same with a distance.
fn complete_results(ranking: &Ranking, report: &mut Report) {
    let won = Score::result_win(0);
    for line in &mut report.lines {
        line.score = match ranking.result(line.moves[0]) {
            // The search's own score says more of a game that the forty-move rule is to end.
            wdl if ranking.is_spoilt && wdl == ranking.wdl => line.score,
            Wdl::Win => line.score.max(won),
            Wdl::Draw => Score::ZERO,
            Wdl::Loss => line.score.min(-won),
        };
    }
    report.missing_tables = None;
    let forecast = [Forecast::TableLoss, Forecast::Draw, Forecast::TableWin][ranking.wdl as usize];
    report.by_tables = (!report.score().is_decisive()).then_some(forecast);
}
