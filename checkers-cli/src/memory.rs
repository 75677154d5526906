//! How many threads there is memory for. A refused allocation aborts, so it is asked for beforehand.

use std::hint::black_box;

/// As many of these threads as can each have this many bytes, and at least one.
pub fn affordable(threads: usize, bytes_each: usize) -> usize {
    let reserve = |_| {
        let mut room = Vec::<u8>::new();
        room.try_reserve_exact(bytes_each).ok().map(|()| black_box(room))
    };
    (0..threads).map_while(reserve).collect::<Vec<_>>().len().max(1)
}
