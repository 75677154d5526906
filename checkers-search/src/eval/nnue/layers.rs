//! The network's arithmetic, written once for every instruction set.
//!
//! Every path gives the same score: integer sums wrap alike in any order, and the floats are added
//! in one fixed order, with no fused multiplication.

use arrayvec::ArrayVec;
use fearless_simd::{f32x16, i16x32, i32x16, prelude::*};

use super::weights::{FIRST_ONE, Head, Row, SECOND, SECOND_ONE, THIRD, WIDTH};

const LANES: usize = 32;
/// The vectors of sums that are kept in registers while rows are added.
const HELD: usize = 4;
/// At most 32 features are true of a position: 24 pieces and 8 others.
const MOST_FEATURES: usize = 32;
static NO_ROW: Row = Row([0; WIDTH]);

/// Brings the accumulator up to date, from the features that it holds to these.
#[inline(always)]
pub(super) fn update<S: Simd>(
    simd: S,
    accumulator: &mut Row,
    rows: &[Row],
    held: u128,
    features: u128,
) {
    // A move takes a feature away for each that it adds, so rows go in pairs.
    let (mut added, mut removed) = (features & !held, held & !features);
    let mut swaps = ArrayVec::<_, MOST_FEATURES>::new_const();
    while added | removed != 0 {
        let row =
            |features: u128| &rows.get(features.trailing_zeros() as usize).unwrap_or(&NO_ROW).0;
        swaps.push((row(added), row(removed)));
        (added, removed) = (added & added.wrapping_sub(1), removed & removed.wrapping_sub(1));
    }
    for part in (0..WIDTH).step_by(HELD * LANES) {
        let at = |vector: usize| part + vector * LANES..part + (vector + 1) * LANES;
        let mut sums = [i16x32::splat(simd, 0); HELD];
        for (vector, sum) in sums.iter_mut().enumerate() {
            *sum = i16x32::from_slice(simd, &accumulator.0[at(vector)]);
        }
        for (added, removed) in &swaps {
            for (vector, sum) in sums.iter_mut().enumerate() {
                *sum += i16x32::from_slice(simd, &added[at(vector)]);
                *sum -= i16x32::from_slice(simd, &removed[at(vector)]);
            }
        }
        for (vector, sum) in sums.iter().enumerate() {
            sum.store_slice(&mut accumulator.0[at(vector)]);
        }
    }
}

/// The logit of the mover's expected result.
#[inline(always)]
pub(super) fn logit<S: Simd>(simd: S, accumulator: &Row, head: &Head) -> f32 {
    output(simd, &second_layer(simd, &products(simd, accumulator), head), head)
}

/// Each sum of the first half times its partner in the second, both clipped.
struct Products {
    /// Two to a word.
    words: [i32; WIDTH / 4],
    /// A bit for each word that is not zero. Training keeps those few.
    live: [u64; WIDTH / 4 / 64],
}

#[inline(always)]
fn products<S: Simd>(simd: S, accumulator: &Row) -> Products {
    let (zero, one) = (i16x32::splat(simd, 0), i16x32::splat(simd, FIRST_ONE));
    let mut products = Products { words: [0; _], live: [0; _] };
    for at in (0..WIDTH / 2).step_by(LANES) {
        let first = i16x32::from_slice(simd, &accumulator.0[at..][..LANES]).max(zero).min(one);
        let second =
            i16x32::from_slice(simd, &accumulator.0[WIDTH / 2 + at..][..LANES]).max(zero).min(one);
        let (words, word) = ((first * second).bitcast::<i32x16<S>>(), at / 2);
        words.store_slice(&mut products.words[word..][..LANES / 2]);
        products.live[word / 64] |=
            words.simd_gt(i32x16::splat(simd, 0)).to_bitmask() << (word % 64);
    }
    products
}

#[inline(always)]
fn second_layer<S: Simd>(simd: S, products: &Products, head: &Head) -> [f32; SECOND] {
    const SCALE: f32 = 1.0 / (FIRST_ONE as f32 * FIRST_ONE as f32 * SECOND_ONE as f32);
    let mut sums = i32x16::splat(simd, 0);
    for (group, mut live) in products.live.into_iter().enumerate() {
        while live != 0 {
            let word = 64 * group + live.trailing_zeros() as usize;
            let pair: i16x32<S> = i32x16::splat(simd, products.words[word]).bitcast();
            sums += simd
                .pairwise_dot_product_i16x32(pair, i16x32::from_slice(simd, &head.second[word]));
            live &= live - 1;
        }
    }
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
