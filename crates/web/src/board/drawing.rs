//! The SVG of a board: pencil lines, stamps, dots and annotations.

use crate::lasting::Lasting;
use dotbox_app::board::{
    BoardView, Mark, Seat, Tint,
    geometry::{self, Frame, Point},
    pencil, stamp,
};
use dotbox_rules::{Line, Lines, Move, Size, Square};
use leptos::prelude::*;
use std::sync::Arc;

pub fn path(class: &'static str, data: String) -> AnyView {
    view! { <path class=class d=data /> }.into_any()
}

pub fn group(class: String, children: Vec<AnyView>) -> AnyView {
    view! { <g class=class aria-hidden="true">{children}</g> }.into_any()
}

fn moved(transform: String, children: Vec<AnyView>) -> AnyView {
    view! { <g transform=transform>{children}</g> }.into_any()
}

fn text((x, y): Point, content: String) -> AnyView {
    view! { <text x=x y=y>{content}</text> }.into_any()
}

/// The paper's grain, as a pattern that every drawing on the page can lay over its ink.
pub fn patterns() -> AnyView {
    let tile = pencil::GRAIN_TILE;
    view! {
        <svg class="patterns" aria-hidden="true">
            <pattern id="grain" width=tile height=tile patternUnits="userSpaceOnUse">
                {path("fleck faint", pencil::grain(900))}
                {path("fleck", pencil::grain(130))}
            </pattern>
            <pattern id="fine-grain" href="#grain" patternTransform="scale(0.55)" />
        </svg>
    }
    .into_any()
}

/// A board of few boxes is drawn large, so its pencil is made finer.
pub fn picture_class(size: Size) -> &'static str {
    if size.width().max(size.height()) <= 3 { "picture fine" } else { "picture" }
}

/// A board that will not change.
pub fn picture(view: &BoardView, coordinates: bool) -> AnyView {
    group(picture_class(view.position.size()).into(), vec![layers(view, coordinates)])
}

/// Everything that is seen, bottom layer first.
pub fn layers(view: &BoardView, coordinates: bool) -> AnyView {
    let size = view.position.size();
    let owned: Lines = view.moves.iter().map(|played| played.line).collect();
    let plain = (view.position.drawn() - owned).iter().map(|line| group("graphite".into(), strokes(size, line)));
    vec![
        Vec::from_iter(view.tints.iter().map(|wash| tint(size, wash))).into_any(),
        path("recent", view.recent.iter().map(|line| pencil::straight(size, line, 12)).collect()),
        Vec::from_iter(plain).into_any(),
        inked(view),
        Lasting::new(size, move || grain_and_dots(size)).alone(),
        Vec::from_iter(view.marks.iter().map(|note| mark(size, note))).into_any(),
        Lasting::list(Vec::from_iter(
            coordinates.then(|| Lasting::new(size, move || group("coordinates".into(), coordinate_labels(size)))),
        )),
    ]
    .into_any()
}

/// Each player's lines and stamps. A new line does not redraw a hundred others.
fn inked(view: &BoardView) -> AnyView {
    let (size, latest) = (view.position.size(), view.moves.last());
    let seats = Arc::new(view.seats.clone());
    let draw = |&played: &Move| {
        // Only the latest is animated, so a game that is opened does not draw itself all at once.
        let (seats, freshness) = (Arc::clone(&seats), if Some(&played) == latest { "fresh" } else { "" });
        let seat = &view.seats[played.player];
        Lasting::new((size, played, seat.ink, &seat.stamp), move || {
            let (seat, mut parts) = (&seats[played.player], strokes(size, played.line));
            parts.extend(played.closed.iter().map(|square| taken_box(size, square, seat)));
            group(format!("{} {freshness}", seat.ink.name()), parts)
        })
    };
    Lasting::list(view.moves.iter().map(draw).collect())
}

fn grain_and_dots(size: Size) -> AnyView {
    let Frame { left, top, width, height } = Frame::around(size, false);
    vec![path("grain", format!("M{left} {top}h{width}v{height}h-{width}z")), path("dots", pencil::dots(size))]
        .into_any()
}

pub fn strokes(size: Size, line: Line) -> Vec<AnyView> {
    let classes = ["stroke", "stroke light"].into_iter();
    let stroke = |(class, data)| view! { <path class=class d=data pathLength="1" /> }.into_any();
    classes.zip(pencil::strokes(size, line)).map(stroke).collect()
}

fn taken_box(size: Size, square: Square, seat: &Seat) -> AnyView {
    let centre = geometry::place(size, square.point());
    let ((x, y), tilt) = stamp::press(centre);
    let pressed = moved(format!("translate({x} {y})rotate({tilt})"), vec![hanko(seat)]);
    group(String::new(), vec![path("shading", pencil::shading(centre)), pressed])
}

/// A player's stamp, centred on the origin.
pub fn hanko(seat: &Seat) -> AnyView {
    let lettering = stamp::carve(&seat.stamp).into_iter().map(|row| {
        view! {
            <text y=row.y font-size=row.font_size textLength=row.width lengthAdjust="spacingAndGlyphs">
                {row.text}
            </text>
        }
        .into_any()
    });
    let rims = ["bleed", "rim"].map(|class| path(class, stamp::rim(seat.ink).into()));
    group("hanko".into(), rims.into_iter().chain(lettering).collect())
}

fn tint(size: Size, tint: &Tint) -> AnyView {
    let middle = tint.squares.iter().nth(tint.squares.len() / 2);
    let label = middle.map(|square| text(geometry::place(size, square.point()), tint.label.clone()));
    group(format!("tint {}", tint.class), [path("", pencil::through(size, tint))].into_iter().chain(label).collect())
}

fn mark(size: Size, mark: &Mark) -> AnyView {
    let (x, y) = geometry::place(size, mark.line.point());
    let mut parts = vec![path("", pencil::straight(size, mark.line, 14))];
    if !mark.label.is_empty() {
        parts.extend([view! { <circle cx=x cy=y r="21" /> }.into_any(), text((x, y), mark.label.clone())]);
    }
    group(format!("mark {}", mark.class), parts)
}

fn coordinate_labels(size: Size) -> Vec<AnyView> {
    const OFFSET: i32 = 44;
    let columns = (0..=2 * size.width()).map(|column| {
        let (x, y) = geometry::place(size, (column, 0));
        text((x, y + OFFSET), char::from(b'a' + column).to_string())
    });
    let rows =
        (0..=2 * size.height()).map(|row| text((-OFFSET, geometry::place(size, (0, row)).1), (row + 1).to_string()));
    columns.chain(rows).collect()
}
