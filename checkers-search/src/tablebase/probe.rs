//! A position's value, from what the files hold and a little search for what they leave out.

use checkers_core::{Move, Position};

use super::{Verdict, Wdl, error::Fault, folder::Folder, format::TableFile, index};

/// Where a position is stored.
struct Entry<'a> {
    file: &'a TableFile,
    slice: usize,
    index: u64,
}

/// Whether a side has no pieces. No slice has such positions, but one ply settles them.
#[inline]
fn is_over(position: &Position) -> bool {
    position.pieces(position.turn()).is_empty() || position.pieces(!position.turn()).is_empty()
}

impl Folder {
    /// Whether the position is one that these tables should know.
    #[inline]
    pub fn covers(&self, position: &Position) -> bool {
        position.occupied().len() <= self.max_pieces
            && (!position.has_capture() || self.entry(position).is_some())
    }

    pub fn wdl(&self, position: &Position) -> Option<Wdl> {
        if !position.has_capture() && !is_over(position) {
            return self.read(&self.entry(position)?, TableFile::wdl);
        }
        let mut best = Wdl::Loss;
        for (_, next) in position.successors() {
            best = best.max(self.wdl(&next)?.reversed());
            if best == Wdl::Win {
                break;
            }
        }
        Some(best)
    }

    pub fn verdict(&self, position: &Position) -> Option<Verdict> {
        if position.has_capture() || is_over(position) {
            return position.successors().try_fold(Verdict::Loss(0), |best, (_, next)| {
                Some(best.max(self.verdict(&next)?.backed_up()))
            });
        }
        let entry = self.entry(position)?;
        match self.read(&entry, TableFile::wdl)? {
            Wdl::Win => self.quickest_win(position),
            Wdl::Draw => Some(Verdict::Draw),
            Wdl::Loss => self.read(&entry, TableFile::loss).map(Verdict::Loss),
        }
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

    #[inline]
    fn entry(&self, position: &Position) -> Option<Entry<'_>> {
        let (material, index) = index::locate(position);
        self.find(material).map(|(file, slice)| Entry { file, slice, index })
    }

    #[inline]
    fn read<T>(&self, at: &Entry, read: impl Fn(&TableFile, usize, u64) -> Option<T>) -> Option<T> {
        let value = read(at.file, at.slice, at.index);
        if value.is_none() {
            self.reject(at.file, Fault::Corrupt);
        }
        value
    }
}
