//! A clear sheet over the board, for what follows the hand: the preview, the loupe, a chosen dot and the keyboard's cursor.
//! Changing it does not paint a hundred lines and stamps again.

use super::Board;
use dotbox_app::board::{geometry::Frame, gesture::Gesture, pencil};
use dotbox_party::Ordinal;
use dotbox_rules::{Line, Size};
use leptos::prelude::*;

#[component]
pub fn Guides(board: Board) -> impl IntoView {
    let chosen_dot = move || {
        let (x, y) = board.input.try_read()?.recogniser.chosen_dot(board.playable())?;
        Some(view! { <path class="chosen-dot" d=format!("M{x} {y}h0") /> })
    };
    view! {
        <path class="preview" d=move || preview(board).unwrap_or_default() />
        {chosen_dot}
        <Cursor board />
        {move || loupe(board)}
    }
}

fn ruled(size: Size, lines: impl IntoIterator<Item = Line>, inset: i32) -> String {
    lines.into_iter().map(|line| pencil::straight(size, line, inset)).collect()
}

fn preview(board: Board) -> Option<String> {
    let gesture = board.input.try_read()?.recogniser.preview(board.playable())?;
    board.read(|view| match gesture {
        Gesture::Line(line) => Some(ruled(view.position.size(), [line], 14)),
        Gesture::Sweep => Some(ruled(view.position.size(), view.sweep.as_ref()?.lines.iter().copied(), 14)),
        Gesture::Doubt => None,
    })
}

/// What lies under a finger, drawn larger above it.
fn loupe(board: Board) -> Option<impl IntoView> {
    const SIDE: i32 = 300;
    const REACH: i32 = 125;
    const LIFT: i32 = 120;
    let (x, y) = board.input.try_read()?.finger.map(|(x, y)| (x as i32, y as i32))?;
    let position = board.read(|view| Some(view.position))?;
    let (size, frame) = (position.size(), Frame::around(position.size()));
    let left = (x - SIDE / 2).min(frame.left + frame.width - SIDE).max(frame.left);
    let (top, shown) =
        (y - LIFT - SIDE, Frame { left: x - REACH, top: y - REACH, width: 2 * REACH, height: 2 * REACH });
    Some(view! {
        <g class="loupe picture">
            <rect x=left y=top width=SIDE height=SIDE rx="24" />
            <svg x=left y=top width=SIDE height=SIDE viewBox=shown.view_box()>
                <path class="stroke" d=ruled(size, position.drawn(), 0) />
                <path class="meant" d=preview(board).unwrap_or_default() />
                <path class="dots" d=pencil::dots(size) />
            </svg>
        </g>
    })
}

/// A ring, so that it hides no line that is drawn.
#[component]
fn Cursor(board: Board) -> impl IntoView {
    let colour = move || {
        board.read(|view| {
            let person = view.seats.position(|seat| seat.is_you).or(view.sheet.turn());
            Some(view.seats[person.unwrap_or(Ordinal::First)].colour.name())
        })
    };
    let ring = move || board.read(|view| Some(pencil::ring(view.position.size(), board.cursor()?)));
    let dots = move || {
        let line = board.cursor()?;
        board.read(|view| view.position.free().contains(line).then(|| pencil::straight(view.position.size(), line, 14)))
    };
    view! {
        <g class=move || colour().unwrap_or_default()>
            <path class="cursor cursor-rim" d=ring />
            <path class="cursor cursor-dots" d=move || dots().unwrap_or_default() />
        </g>
    }
}
