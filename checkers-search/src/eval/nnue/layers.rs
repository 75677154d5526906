//! The network's arithmetic, written once for every instruction set.
//!
//! Every path gives the same score: integer sums wrap alike in any order, and the floats are added
//! in one fixed order, with no fused multiplication.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use fearless_simd::{f32x16, i16x32, i32x16, prelude::*};

use super::{
    features::{Features, MOST_TRUE},
    weights::{FIRST_ONE, Head, Row, SECOND, SECOND_ONE, THIRD, WIDTH},
};

const LANES: usize = 32;

/// The first layer's sums for some features.
///
/// Rows are added as whole words, and their high bytes apart. The sums of the low bytes are what is
/// then left over, so no row has to be unpacked.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(super) struct Accumulator {
    words: [i16; WIDTH / 2],
    highs: [i16; WIDTH / 2],
    features: Features,
}

impl Accumulator {
    pub(super) fn new(bias: &[i16; WIDTH]) -> Self {
        let highs: [i16; _] = std::array::from_fn(|at| bias[WIDTH / 2 + at]);
        let words = std::array::from_fn(|at| bias[at].wrapping_add(highs[at] << 8));
        Self { words, highs, features: [0; _] }
    }

    #[inline(always)]
    pub(super) fn update<S: Simd>(&mut self, simd: S, rows: &[Row], features: Features) {
        let held = std::mem::replace(&mut self.features, features);
        let (mut added, mut removed) = (Changes::NONE, Changes::NONE);
        added.list(features, held);
        removed.list(held, features);
        // One row is taken away for each that is added, so the 128 in their low bytes cancels.
        let swaps =
            (0..added.len.max(removed.len)).map(|at| (added.row(at, rows), removed.row(at, rows)));
        if S::u8s::LEN == 64 {
            self.swap_rows::<S, 8>(simd, swaps);
        } else {
            // Narrower vectors go through the rows several times, so those are looked up first.
            let mut listed = ArrayVec::<_, MOST_TRUE>::new();
            swaps.for_each(|swap| listed.push(swap));
            self.swap_rows::<S, 2>(simd, listed.iter().copied());
        }
    }

    /// Keeps `HELD` vectors of each kind in registers while rows are added.
    #[inline(always)]
    fn swap_rows<'a, S: Simd, const HELD: usize>(
        &mut self,
        simd: S,
        swaps: impl Iterator<Item = (&'a [i16; WIDTH / 2], &'a [i16; WIDTH / 2])> + Clone,
    ) {
        for part in (0..WIDTH / 2).step_by(HELD * LANES) {
            let mut sums = [[i16x32::splat(simd, 0); 2]; HELD];
            for (at, sum) in (part..).step_by(LANES).zip(&mut sums) {
                *sum = [load(simd, &self.words, at), load(simd, &self.highs, at)];
            }
            for (added, removed) in swaps.clone() {
                for (at, [words, highs]) in (part..).step_by(LANES).zip(&mut sums) {
                    let (added, removed) = (load(simd, added, at), load(simd, removed, at));
                    *words += added - removed;
                    *highs += (added >> 8) - (removed >> 8);
                }
            }
            for (at, [words, highs]) in (part..).step_by(LANES).zip(sums) {
                words.store_slice(&mut self.words[at..][..LANES]);
                highs.store_slice(&mut self.highs[at..][..LANES]);
            }
        }
    }

    /// The logit of the mover's expected result.
    #[inline(always)]
    pub(super) fn logit<S: Simd>(&self, simd: S, head: &Head) -> f32 {
        output(simd, &second_layer(simd, &products(simd, self), head), head)
    }
}

/// The features that are true of one position and not of another.
struct Changes {
    features: [u8; Self::ROOM],
    len: usize,
}

impl Changes {
    /// So many are taken from a word whether it has them or not, since a loop's end is mispredicted.
    const AT_ONCE: usize = 4;
    const ROOM: usize = (MOST_TRUE + Self::AT_ONCE).next_power_of_two();
    const NONE: Self = Self { features: [0; _], len: 0 };

    #[inline(always)]
    fn list(&mut self, of: Features, not: Features) {
        let [pieces, stuck] = [of[0] & !not[0], of[1] & !not[1]];
        for (first, mut word) in
            [(0, pieces as u64), (64, (pieces >> 64) as u64), (128, stuck as u64)]
        {
            let mut at = self.len;
            self.len += word.count_ones() as usize;
            loop {
                for _ in 0..Self::AT_ONCE {
                    self.features[at % Self::ROOM] = first + word.trailing_zeros() as u8;
                    (word, at) = (word & word.wrapping_sub(1), at + 1);
                }
                if word == 0 {
                    break;
                }
            }
        }
    }

    /// Past the last, a row of zeros.
    #[inline(always)]
    fn row<'a>(&self, at: usize, rows: &'a [Row]) -> &'a [i16; WIDTH / 2] {
        let feature = select_unpredictable(at < self.len, self.features[at % Self::ROOM], u8::MAX);
        &rows.get(usize::from(feature)).unwrap_or(&Row::ZERO).0
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, words: &[i16; WIDTH / 2], at: usize) -> i16x32<S> {
    i16x32::from_slice(simd, &words[at..][..LANES])
}

/// Each sum of the first half times its partner in the second, both clipped.
struct Products {
    /// Two to a word, in groups of 64 words that are followed by zeros.
    words: [[i32; 64 + LANES / 2]; WIDTH / 4 / 64],
    /// A bit for each word that is not zero. Training keeps those few.
    live: [u64; WIDTH / 4 / 64],
}

#[inline(always)]
fn products<S: Simd>(simd: S, accumulator: &Accumulator) -> Products {
    let (zero, one) = (i16x32::splat(simd, 0), i16x32::splat(simd, FIRST_ONE));
    let mut products = Products { words: [[0; _]; _], live: [0; _] };
    for at in (0..WIDTH / 2).step_by(LANES) {
        let highs = load(simd, &accumulator.highs, at);
        let lows = load(simd, &accumulator.words, at) - (highs << 8);
        let (first, second) = (lows.max(zero).min(one), highs.max(zero).min(one));
        let (words, word) = ((first * second).bitcast::<i32x16<S>>(), at / 2);
        words.store_slice(&mut products.words[word / 64][word % 64..][..LANES / 2]);
        products.live[word / 64] |=
            words.simd_gt(i32x16::splat(simd, 0)).to_bitmask() << (word % 64);
    }
    products
}

#[inline(always)]
fn second_layer<S: Simd>(simd: S, products: &Products, head: &Head) -> [f32; SECOND] {
    const SCALE: f32 = 1.0 / (FIRST_ONE as f32 * FIRST_ONE as f32 * SECOND_ONE as f32);
    // Four sums, so that no addition waits for the one before.
    let mut sums = [i32x16::splat(simd, 0); 4];
    for (group, mut live) in products.live.into_iter().enumerate() {
        while live != 0 {
            for sum in &mut sums {
                let word = live.trailing_zeros() as usize;
                let pair: i16x32<S> = i32x16::splat(simd, products.words[group][word]).bitcast();
                let weights = i16x32::from_slice(simd, &head.second[64 * group + word % 64]);
                *sum += simd.pairwise_dot_product_i16x32(pair, weights);
                live &= live.wrapping_sub(1);
            }
        }
    }
    let sums = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    let sums = simd.cvt_f32_i32x16(sums) * SCALE + f32x16::from_slice(simd, &head.second_bias);
    sums.max(f32x16::splat(simd, 0.0)).into()
}

#[inline(always)]
fn output<S: Simd>(simd: S, second: &[f32; SECOND], head: &Head) -> f32 {
    let zero = f32x16::splat(simd, 0.0);
    let mut terms = zero;
    for at in (0..THIRD).step_by(16) {
        // Two chains of additions, so that neither waits long for the one before.
        let mut sums = [f32x16::from_slice(simd, &head.third_bias[at..][..16]), zero];
        for (neuron, (&value, weights)) in second.iter().zip(&head.third).enumerate() {
            sums[neuron % 2] += f32x16::from_slice(simd, &weights[at..][..16]) * value;
        }
        terms += (sums[0] + sums[1]).max(zero) * f32x16::from_slice(simd, &head.output[at..][..16]);
    }
    let (low, high) = terms.split();
    let (low, high) = (low + high).split();
    let [a, b, c, d]: [f32; 4] = (low + high).into();
    (a + c) + (b + d) + head.output_bias
}
