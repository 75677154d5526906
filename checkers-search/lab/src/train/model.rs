//! The network in floats, as it is trained, and its rounding to the engine's form.

use checkers_search::unstable::{
    features::{INPUTS, KINGS},
    weights::{self, FIRST_ONE, SECOND, SECOND_ONE, THIRD, WIDTH, Weights},
};
use rand::RngExt;

use crate::Random;

/// Keeps every 16-bit sum, and every 32-bit sum of products, from overflowing.
pub const LARGEST_WEIGHT: f32 = 1.98;
/// A row's weights have a byte each.
pub const LARGEST_IN_ROW: f32 = i8::MAX as f32 / FIRST_ONE as f32;

pub const LANES: usize = 16;
pub const TILES: usize = WIDTH / 2 / LANES;
/// The first layer's biases are the weights of one more feature, which is always true.
pub const BIAS: usize = INPUTS;

/// For each feature, its weights in `LANES` sums of the first half, and in their partners. It has
/// room for any byte, so that no index is checked.
#[derive(Clone)]
#[repr(align(64))]
pub struct Tile(pub [[[f32; LANES]; 2]; 256]);

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Head {
    /// For each neuron, a weight for each product.
    pub second: [[f32; WIDTH / 2]; SECOND],
    pub third: [[f32; THIRD]; SECOND],
    pub second_bias: [f32; SECOND],
    pub third_bias: [f32; THIRD],
    pub output: [f32; THIRD],
    pub output_bias: [f32; 1],
}

/// The weights, or anything of the same shape, such as their gradients.
#[derive(Clone)]
pub struct Model {
    pub tiles: Vec<Tile>,
    pub heads: Vec<Head>,
}

impl Model {
    pub fn zeroed(phases: usize) -> Self {
        let head = Head {
            second: [[0.0; _]; _],
            third: [[0.0; _]; _],
            second_bias: [0.0; _],
            third_bias: [0.0; _],
            output: [0.0; _],
            output_bias: [0.0],
        };
        Self { tiles: vec![Tile([[[0.0; _]; _]; _]); TILES], heads: vec![head; phases] }
    }

    pub fn random(phases: usize, rng: &mut Random) -> Self {
        let mut model = Self::zeroed(phases);
        let mut scatter =
            |run: &mut [f32], size: f32| run.fill_with(|| rng.random_range(-size..size));
        for tile in &mut model.tiles {
            scatter(tile.0[..INPUTS].as_flattened_mut().as_flattened_mut(), 0.12);
            tile.0[BIAS] = [[0.3; _]; _];
        }
        let head = &mut model.heads[0];
        scatter(head.second.as_flattened_mut(), 0.15);
        scatter(head.third.as_flattened_mut(), 0.4);
        scatter(&mut head.output, 0.3);
        head.second_bias.fill(0.2);
        head.third_bias.fill(0.1);
        model.heads = vec![head.clone(); phases];
        model
    }

    /// For a part that never sees a king: rows of zeros take no room once compressed.
    pub fn forget_kings(&mut self) {
        for tile in &mut self.tiles {
            KINGS.into_iter().for_each(|kings| tile.0[kings].fill([[0.0; _]; _]));
        }
    }

    /// All its numbers, in a fixed order.
    pub fn runs(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let tiles = self.tiles.iter_mut().map(|tile| tile.0[..=BIAS].as_flattened_mut());
        tiles.map(<[_]>::as_flattened_mut).chain(self.heads.iter_mut().flat_map(|head| {
            let (second, third) = (head.second.as_flattened_mut(), head.third.as_flattened_mut());
            [
                second,
                third,
                &mut head.second_bias,
                &mut head.third_bias,
                &mut head.output,
                &mut head.output_bias,
            ]
        }))
    }

    pub fn from_network(mut network: Weights) -> Self {
        let mut model = Self::zeroed(network.heads.len());
        model.pair_with(
            &mut network,
            |real, whole, one| *real = f32::from(*whole) / one,
            |real, stored| *real = *stored,
        );
        model
    }

    pub fn to_network(&self) -> Weights {
        let mut network = Weights::zeroed(self.heads.len());
        let round =
            |real: &mut f32, whole: &mut i16, one: f32| *whole = (*real * one).round() as i16;
        self.clone().pair_with(&mut network, round, |real, stored| *stored = *real);
        network
    }

    /// Visits each weight beside its twin in `network`: a whole number with what stands for 1, or a float.
    fn pair_with(
        &mut self,
        network: &mut Weights,
        whole: fn(&mut f32, &mut i16, f32),
        real: fn(&mut f32, &mut f32),
    ) {
        let mut first = |feature: usize, theirs: &mut [i16; WIDTH]| {
            for (sum, theirs) in theirs.iter_mut().enumerate() {
                let halves = &mut self.tiles[sum / LANES % TILES].0[feature];
                whole(&mut halves[sum / LANES / TILES][sum % LANES], theirs, FIRST_ONE.into());
            }
        };
        first(BIAS, &mut network.bias);
        for (feature, theirs) in network.rows.iter_mut().enumerate() {
            let mut row = theirs.weights().map(i16::from);
            first(feature, &mut row);
            *theirs = weights::Row::new(row.map(|weight| weight as i8));
        }
        for (ours, theirs) in self.heads.iter_mut().zip(&mut network.heads) {
            for (neuron, weights) in ours.second.iter_mut().enumerate() {
                for (product, weight) in weights.iter_mut().enumerate() {
                    whole(
                        weight,
                        &mut theirs.second[product / 2][2 * neuron + product % 2],
                        SECOND_ONE.into(),
                    );
                }
            }
            let floats: [(&mut [f32], &mut [f32]); 5] = [
                (ours.third.as_flattened_mut(), theirs.third.as_flattened_mut()),
                (&mut ours.second_bias, &mut theirs.second_bias),
                (&mut ours.third_bias, &mut theirs.third_bias),
                (&mut ours.output, &mut theirs.output),
                (&mut ours.output_bias, std::slice::from_mut(&mut theirs.output_bias)),
            ];
            floats
                .into_iter()
                .flat_map(|(ours, theirs)| ours.iter_mut().zip(theirs))
                .for_each(|(a, b)| real(a, b));
        }
    }
}
