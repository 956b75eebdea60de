//! What one visitor may use. A school of 2,000 behind one address stays below all of it.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

#[derive(Clone, Debug)]
pub struct Limits {
    /// Open at once, from one address. As many again are let in, but only to seats that they hold.
    pub connections: u32,
    /// Opened from one address.
    pub rooms: Rate,
    /// Codes from one address that name no room.
    pub wrong_codes: Rate,
    /// The same for looks, which menus send by themselves after rooms that may have expired.
    pub vain_looks: Rate,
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
            connections: 5000,
            rooms: rate(4000, 2_000),
            wrong_codes: rate(2000, 15_000),
            vain_looks: rate(2000, 60_000),
            messages: rate(200, 50),
            reactions: rate(5, 2_000),
            watchers: 100,
            patience: Duration::from_secs(30),
        }
    }
}

/// How much of a [`Rate`] is used, as the time by which it will all be free again. Unlike the usual libraries'
/// limiters it can be asked without being charged, which a right code needs, and can give one back.
#[derive(Clone, Copy, Default)]
pub struct Usage(Option<Instant>);

impl Usage {
    pub fn take(&mut self, rate: Rate, now: Instant) -> bool {
        let is_allowed = self.has_left(rate, now);
        if is_allowed {
            self.0 = Some(self.after_one_more(rate, now));
        }
        is_allowed
    }

    pub fn has_left(self, rate: Rate, now: Instant) -> bool {
        self.after_one_more(rate, now) - now <= rate.interval * rate.burst
    }

    fn after_one_more(self, rate: Rate, now: Instant) -> Instant {
        self.0.map_or(now, |free_by| free_by.max(now)) + rate.interval
    }

    pub fn give_back(&mut self, rate: Rate) {
        self.0 = self.0.and_then(|free_by| free_by.checked_sub(rate.interval));
    }

    fn is_free(self, now: Instant) -> bool {
        self.0.is_none_or(|free_by| free_by <= now)
    }
}

#[derive(Default)]
pub struct Account {
    connections: u32,
    pub rooms: Usage,
    pub wrong_codes: Usage,
    pub vain_looks: Usage,
}

/// What each address has used. It is only in memory, and forgotten once it is all free again.
#[derive(Clone, Default)]
pub struct Accounts(Arc<Mutex<HashMap<IpAddr, Account>>>);

/// One open connection's hold on its address's account.
pub struct Visitor {
    accounts: Accounts,
    address: IpAddr,
    /// Whether the address had all its connections already.
    pub is_surplus: bool,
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
        let account =
            Some(accounts.entry(address).or_default()).filter(|it| it.connections / 2 < limits.connections)?;
        account.connections += 1;
        Some(Visitor { accounts: self.clone(), address, is_surplus: account.connections > limits.connections })
    }

    pub fn connections(&self) -> u64 {
        self.lock().values().map(|account| u64::from(account.connections)).sum()
    }

    pub fn forget_settled(&self, now: Instant) {
        let is_settled = |it: &Account| [it.rooms, it.wrong_codes, it.vain_looks].iter().all(|it| it.is_free(now));
        self.lock().retain(|_, account| account.connections > 0 || !is_settled(account));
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
        let (rate, start, mut usage) =
            (Rate { burst: 2, interval: Duration::from_secs(10) }, Instant::now(), Usage::default());
        let taken =
            [0, 0, 0, 9, 10, 10, 99, 99, 99].map(|seconds| usage.take(rate, start + Duration::from_secs(seconds)));
        assert_eq!(taken, [true, true, false, false, true, false, true, true, false]);
    }

    #[test]
    fn a_network_of_ipv6_addresses_is_one_visitor() {
        let (accounts, limits) = (Accounts::default(), Limits { connections: 1, ..Limits::default() });
        let held =
            ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"].map(|it| accounts.admit(it.parse().unwrap(), &limits));
        assert_eq!(held.each_ref().map(|it| it.as_ref().unwrap().is_surplus), [false, true, false]);
        drop(held);
        accounts.forget_settled(Instant::now());
        assert!(accounts.lock().is_empty());
    }
}
