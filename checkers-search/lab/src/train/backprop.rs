//! One sample's way through the model, and its error's way back.

use checkers_search::unstable::{
    features::MOST_TRUE,
    weights::{SECOND, THIRD, WIDTH},
};
use fearless_simd::{f32x16, prelude::*};

use super::{model::Model, samples::Sample};

const HALF: usize = WIDTH / 2;
const LANES: usize = 16;
/// The vectors that are kept in registers while rows are added up or added to.
const HELD: usize = 4;

/// What each layer made of a sample.
pub struct Pass {
    features: [u8; MOST_TRUE],
    feature_count: usize,
    clipped: [f32; WIDTH],
    products: [f32; HALF],
    second: [f32; SECOND],
    third: [f32; THIRD],
    pub logit: f32,
}

#[inline(always)]
fn load<S: Simd>(simd: S, values: &[f32], at: usize) -> f32x16<S> {
    f32x16::from_slice(simd, &values[at..][..LANES])
}

#[inline(always)]
fn dot<S: Simd, const N: usize>(simd: S, a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sum = f32x16::splat(simd, 0.0);
    for at in (0..N).step_by(LANES) {
        sum = load(simd, a, at).mul_add(load(simd, b, at), sum);
    }
    let (low, high) = sum.split();
    (low + high).reduce_sum()
}

/// `sums += scale × terms`
#[inline(always)]
fn add_scaled<S: Simd, const N: usize>(simd: S, sums: &mut [f32; N], scale: f32, terms: &[f32; N]) {
    for at in (0..N).step_by(LANES) {
        let sum = load(simd, terms, at).mul_add(f32x16::splat(simd, scale), load(simd, sums, at));
        sum.store_slice(&mut sums[at..][..LANES]);
    }
}

impl Pass {
    pub const fn new() -> Self {
        Self {
            features: [0; _],
            feature_count: 0,
            clipped: [0.0; _],
            products: [0.0; _],
            second: [0.0; _],
            third: [0.0; _],
            logit: 0.0,
        }
    }

    /// The chance of winning that the model gave the sample.
    #[inline(always)]
    pub fn prediction(&self) -> f32 {
        1.0 / (1.0 + (-self.logit).exp())
    }

    /// The share of the pairs of products that the engine cannot skip.
    pub fn density(&self) -> f64 {
        let live = self.products.chunks(2).filter(|pair| pair[0] + pair[1] > 0.0).count();
        live as f64 / (HALF / 2) as f64
    }

    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, model: &Model, sample: &Sample) {
        self.list_features(sample);
        self.first_layer(simd, model);
        for (at, product) in self.products.iter_mut().enumerate() {
            *product = self.clipped[at] * self.clipped[HALF + at];
        }
        let head = &model.heads[usize::from(sample.phase)];
        let mut third = head.third_bias;
        for (neuron, value) in self.second.iter_mut().enumerate() {
            *value = (dot(simd, &head.second[neuron], &self.products) + head.second_bias[neuron])
                .max(0.0);
            add_scaled(simd, &mut third, *value, &head.third[neuron]);
        }
        for (value, sum) in self.third.iter_mut().zip(third) {
            *value = sum.max(0.0);
        }
        self.logit = dot(simd, &self.third, &head.output) + head.output_bias[0];
    }

    #[inline(always)]
    fn list_features(&mut self, sample: &Sample) {
        self.feature_count = 0;
        for (first, mut features) in [0, 128].into_iter().zip(sample.features) {
            while features != 0 {
                self.features[self.feature_count] = first + features.trailing_zeros() as u8;
                (self.feature_count, features) =
                    (self.feature_count + 1, features & (features - 1));
            }
        }
    }

    #[inline(always)]
    fn first_layer<S: Simd>(&mut self, simd: S, model: &Model) {
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        for part in (0..WIDTH).step_by(HELD * LANES) {
            let mut held = [zero; HELD];
            for &feature in &self.features[..self.feature_count] {
                for (vector, sum) in held.iter_mut().enumerate() {
                    *sum += load(simd, &model.rows[usize::from(feature)].0, part + vector * LANES);
                }
            }
            for (vector, &sum) in held.iter().enumerate() {
                let at = part + vector * LANES;
                let clipped = (sum + load(simd, &model.bias.0, at)).max(zero).min(one);
                clipped.store_slice(&mut self.clipped[at..][..LANES]);
            }
        }
    }

    /// Adds the gradient of the sample's cross-entropy, after [`forward`](Self::forward), and of
    /// `sparsity` times the sum of its products.
    #[inline(always)]
    pub fn backward<S: Simd>(
        &self,
        simd: S,
        model: &Model,
        sample: &Sample,
        sparsity: f32,
        gradient: &mut Model,
    ) {
        let phase = usize::from(sample.phase);
        let (head, slopes) = (&model.heads[phase], &mut gradient.heads[phase]);
        let error = self.prediction() - sample.target;
        slopes.output_bias[0] += error;
        add_scaled(simd, &mut slopes.output, error, &self.third);

        let mut at_third = [0.0; THIRD];
        for (neuron, slope) in at_third.iter_mut().enumerate() {
            *slope = error * head.output[neuron] * f32::from(self.third[neuron] > 0.0);
        }
        add_scaled(simd, &mut slopes.third_bias, 1.0, &at_third);

        let mut at_products = [sparsity; HALF];
        let mut active: u32 =
            (0..SECOND).map(|neuron| u32::from(self.second[neuron] > 0.0) << neuron).sum();
        while active != 0 {
            let neuron = active.trailing_zeros() as usize;
            active &= active - 1;
            add_scaled(simd, &mut slopes.third[neuron], self.second[neuron], &at_third);
            let slope = dot(simd, &head.third[neuron], &at_third);
            slopes.second_bias[neuron] += slope;
            add_scaled(simd, &mut slopes.second[neuron], slope, &self.products);
            add_scaled(simd, &mut at_products, slope, &head.second[neuron]);
        }
        self.back_through_first_layer(simd, &at_products, gradient);
    }

    #[inline(always)]
    fn back_through_first_layer<S: Simd>(
        &self,
        simd: S,
        at_products: &[f32; HALF],
        gradient: &mut Model,
    ) {
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        for part in (0..WIDTH).step_by(HELD * LANES) {
            let mut held = [zero; HELD];
            for (vector, slope) in held.iter_mut().enumerate() {
                let at = part + vector * LANES;
                let (own, partner) =
                    (load(simd, &self.clipped, at), load(simd, &self.clipped, (at + HALF) % WIDTH));
                let is_unclipped = own.simd_gt(zero) & own.simd_lt(one);
                *slope = is_unclipped.select(load(simd, at_products, at % HALF) * partner, zero);
            }
            add_held(simd, &mut gradient.bias.0[part..], &held);
            for &feature in &self.features[..self.feature_count] {
                add_held(simd, &mut gradient.rows[usize::from(feature)].0[part..], &held);
            }
        }
    }
}

#[inline(always)]
fn add_held<S: Simd>(simd: S, sums: &mut [f32], held: &[f32x16<S>; HELD]) {
    for (vector, &slope) in held.iter().enumerate() {
        (load(simd, sums, vector * LANES) + slope)
            .store_slice(&mut sums[vector * LANES..][..LANES]);
    }
}
