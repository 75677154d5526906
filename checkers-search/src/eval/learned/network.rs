//! The network's weights, and their file.
//!
//! ```text
//! 128 facts ─▶ WIDTH sums ─▶ clipped, multiplied in pairs ─▶ SECOND ─▶ THIRD ─▶ the logit
//!        16-bit, shared                              16-bit        floats, all by phase
//! ```
//!
//! The file is little-endian and has no header: the first layer's biases, its rows in
//! [`in_file_order`], then each phase's [`Head`], field by field.

use std::sync::{Arc, LazyLock};

use super::features::{INPUTS, PHASES, in_file_order};

/// The sums of the first layer.
pub const WIDTH: usize = 512;
/// The neurons of the second layer.
pub const SECOND: usize = 16;
/// The neurons of the third layer.
pub const THIRD: usize = 32;
/// What stands for 1 in the first layer: the most whose square fits 16 bits.
pub const FIRST_ONE: i16 = 181;
/// What stands for 1 among the second layer's weights.
pub const SECOND_ONE: i16 = 256;

/// A value for each sum of the first layer.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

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

/// A set of weights.
#[derive(Clone, Debug)]
pub struct Network {
    /// The first layer's biases.
    pub bias: Row,
    /// What each fact adds to the first layer.
    pub rows: Box<[Row]>,
    /// The later layers, by phase.
    pub heads: Box<[Head]>,
}

/// A run of weights, in the order of the file.
#[derive(Debug)]
pub enum Weights<'a> {
    /// Two bytes each.
    Whole(&'a mut [i16]),
    /// Four bytes each.
    Real(&'a mut [f32]),
}

impl Network {
    /// The weights built into the library, which all engines share.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::from_bytes(include_bytes!("weights.bin"));
            network.expect("the embedded weights fit the network").into()
        });
        EMBEDDED.clone()
    }

    /// A network whose weights are all zero.
    pub fn zeroed() -> Self {
        let head = Head {
            second: [[0; _]; _],
            third: [[0.0; _]; _],
            second_bias: [0.0; _],
            third_bias: [0.0; _],
            output: [0.0; _],
            output_bias: 0.0,
        };
        Self {
            bias: Row([0; _]),
            rows: vec![Row([0; _]); INPUTS].into(),
            heads: vec![head; PHASES].into(),
        }
    }

    /// The network in a weights file, if that has the right length.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        fn fill<T, const N: usize>(
            run: &mut [T],
            bytes: &mut &[u8],
            read: fn([u8; N]) -> T,
        ) -> Option<()> {
            let (encoded, _) = bytes.split_off(..N * run.len())?.as_chunks();
            run.iter_mut().zip(encoded).for_each(|(weight, &encoded)| *weight = read(encoded));
            Some(())
        }
        let mut network = Self::zeroed();
        network.for_each_run(|run| match run {
            Weights::Whole(run) => fill(run, &mut bytes, i16::from_le_bytes),
            Weights::Real(run) => fill(run, &mut bytes, f32::from_le_bytes),
        })?;
        bytes.is_empty().then_some(network)
    }

    /// Visits all weights in the order of the file, until `visit` gives `None`.
    pub fn for_each_run(&mut self, mut visit: impl FnMut(Weights) -> Option<()>) -> Option<()> {
        visit(Weights::Whole(&mut self.bias.0))?;
        in_file_order().try_for_each(|fact| visit(Weights::Whole(&mut self.rows[fact].0)))?;
        self.heads.iter_mut().try_for_each(|head| {
            visit(Weights::Whole(head.second.as_flattened_mut()))?;
            visit(Weights::Real(head.third.as_flattened_mut()))?;
            visit(Weights::Real(&mut head.second_bias))?;
            visit(Weights::Real(&mut head.third_bias))?;
            visit(Weights::Real(&mut head.output))?;
            visit(Weights::Real(std::slice::from_mut(&mut head.output_bias)))
        })
    }
}
