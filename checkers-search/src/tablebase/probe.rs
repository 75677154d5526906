//! A position's value, from what the files hold and a little search for what they leave out.

use checkers_core::{Move, Position, unstable};

use super::{
    Verdict, Wdl,
    error::Fault,
    folder::Folder,
    format::{TableFile, results},
    index,
    layout::Placement,
    material::Material,
};

/// The positions that a search through threats has passed, the latest first.
struct Trail<'a>(&'a Position, Option<&'a Self>);

impl Trail<'_> {
    fn contains(&self, position: &Position) -> bool {
        self.0 == position || self.1.is_some_and(|earlier| earlier.contains(position))
    }
}

/// Whether a side has no pieces. No slice has such positions, but one ply settles them.
#[inline]
fn is_over(position: &Position) -> bool {
    position.pieces(position.turn()).is_empty() || position.pieces(!position.turn()).is_empty()
}

/// Whether the side that has just moved could capture, were it to move again.
#[inline]
pub(crate) fn has_threat(position: &Position) -> bool {
    unstable::passed(position).has_capture()
}

impl Folder {
    /// Whether the position is one that these tables should know.
    #[inline]
    pub fn covers(&self, position: &Position) -> bool {
        position.occupied().len() <= self.max_pieces
            && (!position.has_capture() || self.entry(position).is_some())
    }

    #[inline]
    pub fn wdl(&self, position: &Position) -> Option<Wdl> {
        self.wdl_after(position, None)
    }

    fn wdl_after(&self, position: &Position, trail: Option<&Trail>) -> Option<Wdl> {
        if !position.has_capture() && !is_over(position) {
            match self.entry(position)? {
                (file @ TableFile::Distances(distances), slice) => {
                    return self.sound(file, distances.wdl(slice, index::locate(position).1));
                }
                (file @ TableFile::Results(results), slice) if !has_threat(position) => {
                    return self.sound(file, results.wdl(slice, Placement::both(position)));
                }
                // The line goes on only while each move both parries a threat and makes one, which
                // is rare. Neither side can win by coming round again.
                _ if trail.is_some_and(|trail| trail.contains(position)) => return Some(Wdl::Draw),
                _ => {}
            }
        }
        let (mut best, trail) = (Wdl::Loss, Trail(position, trail));
        for (_, next) in position.successors() {
            best = best.max(self.wdl_after(&next, Some(&trail))?.reversed());
            if best == Wdl::Win {
                break;
            }
        }
        Some(best)
    }

    pub fn verdict(&self, position: &Position) -> Option<Verdict> {
        if position.has_capture() || is_over(position) {
            return self.best_verdict(position);
        }
        let (file, slice) = self.entry(position)?;
        match (self.wdl(position)?, file.distances()) {
            (Wdl::Draw, _) => Some(Verdict::Draw),
            (_, None) => None,
            (Wdl::Win, _) => self.quickest_win(position),
            (Wdl::Loss, Some(distances)) => self
                .sound(file, distances.loss(slice, index::locate(position).1))
                .map(Verdict::Loss),
        }
    }

    fn best_verdict(&self, position: &Position) -> Option<Verdict> {
        if position.occupied().len() > self.distance_pieces && self.wdl(position)? == Wdl::Draw {
            return Some(Verdict::Draw);
        }
        position.successors().try_fold(Verdict::Loss(0), |best, (_, next)| {
            Some(best.max(self.verdict(&next)?.backed_up()))
        })
    }

    pub fn best_move(&self, position: &Position) -> Option<Move> {
        let verdict = self.verdict(position)?;
        let keeps_it =
            |next: &Position| self.verdict(next).map(Verdict::backed_up) == Some(verdict);
        position.successors().filter(|(_, next)| keeps_it(next)).map(|(m, _)| m).min()
    }

    fn quickest_win(&self, position: &Position) -> Option<Verdict> {
        let mut best = None;
        for (_, next) in position.successors() {
            if self.wdl(&next)? == Wdl::Loss {
                best = best.max(Some(self.verdict(&next)?.backed_up()));
            }
        }
        best
    }

    /// The fewest and most kings' steps for which a loser can put off a capture or a man's move,
    /// going by its stage. Neither side may have a capture.
    pub fn rounds(&self, lost: &Position) -> Option<[usize; 2]> {
        let (file, slice) = self.entry(lost)?;
        let Some(results) = file.results() else {
            let Verdict::Loss(plies) = self.verdict(lost)? else { return None };
            return Some([0, usize::from(plies) / 2]);
        };
        let stage = self.sound(file, results.stage(slice, Placement::both(lost)))?;
        let fewest = stage.checked_sub(1).map_or(0, |before| results::last_round(before) + 1);
        Some([fewest, results::last_round(stage)])
    }

    #[inline]
    fn entry(&self, position: &Position) -> Option<(&TableFile, usize)> {
        self.find(Material::of(position))
    }

    /// Passes on what was read from a file, and rejects the file if that is nothing.
    #[inline]
    fn sound<T>(&self, file: &TableFile, value: Option<T>) -> Option<T> {
        if value.is_none() {
            self.reject(file.ending(), Fault::Corrupt);
        }
        value
    }
}
