//! Turns keys, a screen reader's clicks and typed text into a chosen line.

use super::Board;
use crate::{
    browser::{
        keys::{Press, is_composing},
        page,
    },
    runtime::act,
    state::peek,
};
use dotbox_app::{
    BoardInput,
    board::{
        input::{Direction, Typed, read_typed, step},
        speech::Query,
        zoom::{NOTCH, is_zoomable},
    },
};
use leptos::prelude::event_target;
use web_sys::{HtmlInputElement, KeyboardEvent, MouseEvent};

impl Board {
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
            self.move_cursor(step(size, cursor, direction));
            page::focus(".board");
        } else if matches!(press.name.as_str(), "Enter" | " ") && in_play && !page::targets(event, "a, button, summary")
        {
            page::focus(".board");
            if !press.is_repeat {
                self.choose(cursor);
            }
        } else if matches!(press.name.as_str(), "+" | "=" | "-") && in_play && is_zoomable(size) {
            self.zoom_by(if press.name == "-" { 1.0 / NOTCH } else { NOTCH });
        } else if let Some(query) = letter.and_then(Query::of_letter) {
            self.answer_query(query);
        } else {
            match letter {
                Some('t') => _ = page::focus("#move"),
                // A key that is held would undo the whole game.
                Some('u' | 'r') if press.is_repeat => {}
                Some('a') => act(BoardInput::Sweep),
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
        // On a large board the arrows would take long to get there.
        if let Some(line) = self.read(|view| query.place(view).filter(|_| is_zoomable(view.position.size()))) {
            self.move_cursor(line);
        }
        self.reply(self.read(|view| Some(peek(|app| query.answer(view, app.texts())))).unwrap_or_default());
    }

    /// Speaks a sentence, and shows it until the position or the field changes.
    fn reply(self, sentence: String) {
        page::announce(&sentence);
        self.change(|input| input.answer = sentence);
    }
}
