//! The transposition table: proven bounds by graph key, shared between threads without locks.

use crate::Bounds;
use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The table could not be allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for a table of {} MB", .bytes >> 20)]
pub struct OutOfMemory {
    bytes: usize,
}

// An entry is one word, so it cannot be torn:
//
//   63            23 22  21 20    16 15   0
//   | key, low bits | age  | effort | fact |
const KEY_SHIFT: u32 = 23;
const AGE_SHIFT: u32 = 21;
const EFFORT_SHIFT: u32 = 16;

#[derive(Default)]
#[repr(align(16))]
struct Bucket([AtomicU64; 2]);

pub(super) struct Table {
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

    /// A table of `bytes`, or of less if memory is short.
    pub fn at_most(mut bytes: usize) -> Table {
        loop {
            match Table::new(bytes) {
                Ok(table) => return table,
                Err(_) => bytes /= 2,
            }
        }
    }

    pub fn capacity(&self) -> u64 {
        2 * self.buckets.len() as u64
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

    /// Where there is no prefetch, as in wasm, reading many buckets in a tight loop still overlaps their waits.
    #[inline(always)]
    pub fn touch(&self, keys: impl Iterator<Item = u64>) {
        if !cfg!(target_arch = "x86_64") {
            std::hint::black_box(keys.fold(0, |sum, key| sum ^ self.bucket(key).0[0].load(Relaxed)));
        }
    }

    /// The bounds that are stored for `key`.
    #[inline(always)]
    pub fn probe(&self, key: u64) -> Bounds {
        unpack(self.probe_raw(key, pack(Bounds::UNKNOWN)))
    }

    #[inline(always)]
    pub fn store(&self, key: u64, bounds: Bounds, nodes: u64) {
        self.store_raw(key, pack(bounds), nodes);
    }

    /// The fact that is stored for `key`, or `otherwise`.
    #[inline(always)]
    pub fn probe_raw(&self, key: u64, otherwise: u16) -> u16 {
        let entries = self.bucket(key).0.each_ref().map(|slot| slot.load(Relaxed));
        entries.into_iter().fold(otherwise, |found, entry| select_unpredictable(holds(entry, key), entry as u16, found))
    }

    /// Stores a fact whose proof took `nodes`, in place of the entry that is cheaper to prove again.
    #[inline(always)]
    pub fn store_raw(&self, key: u64, fact: u16, nodes: u64) {
        let slots = &self.bucket(key).0;
        let [first, second] = slots.each_ref().map(|slot| {
            let entry = slot.load(Relaxed);
            let current = u64::from(entry >> AGE_SHIFT & 3 == self.age);
            select_unpredictable(holds(entry, key), 0, 1 + (current << 5 | entry >> EFFORT_SHIFT & 31))
        });
        let effort = u64::from((nodes | 1).ilog2() + 1).min(31);
        let entry = key << KEY_SHIFT | self.age << AGE_SHIFT | effort << EFFORT_SHIFT | u64::from(fact);
        slots[usize::from(second < first)].store(entry, Relaxed);
    }
}

#[inline(always)]
fn holds(entry: u64, key: u64) -> bool {
    (entry ^ key << KEY_SHIFT) >> KEY_SHIFT == 0
}

#[inline(always)]
fn pack(bounds: Bounds) -> u16 {
    u16::from_le_bytes([bounds.low as u8, bounds.high as u8])
}

#[inline(always)]
fn unpack(fact: u16) -> Bounds {
    Bounds { low: (fact as i8).into(), high: ((fact >> 8) as i8).into() }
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
