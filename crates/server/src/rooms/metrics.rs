//! The counts at `/metrics`, in Prometheus's text format.

use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self) {
        self.add_many(1);
    }

    pub fn add_many(&self, count: u64) {
        self.0.fetch_add(count, Ordering::Relaxed);
    }
}

#[derive(Default)]
pub struct Metrics {
    pub rooms_opened: Counter,
    pub events: Counter,
    pub save_micros: Counter,
    pub messages: Counter,
    pub notices: Counter,
    pub store_errors: Counter,
    pub refusals: Counter,
    pub foreign_origins: Counter,
    pub slow_readers: Counter,
}

impl Metrics {
    pub fn report(&self, connections: u64, rooms: usize) -> String {
        let total = |counter: &Counter| counter.0.load(Ordering::Relaxed) as f64;
        let rows = [
            ("connections", "Open WebSockets.", connections as f64),
            ("rooms", "Rooms that someone has open on this server.", rooms as f64),
            ("rooms_opened_total", "New rooms.", total(&self.rooms_opened)),
            ("events_total", "Events that were stored.", total(&self.events)),
            ("save_seconds_total", "Time that those events waited for the store.", total(&self.save_micros) / 1e6),
            ("messages_total", "Messages from pages.", total(&self.messages)),
            (
                "notices_total",
                "Messages from a shared store, about the rooms that are open here.",
                total(&self.notices),
            ),
            ("store_errors_total", "Reads and writes that failed.", total(&self.store_errors)),
            ("refusals_total", "Messages and connections that were refused.", total(&self.refusals)),
            ("foreign_origins_total", "Connections from another site's pages.", total(&self.foreign_origins)),
            ("slow_readers_total", "Connections that were dropped for not reading.", total(&self.slow_readers)),
        ];
        let row = |(name, help, value): (&str, &str, f64)| {
            let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
            format!("# HELP dotbox_{name} {help}\n# TYPE dotbox_{name} {kind}\ndotbox_{name} {value}\n")
        };
        rows.map(row).concat()
    }
}
