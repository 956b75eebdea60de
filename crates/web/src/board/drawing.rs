//! The SVG of a board: pencil lines, stamps, dots and annotations.

use dotbox_app::board::{
    BoardView, Mark, Nameplate, Stroke, Tint,
    geometry::{self, Frame, Point},
    pencil, stamp,
};
use dotbox_rules::{Line, Lines, Size, Square};
use leptos::prelude::*;

/// The paper's grain, as a pattern that every drawing on the page can lay over its ink.
#[component]
pub fn Patterns() -> impl IntoView {
    let (tile, finer) = (pencil::GRAIN_TILE, "scale(0.55)");
    view! {
        <svg class="patterns" aria-hidden="true">
            <pattern id="grain" width=tile height=tile patternUnits="userSpaceOnUse">
                <path class="fleck faint" d=pencil::grain(900) />
                <path class="fleck" d=pencil::grain(130) />
            </pattern>
            <pattern id="fine-grain" href="#grain" patternTransform=finer />
        </svg>
    }
}

/// A board that is only looked at, and that screen readers pass over.
#[component]
pub fn Diagram(view: BoardView, #[prop(optional)] has_coordinates: bool) -> impl IntoView {
    let size = view.position.size();
    let inked =
        |&played: &Stroke| view! { <Inked size played seat=view.seats[played.player].clone() is_fresh=false /> };
    let ink = view.moves.iter().map(inked).collect_view();
    let (unowned, given) = (unowned(&view), given(&view));
    view! {
        <svg class="diagram" viewBox=Frame::around(size).view_box() aria-hidden="true">
            <g class=picture_class(size)>
                <Tints size tints=view.tints />
                <path class="recent" d=highlighter(size, view.recent) />
                <PlainLines size lines=unowned />
                {ink}
                <GivenBoxes size boxes=given />
                <GrainAndDots size />
                <Marks size marks=view.marks />
                {has_coordinates.then(|| view! { <Coordinates size /> })}
            </g>
        </svg>
    }
}

/// A board of few boxes is drawn large, so its pencil is made finer. One of many needs larger figures.
pub fn picture_class(size: Size) -> &'static str {
    match size.width().max(size.height()) {
        ..=3 => "picture fine",
        4..=5 => "picture",
        6..=7 => "picture dense",
        _ => "picture dense vast",
    }
}

/// The lines that were there before anybody drew.
pub fn unowned(view: &BoardView) -> Lines {
    view.position.drawn() - view.moves.iter().map(|played| played.line).collect()
}

pub fn given(view: &BoardView) -> Vec<(Square, Nameplate)> {
    view.given.iter().map(|&(square, owner)| (square, view.seats[owner].clone())).collect()
}

pub fn highlighter(size: Size, lines: Lines) -> String {
    lines.iter().map(|line| pencil::straight(size, line, 12)).collect()
}

#[component]
pub fn PlainLines(size: Size, lines: Lines) -> impl IntoView {
    lines.iter().map(|line| view! { <g class="graphite"><PencilLine size line /></g> }).collect_view()
}

#[component]
pub fn GivenBoxes(size: Size, boxes: Vec<(Square, Nameplate)>) -> impl IntoView {
    let stamped = |(square, seat): (Square, Nameplate)| {
        let colour = seat.colour.name();
        view! { <g class=colour><TakenBox size square seat /></g> }
    };
    boxes.into_iter().map(stamped).collect_view()
}

/// A player's line, and the stamps of the boxes that it closed. A fresh one is animated.
#[component]
pub fn Inked(size: Size, played: Stroke, seat: Nameplate, is_fresh: bool) -> impl IntoView {
    let stamps = played.closed.iter().map(|square| view! { <TakenBox size square seat=seat.clone() /> }).collect_view();
    view! {
        <g class=format!("{} {}", seat.colour.name(), if is_fresh { "fresh" } else { "" })>
            <PencilLine size line=played.line />
            {stamps}
        </g>
    }
}

#[component]
pub fn GrainAndDots(size: Size) -> impl IntoView {
    let Frame { left, top, width, height } = Frame::around(size);
    view! {
        <path class="grain" d=format!("M{left} {top}h{width}v{height}h-{width}z") />
        <path class="dots" d=pencil::dots(size) />
    }
}

#[component]
fn PencilLine(size: Size, line: Line) -> impl IntoView {
    let [firm, light] = pencil::strokes(size, line);
    view! {
        <path class="stroke" d=firm pathLength="1" />
        <path class="stroke light" d=light pathLength="1" />
    }
}

#[component]
fn TakenBox(size: Size, square: Square, seat: Nameplate) -> impl IntoView {
    let centre = geometry::place(size, square.point());
    let ((x, y), tilt) = stamp::press(centre);
    let seat = Nameplate { stamp: stamp::legible(&seat.stamp, size).to_owned(), ..seat };
    view! {
        <g>
            <path class="shading" d=pencil::shading(centre) />
            <g transform=format!("translate({x} {y})rotate({tilt})")><Hanko seat /></g>
        </g>
    }
}

/// A player's stamp, centred on the origin.
#[component]
fn Hanko(seat: Nameplate) -> impl IntoView {
    let rim = stamp::rim(seat.colour);
    let lettering = seat.carving().into_iter().map(|row| {
        view! {
            <text
                y=row.y
                transform=row.is_turned.then(|| format!("rotate(90 0 {})", row.y))
                font-size=row.font_size
                textLength=row.width
                lengthAdjust="spacingAndGlyphs"
            >
                {row.text}
            </text>
        }
    });
    view! {
        <g class="hanko">
            <path class="bleed" d=rim />
            <path class="rim" d=rim />
            {lettering.collect_view()}
            {seat.picture.map(|picture| view! { <path class="carved" d=picture.0 /> })}
        </g>
    }
}

/// A player's stamp, as a drawing of its own.
#[component]
pub fn Badge(seat: Nameplate) -> impl IntoView {
    let area = "M-38-38h76v76h-76z";
    view! {
        <svg class="badge" viewBox="-38 -38 76 76" aria-hidden="true">
            <Hanko seat />
            <path class="grain" d=area />
        </svg>
    }
}

#[component]
fn Label(at: Point, text: String) -> impl IntoView {
    view! { <text x=at.0 y=at.1>{text}</text> }
}

#[component]
pub fn Tints(size: Size, tints: Vec<Tint>) -> impl IntoView {
    let wash = |tint: &Tint| {
        let middle = tint.squares.iter().nth(tint.squares.len() / 2).map(|it| geometry::place(size, it.point()));
        view! {
            <g class=format!("tint {}", tint.class)>
                <path d=pencil::through(size, tint) />
                {middle.map(|at| view! { <Label at text=tint.label.clone() /> })}
            </g>
        }
    };
    tints.iter().map(wash).collect_view()
}

#[component]
pub fn Marks(size: Size, marks: Vec<Mark>) -> impl IntoView {
    let mark = |Mark { line, class, label, .. }: Mark| {
        let at = geometry::place(size, line.point());
        let label = (!label.is_empty()).then(|| view! { <circle cx=at.0 cy=at.1 r="21" /> <Label at text=label /> });
        view! {
            <g class=format!("mark {class}")>
                <path d=pencil::straight(size, line, 14) />
                {label}
            </g>
        }
    };
    marks.into_iter().map(mark).collect_view()
}

/// They stand in the margin that the board always has, so that it does not move for them.
#[component]
pub fn Coordinates(size: Size) -> impl IntoView {
    const OFFSET: i32 = 22;
    let columns = (0..=2 * size.width()).map(|column| {
        let (x, y) = geometry::place(size, (column, 0));
        ((x, y + OFFSET), char::from(b'a' + column).to_string())
    });
    let rows = (0..=2 * size.height()).map(|row| ((-OFFSET, geometry::place(size, (0, row)).1), (row + 1).to_string()));
    let labels = columns.chain(rows).map(|(at, text)| view! { <Label at text /> }).collect_view();
    view! { <g class="coordinates">{labels}</g> }
}
