//! Which openings a seed draws: those of Python's `random.Random(seed).sample`, so that a script
//! can play the same match.

use std::{collections::HashSet, iter};

use rand_mt::Mt;

/// `count` different numbers below `size`. The count must not be above the size.
pub fn sample(size: usize, count: usize, seed: i64) -> Vec<usize> {
    let (low, high) = (seed.unsigned_abs() as u32, (seed.unsigned_abs() >> u32::BITS) as u32);
    let mut twister = Mt::new_with_key(iter::once(low).chain((high > 0).then_some(high)));
    let mut below = |bound: usize| loop {
        let number = (twister.next_u32() >> (bound as u32).leading_zeros()) as usize;
        if number < bound {
            break number;
        }
    };
    // Python shuffles a short list, and from a long one draws until it gets something new.
    let room = iter::successors(Some(1), |room| Some(4 * room)).find(|&room| room >= 3 * count);
    if size <= 21 + room.filter(|_| count > 5).unwrap_or(0) {
        let mut pool: Vec<usize> = (0..size).collect();
        (0..count).map(|_| pool.swap_remove(below(pool.len()))).collect()
    } else {
        let mut seen = HashSet::new();
        iter::repeat_with(|| below(size)).filter(|&n| seen.insert(n)).take(count).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::sample;

    #[test]
    fn the_draws_are_pythons() {
        assert_eq!(sample(2400, 6, 1), [550, 2331, 258, 1044, 482, 2029]);
        assert_eq!(sample(85, 6, 0), [49, 53, 5, 33, 65, 62]);
        assert_eq!(sample(86, 6, -7), [41, 19, 50, 83, 6, 9]);
        assert_eq!(sample(21, 4, 1 << 40), [3, 11, 2, 13]);
        assert_eq!(sample(4, 4, 3), [1, 2, 0, 3]);
    }
}
