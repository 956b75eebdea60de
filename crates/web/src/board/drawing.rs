//! The SVG of a board: pencil lines, stamps, dots and annotations.

use crate::leptos::*;
use crate::tag::tag;
use dotbox_app::board::{
    BoardView, Mark, Nameplate, Stroke, Tint,
    geometry::{self, Frame, Point},
    pencil, stamp,
};
use dotbox_rules::{Line, Lines, Size, Square};

pub fn path(class: &'static str, data: String) -> AnyView {
    tag("path", class).set("d", &data).empty()
}

pub fn group(class: String, children: Vec<AnyView>) -> AnyView {
    tag("g", &class).with(children)
}

fn moved(transform: String, children: Vec<AnyView>) -> AnyView {
    tag("g", "").set("transform", &transform).with(children)
}

fn text((x, y): Point, content: String) -> AnyView {
    tag("text", "").number("x", x).number("y", y).text(content)
}

/// The paper's grain, as a pattern that every drawing on the page can lay over its ink.
pub fn patterns() -> AnyView {
    let tile = pencil::GRAIN_TILE;
    let pattern = |id| tag("pattern", "").set("id", id);
    let grain = pattern("grain").number("width", tile).number("height", tile).set("patternUnits", "userSpaceOnUse");
    let patterns = vec![
        grain.with(vec![path("fleck faint", pencil::grain(900)), path("fleck", pencil::grain(130))]),
        pattern("fine-grain").set("href", "#grain").set("patternTransform", "scale(0.55)").with(Vec::new()),
    ];
    tag("svg", "patterns").set("aria-hidden", "true").with(patterns)
}

/// A board of few boxes is drawn large, so its pencil is made finer. One of many needs larger figures.
pub fn picture_class(size: Size) -> &'static str {
    match size.width().max(size.height()) {
        ..=3 => "picture fine",
        4..=5 => "picture",
        _ => "picture dense",
    }
}

/// A board that will not change, bottom layer first.
pub fn picture(view: &BoardView) -> AnyView {
    let size = view.position.size();
    let inked = view.moves.iter().map(|&played| inked(size, played, &view.seats[played.player], false));
    let layers = vec![
        tints(size, &view.tints),
        recent(size, view.recent),
        plain_lines(size, unowned(view)),
        inked.collect::<Vec<_>>().into_any(),
        given_boxes(size, &given(view)),
        grain_and_dots(size),
        marks(size, &view.marks),
    ];
    group(picture_class(size).into(), layers)
}

/// The lines that were there before anybody drew.
pub fn unowned(view: &BoardView) -> Lines {
    view.position.drawn() - view.moves.iter().map(|played| played.line).collect()
}

pub fn plain_lines(size: Size, lines: Lines) -> AnyView {
    Vec::from_iter(lines.iter().map(|line| group("graphite".into(), strokes(size, line)))).into_any()
}

pub fn given(view: &BoardView) -> Vec<(Square, Nameplate)> {
    view.given.iter().map(|&(square, owner)| (square, view.seats[owner].clone())).collect()
}

pub fn given_boxes(size: Size, boxes: &[(Square, Nameplate)]) -> AnyView {
    let stamped =
        |(square, seat): &(Square, Nameplate)| group(seat.colour.name().into(), vec![taken_box(size, *square, seat)]);
    Vec::from_iter(boxes.iter().map(stamped)).into_any()
}

pub fn recent(size: Size, lines: Lines) -> AnyView {
    path("recent", lines.iter().map(|line| pencil::straight(size, line, 12)).collect())
}

pub fn tints(size: Size, tints: &[Tint]) -> AnyView {
    Vec::from_iter(tints.iter().map(|wash| tint(size, wash))).into_any()
}

pub fn marks(size: Size, marks: &[Mark]) -> AnyView {
    Vec::from_iter(marks.iter().map(|note| mark(size, note))).into_any()
}

/// A player's line, and the stamps of the boxes that it closed. A fresh one is animated.
pub fn inked(size: Size, played: Stroke, seat: &Nameplate, is_fresh: bool) -> AnyView {
    let mut parts = strokes(size, played.line);
    parts.extend(played.closed.iter().map(|square| taken_box(size, square, seat)));
    group(format!("{} {}", seat.colour.name(), if is_fresh { "fresh" } else { "" }), parts)
}

pub fn grain_and_dots(size: Size) -> AnyView {
    let Frame { left, top, width, height } = Frame::around(size);
    vec![path("grain", format!("M{left} {top}h{width}v{height}h-{width}z")), path("dots", pencil::dots(size))]
        .into_any()
}

fn strokes(size: Size, line: Line) -> Vec<AnyView> {
    let classes = ["stroke", "stroke light"].into_iter();
    let stroke = |(class, data): (_, String)| tag("path", class).set("d", &data).set("pathLength", "1").empty();
    classes.zip(pencil::strokes(size, line)).map(stroke).collect()
}

fn taken_box(size: Size, square: Square, seat: &Nameplate) -> AnyView {
    let centre = geometry::place(size, square.point());
    let ((x, y), tilt) = stamp::press(centre);
    let pressed = moved(format!("translate({x} {y})rotate({tilt})"), vec![hanko(seat)]);
    group(String::new(), vec![path("shading", pencil::shading(centre)), pressed])
}

/// A player's stamp, centred on the origin.
pub fn hanko(seat: &Nameplate) -> AnyView {
    let lettering = stamp::carve(&seat.stamp).into_iter().map(|row| {
        let turn = row.is_turned.then(|| format!("rotate(90 0 {})", row.y));
        let lettering =
            tag("text", "").number("y", row.y).maybe("transform", turn.as_deref()).number("font-size", row.font_size);
        lettering.number("textLength", row.width).set("lengthAdjust", "spacingAndGlyphs").text(row.text)
    });
    let rims = ["bleed", "rim"].map(|class| path(class, stamp::rim(seat.colour).into()));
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
        parts.extend([
            tag("circle", "").number("cx", x).number("cy", y).number("r", 21).empty(),
            text((x, y), mark.label.clone()),
        ]);
    }
    group(format!("mark {}", mark.class), parts)
}

/// They stand in the margin that the board always has, so that it does not move for them.
pub fn coordinates(size: Size) -> AnyView {
    const OFFSET: i32 = 22;
    let columns = (0..=2 * size.width()).map(|column| {
        let (x, y) = geometry::place(size, (column, 0));
        text((x, y + OFFSET), char::from(b'a' + column).to_string())
    });
    let rows =
        (0..=2 * size.height()).map(|row| text((-OFFSET, geometry::place(size, (0, row)).1), (row + 1).to_string()));
    group("coordinates".into(), columns.chain(rows).collect())
}
