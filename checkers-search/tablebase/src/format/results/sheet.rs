//! From a tile's planes to its segments, and back.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::{
    codec::{Change, Decoder, Encoder, RESULT_BITS, STAGE_BITS},
    directory::SEGMENT_WORDS,
};
use crate::{material::Material, plane::Plane};

/// How many segments a thread takes at a time.
const TASK_SEGMENTS: usize = 32;

/// A solved tile, with a row for each placement of the side that has just moved.
pub(crate) struct Sheet<'a> {
    pub material: Material,
    pub groups: [usize; 2],
    /// Its losses, draws and wins.
    pub counts: [u64; 3],
    /// The positions that the file must hold.
    pub stored: Plane,
    /// The lost positions, and the unwon.
    pub results: &'a [Plane; 2],
    /// The digits of each loss's stage, in Gray code.
    pub stages: Vec<Plane>,
}

/// A tile's part of the file.
#[derive(Clone)]
pub(crate) struct Part {
    pub(super) material: Material,
    pub(super) groups: [usize; 2],
    pub(super) counts: [u64; 3],
    /// Each segment, and how many of its bytes are results.
    pub(super) segments: Vec<(Vec<u8>, usize)>,
}

impl Part {
    /// With only the segments that differ from those of `base`, which is of the same tile.
    pub fn over(mut self, base: &Self) -> Self {
        for (own, base) in self.segments.iter_mut().zip(&base.segments) {
            if own == base {
                *own = Default::default();
            }
        }
        self
    }

    /// The same tile in an overlay that changes nothing.
    pub fn unchanged(&self) -> Self {
        Self { segments: Vec::new(), ..*self }
    }
}

impl Sheet<'_> {
    pub fn encode(&self, encoder: &Encoder) -> Part {
        assert!(self.stages.len() <= STAGE_BITS as usize, "no kings dance for hundreds of moves");
        let words = self.stored.rows() * self.stored.words();
        let firsts = (0..words).into_par_iter().step_by(SEGMENT_WORDS).with_min_len(TASK_SEGMENTS);
        let segments = firsts.map_init(Vec::new, |changes, first| {
            let words = first..words.min(first + SEGMENT_WORDS);
            dispatch!(Level::new(), _ => self.segment(encoder, words, changes))
        });
        Part {
            material: self.material,
            groups: self.groups,
            counts: self.counts,
            segments: segments.collect(),
        }
    }

    #[inline(always)]
    fn segment(
        &self,
        encoder: &Encoder,
        words: Range<usize>,
        changes: &mut Vec<Change>,
    ) -> (Vec<u8>, usize) {
        let (mut bytes, [lost, unwon]) = (Vec::new(), self.results);
        let first = find_changes(
            self.stored.walk(words.clone()),
            #[inline(always)]
            |(lane, word)| self.stored.lanes[lane].0[word],
            #[inline(always)]
            |(lane, word)| [lost.lanes[lane].0[word], unwon.lanes[lane].0[word]],
            changes,
        );
        encoder.encode::<RESULT_BITS>(first, changes, &mut bytes);
        let results_len = bytes.len();

        if !self.stages.is_empty() {
            let first = find_changes::<_, { STAGE_BITS as usize }>(
                self.stored.walk(words),
                #[inline(always)]
                |(lane, word)| self.stored.lanes[lane].0[word] & lost.lanes[lane].0[word],
                #[inline(always)]
                |(lane, word)| {
                    let mut digits = [0; _];
                    for (digit, plane) in digits.iter_mut().zip(&self.stages) {
                        *digit = plane.lanes[lane].0[word];
                    }
                    digits
                },
                changes,
            );
            if first != 0 || !changes.is_empty() {
                encoder.encode::<STAGE_BITS>(first, changes, &mut bytes);
            }
        }
        (bytes, results_len)
    }
}

/// Given words of the wanted positions and of their labels' digits, lists the changes of label and
/// gives the first label.
#[inline(always)]
fn find_changes<Place: Copy, const DIGITS: usize>(
    places: impl Iterator<Item = Place>,
    wanted: impl Fn(Place) -> u64,
    digits: impl Fn(Place) -> [u64; DIGITS],
    changes: &mut Vec<Change>,
) -> u32 {
    changes.clear();
    let label_at = |digits: &[u64; DIGITS], bit: u32| {
        digits.iter().rfold(0, |label, digit| label << 1 | (digit >> bit & 1) as u32)
    };
    // One past the last wanted position so far.
    let (mut first, mut label, mut end) = (None, 0, 0);
    let mut next = 0;
    for place in places {
        let (start, wanted) = (next, wanted(place));
        next += 64;
        if wanted == 0 {
            continue;
        }
        let digits = digits(place);
        if first.is_none() {
            label = *first.insert(label_at(&digits, wanted.trailing_zeros()));
        }
        // Adding carries each wanted digit across the gap above it, to the next wanted position.
        let mut changed = 0;
        for (digit, &word) in digits.iter().enumerate() {
            let before =
                ((word & wanted) << 1 | u64::from(label >> digit & 1)).wrapping_add(!wanted);
            changed |= (word ^ before) & wanted;
        }
        while changed != 0 {
            let bit = changed.trailing_zeros();
            let below = wanted & ((1 << bit) - 1);
            let earliest = if below == 0 { end } else { start + 64 - below.leading_zeros() };
            label = label_at(&digits, bit);
            changes.push(Change { earliest, latest: start + bit, label });
            changed &= changed - 1;
        }
        end = start + 64 - wanted.leading_zeros();
    }
    first.unwrap_or(0)
}

/// Fills these words of the lost and unwon planes from a segment's results.
pub(super) fn decode(
    decoder: &Decoder,
    stream: &[u8],
    planes: &mut [Plane; 2],
    words: Range<usize>,
) -> Option<()> {
    // A bit wherever a plane changes. The planes are their running parities.
    let (mut flips, mut last) = ([[0_u64; 2]; SEGMENT_WORDS], 0);
    decoder.runs::<RESULT_BITS>(stream, 64 * words.len(), |start, label| {
        let (flips, changed) = (&mut flips[start / 64 % SEGMENT_WORDS], u64::from(label ^ last));
        *flips =
            [flips[0] ^ (changed & 1) << (start % 64), flips[1] ^ (changed >> 1) << (start % 64)];
        last = label;
    })?;
    for (digit, plane) in planes.iter_mut().enumerate() {
        let mut carry = 0;
        for ((lane, word), flips) in plane.walk(words.clone()).zip(&flips) {
            let parities =
                [1, 2, 4, 8, 16, 32].iter().fold(flips[digit], |word, shift| word ^ word << shift)
                    ^ carry;
            plane.lanes[lane].0[word] = parities;
            carry = (parities >> 63).wrapping_neg();
        }
    }
    Some(())
}
