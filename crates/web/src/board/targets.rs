//! An unseen shape for each box and line, which carries its name and owner.
//!
//! Naming all 112 lines of 7x7 takes a slow phone longer than a frame, so the shapes are built once for a size, and
//! only those that a move touches are labelled again.

use super::Board;
use crate::leptos::*;
use crate::{browser::page::set_attribute as set, model::effect, runtime::peek, tag::tag};
use dotbox_app::board::{BoardView, geometry, speech};
use dotbox_party::Ordinal;
use dotbox_rules::Size;
use web_sys::Element;

pub(super) fn layer(board: Board, size: Size) -> AnyView {
    tag("g", "targets").on_built(move |group| fill(group, board, size)).with(Vec::new())
}

/// A line's diamond reaches almost to the centres of its boxes, so it is as large a target as it can be.
fn fill(group: &Element, board: Board, size: Size) {
    let shape = |attributes: &[(&str, String)]| {
        let shape = document().create_element_ns(Some("http://www.w3.org/2000/svg"), "path").ok()?;
        attributes.iter().for_each(|(name, value)| set(&shape, name, Some(value)));
        group.append_child(&shape).ok().map(|_| shape)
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

    let mut earlier: Option<BoardView> = None;
    effect(move || {
        let Some(now) = board.read(|view| (view.position.size() == size).then(|| view.clone())) else { return };
        let changed = earlier.as_ref().map_or(size.lines(), |earlier| now.changed_since(earlier));
        for (square, shape) in boxes.iter().filter(|(square, _)| size.touching(changed).contains(*square)) {
            set(shape, "data-owner", now.square_owner(*square).map(Ordinal::name));
        }
        for (line, shape) in lines.iter().filter(|(line, _)| changed.contains(*line)) {
            let unowned = (!now.position.free().contains(*line)).then_some("none");
            set(shape, "data-owner", now.line_owner(*line).map(Ordinal::name).or(unowned));
            set(shape, "aria-label", Some(&peek(|app| speech::line_name(&now, *line, app.texts()))));
        }
        earlier = Some(now);
    });
}
