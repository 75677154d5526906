//! Choosing and reporting a move when the tables know the root itself.

use std::cmp::Ordering;

use checkers_core::{Move, Position};

use super::{Prober, ranking::Ranking};
use crate::{
    Forecast, Limits, Line, Report, Score,
    tablebase::{Verdict, Wdl, unstable::phases},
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
        let is_drawn = self.ranking.as_ref().is_some_and(|ranking| ranking.best.ruled == Wdl::Draw);
        match self.root_verdict {
            _ if is_drawn => limits.and(Limits::depth(DRAWN_DEPTH)),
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
            ranking.rank(m).plain.min(ranking.best.plain) as i32
                - ranking.best.plain as i32
                - i32::from(!ranking.chosen.contains(&m))
        });
        let next = self.root.position.play_unchecked(m);
        match self.root_verdict {
            _ if rank < 0 => FAVOUR_FOR_RANK * rank,
            None => 0,
            Some(Verdict::Draw) => {
                let loses = |(_, after): &(Move, Position)| {
                    !is_late() && self.tables.probe_wdl(after) == Ok(Wdl::Win)
                };
                (FAVOUR_FOR_TRAPS * next.successors().filter(loses).count()
                    / next.count_moves().max(1)) as i32
            }
            Some(root) => {
                FAVOUR_FOR_BEST
                    * i32::from(self.tables.probe(&next).map(Verdict::backed_up) == Ok(root))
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
            return self.complete_ranked(ranking, report);
        }
        let Some(verdict) = self.root_verdict else {
            report.by_tables = self.by_captures(report).or_else(|| self.draw_ahead(report));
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
        (self.tables.probe_wdl(&end).ok()? == Wdl::Draw).then_some(Forecast::DrawAsSearched)
    }

    /// What is proved of a root outside the tables whose captures lead into them.
    fn by_captures(&self, report: &Report) -> Option<Forecast> {
        let (root, score) = (self.root.position, report.score());
        let is_open = score == Score::ZERO || score.is_decisive() && score.proved_plies().is_none();
        if !is_open || !root.has_capture() {
            return None;
        }
        let played = self.after_captures(&root.play_unchecked(report.best()?))?.reversed();
        match (played, score.cmp(&Score::ZERO)) {
            (Wdl::Win, Ordering::Greater) => Some(Forecast::SureWin(None)),
            _ if self.after_captures(&root)? != played => None,
            (Wdl::Draw, Ordering::Equal) => Some(Forecast::Draw),
            (Wdl::Loss, Ordering::Less) => Some(Forecast::SureLoss(None)),
            _ => None,
        }
    }

    /// The result under the rule, if every way of making the captures that are due leads into the tables.
    fn after_captures(&self, position: &Position) -> Option<Wdl> {
        if !position.has_capture() {
            return match self.tables.probe_wdl(position).ok()? {
                Wdl::Draw => Some(Wdl::Draw),
                _ => phases(self.tables, true).result(position, 0).ok(),
            };
        }
        position.successors().try_fold(Wdl::Loss, |best, (_, next)| {
            Some(best.max(self.after_captures(&next)?.reversed()))
        })
    }

    /// Gives each line its result, and sees to it that a preferred move is played.
    fn complete_ranked(&self, ranking: &Ranking, report: &mut Report) {
        let is_fit = |line: &Line| {
            let (m, is_proved) = (line.moves[0], line.score.proved_plies().is_some());
            ranking.preferred.contains(&m) || is_proved && ranking.rank(m) == ranking.best
        };
        if let Some(place) = report.lines.iter().position(is_fit) {
            report.lines[..=place].rotate_right(1);
        } else if report.lines.pop().is_some() {
            let (start, moves) = (self.root.position, vec![ranking.preferred[0]]);
            report.lines.insert(0, Line { start, score: Score::ZERO, moves });
        }
        for line in &mut report.lines {
            line.score = self.ranked_score(ranking, line);
        }
        report.missing_tables = None;
        let plies = self.root_verdict.and_then(|verdict| match verdict {
            Verdict::Win(plies) | Verdict::Loss(plies) => Some(u32::from(plies)),
            Verdict::Draw => None,
        });
        let is_sure = report.best().is_some_and(|m| ranking.is_sure(m));
        report.by_tables = match ranking.best.ruled {
            _ if report.score().proved_plies().is_some() => None,
            Wdl::Draw => Some(Forecast::Draw),
            Wdl::Win if is_sure => Some(Forecast::SureWin(plies)),
            Wdl::Loss if is_sure => Some(Forecast::SureLoss(plies)),
            _ if report.score().is_decisive() => None,
            Wdl::Win => Some(plies.map_or(Forecast::TableWin, Forecast::WinUnlessDrawn)),
            Wdl::Loss => Some(plies.map_or(Forecast::TableLoss, Forecast::LossUnlessDrawn)),
        };
    }

    /// The search's score for a line, unless the tables know better.
    fn ranked_score(&self, ranking: &Ranking, line: &Line) -> Score {
        let (m, score) = (line.moves[0], line.score);
        let least = || match self.tables.probe(&self.root.position.play_unchecked(m)) {
            Ok(Verdict::Win(plies) | Verdict::Loss(plies)) => {
                Score::table_win(1 + usize::from(plies))
            }
            _ => Score::result_win(0),
        };
        // Among distances, the search sees the repetitions that the ranking cannot.
        let may_repeat = self.nearest_repeat < u16::MAX && !ranking.sure.contains(&m);
        match ranking.rank(m).ruled {
            Wdl::Draw => Score::ZERO,
            _ if may_repeat || score.proved_plies().is_some() => score,
            Wdl::Win => score.max(least()),
            Wdl::Loss => score.min(-least()),
        }
    }

    /// Plays a line that ends in a decided position of the tables out to the end of the game.
    fn continue_line(&self, line: &mut Line) {
        let mut position = line.end();
        while self.tables.probe(&position).is_ok_and(|verdict| verdict != Verdict::Draw)
            && let Some(m) = self.tables.best_move(&position).ok().flatten()
        {
            line.moves.push(m);
            position = position.play_unchecked(m);
        }
    }
}
