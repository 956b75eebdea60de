//! Turns pointer events, keys and typed text into a chosen line.

use super::Board;
use crate::{
    browser::{find, page},
    runtime::{peek, send},
};
use dotbox_app::{
    Event,
    board::{
        geometry,
        input::{Direction, Typed, read_typed, step},
        speech::Query,
    },
};
use dotbox_rules::{Line, Lines};
use leptos::prelude::*;
use web_sys::{HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Press {
    None,
    /// A finger or button is down. It draws when lifted, if the same lines are playable as when it came down.
    Held {
        pointer: i32,
        playable: Lines,
        start: (f64, f64),
    },
    /// The press is dealt with, and the click that follows it means nothing.
    Spent,
}

impl Board {
    pub(super) fn playable(self) -> Lines {
        self.read(|view| Some(view.playable)).unwrap_or(Lines::EMPTY)
    }

    /// Where the pointer is in the drawing.
    fn locate(self, event: &PointerEvent) -> Option<(f64, f64)> {
        // Measured at each event, so that zooming, scrolling and turning the phone change nothing.
        let area = find(".board")?.get_bounding_client_rect();
        let offset = (f64::from(event.client_x()) - area.left(), f64::from(event.client_y()) - area.top());
        Some(self.frame()?.locate(offset, (area.width(), area.height())))
    }

    fn show_preview(self, line: Option<Line>) {
        if self.preview.get_untracked() != line {
            self.preview.set(line);
        }
    }

    pub(super) fn on_pointer(self, event: &PointerEvent) {
        let (pointer, playable) = (event.pointer_id(), self.playable());
        let start = match self.press.get_value() {
            Press::Held { pointer: its, playable: then, start } if (its, then) == (pointer, playable) => Some(start),
            _ => None,
        };
        let meant = |start: Option<_>| {
            let here = self.locate(event)?;
            self.read(|view| geometry::line_dragged(view.position.size(), start.unwrap_or(here), here))
        };
        match event.type_().as_str() {
            "pointerdown" if event.is_primary() && event.button() == 0 => {
                let Some(start) = self.locate(event) else { return };
                self.press.set_value(Press::Held { pointer, playable, start });
                self.show_preview(meant(None));
            }
            "pointermove" if start.is_some() || event.pointer_type() != "touch" => self.show_preview(meant(start)),
            "pointermove" => {}
            // Besides a lift, this is a cancelled touch, a pointer that left, or a second finger starting a pinch.
            kind => {
                if kind != "pointerleave" || self.press.get_value() != Press::None {
                    self.press.set_value(Press::Spent);
                }
                let chosen = (kind == "pointerup" && start.is_some()).then(|| meant(start)).flatten();
                self.show_preview(None);
                chosen.into_iter().for_each(|line| self.choose(line));
            }
        }
    }

    /// Screen readers and voice control click a line's element without pressing it first.
    pub(super) fn on_click(self, event: &MouseEvent) {
        let follows_press = self.press.get_value() != Press::None && event.detail() > 0;
        self.press.set_value(Press::None);
        let name = page::target_within(event, "[data-line]").and_then(|target| target.get_attribute("data-line"));
        if let Some(line) = name.filter(|_| !follows_press).and_then(|name| name.parse().ok()) {
            self.choose(line);
        }
    }

    pub(super) fn on_key(self, event: &KeyboardEvent) {
        let Some(key) = page::game_key(event) else { return };
        let (Some(cursor), Some(size)) = (self.cursor(), self.read(|view| Some(view.position.size()))) else { return };
        let on_board = page::targets(event, ".board");
        let in_play = on_board || !self.playable().is_empty() && !page::targets(event, "input");
        let letters = on_board || peek(|app| app.settings().letter_keys);
        if let Some(direction) = Direction::of_key(&key).filter(|_| in_play) {
            self.cursor.set(Some(step(size, cursor, direction)));
            page::focus(".board");
        } else if matches!(key.as_str(), "Enter" | " ") && in_play && !page::targets(event, "a, button, summary") {
            page::focus(".board");
            if !event.repeat() {
                self.choose(cursor);
            }
        } else if let Some(query) = Query::of_key(&key).filter(|_| letters) {
            self.answer(query);
        } else if key.eq_ignore_ascii_case("t") && letters {
            page::focus("#move");
        } else if key.eq_ignore_ascii_case("u") && letters {
            send(Event::Undo);
        } else {
            return;
        }
        event.prevent_default();
    }

    fn answer(self, query: Query) {
        let answer = self.read(|view| Some(peek(|app| query.answer(view, &app.texts))));
        reply(&answer.unwrap_or_default());
    }

    pub(super) fn on_typed(self, field: &HtmlInputElement) {
        let text = field.value();
        if text.trim().is_empty() {
            return;
        }
        field.set_value("");
        match self.read(|view| Some(peek(|app| read_typed(&text, view, &app.texts)))) {
            Some(Typed::Line(line)) => {
                reply("");
                self.choose(line);
            }
            Some(Typed::Query(query)) => self.answer(query),
            Some(Typed::Refused(why)) => reply(&why),
            None => {}
        }
    }
}

/// Speaks a sentence, and shows it beside the move field.
fn reply(sentence: &str) {
    if let Some(answer) = find("#move-answer") {
        answer.set_text_content(Some(sentence));
    }
    if !sentence.is_empty() {
        page::announce(sentence);
    }
}
