//! Tunes the system's allocator for a program that stays open for days.

/// Once glibc has freed a big block, it serves others of that size from the heap of the thread
/// that asks, and keeps them. Each review has new threads, so in time every heap would hold an
/// engine's table. Fixed thresholds turn that off.
pub fn give_back_big_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        const BIG_BYTES: i32 = 1 << 20;
        // SAFETY: these only set numbers, under the allocator's own lock.
        unsafe {
            libc::mallopt(libc::M_MMAP_THRESHOLD, BIG_BYTES);
            libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * BIG_BYTES);
        }
    }
}
