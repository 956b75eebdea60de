//! The pieces that screens are made of. Every distinct `view!` costs wasm, so screens reuse these.

use crate::{
    browser::{self, files},
    doodles::{Icon, icon},
    runtime::{keyed, live, peek, send, t},
};
use dotbox_app::{Event, Route, stored::SHORTEST_SIDE, text::Loading};
use dotbox_rules::Size;
use leptos::{html, prelude::*};

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn plain(text: String) -> AnyView {
    text.into_any()
}

/// Any element with a class and children.
pub fn element(tag: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    // Leptos patches the element in place only if this equals its `tagName`, which is in capitals.
    html::custom(tag.to_ascii_uppercase()).class(class).child(children).into_any()
}

pub fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    element("div", class, children)
}

pub fn span(class: &'static str, text: String) -> AnyView {
    element("span", class, vec![plain(text)])
}

pub fn paragraph(class: &'static str, text: String) -> AnyView {
    element("p", class, vec![plain(text)])
}

/// A titled part of a page.
pub fn section(class: &'static str, heading: String, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, element("h2", "", vec![plain(heading)]));
    element("section", class, children)
}

/// A screen's heading, which takes focus when the screen opens.
pub fn heading(children: Vec<AnyView>) -> AnyView {
    view! { <h1 tabindex="-1">{children}</h1> }.into_any()
}

pub fn size_label(size: Size) -> String {
    format!("{}×{}", size.width(), size.height())
}

/// A button under construction.
pub struct Button {
    class: &'static str,
    content: Vec<AnyView>,
    /// `None` shows it disabled. It can still hold focus, so that focus does not jump when it becomes so.
    action: Option<Box<dyn Fn() + Send>>,
    pressed: Option<bool>,
    id: Option<&'static str>,
}

impl Button {
    /// The classes are `button`, `button primary`, `tool` (an icon over a small label) and `quiet`.
    pub fn new(class: &'static str, label: String) -> Button {
        Button { class, content: vec![span("label", label)], action: None, pressed: None, id: None }
    }

    pub fn icon(mut self, strokes: Icon) -> Button {
        self.content.insert(0, icon(strokes));
        self
    }

    /// Makes it a switch.
    pub fn pressed(self, pressed: bool) -> Button {
        Button { pressed: Some(pressed), ..self }
    }

    /// With an id it keeps focus when the screen is built anew.
    pub fn id(self, id: &'static str) -> Button {
        Button { id: Some(id), ..self }
    }

    pub fn sends(self, event: Event) -> AnyView {
        self.sends_if(true, event)
    }

    pub fn sends_if(self, enabled: bool, event: Event) -> AnyView {
        if enabled { self.runs(move || send(event.clone())) } else { self.build() }
    }

    pub fn runs(self, action: impl Fn() + Send + 'static) -> AnyView {
        Button { action: Some(Box::new(action)), ..self }.build()
    }

    fn build(self) -> AnyView {
        let Button { class, content, action, pressed, id } = self;
        let disabled = action.is_none().then_some("true");
        view! {
            <button
                type="button"
                id=id
                class=class
                aria-pressed=pressed.map(|pressed| if pressed { "true" } else { "false" })
                aria-disabled=disabled
                on:click=move |_| action.iter().for_each(|action| action())
            >
                {content}
            </button>
        }
        .into_any()
    }
}

pub fn link(class: &'static str, route: &Route, children: Vec<AnyView>) -> AnyView {
    view! { <a class=class href=route.to_string()>{children}</a> }.into_any()
}

/// A row of the menu's list of other screens.
pub fn menu_link(route: &Route, strokes: Icon, label: String) -> AnyView {
    link("menu-link", route, vec![icon(strokes), span("label", label)])
}

/// One option of [`choices`], or a lone checkbox.
pub fn choice(kind: &'static str, name: &'static str, label: Vec<AnyView>, checked: bool, event: Event) -> AnyView {
    view! {
        <label class=format!("choice {kind}")>
            <input type=kind name=name prop:checked=checked on:change=move |_| send(event.clone()) />
            {element("span", "face", label)}
        </label>
    }
    .into_any()
}

pub fn choices(class: &'static str, legend: String, options: Vec<AnyView>) -> AnyView {
    element("fieldset", class, vec![element("legend", "", vec![plain(legend)]), div("options", options)])
}

/// Lists of widths and heights.
pub fn size_picker(size: Size, on_change: impl Fn(Size) + Copy + Send + 'static) -> AnyView {
    let side = |key: &str, current: u8, resize: fn(Size, u8) -> (u8, u8)| {
        let on_change = move |event: web_sys::Event| {
            let (width, height) = resize(size, event_target_value(&event).parse().unwrap_or(current));
            Size::new(width, height).into_iter().for_each(on_change);
        };
        let option =
            |length: u8| view! { <option prop:selected={length == current}>{length.to_string()}</option> }.into_any();
        let options: Vec<_> = (SHORTEST_SIDE..=Size::LONGEST_SIDE).map(option).collect();
        element(
            "label",
            "",
            vec![span("", t(key)), view! { <select on:change=on_change>{options}</select> }.into_any()],
        )
    };
    let width = side("size-width", size.width(), |size, width| (width, size.height()));
    let height = side("size-height", size.height(), |size, height| (size.width(), height));
    div("size-picker", vec![width, height])
}

/// A button that picks a file and hands over its text.
pub fn file_button(label: String, most_bytes: usize, too_large: &'static str, on_text: fn(String)) -> AnyView {
    let on_change = move |event: web_sys::Event| {
        let reading = files::read_picked(event_target(&event), most_bytes);
        browser::spawn(async move {
            match reading.await {
                Some(Ok(text)) => on_text(text),
                Some(Err(files::PickError::TooLarge)) => send(Event::Notify(too_large)),
                Some(Err(files::PickError::Unreadable)) => send(Event::Notify("file-unreadable")),
                None => {}
            }
        });
    };
    element(
        "label",
        "button file",
        vec![span("", label), view! { <input type="file" on:change=on_change /> }.into_any()],
    )
}

/// The app's message, on a sticky note. Every screen has one place for it.
pub fn notice() -> AnyView {
    let note = live(|app| match app.notice() {
        None => nothing(),
        Some(notice) => {
            // Both buttons go away with the notice, so the focus needs somewhere to be.
            let ending = |button: Button, event: Event| {
                button.runs(move || {
                    send(event.clone());
                    _ = browser::page::focus(".board") || browser::page::focus("h1");
                })
            };
            let offer = notice.offer.clone().map(|(label, event)| ending(Button::new("quiet", t(label)), event));
            let close = ending(Button::new("tool bare", t("dismiss")).icon(Icon::CLOSE), Event::DismissNotice);
            div("notice", vec![paragraph("", notice.text.clone()), offer.unwrap_or_else(nothing), close])
        }
    });
    view! { <div class="notices" role="alert">{note}</div> }.into_any()
}

/// The top of every screen but the menu: the way back, the heading, and room for one more control.
pub fn top_bar(title: AnyView, extra: AnyView) -> AnyView {
    let back = Button::new("tool", t("menu")).icon(Icon::MENU).sends(Event::Go(Route::Menu));
    div("top-bar", vec![back, heading(vec![title]), extra])
}

/// A screen that scrolls.
pub fn page(class: &'static str, title: String, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, notice());
    div("page", vec![top_bar(plain(title), nothing()), div(class, children)])
}

/// A screen that fits the window: a top bar, a strip for the score, a board, notes, and a row of tools.
pub fn table(top_bar: AnyView, strip: AnyView, board: AnyView, notes: Vec<AnyView>, tools: AnyView) -> AnyView {
    let notes = div("notes", [notice()].into_iter().chain(notes).collect());
    div("table", vec![top_bar, div("strip", vec![strip]), board, notes, div("tools", vec![tools])])
}

/// What to show in place of a screen whose file of texts has not arrived, or `None` once it has.
pub fn awaiting_texts(file: &'static str) -> Option<AnyView> {
    match peek(|app| app.texts.loading(file)) {
        Some(Loading::Ready) => None,
        Some(Loading::Failed) => {
            let retry = Button::new("button", t("retry")).sends(Event::LoadTexts(file));
            Some(page("prose", t("load-failed-title"), vec![paragraph("", t("load-failed")), retry]))
        }
        _ => Some(page("prose", t("loading"), Vec::new())),
    }
}

/// Like [`keyed`], for a whole screen: focus and the tab's title follow.
pub fn screen(key: fn(&dotbox_app::App) -> String, view: fn() -> AnyView) -> AnyView {
    keyed(key, move || {
        browser::page::settle_into_screen();
        view()
    })
}
