//! Lettering and icons drawn as pencil strokes, so that they look handwritten whatever fonts a device has.

use dotbox_app::{icon::Icon, text::Language};
use leptos::prelude::*;

const DIGITS: [&str; 10] = [
    "M11 3C5 2 2 10 2 17s3 13 8 12 8-8 8-15S15 2 9 4",
    "M5 8l6-5c0 9-1 17-1 26",
    "M3 9C4 1 17 1 16 10 15 17 7 22 3 29c5-1 10-1 15-1",
    "M4 6c5-6 14-2 12 4-1 3-5 5-8 5 11-1 12 12 3 14-3 1-7-1-8-3",
    "M12 3C9 9 5 16 2 21l17-1M14 9c0 7 0 13-1 20",
    "M17 3 6 4 4 15c8-4 14 0 13 7S6 31 3 26",
    "M14 3C7 6 2 15 3 23c1 9 15 8 14-2-1-7-11-6-14 1",
    "M3 9V4l14-1C13 11 10 20 8 29",
    "M15 6C11-1 1 4 4 11c3 5 14 7 13 13S2 31 3 23C4 16 14 14 16 7",
    "M16 6C12-1 2 4 3 12c1 7 11 5 13-5 0 8-1 15-3 22",
];

const TITLE_ENGLISH: [&str; 3] = [
    "M8 10C7 28 8 46 7 61M3 11C24 4 42 16 41 36S22 63 4 60M64 30C54 29 51 38 52 47S58 62 66 61 78 52 77 43 70 29 61 31\
     M94 14C93 30 92 46 94 55S101 61 105 58M85 32 106 30M134 33C127 27 115 30 116 38S135 45 134 54 120 63 113 57",
    "M190 61C180 50 166 36 164 25S180 10 181 22 156 38 156 50 178 66 191 40",
    "M216 10 215 61M212 11C232 5 246 12 244 22S230 34 221 34C238 32 250 39 248 49S228 63 212 60\
     M271 30C261 29 258 38 259 47S265 62 273 61 285 52 284 43 277 29 268 31M294 31C302 40 309 51 317 61\
     M317 30C309 40 301 51 293 61M328 46C338 47 351 44 350 36S330 27 327 42 338 66 352 56\
     M383 33C376 27 364 30 365 38S384 45 383 54 369 63 362 57",
];

const TITLE_JAPANESE: [&str; 3] = [
    "M10 8C10 26 10 44 9 62M11 28C19 31 27 36 33 41M27 10l4 9M38 7l4 9M49 34l4 9M62 32l3 9M80 32C78 48 71 57 58 62\
     M100 8C100 26 100 44 99 62M101 28C109 31 117 36 123 41",
    "M172 61C162 50 148 36 146 25S162 10 163 22 138 38 138 50 160 66 173 40",
    "M190 24 234 22M212 8C213 26 213 44 212 58Q211 63 205 60M199 36C197 43 193 49 188 54M225 35C230 40 234 47 237 53\
     M227 5l3 8M238 3l3 8M251 34l4 9M264 32l3 9M282 32C280 48 273 57 260 62M310 8C307 19 301 28 294 34\
     M308 18 333 17C330 38 319 53 301 62M349 15 380 14C374 34 362 50 344 60M367 41C374 47 381 54 386 60",
];

const LOGO_AREA: &str = "M0 0h392v68H0z";

/// The flower that a teacher draws on good work.
const HANAMARU: &str = "M50 50a4 4 0 0 1 7 2a9 9 0 0 1-17 3a14 14 0 0 1 26-11a19 19 0 0 1-33 19a22 22 0 0 1 5-33\
    A12 13 0 1 1 58 23A12 13 0 1 1 76 37A12 13 0 1 1 78 61A12 13 0 1 1 61 78\
    A12 13 0 1 1 37 77A12 13 0 1 1 20 59A12 13 0 1 1 23 34A12 13 0 1 1 43 19";

/// A drawing of one stroke, which screen readers pass over.
#[component]
fn Sketch(class: &'static str, frame: &'static str, stroke: &'static str) -> impl IntoView {
    view! {
        <svg class=class viewBox=frame aria-hidden="true">
            <path d=stroke />
        </svg>
    }
}

#[component]
pub fn Doodle(icon: Icon) -> impl IntoView {
    view! { <Sketch class="icon" frame="0 0 24 24" stroke=icon.0 /> }
}

#[component]
pub fn Numeral(value: usize) -> impl IntoView {
    let digit =
        |digit: u8| view! { <Sketch class="digit" frame="0 0 20 32" stroke=DIGITS[usize::from(digit - b'0')] /> };
    value.to_string().bytes().map(digit).collect_view()
}

#[component]
pub fn Logo(language: Language) -> impl IntoView {
    let [dots, and, boxes] = if language == Language::Japanese { TITLE_JAPANESE } else { TITLE_ENGLISH };
    view! {
        <svg class="logo" viewBox="-2 -2 394 70" aria-hidden="true">
            <path class="blue" d=dots />
            <path class="graphite" d=and />
            <path class="red" d=boxes />
            <path class="grain" d=LOGO_AREA />
        </svg>
    }
}

#[component]
pub fn Hanamaru() -> impl IntoView {
    view! {
        <svg class="hanamaru" viewBox="-4 -4 108 108" aria-hidden="true">
            <path d=HANAMARU pathLength="1" />
        </svg>
    }
}
