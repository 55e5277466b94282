//! Asks for memory before it is needed.
//!
//! This is the library's only `unsafe`. Without it, a search among thick clutter takes half as long again.

/// Begins to bring `values[index]` into the cache, without waiting for it. Any index will do.
#[inline(always)]
pub(crate) fn prefetch<T>(values: &[T], index: usize) {
    prefetch_bytes(values, index, 1);
}

/// The same for the first so many bytes of a long value.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(crate) fn prefetch_bytes<T>(values: &[T], index: usize, bytes: usize) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    for line in 0..bytes.div_ceil(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let address = values.as_ptr().wrapping_add(index).cast::<i8>().wrapping_add(64 * line);
        // SAFETY: a prefetch is only a hint. It reads nothing, and cannot fault on any address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address) };
    }
}
