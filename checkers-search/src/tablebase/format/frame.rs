//! Bits packed into frames of a fixed size.

/// A look-up decodes half a frame on average. Larger frames waste less, and take longer.
pub(super) const FRAME_BYTES: usize = 32;
const FRAME_BITS: u32 = 8 * FRAME_BYTES as u32;

pub(super) type Frame = [u8; FRAME_BYTES];

/// Some bits, the first of them lowest.
#[derive(Clone, Copy)]
pub(super) struct Bits {
    pub word: u64,
    pub len: u32,
}

impl Bits {
    #[inline]
    pub fn then(self, next: Self) -> Self {
        Self { word: self.word | next.word << self.len, len: self.len + next.len }
    }
}

#[inline]
pub(super) fn low_bits(word: u64, count: u32) -> usize {
    (word & ((1 << count) - 1)) as usize
}

#[derive(Default)]
pub(super) struct FrameWriter {
    /// One word to spare, so that a push can always write two.
    words: [u64; FRAME_BYTES / 8 + 1],
    len: u32,
}

impl FrameWriter {
    pub fn new(first: Bits) -> Self {
        let mut frame = Self { len: first.len, ..Self::default() };
        frame.words[0] = first.word;
        frame
    }

    #[inline]
    pub fn try_push(&mut self, bits: Bits) -> bool {
        let fits = self.len + bits.len <= FRAME_BITS;
        if fits {
            let (word, shifted) =
                (self.len as usize / 64, u128::from(bits.word) << (self.len % 64));
            self.words[word] |= shifted as u64;
            self.words[word + 1] = (shifted >> 64) as u64;
            self.len += bits.len;
        }
        fits
    }

    pub fn bytes(&self) -> Frame {
        std::array::from_fn(|byte| self.words[byte / 8].to_le_bytes()[byte % 8])
    }
}

/// A frame with room after it, so that any of its bits can start a whole word.
pub(super) struct FrameReader([u8; FRAME_BYTES + size_of::<u64>()]);

impl FrameReader {
    #[inline]
    pub fn new(frame: &Frame) -> Self {
        let mut bytes = [0; FRAME_BYTES + size_of::<u64>()];
        bytes[..FRAME_BYTES].copy_from_slice(frame);
        Self(bytes)
    }

    /// At least 57 bits from this one on, unless it lies well past the end.
    #[inline]
    pub fn word_at(&self, bit: u32) -> Option<u64> {
        Some(u64::from_le_bytes(*self.0.get(bit as usize / 8..)?.first_chunk()?) >> (bit % 8))
    }
}
