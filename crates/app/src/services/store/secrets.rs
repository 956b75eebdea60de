//! The secrets that hold this browser's seats in live rooms. They are left out of an exported file, which may be passed on.

use super::{PREFIX, Store};
use dotbox_party::live::{Code, Secret};

fn key(code: Code) -> String {
    format!("{PREFIX}room/{code}")
}

impl Store {
    pub(crate) fn secret(&self, code: Code) -> Option<Secret> {
        self.disk.get(&key(code))?.try_into().ok()
    }

    pub(crate) fn keep_secret(&mut self, code: Code, secret: &Secret) {
        if self.secret(code).as_ref() != Some(secret) {
            self.write(&key(code), secret.as_str().to_owned());
        }
    }

    pub(crate) fn forget_secret(&mut self, code: Code) {
        _ = self.disk.remove(&key(code));
    }
}
