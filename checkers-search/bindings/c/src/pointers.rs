//! What C hands us, checked.

use std::{
    ffi::{CStr, c_char},
    mem::MaybeUninit,
    ptr,
};

use crate::status::{CheckersStatus, Failure};

pub fn given<T>(pointer: Option<T>, name: &str) -> Result<T, Failure> {
    pointer.ok_or_else(|| CheckersStatus::NullPointer.because(format_args!("{name} is null")))
}

/// Hands over a new handle, or null if it cannot be made.
pub fn create<T>(
    handle: Option<&mut MaybeUninit<Option<Box<T>>>>,
    make: impl FnOnce() -> Result<T, Failure>,
) -> Result<(), Failure> {
    let handle = given(handle, "the place for the handle")?.write(None);
    *handle = Some(Box::new(make()?));
    Ok(())
}

/// # Safety
///
/// `start` is null, or a C string for as long as the result is used.
pub unsafe fn text<'a>(start: *const c_char, name: &str) -> Result<&'a str, Failure> {
    let start = given((!start.is_null()).then_some(start), name)?;
    // SAFETY: the caller vouches for it.
    let text = unsafe { CStr::from_ptr(start) }.to_str();
    text.map_err(|_| CheckersStatus::BadArgument.because(format_args!("{name} is not UTF-8")))
}

/// Copies all the items, or none.
///
/// # Safety
///
/// `buffer` is null, or has room for `capacity` items.
pub unsafe fn fill<T: Copy>(
    buffer: *mut T,
    capacity: usize,
    items: &[T],
    name: &str,
) -> Result<(), Failure> {
    let (buffer, needed) = (given((!buffer.is_null()).then_some(buffer), name)?, items.len());
    if capacity < needed {
        let cause = format_args!("{name} has room for {capacity}, and needs {needed}");
        return Err(CheckersStatus::ShortBuffer.because(cause));
    }
    // SAFETY: the caller vouches for the room, and the items are our own.
    unsafe { ptr::copy_nonoverlapping(items.as_ptr(), buffer, needed) };
    Ok(())
}
