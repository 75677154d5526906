//! An array crosses as a `bytearray`, which NumPy wraps without a copy.

#![allow(unsafe_code)]

use pyo3::{prelude::*, types::PyByteArray};

pub type Array<'py> = PyResult<Bound<'py, PyByteArray>>;

/// What NumPy can read as it lies in memory.
///
/// # Safety
///
/// The type must have no padding.
pub unsafe trait Row {}

// SAFETY: a number has no padding.
unsafe impl Row for bool {}
// SAFETY: likewise.
unsafe impl Row for u8 {}
// SAFETY: likewise.
unsafe impl Row for i64 {}
// SAFETY: likewise.
unsafe impl Row for f32 {}
// SAFETY: an array has none between its items.
unsafe impl<T: Row, const N: usize> Row for [T; N] {}

/// A row for each item. `PyByteArray::new_with` would first clear it all, which for a large batch
/// takes about as long as filling it.
pub fn array<'py, T, R: Row>(
    py: Python<'py>,
    items: &[T],
    mut row: impl FnMut(&T) -> R,
) -> Array<'py> {
    let array = PyByteArray::new(py, &[]);
    array.resize(size_of::<R>().strict_mul(items.len()))?;
    let rows = array.data().cast::<R>();
    for (place, item) in items.iter().enumerate() {
        // SAFETY: the array has a row for each item, and nothing else refers to it yet.
        unsafe { rows.add(place).write_unaligned(row(item)) };
    }
    Ok(array)
}
