//! How long a *phase* lasts: the plies to the next *conversion*, which is a capture or a man's
//! move by either side, that included. The winner hurries there and the loser puts it off.
//!
//! A win stands under the forty-move rule if its phase fits what is left of the count, and converts
//! to a win that stands with the count at zero. The files give those, and a loss's phase to within
//! six plies. A short search finds its *round*: the least odd number of plies that a loss fits in, or
//! the least even number for a win. Whether it is one ply less shows only at the conversion, so that
//! takes a far longer search, which is made only where it decides a result.

use checkers_core::{Move, Position};
use rustc_hash::FxHashMap;

use crate::{Unknown, Wdl, folder::Folder, probe::is_stored};

/// More plies than any phase has.
const ENDLESS: usize = 400;
/// The phase of a result that a position does not have.
const NEVER: usize = usize::MAX;

/// Whether a short search tells if a win or a loss fits in so many plies.
pub fn ends_round(wdl: Wdl, plies: usize) -> bool {
    plies.is_multiple_of(2) == (wdl == Wdl::Win)
}

/// Why a search for a phase stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// A table is lacking.
    Unknown(Unknown),
    /// The caller's time has run out.
    Late,
}

impl From<Unknown> for Halt {
    fn from(unknown: Unknown) -> Self {
        Self::Unknown(unknown)
    }
}

impl Halt {
    /// Why a search with no clock stopped.
    pub(crate) fn unknown(self) -> Unknown {
        let Self::Unknown(unknown) = self else { unreachable!("only a clock makes a search late") };
        unknown
    }
}

/// A search for phases: under the rule, or with every later phase taken to be in time.
#[expect(missing_debug_implementations)]
pub struct Phases<'a> {
    tables: &'a Folder,
    rule: bool,
    /// The longest phase that wins.
    limit: usize,
    is_late: Option<&'a mut dyn FnMut() -> bool>,
    /// The fewest and most plies that a searched position's win or loss may take.
    known: FxHashMap<(Position, Wdl), [usize; 2]>,
}

impl<'a> Phases<'a> {
    pub(crate) fn new(tables: &'a Folder, rule: bool) -> Self {
        let limit = if rule { tables.limit } else { ENDLESS };
        Self { tables, rule, limit, is_late: None, known: FxHashMap::default() }
    }

    /// Asks before each read whether to give up.
    #[must_use]
    pub fn until(self, is_late: &'a mut dyn FnMut() -> bool) -> Self {
        Self { is_late: Some(is_late), ..self }
    }

    /// The result if the rule is ignored.
    pub fn plain(&mut self, position: &Position) -> Result<Wdl, Halt> {
        self.look_at_clock()?;
        Ok(self.tables.wdl(position)?)
    }

    /// The result with this many quiet plies played.
    pub fn result(&mut self, position: &Position, quiet: usize) -> Result<Wdl, Halt> {
        let left = self.tables.limit.saturating_sub(quiet);
        let mut possible = [Wdl::Win, Wdl::Loss].as_slice();
        if is_stored(position) {
            self.look_at_clock()?;
            possible = match self.tables.read(self.tables.source(position, self.rule)?, position)? {
                wdl if wdl == Wdl::Draw || left == self.limit => return Ok(wdl),
                Wdl::Win => &[Wdl::Win],
                _ => &[Wdl::Loss],
            };
        }
        for &wdl in possible {
            if self.within(position, wdl, left)? {
                return Ok(wdl);
            }
        }
        Ok(Wdl::Draw)
    }

    /// The result of a move for the side that makes it, with this many quiet plies played before.
    pub fn result_of(&mut self, position: &Position, m: Move, quiet: usize) -> Result<Wdl, Halt> {
        if quiet >= self.tables.limit {
            return Ok(Wdl::Draw);
        }
        let quiet = if position.is_reversible(m) { quiet + 1 } else { 0 };
        Ok(self.result(&position.play_unchecked(m), quiet)?.reversed())
    }

    /// The round of a position that has this win or loss: its phase, or one ply more.
    pub fn round(&mut self, position: &Position, wdl: Wdl) -> Result<usize, Halt> {
        let fewest = self.bounds(position, wdl, 0)?[0].min(self.limit);
        let mut plies = fewest + usize::from(!ends_round(wdl, fewest));
        while plies < self.limit && !self.within(position, wdl, plies)? {
            plies += 2;
        }
        Ok(plies)
    }

    /// The phase of a position that has this win or loss.
    pub fn length(&mut self, position: &Position, wdl: Wdl) -> Result<usize, Halt> {
        let round = self.round(position, wdl)?;
        Ok(round - usize::from(self.within(position, wdl, round - 1)?))
    }

    /// The phase if a move is made that wins or loses, that move included.
    pub fn length_of(&mut self, position: &Position, m: Move, wdl: Wdl) -> Result<usize, Halt> {
        if !position.is_reversible(m) {
            return Ok(1);
        }
        Ok(1 + self.length(&position.play_unchecked(m), wdl.reversed())?)
    }

    /// A move that keeps the result: the nearest conversion, or for a loser the furthest. The count
    /// of quiet plies matters only under the rule.
    pub fn best_move(&mut self, position: &Position, quiet: usize) -> Result<Option<Move>, Halt> {
        let mut results = Vec::new();
        for (m, next) in position.successors() {
            let wdl = if self.rule {
                self.result_of(position, m, quiet)?
            } else {
                self.plain(&next)?.reversed()
            };
            results.push((wdl, m));
        }
        let Some(&(wdl, _)) = results.iter().max() else { return Ok(None) };
        let moves: Vec<_> =
            results.iter().filter(|(own, _)| *own == wdl).map(|&(_, m)| m).collect();
        let best = match wdl {
            Wdl::Win => self.nearest(position, &moves),
            Wdl::Draw => moves,
            Wdl::Loss => self.furthest(position, &moves)?,
        };
        Ok(best.into_iter().min())
    }

    /// Those of these winning moves that convert in the earliest round, or the best found in the time.
    pub fn nearest(&mut self, won: &Position, moves: &[Move]) -> Vec<Move> {
        let mut nearest = moves.to_vec();
        if moves.iter().any(|&m| !won.is_reversible(m)) {
            nearest.retain(|&m| !won.is_reversible(m));
            return nearest;
        }
        let most = |&m| Some(self.bounds(&won.play_unchecked(m), Wdl::Loss, 0).ok()?[1]);
        let most = moves.iter().filter_map(most).min().unwrap_or(0).min(self.limit);
        // From above, since the dearest search is the last, which only shows that none is nearer.
        for plies in (1..=most | 1).rev().step_by(2) {
            let mut nearer = nearest.clone();
            nearer.retain(|&m| self.within(&won.play_unchecked(m), Wdl::Loss, plies) == Ok(true));
            if nearer.is_empty() {
                break;
            }
            nearest = nearer;
        }
        nearest
    }

    /// Those of these losing moves that put a conversion off for the most rounds.
    pub fn furthest(&mut self, lost: &Position, moves: &[Move]) -> Result<Vec<Move>, Halt> {
        let Some(sooner) = self.round(lost, Wdl::Loss)?.checked_sub(3) else {
            return Ok(moves.to_vec());
        };
        let mut furthest = Vec::new();
        for &m in moves {
            if lost.is_reversible(m) && !self.within(&lost.play_unchecked(m), Wdl::Win, sooner)? {
                furthest.push(m);
            }
        }
        Ok(if furthest.is_empty() { moves.to_vec() } else { furthest })
    }

    /// Whether a position has this win or loss, with a phase of at most so many plies.
    pub fn within(&mut self, position: &Position, wdl: Wdl, plies: usize) -> Result<bool, Halt> {
        let [fewest, most] = self.bounds(position, wdl, plies)?;
        if !(fewest..most).contains(&plies) {
            return Ok(plies >= most);
        }
        let fits = self.within_by_moves(position, wdl, plies)?;
        let bounds = match (fits, position.has_capture()) {
            (true, true) => [1, 1],
            (false, true) => [NEVER; 2],
            (true, false) => [fewest, plies],
            (false, false) => [plies + 1, most],
        };
        self.known.insert((*position, wdl), bounds);
        Ok(fits)
    }

    /// The same, from the successors alone.
    pub(crate) fn within_by_moves(
        &mut self,
        position: &Position,
        wdl: Wdl,
        plies: usize,
    ) -> Result<bool, Halt> {
        if plies == 0 {
            return Ok(wdl == Wdl::Loss && !position.has_move());
        }
        // A win needs one move that is in time, and a loss none that is not. What the files settle
        // comes before what needs a search.
        let (is_win, reply, mut open) = (wdl == Wdl::Win, wdl.reversed(), Vec::new());
        for (m, next) in position.successors() {
            let left = if position.is_reversible(m) { plies - 1 } else { self.limit };
            let [fewest, most] = self.bounds(&next, reply, left)?;
            if (fewest..most).contains(&left) {
                open.push((most, next, left));
            } else if (left >= most) == is_win {
                return Ok(is_win);
            }
        }
        tiny_sort::stable::sort_by_key(&mut open, |&(most, ..)| most);
        for (_, next, left) in open {
            if self.within(&next, reply, left)? == is_win {
                return Ok(is_win);
            }
        }
        Ok(!is_win)
    }

    /// The fewest and most plies that a win or a loss may take, as far as is known with no search.
    /// They are no closer than it takes to compare them with `plies`.
    pub(crate) fn bounds(
        &mut self,
        position: &Position,
        wdl: Wdl,
        plies: usize,
    ) -> Result<[usize; 2], Halt> {
        if !position.has_move() {
            return Ok([if wdl == Wdl::Loss { 0 } else { NEVER }; 2]);
        }
        if let Some(&bounds) = self.known.get(&(*position, wdl)) {
            return Ok(bounds);
        }
        if !is_stored(position) {
            if self.rule {
                return Ok([1, NEVER]);
            }
            return Ok(if self.plain(position)? == wdl { [1, self.limit] } else { [NEVER; 2] });
        }
        self.look_at_clock()?;
        let source = self.tables.source(position, self.rule)?;
        Ok(if self.tables.read(source, position)? != wdl {
            [NEVER; 2]
        } else if wdl == Wdl::Win || plies >= self.limit {
            [1, self.limit]
        } else {
            self.tables.phase(source, position)?.map(|plies| plies.clamp(1, self.limit))
        })
    }

    fn look_at_clock(&mut self) -> Result<(), Halt> {
        if self.is_late.as_mut().is_some_and(|is_late| is_late()) {
            Err(Halt::Late)
        } else {
            Ok(())
        }
    }
}
