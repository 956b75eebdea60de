//! Hands pointer events to the recogniser, and turns keys and typed text into a chosen line.

use super::Board;
use crate::{
    browser::{
        find,
        keys::{Press, is_composing},
        page,
    },
    runtime::act,
    state::peek,
};
use dotbox_app::{
    BoardInput,
    board::{
        geometry::Frame,
        gesture::{Phase, Surface, Touch},
        input::{Direction, Typed, read_typed, step},
        speech::Query,
    },
};
use leptos::prelude::event_target;
use web_sys::{HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

impl Board {
    pub(super) fn on_pointer(self, event: &PointerEvent) {
        let phase = match event.type_().as_str() {
            "pointerdown" if event.is_primary() && event.button() == 0 => Phase::Down,
            "pointermove" if event.is_primary() => Phase::Move,
            "pointerup" if event.is_primary() => Phase::Up,
            _ => Phase::Cancel,
        };
        let (Some(board), Some(size)) = (find(".board"), self.read(|view| Some(view.position.size()))) else { return };
        // Measured at each event, so that zooming, scrolling and turning the phone change nothing.
        let (area, frame) = (board.get_bounding_client_rect(), Frame::around(size));
        let offset = (f64::from(event.client_x()) - area.left(), f64::from(event.client_y()) - area.top());
        let extent = (area.width(), area.height());
        let touch = Touch { phase, place: frame.locate(offset, extent), millis: event.time_stamp() };
        let surface = Surface { size, playable: self.playable(), pixels_per_unit: frame.scale(extent) };
        let chosen = self.change(|input| {
            input.was_pressed |= phase == Phase::Down;
            input.recogniser.feed(touch, surface)
        });
        if let Some(line) = chosen.flatten() {
            self.choose(line);
        }
    }

    /// Screen readers and voice control click a line's element without pressing it first.
    pub(super) fn on_click(self, event: &MouseEvent) {
        let follows_press =
            self.change(|input| std::mem::take(&mut input.was_pressed)) == Some(true) && event.detail() > 0;
        let name = page::target_within(event, "[data-line]").and_then(|target| target.get_attribute("data-line"));
        if let Some(line) = name.filter(|_| !follows_press).and_then(|name| name.parse().ok()) {
            self.choose(line);
        }
    }

    /// Returns whether the key was used.
    pub(super) fn on_key(self, press: &Press, event: &web_sys::Event) -> bool {
        let (Some(cursor), Some(size)) = (self.cursor(), self.read(|view| Some(view.position.size()))) else {
            return false;
        };
        let on_board = page::targets(event, ".board");
        let in_play = on_board || !self.playable().is_empty() && !page::targets(event, "input, .notes[tabindex]");
        let letter = press.letter.filter(|_| on_board || peek(|app| app.services().settings().letter_keys));
        if let Some(direction) = Direction::of_key(&press.name).filter(|_| in_play) {
            self.change(|input| input.cursor = Some(step(size, cursor, direction)));
            page::focus(".board");
        } else if matches!(press.name.as_str(), "Enter" | " ") && in_play && !page::targets(event, "a, button, summary")
        {
            page::focus(".board");
            if !press.is_repeat {
                self.choose(cursor);
            }
        } else if let Some(query) = letter.and_then(Query::of_letter) {
            self.answer_query(query);
        } else {
            match letter {
                Some('t') => _ = page::focus("#move"),
                // A key that is held would undo the whole game.
                Some('u' | 'r') if press.is_repeat => {}
                Some('u') => act(BoardInput::Undo),
                Some('r') => act(BoardInput::Redo),
                _ => return false,
            }
        }
        true
    }

    pub(super) fn on_field_key(self, event: &KeyboardEvent) {
        let field: HtmlInputElement = event_target(event);
        match event.key().as_str() {
            _ if is_composing(event) => {}
            "Escape" => _ = page::focus(".board"),
            "Enter" if !field.value().trim().is_empty() => {
                match self.read(|view| Some(peek(|app| read_typed(&field.value(), view, app.texts())))) {
                    Some(Typed::Line(line)) => self.choose(line),
                    Some(Typed::Query(query)) => self.answer_query(query),
                    Some(Typed::Refused(why)) => self.reply(why),
                    None => {}
                }
                field.set_value("");
            }
            _ => {}
        }
    }

    fn answer_query(self, query: Query) {
        self.reply(self.read(|view| Some(peek(|app| query.answer(view, app.texts())))).unwrap_or_default());
    }

    /// Speaks a sentence, and shows it until the position or the field changes.
    fn reply(self, sentence: String) {
        page::announce(&sentence);
        self.change(|input| input.answer = sentence);
    }
}
