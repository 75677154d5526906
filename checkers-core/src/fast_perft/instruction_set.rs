use alloc::string::ToString;
use core::{fmt, str::FromStr};

use super::PerftError;

/// The vector instructions that a count runs on. All give the same results.
///
/// ```
/// use checkers_core::fast_perft::InstructionSet;
///
/// assert!(InstructionSet::fastest().is_supported());
/// assert_eq!("avx2".parse(), Ok(InstructionSet::Avx2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InstructionSet {
    /// Whatever every processor of the target has, such as SSE2, NEON or WebAssembly's `simd128`.
    Portable,
    /// Eight positions at a time.
    Avx2,
    /// Sixteen at a time. It needs Ice Lake, Zen 4 or later.
    Avx512,
}

impl InstructionSet {
    /// Every instruction set, slowest first.
    pub const ALL: &[Self] = &[Self::Portable, Self::Avx2, Self::Avx512];
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        })
    }
}

impl FromStr for InstructionSet {
    type Err = PerftError;

    /// Reads `portable`, `avx2` or `avx512`, in any case and with or without a hyphen.
    fn from_str(text: &str) -> Result<Self, PerftError> {
        let name = text.trim().replace('-', "");
        let named = |set: &Self| name.eq_ignore_ascii_case(&set.to_string());
        Self::ALL.iter().copied().find(named).ok_or(PerftError::UnknownInstructionSet)
    }
}
