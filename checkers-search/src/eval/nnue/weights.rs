//! The network's weights.
//!
//! ```text
//! 192 features ─▶ accumulator ─▶ clipped, multiplied in pairs ─▶ SECOND ─▶ THIRD ─▶ the logit
//!           8-bit, shared                                16-bit        floats, all by phase
//! ```

use super::features::{INPUTS, in_file_order};

/// The sums of the first layer, which make the accumulator.
pub const WIDTH: usize = 512;
/// The neurons of the second layer.
pub const SECOND: usize = 16;
/// The neurons of the third layer.
pub const THIRD: usize = 32;
/// What stands for 1 in the first layer.
pub const FIRST_ONE: i16 = 128;
/// What stands for 1 among the second layer's weights.
pub const SECOND_ONE: i16 = 256;

/// Makes both bytes of a row's word signed, so that the file compresses by an eighth more.
const ROW_SIGN: i16 = 128;

/// What a feature adds to each sum of the first layer, in a byte: fetching rows is most of the work.
///
/// Each word has a weight of the first half, plus 128, below its partner in the second half.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Row(pub(super) [i16; WIDTH / 2]);

impl Row {
    pub(super) const ZERO: Self = Self([128; _]);

    /// The row with these weights.
    #[cfg(feature = "unstable")]
    pub fn new(weights: [i8; WIDTH]) -> Self {
        let word =
            |at: usize| 256 * i16::from(weights[WIDTH / 2 + at]) + (i16::from(weights[at]) + 128);
        Self(std::array::from_fn(word))
    }

    /// Its weights.
    #[cfg(feature = "unstable")]
    pub fn weights(&self) -> [i8; WIDTH] {
        std::array::from_fn(|at| match at.checked_sub(WIDTH / 2) {
            None => (self.0[at] ^ 128) as i8,
            Some(word) => (self.0[word] >> 8) as i8,
        })
    }
}

/// One phase's layers after the first.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Head {
    /// For each two products, each neuron's two weights.
    pub second: [[i16; 2 * SECOND]; WIDTH / 4],
    /// For each neuron of the second layer, its weights in the third.
    pub third: [[f32; THIRD]; SECOND],
    /// The second layer's biases.
    pub second_bias: [f32; SECOND],
    /// The third layer's biases.
    pub third_bias: [f32; THIRD],
    /// The third layer's weights in the logit.
    pub output: [f32; THIRD],
    /// The logit's bias.
    pub output_bias: f32,
}

/// One part's weights.
#[derive(Clone, Debug)]
pub struct Weights {
    /// The first layer's biases.
    pub bias: [i16; WIDTH],
    /// What each feature adds to the first layer.
    pub rows: Box<[Row]>,
    /// The later layers, by phase.
    pub heads: Box<[Head]>,
}

/// A run of weights, in the order of the file.
enum Run<'a> {
    /// Two bytes each.
    Whole(&'a mut [i16]),
    /// A [`Row`]'s words.
    Row(&'a mut [i16]),
    /// Four bytes each.
    Real(&'a mut [f32]),
}

impl Weights {
    /// Weights for so many phases, all zero.
    pub fn zeroed(phases: usize) -> Self {
        let head = Head {
            second: [[0; _]; _],
            third: [[0.0; _]; _],
            second_bias: [0.0; _],
            third_bias: [0.0; _],
            output: [0.0; _],
            output_bias: 0.0,
        };
        Self {
            bias: [0; _],
            rows: vec![Row::ZERO; INPUTS].into(),
            heads: vec![head; phases].into(),
        }
    }

    /// How many bytes of a file those for so many phases take.
    pub(super) const fn bytes(phases: usize) -> usize {
        let reals = SECOND * THIRD + SECOND + 2 * THIRD + 1;
        2 * WIDTH + INPUTS * WIDTH + phases * (WIDTH * SECOND + 4 * reals)
    }

    /// Takes the weights for so many phases off the front of `bytes`.
    pub fn read(phases: usize, bytes: &mut &[u8]) -> Option<Self> {
        let mut weights = Self::zeroed(phases);
        weights.for_each_run(|run| match run {
            Run::Whole(run) => fill(run, bytes, i16::from_le_bytes),
            Run::Row(run) => fill(run, bytes, |word| i16::from_le_bytes(word) ^ ROW_SIGN),
            Run::Real(run) => fill(run, bytes, f32::from_le_bytes),
        })?;
        Some(weights)
    }

    /// Appends them to a file, little-endian.
    pub fn write(&self, file: &mut Vec<u8>) {
        self.clone().for_each_run(|run| {
            match run {
                Run::Whole(run) => file.extend(run.iter().flat_map(|word| word.to_le_bytes())),
                Run::Row(run) => {
                    file.extend(run.iter().flat_map(|word| (word ^ ROW_SIGN).to_le_bytes()))
                }
                Run::Real(run) => file.extend(run.iter().flat_map(|real| real.to_le_bytes())),
            }
            Some(())
        });
    }

    /// Visits all weights in the order of the file, until `visit` gives `None`: the first layer's
    /// biases, its rows in [`in_file_order`], then each phase's [`Head`], field by field.
    fn for_each_run(&mut self, mut visit: impl FnMut(Run) -> Option<()>) -> Option<()> {
        visit(Run::Whole(&mut self.bias))?;
        in_file_order().try_for_each(|feature| visit(Run::Row(&mut self.rows[feature].0)))?;
        self.heads.iter_mut().try_for_each(|head| {
            visit(Run::Whole(head.second.as_flattened_mut()))?;
            visit(Run::Real(head.third.as_flattened_mut()))?;
            visit(Run::Real(&mut head.second_bias))?;
            visit(Run::Real(&mut head.third_bias))?;
            visit(Run::Real(&mut head.output))?;
            visit(Run::Real(std::slice::from_mut(&mut head.output_bias)))
        })
    }
}

/// Fills a run of numbers from the front of `bytes`.
pub(super) fn fill<T, const N: usize>(
    run: &mut [T],
    bytes: &mut &[u8],
    read: impl Fn([u8; N]) -> T,
) -> Option<()> {
    let (encoded, _) = bytes.split_off(..N * run.len())?.as_chunks();
    run.iter_mut().zip(encoded).for_each(|(number, &encoded)| *number = read(encoded));
    Some(())
}
