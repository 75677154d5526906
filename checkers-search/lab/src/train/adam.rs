//! The optimiser: Adam, with weight decay apart from the gradient.

use super::model::{BIAS, LARGEST_IN_ROW, LARGEST_WEIGHT, Model};

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.998;
const WEIGHT_DECAY: f32 = 0.02;
/// Keeps a weight that no sample reaches from dividing by zero, and its moments from becoming
/// denormal, which is slow.
const TINY: f32 = 1e-9;

pub struct Adam {
    means: Model,
    squares: Model,
    steps: i32,
}

impl Adam {
    pub fn new(phases: usize) -> Self {
        Self { means: Model::zeroed(phases), squares: Model::zeroed(phases), steps: 0 }
    }

    /// Moves the model against the gradient, and clears that.
    #[inline(always)]
    pub fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32) {
        self.steps += 1;
        let stride = rate * (1.0 - SQUARE_DECAY.powi(self.steps)).sqrt()
            / (1.0 - MEAN_DECAY.powi(self.steps));
        let moments = self.means.runs().zip(self.squares.runs());
        for ((weights, slopes), (means, squares)) in model.runs().zip(gradient.runs()).zip(moments)
        {
            for ((weight, slope), (mean, square)) in
                weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares))
            {
                let slope = std::mem::take(slope) + TINY;
                *mean += (1.0 - MEAN_DECAY) * (slope - *mean);
                *square += (1.0 - SQUARE_DECAY) * (slope * slope - *square);
                let moved = *weight * (1.0 - rate * WEIGHT_DECAY)
                    - stride * *mean / (square.sqrt() + 1e4 * TINY);
                *weight = moved.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
        for tile in &mut model.tiles {
            for weight in tile.0[..BIAS].as_flattened_mut().as_flattened_mut() {
                *weight = weight.clamp(-LARGEST_IN_ROW, LARGEST_IN_ROW);
            }
        }
    }
}
