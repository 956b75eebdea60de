//! Whether the store works: the clock's beats, outages and `/health`.

use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;
use dotbox_party::live::Refusal;
use tokio::time::Instant;

use super::Rooms;

/// Anyone can ask for the server's health, and each check is a write.
const HEALTH_CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// A store that is failing is not checked again for every line that waits for it.
const RECOVERY_CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// While a deadline is this near, in milliseconds, every beat is written.
const NEAR: u64 = 2 * 3_600_000;

impl Rooms {
    pub async fn is_healthy(&self) -> bool {
        let mut checked = self.beating.lock().await;
        if checked.is_none_or(|checked| checked.elapsed() >= HEALTH_CHECK_INTERVAL) {
            _ = self.beat(&mut checked, true).await;
        }
        !self.is_failing()
    }

    fn is_failing(&self) -> bool {
        self.is_store_failing.load(Ordering::Relaxed)
    }

    /// Gives the clock its regular beat.
    pub(super) async fn keep_time(&self) -> Result<(), Refusal> {
        self.beat(&mut *self.beating.lock().await, false).await
    }

    /// Sees to it that the clock is running.
    pub(super) async fn wind_clock(&self) -> Result<(), Refusal> {
        if self.clock.is_running() {
            return Ok(());
        }
        let mut checked = self.beating.lock().await;
        if self.clock.is_running() { Ok(()) } else { self.beat(&mut checked, false).await }
    }

    async fn beat(&self, checked: &mut Option<Instant>, must_check: bool) -> Result<(), Refusal> {
        let (was_failing, was_running) = (self.is_failing(), self.clock.is_running());
        if was_failing && checked.is_some_and(|checked| checked.elapsed() < RECOVERY_CHECK_INTERVAL) {
            return Err(Refusal::StoreAway);
        }
        let outcome = self.check_and_beat(must_check || was_failing).await;
        if must_check || was_failing || outcome.is_err() {
            *checked = Some(Instant::now());
        }
        outcome.map_err(|error| self.note_failure(&error))?;
        if was_failing {
            self.is_store_failing.store(false, Ordering::Relaxed);
            tracing::warn!("the store is back");
        }
        if !was_running {
            self.resumed.notify_one();
        }
        Ok(())
    }

    async fn check_and_beat(&self, must_check: bool) -> Result<()> {
        if must_check {
            self.store.check().await?;
        }
        let is_in_use = self.store.is_shared() || !self.open().is_empty();
        let is_needed = is_in_use || !self.store.due(self.clock.now() + NEAR, 1).await?.is_empty();
        self.clock.beat(&self.store, is_needed).await
    }

    /// Logs the start of an outage, not each failure in it.
    pub(super) fn note_failure(&self, error: &anyhow::Error) -> Refusal {
        self.metrics.store_errors.add();
        self.clock.doubt();
        if !self.is_store_failing.swap(true, Ordering::Relaxed) {
            tracing::error!(cause = format!("{error:#}"), "the store is full or away, so lines wait and clocks stop");
        }
        Refusal::StoreAway
    }
}
