use core::{fmt, iter::FusedIterator, ops, slice};

use arrayvec::ArrayVec;

use crate::{Move, Path};

/// Room for any position, which has at most 42 moves or 34 capture paths.
pub(crate) const CAPACITY: usize = 48;

/// A position's distinct moves.
pub type MoveList = List<Move>;

/// A position's paths.
pub type PathList = List<Path>;

/// Moves or paths, kept on the stack. It dereferences to a slice.
///
/// Their order is the same on every machine, but may change between releases: sort to fix it.
///
/// ```
/// use checkers_core::Position;
///
/// let mut moves = Position::START.legal_moves();
/// moves.retain(|m| m.from().number() == 11);
/// moves.sort();
/// assert_eq!(format!("{moves:?}"), "[11-15, 11-16]");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct List<T>(ArrayVec<T, CAPACITY>);

impl<T> List<T> {
    /// Keeps only the items for which `keep` is true.
    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        self.0.retain(|item| keep(item));
    }

    /// Takes the last item off the list.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }

    #[inline]
    pub(crate) fn push(&mut self, item: T) {
        // Only a position made by misusing `play_unchecked` can overflow, and that must not panic.
        let _ = self.0.try_push(item);
    }
}

impl<T> Default for List<T> {
    #[inline]
    fn default() -> Self {
        Self(ArrayVec::new())
    }
}

impl<T> ops::Deref for List<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> ops::DerefMut for List<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T> AsRef<[T]> for List<T> {
    #[inline]
    fn as_ref(&self) -> &[T] {
        self
    }
}

impl<T: fmt::Debug> fmt::Debug for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T> IntoIterator for List<T> {
    type Item = T;
    type IntoIter = ListIter<T>;

    #[inline]
    fn into_iter(self) -> ListIter<T> {
        ListIter(self.0.into_iter())
    }
}

/// The items of a [`List`], by value.
#[derive(Clone, Debug)]
pub struct ListIter<T>(arrayvec::IntoIter<T, CAPACITY>);

impl<T> Iterator for ListIter<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<T> DoubleEndedIterator for ListIter<T> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.0.next_back()
    }
}

impl<T> ExactSizeIterator for ListIter<T> {}
impl<T> FusedIterator for ListIter<T> {}
