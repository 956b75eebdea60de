//! The clock that rooms go by. It runs only while lines can be stored, so an outage takes no time.
//!
//! It is a document in the store. Each server moves it on with a *beat* every second, and a longer gap between two
//! beats is left out. A backup holds the clock as it was, so its games go on from where they were.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use crate::store::{Document, Key, Save, Store};

pub const BEAT: Duration = Duration::from_secs(1);
/// A longer time without a beat is an outage.
pub const LONGEST_GAP: u64 = 2500;
/// How long the players of a server that has stopped are given to reach another.
const LONGEST_EXCUSE: u64 = 90_000;
/// How long a server that has stopped is remembered.
const MEMORY: u64 = 600_000;
/// How often a clock that nothing needs is written.
const IDLE_SAVE: Duration = Duration::from_secs(60);
const LIFETIME: Duration = Duration::from_secs(100 * 365 * 24 * 60 * 60);
const ATTEMPTS: usize = 16;

/// The stored clock. Its times are milliseconds. `tests/fixtures/clock-v1.json` is one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Dial {
    /// The date at which it was started, which was also its first reading.
    began: u64,
    now: u64,
    /// The date of the last beat.
    date: u64,
    servers: BTreeMap<u32, Pulse>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Pulse {
    last_beat: u64,
    /// The last time in which the server's players could not reach it.
    outage: Option<Range<u64>>,
}

impl Dial {
    fn after_beat(mut self, server: u32, date: u64) -> Dial {
        let passed = date.checked_sub(self.date).filter(|&passed| passed <= LONGEST_GAP);
        (self.now, self.date) = (self.now + passed.unwrap_or(0), date);
        self.servers.retain(|_, pulse| pulse.last_beat + MEMORY > self.now);
        for pulse in self.servers.values_mut() {
            if passed.is_none() || pulse.last_beat + LONGEST_GAP < self.now {
                pulse.outage = Some(pulse.last_beat..pulse.last_beat + LONGEST_EXCUSE);
            }
        }
        let own = self.servers.entry(server).or_insert(Pulse { last_beat: 0, outage: None });
        if let Some(outage) = own.outage.as_mut().filter(|outage| outage.start == own.last_beat) {
            outage.end = outage.end.min(self.now);
        }
        own.last_beat = self.now;
        self
    }
}

#[derive(Clone)]
struct Reading {
    dial: Arc<Dial>,
    /// The number of the document that it is, or has gone on from.
    number: u32,
    taken: Instant,
    saved: Instant,
    is_doubted: bool,
}

pub struct Clock {
    /// Tells this server from the others, and from itself before a restart.
    pub server: u32,
    reading: Mutex<Option<Reading>>,
}

impl Reading {
    /// How long ago it was taken, unless the clock may have stopped since.
    fn age(&self) -> Option<u64> {
        Some(self.taken.elapsed().as_millis() as u64).filter(|&age| age <= LONGEST_GAP && !self.is_doubted)
    }
}

impl Clock {
    pub fn new(server: u32) -> Clock {
        Clock { server, reading: Mutex::default() }
    }

    fn reading(&self) -> MutexGuard<'_, Option<Reading>> {
        self.reading.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn now(&self) -> u64 {
        self.reading().as_ref().map_or(0, |reading| reading.dial.now + reading.age().unwrap_or(0))
    }

    /// The time of the last beat, which no outage can take back.
    pub fn last_beat(&self) -> u64 {
        self.reading().as_ref().map_or(0, |reading| reading.dial.now)
    }

    /// `None` until the first beat.
    pub fn began(&self) -> Option<u64> {
        self.reading().as_ref().map(|reading| reading.dial.began)
    }

    /// Whether [`Clock::now`] is good enough to go into an event.
    pub fn is_running(&self) -> bool {
        self.reading().as_ref().and_then(Reading::age).is_some()
    }

    /// Stops it until the next beat.
    pub fn doubt(&self) {
        if let Some(reading) = &mut *self.reading() {
            reading.is_doubted = true;
        }
    }

    pub fn outage_of(&self, server: u32) -> Option<Range<u64>> {
        self.reading().as_ref()?.dial.servers.get(&server)?.outage.clone()
    }

    /// Moves the clock on. Unless it `is_needed` it is seldom written, so that an idle server leaves its disk alone.
    pub async fn beat(&self, store: &Store, is_needed: bool) -> Result<()> {
        for _ in 0..ATTEMPTS {
            let (stored, last) = (store.load(Key::Clock).await?, self.reading().clone());
            let (date, taken) = (store.time().await?, Instant::now());
            let replaces = stored.as_ref().map(|document| document.number);
            // With nobody else to move it, this server's own reading is the latest.
            let own = last.clone().filter(|last| replaces == Some(last.number) && !store.is_shared());
            let dial = match (&own, stored.and_then(|document| serde_json::from_str(&document.text).ok()), last) {
                (Some(own), ..) => Dial::clone(&own.dial),
                (None, Some(dial), _) => dial,
                (None, None, Some(last)) => Dial::clone(&last.dial),
                (None, None, None) => Dial { began: date, now: date, date, ..Dial::default() },
            };
            let dial = Arc::new(dial.after_beat(self.server, date));
            if let Some(own) = own.filter(|own| !is_needed && own.saved.elapsed() < IDLE_SAVE) {
                *self.reading() = Some(Reading { dial, taken, is_doubted: false, ..own });
                return Ok(());
            }
            let number = replaces.unwrap_or(0).wrapping_add(1);
            let document = Document { number, text: serde_json::to_string(&*dial)? };
            if store.save(Save { key: Key::Clock, replaces, document, lifetime: LIFETIME, deadline: None }).await? {
                *self.reading() = Some(Reading { dial, number, taken, saved: taken, is_doubted: false });
                return Ok(());
            }
        }
        bail!("other servers keep moving the clock first")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(beats: &[(u32, u64)]) -> Dial {
        beats.iter().fold(Dial::default(), |dial, &(server, date)| dial.after_beat(server, date))
    }

    #[test]
    fn an_outage_and_a_change_of_date_take_no_time() {
        assert_eq!(after(&[(1, 1000), (1, 2000), (1, 65_000), (1, 66_000), (1, 500), (1, 1500)]).now, 4000);
    }

    #[test]
    fn a_server_that_falls_silent_is_excused_until_it_is_back_or_for_a_while() {
        let beats = [(1, 1000), (2, 2000), (2, 3000), (2, 4000), (1, 5000), (1, 6000)];
        let outage = |count| after(&beats[..count]).servers[&1].outage.clone();
        assert_eq!([3, 4, 6].map(outage), [None, Some(1000..1000 + LONGEST_EXCUSE), Some(1000..5000)]);
    }

    #[test]
    fn the_stored_form_is_read() {
        let dial: Dial = serde_json::from_str(include_str!("../../tests/fixtures/clock-v1.json")).unwrap();
        let next = dial.clone().after_beat(7, dial.date + 1000);
        assert_eq!((next.now, next.servers.len()), (dial.now + 1000, 2));
    }
}
