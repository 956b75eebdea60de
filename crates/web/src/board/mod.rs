//! The board component. It is told what to show and which lines are playable, and reports the one that is chosen,
//! whether by pointer, keys, screen reader or typing.

pub mod drawing;
mod guides;
mod input;
mod targets;

use crate::{
    browser::page,
    runtime::{reactive, send, t, t_with, watch, watch_first},
    widgets::nothing,
};
use dotbox_app::{
    App, Event,
    board::{BoardView, geometry::Frame, input::first_cursor},
};
use dotbox_rules::Line;
use leptos::prelude::*;

/// One playable board and its input state.
#[derive(Clone, Copy)]
struct Board {
    view: Memo<Option<BoardView>>,
    /// The same, but it hears of a new line a frame later, with the rest of the page.
    settled: Memo<Option<BoardView>>,
    coordinates: Memo<bool>,
    on_line: fn(Line) -> Event,
    /// The line under the mouse or the finger.
    preview: RwSignal<Option<Line>>,
    cursor: RwSignal<Option<Line>>,
    wet: RwSignal<Option<Line>>,
    press: StoredValue<input::Press>,
}

/// A playable board with its field for typed moves. It fills its parent, and there is one to a screen.
///
/// Build it outside any `live` region.
pub fn board(view: fn(&App) -> Option<BoardView>, on_line: fn(Line) -> Event) -> AnyView {
    let view = Memo::new(move |_| watch_first(view));
    let board = Board {
        view,
        settled: Memo::new(move |_| watch(|_| view.try_get_untracked().flatten())),
        coordinates: Memo::new(|_| watch_first(|app| app.settings().typed_moves)),
        on_line,
        preview: RwSignal::new(None),
        cursor: RwSignal::new(None),
        wet: RwSignal::new(None),
        press: StoredValue::new(input::Press::None),
    };
    let keys = window_event_listener(leptos::ev::keydown, move |event| board.on_key(&event));
    on_cleanup(move || keys.remove());

    let attribute = move |read: fn(&BoardView) -> Option<String>| move || board.read(read);
    view! {
        <div class="board-area">
            <svg
                class="board"
                role="application"
                tabindex="0"
                aria-describedby="board-keys"
                aria-activedescendant=move || board.cursor().map(|line| format!("line-{line}"))
                aria-label=attribute(|view| Some(t_with("board", &[("size", size_label(view).into())])))
                viewBox=move || board.frame().map(Frame::view_box)
                data-turn=attribute(|view| (!view.position.is_over()).then(|| view.position.turn().name().into()))
                data-ready=attribute(|view| (!view.playable.is_empty()).then(String::new))
                data-result=attribute(|view| view.position.outcome().map(|outcome| outcome.name().into()))
                on:pointerdown=move |event| board.on_pointer(&event)
                on:pointermove=move |event| board.on_pointer(&event)
                on:pointerup=move |event| board.on_pointer(&event)
                on:pointercancel=move |event| board.on_pointer(&event)
                on:pointerleave=move |event| board.on_pointer(&event)
                on:click=move |event| board.on_click(&event)
            >
                {board.picture()}
                {targets::layer(board)}
            </svg>
            {board.guides()}
            <p id="board-keys" hidden=true>{t("board-keys")}</p>
            {board.move_field()}
        </div>
    }
    .into_any()
}

/// A board that is only looked at. An empty description hides it from screen readers.
pub fn diagram(view: &BoardView, description: String) -> AnyView {
    let view_box = Frame::around(view.position.size(), false).view_box();
    let hidden = description.is_empty().then_some("true");
    view! {
        <svg class="diagram" role="img" viewBox=view_box aria-hidden=hidden aria-label=description>
            {drawing::picture(view, false)}
        </svg>
    }
    .into_any()
}

fn size_label(view: &BoardView) -> String {
    crate::widgets::size_label(view.position.size())
}

impl Board {
    fn read<T>(self, read: impl FnOnce(&BoardView) -> Option<T>) -> Option<T> {
        self.view.try_with(|view| view.as_ref().and_then(read)).flatten()
    }

    fn frame(self) -> Option<Frame> {
        self.read(|view| Some(Frame::around(view.position.size(), self.coordinates.get())))
    }

    fn picture(self) -> AnyView {
        let layers = move || self.settled.with(|view| Some(drawing::layers(view.as_ref()?, self.coordinates.get())));
        let class = move || self.read(|view| Some(drawing::picture_class(view.position.size())));
        view! { <g class=class aria-hidden="true">{reactive(Box::new(move || layers().unwrap_or_else(nothing)))}</g> }
            .into_any()
    }

    fn cursor(self) -> Option<Line> {
        let size = self.read(|view| Some(view.position.size()))?;
        self.cursor.get().filter(|&line| size.lines().contains(line)).or_else(|| first_cursor(size))
    }

    fn choose(self, line: Line) {
        self.cursor.set(Some(line));
        if self.read(|view| Some(view.playable.contains(line))) == Some(true) {
            self.show_wet(line);
            send((self.on_line)(line));
        }
    }

    fn move_field(self) -> AnyView {
        let on_key = move |event: web_sys::KeyboardEvent| {
            if event.key() == "Enter" && !page::is_composing(&event) {
                self.on_typed(&event_target(&event));
            }
        };
        view! {
            <label class=move || if self.coordinates.get() { "move-field" } else { "move-field tucked" }>
                <span>{t("typed-label")}</span>
                <input
                    id="move"
                    type="text"
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    enterkeyhint="go"
                    maxlength="24"
                    placeholder="b1"
                    on:keydown=on_key
                />
                <span id="move-answer"></span>
            </label>
        }
        .into_any()
    }
}
