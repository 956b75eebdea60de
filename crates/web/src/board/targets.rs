//! An unseen shape for each box and line, which carries its name and owner.
//!
//! Naming all 112 lines of 7x7 takes a slow phone longer than a frame, so the shapes are built once for a size, and
//! only those that a move touches are labelled again.

use super::Board;
use crate::runtime::{peek, reactive};
use dotbox_app::board::{BoardView, geometry, speech};
use dotbox_rules::{Lines, Player, Size};
use leptos::{prelude::*, svg};
use web_sys::Element;

pub(super) fn layer(board: Board) -> AnyView {
    let size = Memo::new(move |_| board.view.with(|view| view.as_ref().map(|view| view.position.size())));
    reactive(Box::new(move || size.get().map(|size| reactive(Box::new(move || shapes(size, board)))).into_any()))
}

/// A line's diamond reaches almost to the centres of its boxes, so it is as large a target as it can be.
fn shapes(size: Size, board: Board) -> AnyView {
    let shape = |attributes: &[(&str, String)]| {
        let shape = document().create_element_ns(Some("http://www.w3.org/2000/svg"), "path").ok()?;
        attributes.iter().for_each(|(name, value)| set(&shape, name, Some(value)));
        Some(shape)
    };
    let boxes = size.squares().iter().filter_map(|square| {
        let (x, y) = geometry::place(size, square.point());
        let outline = format!("M{} {}h100v100h-100z", x - 50, y - 50);
        Some((square, shape(&[("d", outline), ("data-box", square.to_string())])?))
    });
    let lines = geometry::reading_order(size).filter_map(|line| {
        let (x, y) = geometry::place(size, line.point());
        let diamond = ("d", format!("M{} {y}l48-48 48 48-48 48z", x - 48));
        let id = ("id", format!("line-{line}"));
        Some((line, shape(&[diamond, id, ("role", "button".into()), ("data-line", line.to_string())])?))
    });
    let (boxes, lines): (Vec<_>, Vec<_>) = (boxes.collect(), lines.collect());

    let elements: Vec<_> =
        boxes.iter().map(|(_, shape)| shape).chain(lines.iter().map(|(_, shape)| shape)).cloned().collect();
    let group = NodeRef::<svg::G>::new();
    group.on_load(move |group| elements.iter().for_each(|shape| _ = group.append_child(shape)));

    let named = lines.clone();
    follow(size, board.view, move |now, changed| {
        for (square, shape) in boxes.iter().filter(|(square, _)| size.touching(changed).contains(*square)) {
            set(shape, "data-owner", now.square_owner(*square).map(Player::name));
        }
        for (line, shape) in lines.iter().filter(|(line, _)| changed.contains(*line)) {
            set(shape, "data-owner", now.line_owner(*line).map(Player::name));
        }
    });
    follow(size, board.settled, move |now, changed| {
        for (line, shape) in named.iter().filter(|(line, _)| changed.contains(*line)) {
            set(shape, "aria-label", Some(&peek(|app| speech::line_name(now, *line, &app.texts))));
        }
    });
    view! { <g class="targets" node_ref=group /> }.into_any()
}

/// Calls `update` with each new view of a board of this size, and the lines that may have changed in it.
fn follow(size: Size, view: Memo<Option<BoardView>>, update: impl Fn(&BoardView, Lines) + 'static) {
    Effect::new(move |earlier: Option<Option<BoardView>>| {
        let now = view.get().filter(|view| view.position.size() == size)?;
        update(&now, earlier.flatten().map_or(size.lines(), |earlier| now.changed_since(&earlier)));
        Some(now)
    });
}

fn set(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}
