//! A move's value, as a book keeps it.

/// What a move is worth to the side that plays it, in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(pub(super) i8);

impl Value {
    /// Up to this many hundredths of a man a value is exact. Beyond, it goes in steps.
    const EXACT: i32 = 64;
    const STEP: i32 = 6;

    /// The nearest to so many hundredths of a man. Values stop at 4.42 men, even for a sure win.
    #[cfg(any(test, feature = "unstable"))]
    pub fn new(points: i32) -> Self {
        let beyond = (points.abs() - Self::EXACT).max(0);
        let size = points.abs().min(Self::EXACT) + (beyond + Self::STEP / 2) / Self::STEP;
        Self((size.min(i8::MAX.into()) * points.signum()) as i8)
    }

    /// In hundredths of a man.
    pub fn points(self) -> i32 {
        let code = i32::from(self.0);
        code + (code.abs() - Self::EXACT).max(0) * (Self::STEP - 1) * code.signum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_the_nearest_that_a_byte_holds_and_turns_round_exactly() {
        for points in -444..=444 {
            let near = Value::new(points).points();
            assert!((near - points).abs() <= if points.abs() <= 64 { 0 } else { 3 }, "{points}");
            assert_eq!(Value::new(-near).points(), -near);
        }
        assert_eq!(Value::new(-9999).points(), -442);
    }
}
