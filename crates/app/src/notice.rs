//! The one message that the page shows at a time.

use crate::{App, Event};

pub struct Notice {
    pub text: String,
    /// A way out that goes with it: the key of a button's label, and what the button does.
    pub offer: Option<(&'static str, Event)>,
}

impl From<String> for Notice {
    fn from(text: String) -> Notice {
        Notice { text, offer: None }
    }
}

impl App {
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub(crate) fn notify(&mut self, key: &str) {
        self.notice = Some(self.texts.get(key).into());
    }
}
