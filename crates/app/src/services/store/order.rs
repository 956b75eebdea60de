//! The store's one sort. Each type that is sorted adds a kilobyte to the first download, so all share this one.

/// The items in rising order of their keys. Equal ones keep their order.
pub(super) fn sorted<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> (u64, u32)) -> Vec<T> {
    let mut keys = Vec::new();
    let mut items = Vec::from_iter(items.into_iter().enumerate().map(|(at, item)| {
        keys.push((key(&item), at));
        Some(item)
    }));
    keys.sort_unstable();
    keys.into_iter().filter_map(|(_, at)| items[at].take()).collect()
}

/// The highest key first.
pub(super) fn latest_first<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> (u64, u32)) -> Vec<T> {
    let mut items = sorted(items, key);
    items.reverse();
    items
}
