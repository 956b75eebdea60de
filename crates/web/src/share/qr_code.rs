//! A link as a QR code.

use crate::words::t;
use dotbox_app::key;
use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

const QUIET_ZONE: i32 = 4;
/// A code with more modules than this to a side is drawn larger.
const MOST_MODULES_WHEN_SMALL: i32 = 57;

/// Nothing, if the link is too long for one.
#[component]
pub fn QrCode(link: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let cells = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String =
        cells.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    let class = if code.size() > MOST_MODULES_WHEN_SMALL { "qr fine" } else { "qr" };
    Some(view! {
        <svg class=class role="img" aria-label=t(key::SHARE_QR) viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
            <path class="light" d=format!("M-{QUIET_ZONE} -{QUIET_ZONE}h{side}v{side}h-{side}z") />
            <path d=dark />
        </svg>
    })
}
