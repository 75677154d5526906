//! Compression for a sequence of small numbers, many of which nobody will ask for.
//!
//! Such a gap takes the value before it, so the sequence becomes runs. A *segment* of the sequence
//! is stored as *frames* of a fixed size, each of which decodes alone:
//!
//! ```text
//! segment:  frame, frame, ... | where each frame starts in the segment (u16)
//! frame:    value | length | change, length | change, length | ... | zeros
//! ```
//!
//! The first value is in plain binary. A change is what to add to the value, modulo the number of
//! values. Changes and lengths each have a Huffman code.

use crate::format::{
    frame::{Bits, FrameReader, FrameWriter, low_bits},
    huffman::{self, Code},
};

/// How many numbers a segment holds.
pub(super) const SEGMENT: usize = 1 << 15;

/// Stands for a number that nobody will ask for.
pub(super) const GAP: u16 = u16::MAX;

/// A look-up decodes half a frame on average. Larger frames waste less, and take longer.
const FRAME_BYTES: usize = 32;
type Frame = [u8; FRAME_BYTES];

const START_BYTES: usize = size_of::<u16>();

/// Lengths up to this have a symbol each. Longer ones have one for each power of two, and then
/// their lower bits.
const SHORT_RUN: usize = 32;
const LENGTH_SYMBOLS: usize = SHORT_RUN + (SEGMENT / SHORT_RUN).ilog2() as usize;

/// For each symbol, its least length and how many bits follow it.
const LENGTHS: [(u16, u8); LENGTH_SYMBOLS] = {
    let mut table = [(1_u16, 0); LENGTH_SYMBOLS];
    let mut symbol = 1;
    while symbol < LENGTH_SYMBOLS {
        let least = table[symbol - 1].0 + (1 << table[symbol - 1].1);
        table[symbol] = (least, if symbol < SHORT_RUN { 0 } else { (least - 1).ilog2() as u8 });
        symbol += 1;
    }
    table
};

/// How many numbers are tested at once for being all of one run.
const STRIDE: usize = 16;

/// A code needs two symbols, and there is one change fewer than there are values.
const MIN_VALUES: usize = 3;

#[derive(Clone, Copy, Default)]
struct Run {
    start: u16,
    value: u16,
}

/// One segment's runs, and then one more that marks its end.
pub(super) struct Runs(Vec<Run>);

impl Runs {
    pub fn find(numbers: &[u16]) -> Self {
        let mut value = numbers.iter().copied().find(|&number| number != GAP).unwrap_or(0);
        let mut runs = vec![Run { start: 0, value }];
        for (first, chunk) in (0..).step_by(STRIDE).zip(numbers.chunks(STRIDE)) {
            if chunk.try_into().is_ok_and(|chunk| continues(chunk, value)) {
                continue;
            }
            // Runs are short and irregular here, so it is quicker always to write than to branch.
            let (mut found, mut count) = ([Run::default(); STRIDE], 0);
            for (start, &number) in (first..).zip(chunk) {
                let next = std::hint::select_unpredictable(number == GAP, value, number);
                found[count % STRIDE] = Run { start: start as u16, value: next };
                count += usize::from(next != value);
                value = next;
            }
            runs.extend_from_slice(&found);
            runs.truncate(runs.len() - STRIDE + count);
        }
        runs.push(Run { start: numbers.len() as u16, value });
        Self(runs)
    }

    /// Each run, with its length.
    fn iter(&self) -> impl Iterator<Item = (Run, usize)> {
        self.0.windows(2).map(|pair| (pair[0], usize::from(pair[1].start - pair[0].start)))
    }
}

/// Whether a run of this value goes on through all these numbers.
#[inline]
fn continues(numbers: &[u16; STRIDE], value: u16) -> bool {
    numbers.iter().fold(true, |all, &number| all & ((number == value) | (number == GAP)))
}

#[inline]
fn length_symbol(length: usize) -> usize {
    let long = SHORT_RUN + ((length - 1) / SHORT_RUN).max(1).ilog2() as usize;
    if length <= SHORT_RUN { length - 1 } else { long }
}

#[inline]
fn change_symbol(from: u16, to: u16, values: usize) -> usize {
    usize::from(to) + if to > from { 0 } else { values } - usize::from(from) - 1
}

/// The two codes of one sequence.
pub(super) struct Codec {
    lengths: Code,
    changes: Code,
}

impl Codec {
    /// The codec for numbers below `values` that suits these segments.
    pub fn fit(values: usize, sample: &[Runs]) -> Self {
        let values = values.max(MIN_VALUES);
        assert!(values <= huffman::MAX_SYMBOLS, "no ending lasts thousands of moves");
        let (mut lengths, mut changes) = ([0; LENGTH_SYMBOLS], vec![0; values - 1]);
        for runs in sample {
            runs.iter().for_each(|(_, length)| lengths[length_symbol(length)] += 1);
            for three in runs.0.windows(3) {
                changes[change_symbol(three[0].value, three[1].value, values)] += 1;
            }
        }
        Self { lengths: Code::fit(&lengths), changes: Code::fit(&changes) }
    }

    /// The word lengths of the two codes, from which the codec can be made again.
    pub fn description(&self) -> Vec<u8> {
        [self.lengths.lengths(), self.changes.lengths()].concat()
    }

    pub fn from_description(bytes: &[u8]) -> Option<Self> {
        let (lengths, changes) = bytes.split_at_checked(LENGTH_SYMBOLS)?;
        Some(Self { lengths: Code::from_lengths(lengths)?, changes: Code::from_lengths(changes)? })
    }

    fn values(&self) -> usize {
        self.changes.lengths().len() + 1
    }

    fn value_bits(&self) -> u32 {
        self.values().next_power_of_two().ilog2()
    }

    pub fn encode(&self, runs: &Runs) -> Vec<u8> {
        let (mut frames, mut starts) = (Vec::new(), Vec::new());
        let (mut frame, mut value) = (FrameWriter::<FRAME_BYTES>::default(), 0);
        for (run, length) in runs.iter() {
            let length = self.encode_length(length);
            let before = std::mem::replace(&mut value, run.value);
            if run.start > 0 {
                let change = self.changes.encode(change_symbol(before, value, self.values()));
                if frame.try_push(change.then(length)) {
                    continue;
                }
                frames.extend(frame.bytes());
            }
            starts.extend(run.start.to_le_bytes());
            frame =
                FrameWriter::new(Bits { word: value.into(), len: self.value_bits() }.then(length));
        }
        [&frames[..], &frame.bytes(), &starts].concat()
    }

    #[inline]
    fn encode_length(&self, length: usize) -> Bits {
        let symbol = length_symbol(length);
        let (least, extra) = LENGTHS[symbol];
        let rest = Bits { word: length as u64 - u64::from(least), len: extra.into() };
        self.lengths.encode(symbol).then(rest)
    }

    /// The number at this offset in an encoded segment, unless the segment is malformed.
    #[inline]
    pub fn get(&self, segment: &[u8], offset: usize) -> Option<u16> {
        let (frames, starts) = split(segment);
        let frame = starts.partition_point(|start| start_of(start) <= offset).checked_sub(1)?;
        let mut runs = self.read(&frames[frame], start_of(&starts[frame]));
        runs.find(|&(_, end)| end > offset).map(|(value, _)| value)
    }

    /// The first `len` numbers in an encoded segment, unless the segment is malformed.
    pub fn decode(&self, segment: &[u8], len: usize) -> Option<Vec<u16>> {
        let (frames, starts) = split(segment);
        let limits = starts.iter().skip(1).map(start_of).chain([len]);
        let mut numbers = Vec::with_capacity(len);
        for (frame, limit) in frames.iter().zip(limits) {
            let mut runs = self.read(frame, numbers.len());
            while numbers.len() < limit {
                let (value, end) = runs.next().filter(|&(_, end)| end <= limit)?;
                numbers.resize(end, value);
            }
        }
        (numbers.len() == len).then_some(numbers)
    }

    /// Each run's value and end. Past the last run, the padding reads as more.
    #[inline]
    fn read(&self, frame: &Frame, mut end: usize) -> impl Iterator<Item = (u16, usize)> {
        let frame = FrameReader::<FRAME_BYTES>::new(frame);
        let (values, mut at) = (self.values(), self.value_bits());
        let mut value = low_bits(frame.word_at(0).unwrap_or(0), at);
        std::iter::from_fn(move || {
            let word = frame.word_at(at)?;
            let (symbol, used) = self.lengths.decode(word);
            let (least, extra) = (LENGTHS[symbol].0, u32::from(LENGTHS[symbol].1));
            end += usize::from(least) + low_bits(word >> used, extra);
            let run = (value as u16, end);

            let (change, change_bits) = self.changes.decode(word >> (used + extra));
            at += used + extra + change_bits;
            value += change + 1;
            value = value.min(value.wrapping_sub(values));
            Some(run)
        })
    }
}

#[inline]
fn split(segment: &[u8]) -> (&[Frame], &[[u8; START_BYTES]]) {
    let count = segment.len() / (FRAME_BYTES + START_BYTES);
    let (frames, starts) = segment.split_at(count * FRAME_BYTES);
    (frames.as_chunks().0, &starts.as_chunks().0[..count])
}

#[inline]
fn start_of(bytes: &[u8; START_BYTES]) -> usize {
    u16::from_le_bytes(*bytes).into()
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    fn run_length() -> impl Strategy<Value = usize> {
        prop_oneof![30 => 1..4_usize, 9 => 1..80_usize, 1 => 1..3000_usize]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 24, rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default()
        })]

        /// The values reach far past what eight pieces need.
        #[test]
        fn wanted_numbers_come_back(
            values in prop_oneof![1..5_u16, 5..1000_u16],
            runs in vec((any::<u16>(), any::<bool>(), run_length()), 1..400),
            sampled in any::<bool>(),
        ) {
            let run = |&(value, wanted, length)| vec![if wanted { value % values } else { GAP }; length];
            let numbers: Vec<u16> = runs.iter().flat_map(run).take(SEGMENT).collect();
            let runs = [Runs::find(&numbers)];
            let codec = Codec::fit(values.into(), &runs[..usize::from(sampled)]);
            let bytes = codec.encode(&runs[0]);

            let codec = Codec::from_description(&codec.description()).unwrap();
            let decoded = codec.decode(&bytes, numbers.len()).unwrap();
            for (offset, &number) in numbers.iter().enumerate() {
                prop_assert_eq!(codec.get(&bytes, offset), Some(decoded[offset]));
                prop_assert!(number == GAP || decoded[offset] == number);
            }
        }

        #[test]
        fn noise_never_panics(noise in vec(any::<u8>(), 0..200), offset in 0..SEGMENT) {
            let codec = Codec::fit(5, &[]);
            prop_assert!(codec.get(&noise, offset).is_none_or(|value| value < 8));
            prop_assert!(codec.decode(&noise, offset).is_none_or(|all| all.len() == offset));
        }
    }

    #[test]
    fn one_run_can_fill_a_segment() {
        let codec = Codec::fit(3, &[]);
        let bytes = codec.encode(&Runs::find(&[2; SEGMENT]));
        assert_eq!(codec.decode(&bytes, SEGMENT), Some(vec![2; SEGMENT]));
    }
}
