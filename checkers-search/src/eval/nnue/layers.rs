//! The network's arithmetic, written once for every instruction set.
//!
//! Every path gives the same score: integer sums wrap alike in any order, and the floats are added
//! in one fixed order, with no fused multiplication.

use fearless_simd::{f32x16, i16x32, i32x16, prelude::*};

use super::weights::{FIRST_ONE, Head, Row, SECOND, SECOND_ONE, THIRD, WIDTH};

const LANES: usize = 32;
/// The vectors of sums that are kept in registers while rows are added.
const HELD: usize = 4;
/// At most 32 features are true of a position: 24 pieces and 8 others.
const MOST_CHANGES: usize = 64;

/// Brings the accumulator up to date, given the features that have changed and their new state.
#[inline(always)]
pub(super) fn update<S: Simd>(
    simd: S,
    accumulator: &mut Row,
    rows: &[Row],
    changed: [u64; 2],
    features: [u64; 2],
) {
    let join = |[low, high]: [u64; 2]| u128::from(high) << 64 | u128::from(low);
    let (mut changed, features) = (join(changed), join(features));
    let (mut changes, mut count) = ([(0u8, 0i8); MOST_CHANGES], 0);
    while changed != 0 {
        let feature = changed.trailing_zeros();
        changes[count % MOST_CHANGES] = (feature as u8, 2 * (features >> feature & 1) as i8 - 1);
        (changed, count) = (changed & (changed - 1), count + 1);
    }
    for part in (0..WIDTH).step_by(HELD * LANES) {
        let at = |vector: usize| part + vector * LANES..part + (vector + 1) * LANES;
        let mut held = [i16x32::splat(simd, 0); HELD];
        for (vector, sum) in held.iter_mut().enumerate() {
            *sum = i16x32::from_slice(simd, &accumulator.0[at(vector)]);
        }
        for &(feature, sign) in &changes[..count] {
            let (row, sign) = (&rows[usize::from(feature)].0, i16x32::splat(simd, sign.into()));
            for (vector, sum) in held.iter_mut().enumerate() {
                *sum += i16x32::from_slice(simd, &row[at(vector)]) * sign;
            }
        }
        for (vector, sum) in held.iter().enumerate() {
            sum.store_slice(&mut accumulator.0[at(vector)]);
        }
    }
}

/// The logit of the mover's expected result.
#[inline(always)]
pub(super) fn logit<S: Simd>(simd: S, accumulator: &Row, head: &Head) -> f32 {
    output(simd, &second_layer(simd, &products(simd, accumulator), head), head)
}

/// Each sum of the first half times its partner in the second, both clipped. Two to a word.
#[inline(always)]
fn products<S: Simd>(simd: S, accumulator: &Row) -> [i32; WIDTH / 4] {
    let (zero, one) = (i16x32::splat(simd, 0), i16x32::splat(simd, FIRST_ONE));
    let mut products = [0; WIDTH / 4];
    for at in (0..WIDTH / 2).step_by(LANES) {
        let first = i16x32::from_slice(simd, &accumulator.0[at..][..LANES]).max(zero).min(one);
        let second =
            i16x32::from_slice(simd, &accumulator.0[WIDTH / 2 + at..][..LANES]).max(zero).min(one);
        (first * second).bitcast::<i32x16<S>>().store_slice(&mut products[at / 2..][..LANES / 2]);
    }
    products
}

#[inline(always)]
fn second_layer<S: Simd>(simd: S, products: &[i32; WIDTH / 4], head: &Head) -> [f32; SECOND] {
    const SCALE: f32 = 1.0 / (FIRST_ONE as f32 * FIRST_ONE as f32 * SECOND_ONE as f32);
    let mut sums = i32x16::splat(simd, 0);
    // Without the barrier, the compiler shuffles the words out of registers, which is slower.
    for (&pair, weights) in std::hint::black_box(products).iter().zip(&head.second) {
        let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
        sums += simd.pairwise_dot_product_i16x32(pair, i16x32::from_slice(simd, weights));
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
