//! The transposition table: proven bounds by graph key, shared between threads without locks.

use crate::Bounds;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The table could not be allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for a table of {} MB", .bytes >> 20)]
pub struct OutOfMemory {
    bytes: usize,
}

// An entry is one word, so it cannot be torn:
//
//   63            20 19  18 17    13 12    7 6     1   0
//   | key, low bits | age  | effort | high  | low   | odd |
//
// Both bounds have the parity of the number of boxes, so each is stored halved.
const KEY_SHIFT: u32 = 20;
const AGE_SHIFT: u32 = 18;
const EFFORT_SHIFT: u32 = 13;
const VALUE_OFFSET: i32 = 64;

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

impl Table {
    /// A table of at most `bytes`, but at least one bucket.
    pub fn new(bytes: usize) -> Result<Table, OutOfMemory> {
        let count = (bytes / size_of::<Bucket>()).clamp(1, u32::MAX as usize);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count).map_err(|_| OutOfMemory { bytes })?;
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Ok(Table { buckets, age: 0 })
    }

    pub fn capacity(&self) -> u64 {
        4 * self.buckets.len() as u64
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Makes everything stored so far the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 4;
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch reads nothing that the program can see, and every x86-64 processor has it.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(self.bucket(key)).cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = key;
    }

    /// Narrows `known` by what is stored for `key`.
    #[inline(always)]
    pub fn narrow(&self, key: u64, known: Bounds) -> Bounds {
        let mut found = 0;
        for slot in &self.bucket(key).0 {
            let entry = slot.load(Relaxed);
            found = std::hint::select_unpredictable(holds(entry, key), entry, found);
        }
        std::hint::select_unpredictable(found == 0, known, known.and(unpack(found)))
    }

    /// Stores bounds whose proof took `nodes`, in place of the entry that is cheapest to prove again.
    #[inline(always)]
    pub fn store(&self, key: u64, bounds: Bounds, nodes: u64) {
        let slots = &self.bucket(key).0;
        let mut effort = u64::from((nodes | 1).ilog2() + 1).min(31);
        let mut cheapest = u64::MAX;
        for (index, slot) in (0..).zip(slots) {
            let entry = slot.load(Relaxed);
            let its_effort = entry >> EFFORT_SHIFT & 31;
            if holds(entry, key) {
                (cheapest, effort) = (index, effort.max(its_effort));
                break;
            }
            let current = u64::from(entry >> AGE_SHIFT & 3 == self.age && entry != 0);
            cheapest = cheapest.min((current << 5 | its_effort) << 2 | index);
        }
        let entry = key << KEY_SHIFT | self.age << AGE_SHIFT | effort << EFFORT_SHIFT | pack(bounds);
        slots[cheapest as usize % 4].store(entry, Relaxed);
    }
}

#[inline(always)]
fn holds(entry: u64, key: u64) -> bool {
    (entry ^ key << KEY_SHIFT) >> KEY_SHIFT == 0
}

#[inline(always)]
fn pack(bounds: Bounds) -> u64 {
    debug_assert_eq!(bounds.low & 1, bounds.high & 1);
    ((bounds.low + VALUE_OFFSET) | (bounds.high + VALUE_OFFSET) >> 1 << 7) as u64
}

#[inline(always)]
fn unpack(entry: u64) -> Bounds {
    let entry = entry as i32;
    Bounds { low: entry & 127, high: entry >> 6 & 126 | entry & 1 } + -VALUE_OFFSET
}

/// Probes land all over the table, so with small pages nearly each one also misses the address cache.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies within `memory`, and this advice changes no contents. If it fails, nothing is lost.
        unsafe { libc::madvise(start.add(skipped).cast(), length / HUGE_PAGE * HUGE_PAGE, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_memory: &mut [T]) {}
