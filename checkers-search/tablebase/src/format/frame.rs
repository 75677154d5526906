//! Bits packed into frames of a fixed size.

/// The largest frame, and one word to spare, so that any bit can start a whole word.
const ROOM: usize = 64 + size_of::<u64>();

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
pub(super) struct FrameWriter<const BYTES: usize> {
    words: [u64; ROOM / 8],
    len: u32,
}

impl<const BYTES: usize> FrameWriter<BYTES> {
    pub fn new(first: Bits) -> Self {
        let mut frame = Self { len: first.len, ..Self::default() };
        frame.words[0] = first.word;
        frame
    }

    #[inline]
    pub fn try_push(&mut self, bits: Bits) -> bool {
        let fits = self.len + bits.len <= 8 * BYTES as u32;
        if fits {
            let (word, shifted) =
                (self.len as usize / 64, u128::from(bits.word) << (self.len % 64));
            self.words[word] |= shifted as u64;
            self.words[word + 1] = (shifted >> 64) as u64;
            self.len += bits.len;
        }
        fits
    }

    pub fn used_bytes(&self) -> usize {
        self.len.div_ceil(8) as usize
    }

    pub fn bytes(&self) -> [u8; BYTES] {
        std::array::from_fn(|byte| self.words[byte / 8].to_le_bytes()[byte % 8])
    }
}

pub(super) struct FrameReader<const BYTES: usize>([u8; ROOM]);

impl<const BYTES: usize> FrameReader<BYTES> {
    /// The frame that these bytes start with. Zeros make up a short one.
    #[inline]
    pub fn new(bytes: &[u8]) -> Self {
        let mut room = [0; ROOM];
        match bytes.first_chunk::<BYTES>() {
            Some(frame) => room[..BYTES].copy_from_slice(frame),
            None => room[..bytes.len()].copy_from_slice(bytes),
        }
        Self(room)
    }

    /// At least 57 bits from this one on, unless it lies well past the end.
    #[inline]
    pub fn word_at(&self, bit: u32) -> Option<u64> {
        Some(
            u64::from_le_bytes(
                *self.0[..BYTES + size_of::<u64>()].get(bit as usize / 8..)?.first_chunk()?,
            ) >> (bit % 8),
        )
    }
}
