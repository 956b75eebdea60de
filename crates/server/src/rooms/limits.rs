//! What one visitor may use. A class of 40 behind one address stays far below all of it.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

#[derive(Clone, Debug)]
pub struct Limits {
    /// Open at once, from one address.
    pub connections: u32,
    /// Opened from one address.
    pub rooms: Rate,
    /// Codes from one address that name no room.
    pub wrong_codes: Rate,
    /// On one connection.
    pub messages: Rate,
    /// On one connection.
    pub reactions: Rate,
    /// In one room, on all servers together.
    pub watchers: u32,
    /// How long a connection may take to send a request, to take a message, or to answer a ping.
    pub patience: Duration,
}

/// `burst` at once, and then one for each `interval`.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub interval: Duration,
}

impl Default for Limits {
    fn default() -> Limits {
        let rate = |burst, millis| Rate { burst, interval: Duration::from_millis(millis) };
        Limits {
            connections: 500,
            rooms: rate(400, 10_000),
            wrong_codes: rate(400, 15_000),
            messages: rate(200, 50),
            reactions: rate(5, 2_000),
            watchers: 100,
            patience: Duration::from_secs(30),
        }
    }
}

/// How much of a [`Rate`] is used, as the time by which all will have been paid back. Unlike the usual libraries'
/// limiters it can give one back, which a code that turns out to be right needs.
#[derive(Clone, Copy, Default)]
pub struct Debt(Option<Instant>);

impl Debt {
    pub fn take(&mut self, rate: Rate, now: Instant) -> bool {
        let paid_by = self.0.map_or(now, |paid_by| paid_by.max(now)) + rate.interval;
        let is_allowed = paid_by - now <= rate.interval * rate.burst;
        if is_allowed {
            self.0 = Some(paid_by);
        }
        is_allowed
    }

    pub fn give_back(&mut self, rate: Rate) {
        self.0 = self.0.and_then(|paid_by| paid_by.checked_sub(rate.interval));
    }

    fn is_paid(self, now: Instant) -> bool {
        self.0.is_none_or(|paid_by| paid_by <= now)
    }
}

#[derive(Default)]
pub struct Account {
    connections: u32,
    pub rooms: Debt,
    pub wrong_codes: Debt,
}

/// What each address has used. It is only in memory, and forgotten once it is paid back.
#[derive(Clone, Default)]
pub struct Accounts(Arc<Mutex<HashMap<IpAddr, Account>>>);

/// One open connection's hold on its address's account.
pub struct Visitor {
    accounts: Accounts,
    address: IpAddr,
}

impl Accounts {
    fn lock(&self) -> MutexGuard<'_, HashMap<IpAddr, Account>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if the address has too many connections.
    pub fn admit(&self, address: IpAddr, limits: &Limits) -> Option<Visitor> {
        // One home or school has a whole /64.
        let address = match address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        let mut accounts = self.lock();
        let account = Some(accounts.entry(address).or_default()).filter(|it| it.connections < limits.connections)?;
        account.connections += 1;
        Some(Visitor { accounts: self.clone(), address })
    }

    pub fn connections(&self) -> u64 {
        self.lock().values().map(|account| u64::from(account.connections)).sum()
    }

    pub fn forget_settled(&self, now: Instant) {
        self.lock().retain(|_, it| it.connections > 0 || !it.rooms.is_paid(now) || !it.wrong_codes.is_paid(now));
    }
}

impl Visitor {
    pub fn account<T>(&self, change: impl FnOnce(&mut Account) -> T) -> T {
        change(self.accounts.lock().entry(self.address).or_default())
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        self.account(|account| account.connections -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_one_for_each_interval() {
        let (rate, start, mut debt) =
            (Rate { burst: 2, interval: Duration::from_secs(10) }, Instant::now(), Debt::default());
        let taken =
            [0, 0, 0, 9, 10, 10, 99, 99, 99].map(|seconds| debt.take(rate, start + Duration::from_secs(seconds)));
        assert_eq!(taken, [true, true, false, false, true, false, true, true, false]);
    }

    #[test]
    fn a_network_of_ipv6_addresses_is_one_visitor() {
        let (accounts, limits) = (Accounts::default(), Limits { connections: 1, ..Limits::default() });
        let held =
            ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"].map(|it| accounts.admit(it.parse().unwrap(), &limits));
        assert_eq!(held.each_ref().map(Option::is_some), [true, false, true]);
        drop(held);
        accounts.forget_settled(Instant::now());
        assert!(accounts.lock().is_empty());
    }
}
