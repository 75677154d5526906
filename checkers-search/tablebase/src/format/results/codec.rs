//! Compression for a segment's labels, of which only about one in six will be asked for.
//!
//! ```text
//! stream:  where each frame starts in the segment (u16) | frame, frame, ...
//! frame:   label | the next label | symbol, symbol, ...
//! ```
//!
//! A frame has [`FRAME`] bytes, but the last has only those that it uses. A symbol is a Huffman
//! word for a length and a [`Turn`]. A run may end anywhere in the gap before the next, so it is
//! given the length with the shortest word.

use std::{array, hint::select_unpredictable};

use crate::format::{
    frame::{Bits, FrameReader, FrameWriter, low_bits},
    huffman::{Code, MAX_LEN},
};

const FRAME: usize = 64;
const START_BYTES: usize = size_of::<u16>();

/// The bits in a result's label, which are its lost and unwon planes', and those in a stage's.
pub(super) const RESULT_BITS: u32 = 2;
pub(super) const STAGE_BITS: u32 = 6;

/// What follows a symbol's length.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    /// The label before this one.
    Back,
    /// The third result, or a stage that is given in full after the symbol.
    Onward,
    /// More of the same.
    Stay,
}

/// The longest length before another label. A longer run starts with some of the `STAYS`.
const SHORT: usize = 32;
const STAYS: [usize; 16] = [
    32,
    64,
    96,
    128,
    160,
    192,
    224,
    256,
    384,
    512,
    1 << 10,
    1 << 11,
    1 << 12,
    1 << 13,
    1 << 14,
    1 << 16,
];
pub(super) const SYMBOLS: usize = 2 * SHORT + STAYS.len();

static MEANINGS: [(u32, Turn); SYMBOLS] = {
    let (mut meanings, mut symbol) = ([(0, Turn::Stay); SYMBOLS], 0);
    while symbol < SYMBOLS {
        meanings[symbol] = match symbol / SHORT {
            0 => (symbol as u32 + 1, Turn::Back),
            1 => ((symbol - SHORT) as u32 + 1, Turn::Onward),
            _ => (STAYS[symbol - 2 * SHORT] as u32, Turn::Stay),
        };
        symbol += 1;
    }
    meanings
};

/// A change of label, which must come at an offset from `earliest` to `latest`.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub earliest: u32,
    pub latest: u32,
    pub label: u32,
}

pub(crate) struct Encoder {
    code: Code,
    /// By turn, least length and greatest length, each less one: the best symbol.
    best: [[[u8; SHORT]; SHORT]; 2],
}

impl Encoder {
    /// Runs follow a power law closely. Favouring round lengths lets most gaps hold a cheap one.
    pub fn new() -> Self {
        let longer_than = |length: u32| (1_u64 << 30) / (u64::from(length) + 3);
        let weights = MEANINGS.map(|(length, turn)| {
            let favour =
                [if length > 1 { 2 } else { 3 }, 5, 10][length.trailing_zeros().min(2) as usize];
            let exactly = (longer_than(length - 1) - longer_than(length)) * favour / 4;
            match turn {
                Turn::Back => exactly,
                Turn::Onward => exactly / 10,
                Turn::Stay => {
                    longer_than(length)
                        - longer_than(length + if length < 256 { 32 } else { length })
                }
            }
        });
        let code = Code::fit(&weights.map(|weight| weight.max(longer_than(0) >> MAX_LEN)));
        let best = array::from_fn(|turn| {
            array::from_fn(|least| {
                array::from_fn(|most| {
                    let symbols = (least..=most).rev().map(|length| turn * SHORT + length);
                    symbols.min_by_key(|&symbol| code.lengths()[symbol]).unwrap_or(0) as u8
                })
            })
        });
        Self { code, best }
    }

    /// The word lengths, from which a [`Decoder`] is made.
    pub(super) fn description(&self) -> [u8; SYMBOLS] {
        array::from_fn(|symbol| self.code.lengths()[symbol])
    }

    /// Appends the stream that starts with this label.
    pub(super) fn encode<const BITS: u32>(
        &self,
        mut label: u32,
        changes: &[Change],
        out: &mut Vec<u8>,
    ) {
        let field = |label: u32| Bits { word: label.into(), len: BITS };
        let new_frame = |label, next| FrameWriter::<FRAME>::new(field(label).then(field(next)));
        let mut before = changes.first().map_or(label, |change| change.label);
        let (mut frame, mut frames, mut at) = (new_frame(label, before), Vec::new(), 0);
        out.extend(0_u16.to_le_bytes());

        let mut changes = changes;
        loop {
            let change = changes.first();
            let symbol = change.map_or(SYMBOLS - 1, |change| self.symbol(change, at, before));
            let ((length, turn), mut bits) = (MEANINGS[symbol], self.code.encode(symbol));
            let next = change.map_or(label, |change| change.label);
            if BITS != RESULT_BITS && turn == Turn::Onward {
                bits = bits.then(field(next));
            }
            if !frame.try_push(bits) {
                frames.extend(frame.bytes());
                out.extend((at as u16).to_le_bytes());
                (frame, before) = (new_frame(label, next), next);
                continue;
            }
            if change.is_none() {
                break;
            }
            at += length;
            if turn != Turn::Stay {
                (before, label, changes) = (label, next, &changes[1..]);
            }
        }
        out.extend(frames);
        out.extend(&frame.bytes()[..frame.used_bytes()]);
    }

    #[inline]
    fn symbol(&self, change: &Change, at: u32, before: u32) -> usize {
        let (least, most) =
            (change.earliest.saturating_sub(at + 1) as usize, (change.latest - at - 1) as usize);
        if least < SHORT {
            self.best[usize::from(change.label != before)][least][most.min(SHORT - 1)].into()
        } else {
            2 * SHORT + STAYS.iter().filter(|&&stay| stay <= most).count() - 1
        }
    }
}

pub(super) struct Decoder(Code);

impl Decoder {
    pub fn new(description: &[u8; SYMBOLS]) -> Option<Self> {
        Code::from_lengths(description).map(Self)
    }

    /// The label at an offset, unless the stream is malformed.
    #[inline]
    pub fn get<const BITS: u32>(&self, stream: &[u8], offset: usize) -> Option<u32> {
        let (starts, frames) = split(stream)?;
        let frame = starts.partition_point(|start| start_of(start) <= offset).checked_sub(1)?;
        self.read::<BITS>(frames.get(frame * FRAME..)?, start_of(&starts[frame]), offset, |_, _| {})
    }

    /// Visits the start and label of each run, some of which go on with the same label.
    #[inline]
    pub fn runs<const BITS: u32>(
        &self,
        stream: &[u8],
        len: usize,
        mut visit: impl FnMut(usize, u32),
    ) -> Option<()> {
        let (starts, frames) = split(stream)?;
        let ends = starts.iter().skip(1).map(start_of).chain([len]);
        for ((frame, start), end) in frames.chunks(FRAME).zip(starts).zip(ends) {
            self.read::<BITS>(frame, start_of(start), end.checked_sub(1)?, &mut visit)?;
        }
        Some(())
    }

    /// Reads a frame as far as the run that holds an offset, and gives that run's label.
    #[inline(always)]
    fn read<const BITS: u32>(
        &self,
        frame: &[u8],
        mut at: usize,
        offset: usize,
        mut visit: impl FnMut(usize, u32),
    ) -> Option<u32> {
        let frame = FrameReader::<FRAME>::new(frame);
        let field = |word: u64| low_bits(word, BITS) as u32;
        let (mut label, mut before) = (field(frame.word_at(0)?), field(frame.word_at(BITS)?));
        let given_bits = if BITS == RESULT_BITS { 0 } else { BITS };
        let mut bit = 2 * BITS;
        loop {
            let mut word = frame.word_at(bit)?;
            for _ in 0..(u64::BITS - 7) / (u32::from(MAX_LEN) + given_bits) {
                let (symbol, mut used) = self.0.decode(word);
                let (length, turn) = MEANINGS[symbol];
                visit(at, label);
                at += length as usize;
                if at > offset {
                    return Some(label);
                }
                // The three results are 0, 2 and 3.
                let onward =
                    if BITS == RESULT_BITS { label ^ before ^ 1 } else { field(word >> used) };
                used += given_bits * u32::from(turn == Turn::Onward);
                let next = select_unpredictable(turn == Turn::Onward, onward, before);
                (label, before) =
                    select_unpredictable(turn == Turn::Stay, (label, before), (next, label));
                (word, bit) = (word >> used, bit + used);
            }
        }
    }
}

#[inline]
fn split(stream: &[u8]) -> Option<(&[[u8; START_BYTES]], &[u8])> {
    let (starts, frames) =
        stream.split_at_checked(stream.len().div_ceil(FRAME + START_BYTES) * START_BYTES)?;
    Some((starts.as_chunks().0, frames))
}

#[inline]
fn start_of(bytes: &[u8; START_BYTES]) -> usize {
    u16::from_le_bytes(*bytes).into()
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::{super::directory::SEGMENT, *};

    fn distance() -> impl Strategy<Value = u32> {
        prop_oneof![30 => 0..3_u32, 9 => 0..80_u32, 1 => 0..3000_u32]
    }

    fn decoder() -> Decoder {
        Decoder::new(&Encoder::new().description()).unwrap()
    }

    fn comes_back<const BITS: u32>(labels: &[u32], runs: &[(usize, u32, u32)]) -> bool {
        let (mut changes, mut at, mut label) = (Vec::new(), 0, 0);
        for &(step, length, gap) in runs {
            label = (label + 1 + step % (labels.len() - 1)) % labels.len();
            at += 1 + length + gap;
            changes.push(Change { earliest: at - gap, latest: at, label: labels[label] });
        }
        changes.retain(|change| change.latest < SEGMENT as u32);
        let (mut stream, decoder) = (Vec::new(), decoder());
        Encoder::new().encode::<BITS>(labels[0], &changes, &mut stream);
        let mut label = labels[0];
        let is_at =
            |offset: u32, label| decoder.get::<BITS>(&stream, offset as usize) == Some(label);
        changes.iter().all(|change| {
            is_at(change.earliest - 1, std::mem::replace(&mut label, change.label))
                && is_at(change.latest, label)
        }) && is_at(SEGMENT as u32 - 1, label)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 24, rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default()
        })]

        #[test]
        fn both_ends_of_every_run_come_back(runs in vec((0..64_usize, distance(), distance()), 0..600)) {
            prop_assert!(comes_back::<RESULT_BITS>(&[0, 2, 3], &runs));
            prop_assert!(comes_back::<STAGE_BITS>(&[0, 1, 2, 5, 63], &runs));
        }

        #[test]
        fn noise_never_panics(noise in vec(any::<u8>(), 0..200), offset in 0..SEGMENT) {
            prop_assert!(decoder().get::<RESULT_BITS>(&noise, offset).is_none_or(|label| label < 4));
        }
    }
}
