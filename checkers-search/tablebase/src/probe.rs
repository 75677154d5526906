//! A position's value, from what the files hold and a little search for what they leave out.

use checkers_core::{Move, Position, unstable};

use crate::{
    Unknown, Verdict, Wdl,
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
pub fn has_threat(position: &Position) -> bool {
    unstable::passed(position).has_capture()
}

/// Whether every kind of file holds the position.
#[inline]
pub(crate) fn is_stored(position: &Position) -> bool {
    !position.has_capture() && !has_threat(position) && !is_over(position)
}

impl Folder {
    /// Passes a position that these tables should know.
    #[inline]
    pub fn admit(&self, position: &Position) -> Result<(), Unknown> {
        if position.occupied().len() > self.max_pieces {
            return Err(Unknown::TooManyPieces);
        }
        if position.has_capture() { self.entry(position).map(drop) } else { Ok(()) }
    }

    #[inline]
    pub fn wdl(&self, position: &Position) -> Result<Wdl, Unknown> {
        self.wdl_after(position, None)
    }

    fn wdl_after(&self, position: &Position, trail: Option<&Trail>) -> Result<Wdl, Unknown> {
        if !position.has_capture() && !is_over(position) {
            let entry = self.entry(position)?;
            if entry.0.distances().is_some() || !has_threat(position) {
                return self.read(entry, position);
            }
            // The line goes on only while each move both parries a threat and makes one, which is
            // rare. Neither side can win by coming round again.
            if trail.is_some_and(|trail| trail.contains(position)) {
                return Ok(Wdl::Draw);
            }
        }
        let (mut best, trail) = (Wdl::Loss, Trail(position, trail));
        for (_, next) in position.successors() {
            best = best.max(self.wdl_after(&next, Some(&trail))?.reversed());
            if best == Wdl::Win {
                break;
            }
        }
        Ok(best)
    }

    pub fn verdict(&self, position: &Position) -> Result<Verdict, Unknown> {
        if position.has_capture() || is_over(position) {
            return self.best_verdict(position);
        }
        let (file, slice) = self.entry(position)?;
        match (self.wdl(position)?, file.distances()) {
            (Wdl::Draw, _) => Ok(Verdict::Draw),
            (wdl, None) => Err(Unknown::NoDistance(wdl)),
            (Wdl::Win, _) => self.quickest_win(position),
            (Wdl::Loss, Some(distances)) => self
                .sound(file, distances.loss(slice, index::locate(position).1))
                .map(Verdict::Loss),
        }
    }

    fn best_verdict(&self, position: &Position) -> Result<Verdict, Unknown> {
        let best = position.successors().try_fold(Verdict::Loss(0), |best, (_, next)| {
            Ok(best.max(self.verdict(&next)?.backed_up()))
        });
        match best {
            Err(Unknown::NoDistance(_)) => match self.wdl(position)? {
                Wdl::Draw => Ok(Verdict::Draw),
                wdl => Err(Unknown::NoDistance(wdl)),
            },
            best => best,
        }
    }

    /// The first move that keeps the verdict.
    pub fn best_move(&self, position: &Position) -> Result<Option<Move>, Unknown> {
        let verdict = self.verdict(position)?;
        let keeps_it = |next: &Position| self.verdict(next).map(Verdict::backed_up) == Ok(verdict);
        let best = position.successors().filter(|(_, next)| keeps_it(next)).map(|(m, _)| m).min();
        if best.is_none() {
            // The game is over, or else the move needs a file that the verdict did not.
            position.successors().try_for_each(|(_, next)| self.verdict(&next).map(drop))?;
        }
        Ok(best)
    }

    fn quickest_win(&self, position: &Position) -> Result<Verdict, Unknown> {
        let mut best = Verdict::Loss(0);
        for (_, next) in position.successors() {
            if self.wdl(&next)? == Wdl::Loss {
                best = best.max(self.verdict(&next).map_err(Unknown::backed_up)?.backed_up());
            }
        }
        Ok(best)
    }

    /// The file to read for a position in which neither side could capture, and its slice there.
    #[inline]
    pub fn source(&self, position: &Position, rule: bool) -> Result<(&TableFile, usize), Unknown> {
        if !rule {
            return self.entry(position);
        }
        let material = Material::of(position);
        let (file, slice) = self.find(material, true).ok_or_else(|| self.lack(material, true))?;
        let holds = file.results().and_then(|file| file.holds(slice, Placement::both(position)));
        if self.sound(file, holds)? {
            return Ok((file, slice));
        }
        match self.entry(position)? {
            (TableFile::Distances(_), _) => Err(Unknown::Missing(file.name())),
            base => Ok(base),
        }
    }

    /// The result that a [source](Self::source) holds.
    #[inline]
    pub fn read(
        &self,
        (file, slice): (&TableFile, usize),
        position: &Position,
    ) -> Result<Wdl, Unknown> {
        let wdl = match file {
            TableFile::Distances(file) => file.wdl(slice, index::locate(position).1),
            TableFile::Results(file) => file.wdl(slice, Placement::both(position)),
        };
        self.sound(file, wdl)
    }

    /// The fewest and most plies that a loss may take to its next capture or man's move, that
    /// included, going by its [source](Self::source).
    pub fn phase(
        &self,
        (file, slice): (&TableFile, usize),
        lost: &Position,
    ) -> Result<[usize; 2], Unknown> {
        match file {
            TableFile::Distances(distances) => {
                Ok([0, self.sound(file, distances.loss(slice, index::locate(lost).1))?.into()])
            }
            TableFile::Results(results) => {
                let stage = self.sound(file, results.stage(slice, Placement::both(lost)))?;
                let fewest =
                    stage.checked_sub(1).map_or(0, |before| results::last_round(before) + 1);
                Ok([2 * fewest, 2 * results::last_round(stage) + 1])
            }
        }
    }

    #[inline]
    fn entry(&self, position: &Position) -> Result<(&TableFile, usize), Unknown> {
        let material = Material::of(position);
        self.find(material, false).ok_or_else(|| self.lack(material, false))
    }

    /// Passes on what was read from a file, and rejects the file if that is nothing.
    #[inline]
    fn sound<T>(&self, file: &TableFile, value: Option<T>) -> Result<T, Unknown> {
        value.ok_or_else(|| {
            self.reject(file.name(), Fault::Corrupt);
            Unknown::Damaged(file.name())
        })
    }
}
