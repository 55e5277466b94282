//! Asks for memory before it is needed.
//!
//! This is the library's only `unsafe`. Without it, a search among thick clutter takes half as long again.

/// Begins to bring `values[index]` into the cache, without waiting for it. Any index will do.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(super) fn prefetch<T>(values: &[T], index: usize) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: a prefetch is only a hint. It reads nothing, and cannot fault on any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(values.as_ptr().wrapping_add(index).cast());
    }
}
