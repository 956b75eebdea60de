//! A position as a PNG, from the same strokes as the board, always on light paper.

use dotbox_app::board::{
    BoardView,
    geometry::{self, Frame},
    pencil, stamp,
};
use dotbox_party::Colour;
use dotbox_rules::Size;
use leptos::prelude::document;
use std::f64::consts::FRAC_PI_2;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Blob, CanvasRenderingContext2d as Canvas, File, FilePropertyBag, HtmlCanvasElement, Path2d};

const SCALE: i32 = 2;
const BORDER: i32 = 24;
const CAPTION_HEIGHT: i32 = 44;
const PAPER: &str = "#fbf7ec";
const RULING: &str = "#dbe4ea";
const PENCIL: &str = "#3a3835";

const fn ink(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => "#1f56b3",
        Colour::Red => "#bd2f2a",
        Colour::Green => "#1d6f42",
        Colour::Purple => "#8a2b9e",
    }
}

pub fn measure(size: Size) -> (i32, i32) {
    let frame = Frame::around(size);
    (frame.width + 2 * BORDER, frame.height + 2 * BORDER + CAPTION_HEIGHT)
}

/// `take` gets the file, if the browser makes one.
pub fn paint(view: &BoardView, take: impl FnOnce(File) + 'static) -> Result<(), JsValue> {
    let (frame, (width, height)) = (Frame::around(view.position.size()), measure(view.position.size()));
    let element: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    element.set_width((width * SCALE) as u32);
    element.set_height((height * SCALE) as u32);
    let canvas: Canvas = element.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    canvas.scale(SCALE.into(), SCALE.into())?;
    canvas.set_line_cap("round");
    canvas.set_text_align("center");
    canvas.set_text_baseline("middle");

    canvas.set_fill_style_str(PAPER);
    canvas.fill_rect(0.0, 0.0, width.into(), height.into());
    stroke(
        &canvas,
        &(1..=height / 25).map(|row| format!("M0 {}h{width}", row * 25 - 8)).collect::<String>(),
        RULING,
        0.7,
    )?;
    let column = width / view.seats.count() as i32;
    for (colour, x) in Colour::ALL.into_iter().zip((column / 2..).step_by(column as usize)) {
        let Some(player) = view.seats.position(|seat| seat.colour == colour) else { continue };
        let caption = format!("{} {}", view.seats[player].name, view.sheet().boxes(player));
        write(&canvas, &caption, (x, height - CAPTION_HEIGHT + 8), (24, column - 16), colour)?;
    }
    canvas.translate((BORDER - frame.left).into(), (BORDER - frame.top).into())?;
    paint_board(&canvas, view)?;

    let name = format!("dotbox-{}.png", view.position.size());
    let finish = Closure::once_into_js(move |blob: Option<Blob>| {
        let options = FilePropertyBag::new();
        options.set_type("image/png");
        let file =
            blob.map(|blob| File::new_with_blob_sequence_and_options(&js_sys::Array::of1(&blob), &name, &options));
        if let Some(Ok(file)) = file {
            take(file);
        }
    });
    element.to_blob(finish.unchecked_ref())
}

fn paint_board(canvas: &Canvas, view: &BoardView) -> Result<(), JsValue> {
    let size = view.position.size();
    for line in view.position.drawn() {
        let pencil = view.line_owner(line).map_or(PENCIL, |owner| ink(view.seats[owner].colour));
        let [firm, light] = pencil::strokes(size, line);
        stroke(canvas, &firm, pencil, 5.5)?;
        stroke(canvas, &light, pencil, 2.0)?;
    }
    for square in size.squares() {
        let Some(seat) = view.square_owner(square).map(|owner| &view.seats[owner]) else { continue };
        let ((x, y), tilt) = stamp::press(geometry::place(size, square.point()));
        canvas.save();
        canvas.translate(x.into(), y.into())?;
        canvas.rotate(f64::from(tilt).to_radians())?;
        stroke(canvas, stamp::rim(seat.colour), ink(seat.colour), 4.0)?;
        if let Some(picture) = seat.picture {
            canvas.scale(2.1, 2.1)?;
            canvas.translate(-12.0, -12.0)?;
            stroke(canvas, picture.0, ink(seat.colour), 1.5)?;
        }
        for row in seat.carving() {
            canvas.save();
            canvas.translate(0.0, (row.y + 1).into())?;
            canvas.rotate(if row.is_turned { FRAC_PI_2 } else { 0.0 })?;
            write(canvas, &row.text, (0, 0), (row.font_size, row.width), seat.colour)?;
            canvas.restore();
        }
        canvas.restore();
    }
    stroke(canvas, &pencil::dots(size), PENCIL, 13.0)
}

fn stroke(canvas: &Canvas, path: &str, colour: &str, width: f64) -> Result<(), JsValue> {
    canvas.set_stroke_style_str(colour);
    canvas.set_line_width(width);
    canvas.stroke_with_path(&Path2d::new_with_path_string(path)?);
    Ok(())
}

fn write(
    canvas: &Canvas,
    text: &str,
    (x, y): (i32, i32),
    (font_size, width): (i32, i32),
    colour: Colour,
) -> Result<(), JsValue> {
    canvas.set_fill_style_str(ink(colour));
    canvas.set_font(&format!("bold {font_size}px serif"));
    canvas.fill_text_with_max_width(text, x.into(), y.into(), width.into())
}
