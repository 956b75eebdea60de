//! The site's address, as another device needs it.

use crate::browser::{self, address, server};
use dotbox_app::{
    Route,
    site::{Invitation, SitePage},
};
use leptos::prelude::*;

/// LINE's own browser has a store of its own, in which a seat or a game would be stranded. This makes it step aside.
const LEAVE_LINE: &str = "?openExternalBrowser=1";

#[derive(Clone)]
pub struct SiteAddress {
    /// With its closing slash.
    top: String,
    /// Whether no other device can open it.
    pub is_only_here: bool,
}

impl SiteAddress {
    /// `None` until it is known. A link to loopback opens on no other device, but the server may have an address that does.
    pub fn find() -> RwSignal<Option<SiteAddress>> {
        let here = |is_only_here| SiteAddress { top: address::top(), is_only_here };
        let site = RwSignal::new((browser::IS_PRESENT && !address::is_local()).then(|| here(false)));
        if browser::IS_PRESENT && address::is_local() {
            browser::spawn(async move {
                let nearby = server::describe().await.and_then(|it| it.site);
                site.try_set(Some(nearby.map_or_else(|| here(true), |top| SiteAddress { top, is_only_here: false })));
            });
        }
        site
    }

    pub fn link(&self, route: &Route) -> String {
        format!("{}{}{route}", self.top, address::file_name())
    }

    /// One that takes a seat, and so must not open inside a chat app.
    pub fn private_link(&self, route: &Route) -> String {
        format!("{}{}{LEAVE_LINE}{route}", self.top, address::file_name())
    }

    /// One that previews as an invitation, in the language of this page.
    pub fn invitation(&self, invitation: Invitation, route: &Route) -> String {
        let folder = SitePage::Invitation(invitation).folder(crate::state::peek(|app| app.texts().language()));
        format!("{}{folder}{}{LEAVE_LINE}{route}", self.top, address::file_name())
    }
}
