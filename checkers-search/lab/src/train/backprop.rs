//! Samples' way through the model, and their errors' way back.
//!
//! The first layer is most of the work. It takes a block of samples through one tile at a time, so
//! that the tile's weights stay in the processor's first cache.

use arrayvec::ArrayVec;
use checkers_search::unstable::{
    features::MOST_TRUE,
    weights::{SECOND, THIRD, WIDTH},
};
use fearless_simd::{f32x16, prelude::*};

use super::{
    model::{BIAS, Head, LANES, Model, TILES},
    samples::Sample,
};

const HALF: usize = WIDTH / 2;

/// What each layer made of a sample.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Pass {
    clipped: [[[f32; LANES]; 2]; TILES],
    products: [f32; HALF],
    at_products: [f32; HALF],
    second: [f32; SECOND],
    third: [f32; THIRD],
    features: ArrayVec<u8, { MOST_TRUE + 1 }>,
    pub logit: f32,
}

/// The passes of the samples that go through together.
pub struct Block(pub Vec<Pass>);

impl Block {
    pub const LEN: usize = 64;

    pub fn new() -> Self {
        let pass = Pass {
            clipped: [[[0.0; _]; _]; _],
            products: [0.0; _],
            at_products: [0.0; _],
            second: [0.0; _],
            third: [0.0; _],
            features: ArrayVec::new(),
            logit: 0.0,
        };
        Self(vec![pass; Self::LEN])
    }

    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, model: &Model, samples: &[Sample]) {
        let passes = &mut self.0[..samples.len()];
        for (pass, sample) in passes.iter_mut().zip(samples) {
            pass.list_features(sample);
        }
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        for (index, tile) in model.tiles.iter().enumerate() {
            for pass in passes.iter_mut() {
                let (mut first, mut second) = (zero, zero);
                for &feature in &pass.features {
                    let [a, b] = &tile.0[usize::from(feature)];
                    (first, second) = (first + load(simd, a, 0), second + load(simd, b, 0));
                }
                let (first, second) = (first.max(zero).min(one), second.max(zero).min(one));
                pass.clipped[index] = [first.into(), second.into()];
                (first * second).store_slice(&mut pass.products[index * LANES..][..LANES]);
            }
        }
        for (pass, sample) in passes.iter_mut().zip(samples) {
            pass.through_head(simd, &model.heads[usize::from(sample.phase)]);
        }
    }

    /// Adds the gradient of the samples' cross-entropy, after [`forward`](Self::forward), and of
    /// `sparsity` times the sum of their products.
    #[inline(always)]
    pub fn backward<S: Simd>(
        &mut self,
        simd: S,
        model: &Model,
        samples: &[Sample],
        sparsity: f32,
        gradient: &mut Model,
    ) {
        let passes = &mut self.0[..samples.len()];
        for (pass, sample) in passes.iter_mut().zip(samples) {
            let (phase, error) = (usize::from(sample.phase), pass.prediction() - sample.target);
            pass.at_products = [sparsity; _];
            pass.back_through_head(simd, &model.heads[phase], error, &mut gradient.heads[phase]);
        }
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        for (index, tile) in gradient.tiles.iter_mut().enumerate() {
            for pass in passes.iter() {
                let ([first, second], slope) =
                    (&pass.clipped[index], load(simd, &pass.at_products, index * LANES));
                let (first, second) = (load(simd, first, 0), load(simd, second, 0));
                let at_first =
                    (first.simd_gt(zero) & first.simd_lt(one)).select(slope * second, zero);
                let at_second =
                    (second.simd_gt(zero) & second.simd_lt(one)).select(slope * first, zero);
                for &feature in &pass.features {
                    let [a, b] = &mut tile.0[usize::from(feature)];
                    *a = (load(simd, a, 0) + at_first).into();
                    *b = (load(simd, b, 0) + at_second).into();
                }
            }
        }
    }
}

impl Pass {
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
    fn list_features(&mut self, sample: &Sample) {
        self.features.clear();
        self.features.push(BIAS as u8);
        for (first, mut features) in [0, 128].into_iter().zip(sample.features) {
            while features != 0 {
                self.features.push(first + features.trailing_zeros() as u8);
                features &= features - 1;
            }
        }
    }

    #[inline(always)]
    fn through_head<S: Simd>(&mut self, simd: S, head: &Head) {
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
    fn back_through_head<S: Simd>(&mut self, simd: S, head: &Head, error: f32, slopes: &mut Head) {
        slopes.output_bias[0] += error;
        add_scaled(simd, &mut slopes.output, error, &self.third);

        let mut at_third = [0.0; THIRD];
        for (neuron, slope) in at_third.iter_mut().enumerate() {
            *slope = error * head.output[neuron] * f32::from(self.third[neuron] > 0.0);
        }
        add_scaled(simd, &mut slopes.third_bias, 1.0, &at_third);

        let mut at_products = self.at_products;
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
        self.at_products = at_products;
    }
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
