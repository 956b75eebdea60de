//! Live rooms, through real sockets. The tests with `redis` in their names need `redis-server` or `valkey-server`, and
//! are run by `cargo xtask test`, or by `cargo test -p dotbox-server -- --include-ignored`.

mod chaos;
mod formats;
mod gatherings;
mod guards;
mod outages;
mod playing;
mod starting;
mod stores;
mod support;
