use checkers_core::Move;

use super::MAX_PLY;

/// For each ply of the principal variation, the best line found from there.
#[derive(Debug)]
pub(super) struct PvTable([Vec<Move>; MAX_PLY + 2]);

impl PvTable {
    pub(super) const fn new() -> Self {
        Self([const { Vec::new() }; _])
    }

    #[inline]
    pub(super) fn clear(&mut self, ply: usize) {
        self.0[ply].clear();
    }

    /// Makes `m`, and the line just found after it, the best at this ply.
    pub(super) fn promote(&mut self, ply: usize, m: Move) {
        if let [line, rest, ..] = &mut self.0[ply..] {
            line.clear();
            line.push(m);
            line.append(rest);
        }
    }

    pub(super) fn root_line(&self) -> &[Move] {
        &self.0[0]
    }
}
