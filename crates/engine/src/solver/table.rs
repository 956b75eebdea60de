//! The transposition table: proven bounds by graph key, shared between threads without locks.

use crate::Bounds;
use crate::graph::Key;
use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The table could not be allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for a table of {} MB", .bytes >> 20)]
pub struct OutOfMemory {
    bytes: usize,
}

// What an entry says:
//
//   22  21 20    16 15   0
//   | age | effort | fact |
const AGE_SHIFT: u32 = 21;
const EFFORT_SHIFT: u32 = 16;

/// An entry that two threads write at once, or that is read while it is written, fits no key.
#[derive(Default)]
struct Entry {
    /// The exclusive or of the key's check and the data.
    seal: AtomicU64,
    data: AtomicU64,
}

impl Entry {
    /// Whether it is for `key`, and its data.
    #[inline(always)]
    fn read(&self, key: Key) -> (bool, u64) {
        let data = self.data.load(Relaxed);
        (self.seal.load(Relaxed) ^ data == key.check, data)
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([Entry; 2]);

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
    fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[((u64::from(key.spread) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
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
    pub fn touch(&self, keys: impl Iterator<Item = Key>) {
        if !cfg!(target_arch = "x86_64") {
            std::hint::black_box(keys.fold(0, |sum, key| sum ^ self.bucket(key).0[0].data.load(Relaxed)));
        }
    }

    /// The bounds that are stored for `key`.
    #[inline(always)]
    pub fn probe(&self, key: Key) -> Bounds {
        unpack(self.probe_raw(key, pack(Bounds::UNKNOWN)))
    }

    #[inline(always)]
    pub fn store(&self, key: Key, bounds: Bounds, nodes: u64) {
        self.store_raw(key, pack(bounds), nodes);
    }

    /// The fact that is stored for `key`, or `otherwise`.
    #[inline(always)]
    pub fn probe_raw(&self, key: Key, otherwise: u16) -> u16 {
        let entries = self.bucket(key).0.each_ref().map(|entry| entry.read(key));
        entries.into_iter().fold(otherwise, |found, (holds, data)| select_unpredictable(holds, data as u16, found))
    }

    /// Stores a fact whose proof took `nodes`, in place of the entry that is cheaper to prove again.
    #[inline(always)]
    pub fn store_raw(&self, key: Key, fact: u16, nodes: u64) {
        let entries = &self.bucket(key).0;
        let [first, second] = entries.each_ref().map(|entry| {
            let (holds, data) = entry.read(key);
            let current = u64::from(data >> AGE_SHIFT == self.age);
            select_unpredictable(holds, 0, 1 + (current << 5 | data >> EFFORT_SHIFT & 31))
        });
        let effort = u64::from((nodes | 1).ilog2() + 1).min(31);
        let data = self.age << AGE_SHIFT | effort << EFFORT_SHIFT | u64::from(fact);
        let entry = &entries[usize::from(second < first)];
        entry.seal.store(key.check ^ data, Relaxed);
        entry.data.store(data, Relaxed);
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::sample_game;
    use crate::graph::Rest;
    use dotbox_rules::Size;
    use std::collections::HashMap;

    #[test]
    fn every_bit_of_the_check_counts_even_in_one_bucket() {
        let (table, key) = (Table::at_most(0), Key { check: 0x1234_5678_9abc_def0, spread: 0 });
        table.store(key, Bounds::within(99), 1);
        assert_eq!(table.probe(key), Bounds::within(99));
        for bit in 0..64 {
            assert_eq!(table.probe(Key { check: key.check ^ 1 << bit, ..key }), Bounds::UNKNOWN);
        }
    }

    #[test]
    fn a_torn_entry_fits_neither_of_its_keys() {
        let (table, keys) = (Table::at_most(0), [7, 1 << 40].map(|check| Key { check, spread: 0 }));
        table.store(keys[0], Bounds::exactly(3), 1);
        table.store(keys[1], Bounds::exactly(-5), 1);
        let [first, second] = &table.buckets[0].0;
        second.data.store(first.data.swap(second.data.load(Relaxed), Relaxed), Relaxed);
        assert_eq!(keys.map(|key| table.probe(key)), [Bounds::UNKNOWN; 2]);
    }

    /// The chance of a false match rests on this. A whole check never repeats in a test, so its top bits stand in.
    #[test]
    fn graphs_with_like_checks_share_a_bucket_only_by_chance() {
        let mut spreads = HashMap::new();
        let mut rests = vec![Rest::of(sample_game(Size::MEDIUM, 40, 1).position()).unwrap().1];
        for _ in 0..4 {
            rests = rests.iter().flat_map(|rest| rest.moves().into_iter().map(|chosen| rest.after(chosen))).collect();
            rests.retain(|rest| spreads.insert(rest.key(), rest.0.summary.key().spread).is_none());
        }
        let pairs = |class: fn(u64, u32) -> (u64, u32)| {
            let mut counts = HashMap::<_, u64>::new();
            spreads.iter().for_each(|(&check, &spread)| *counts.entry(class(check, spread)).or_default() += 1);
            counts.values().map(|count| count * (count - 1) / 2).sum::<u64>() as f64
        };
        let share = pairs(|check, spread| (check >> 52, spread >> 26)) / pairs(|check, _| (check >> 52, 0));
        assert!((0.9..1.1).contains(&(64.0 * share)), "{share} of {} graphs", spreads.len());
    }
}
