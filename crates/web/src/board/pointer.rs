//! Hands pointer events to the zoom, and those that it leaves to the recogniser.

use super::Board;
use crate::{browser::find, runtime::act};
use dotbox_app::{
    BoardInput,
    board::{
        gesture::{Gesture, Phase, Place, Surface, Touch},
        zoom::{Window, Zoom, is_zoomable},
    },
};
use dotbox_rules::{Lines, Squares};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

/// How far the wheel turns to zoom by a half.
const WHEEL_PIXELS: f64 = 240.0;

impl Board {
    /// The board's element, and its top-left corner. Measured at each event, so that scrolling and turning the phone
    /// change nothing.
    fn measure(self) -> Option<(Window, Place)> {
        let (area, size) = (find(".board")?.get_bounding_client_rect(), self.read(|view| Some(view.position.size()))?);
        Some((Window { size, extent: (area.width(), area.height()) }, (area.left(), area.top())))
    }

    fn locate(self, event: &MouseEvent) -> Option<(Window, Place)> {
        let (window, (left, top)) = self.measure()?;
        Some((window, (f64::from(event.client_x()) - left, f64::from(event.client_y()) - top)))
    }

    pub(super) fn on_pointer(self, event: &PointerEvent) -> Option<()> {
        let phase = match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => Phase::Down,
            "pointermove" => Phase::Move,
            "pointerup" => Phase::Up,
            // A finger leaves just after it lifts, when measuring would lay out the new line a second time.
            "pointerleave" if event.pointer_type() == "touch" => return None,
            _ => Phase::Cancel,
        };
        let (window, offset) = self.locate(event)?;
        let (playable, on_offer) =
            self.read(|view| Some((view.playable, view.sweep.as_ref().map_or(Squares::EMPTY, |it| it.on_offer))))?;
        let gesture = self.change(|input| {
            input.was_pressed |= phase == Phase::Down;
            let is_zooming = input.zoom.feed(event.pointer_id(), phase, offset, window);
            let phase = if is_zooming || !event.is_primary() { Phase::Cancel } else { phase };
            let (frame, is_under_a_finger) = (input.zoom.frame(window.size), event.pointer_type() == "touch");
            let touch = Touch { phase, place: frame.locate(offset, window.extent), millis: event.time_stamp() };
            let pixels_per_unit = frame.scale(window.extent);
            let surface = Surface { size: window.size, playable, on_offer, pixels_per_unit, is_under_a_finger };
            let is_hidden = surface.is_too_fine() && matches!(phase, Phase::Down | Phase::Move) && !playable.is_empty();
            input.finger = is_hidden.then_some(touch.place);
            input.recogniser.feed(touch, surface)
        })??;
        match gesture {
            Gesture::Line(line) => self.choose(line),
            Gesture::Sweep => act(BoardInput::Sweep),
            Gesture::Doubt => self.change(|input| input.zoom.look_closer(offset, window))?,
        }
        Some(())
    }

    pub(super) fn on_wheel(self, event: &WheelEvent) -> Option<()> {
        let (window, offset) = self.locate(event).filter(|(window, _)| is_zoomable(window.size))?;
        // Large text can make the page scroll, and then the wheel is needed for that.
        if find("[data-scrolls=yes]").is_some() && !event.ctrl_key() {
            return None;
        }
        event.prevent_default();
        let turn = (-event.delta_y() / WHEEL_PIXELS).clamp(-0.5, 0.5);
        self.change(|input| {
            input.zoom.zoom_by(if turn < 0.0 { 1.0 / (1.0 - turn) } else { 1.0 + turn }, offset, window)
        })
    }

    /// Zooms about the keyboard's cursor.
    pub(super) fn zoom_by(self, ratio: f64) -> Option<()> {
        let (window, _) = self.measure()?;
        self.change(|input| input.zoom.zoom_by(ratio, (window.extent.0 / 2.0, window.extent.1 / 2.0), window))?;
        self.reveal(self.cursor()?.into())
    }

    pub(super) fn zoom_out(self) {
        self.change(|input| input.zoom = Zoom::default());
    }

    pub(super) fn reveal(self, lines: Lines) -> Option<()> {
        // Measuring would lay the page out early.
        let (window, _) = self.is_zoomed_in().then(|| self.measure())??;
        self.change(|input| input.zoom.reveal(lines, window))
    }
}
