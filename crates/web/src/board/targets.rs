//! An unseen shape for each box and line, which carries its name and owner.
//!
//! Naming all 112 lines of 7x7 takes a slow phone longer than a frame, so each shape has a signal, and only those that
//! a move touches are set.

use super::Board;
use crate::state::peek;
use dotbox_app::board::{BoardView, geometry, speech};
use dotbox_party::Ordinal;
use dotbox_rules::{Line, Size, Square};
use leptos::prelude::*;

#[derive(Default)]
struct Facts {
    owner: Option<String>,
    name: Option<String>,
}

impl Facts {
    fn of_box(view: &BoardView, square: Square) -> Facts {
        Facts { owner: view.square_owner(square).map(|owner| owner.name().into()), name: None }
    }

    fn of_line(view: &BoardView, line: Line) -> Facts {
        let unowned = (!view.position.free().contains(line)).then_some("none");
        Facts {
            owner: view.line_owner(line).map(Ordinal::name).or(unowned).map(Into::into),
            name: Some(peek(|app| speech::line_name(view, line, app.texts()))),
        }
    }
}

#[component]
pub fn Targets(board: Board, size: Size) -> impl IntoView {
    let current = move || board.read(|view| (view.position.size() == size).then(|| view.clone()));
    let mut shown = current()?;
    let boxes = Vec::from_iter(size.squares().iter().map(|it| (it, RwSignal::new(Facts::of_box(&shown, it)))));
    let lines = Vec::from_iter(geometry::reading_order(size).map(|it| (it, RwSignal::new(Facts::of_line(&shown, it)))));
    let targets = view! {
        <g class="targets">
            {boxes.iter().map(|&(square, facts)| view! { <BoxTarget size square facts /> }).collect_view()}
            {lines.iter().map(|&(line, facts)| view! { <LineTarget size line facts /> }).collect_view()}
        </g>
    };
    Effect::new(move || {
        let Some(now) = current() else { return };
        let changed = now.changed_since(&shown);
        for &(square, facts) in boxes.iter().filter(|(square, _)| size.touching(changed).contains(*square)) {
            facts.set(Facts::of_box(&now, square));
        }
        for &(line, facts) in lines.iter().filter(|(line, _)| changed.contains(*line)) {
            facts.set(Facts::of_line(&now, line));
        }
        shown = now;
    });
    Some(targets)
}

#[component]
fn BoxTarget(size: Size, square: Square, facts: RwSignal<Facts>) -> impl IntoView {
    let (x, y) = geometry::place(size, square.point());
    view! {
        <path
            d=format!("M{} {}h100v100h-100z", x - 50, y - 50)
            data-box=square.to_string()
            data-owner=move || facts.try_read()?.owner.clone()
        />
    }
}

/// A diamond that reaches almost to the centres of the line's boxes, so it is as large a target as it can be.
#[component]
fn LineTarget(size: Size, line: Line, facts: RwSignal<Facts>) -> impl IntoView {
    let (x, y) = geometry::place(size, line.point());
    view! {
        <path
            d=format!("M{} {y}l48-48 48 48-48 48z", x - 48)
            id=format!("line-{line}")
            role="button"
            data-line=line.to_string()
            data-owner=move || facts.try_read()?.owner.clone()
            aria-label=move || facts.try_read()?.name.clone()
        />
    }
}
