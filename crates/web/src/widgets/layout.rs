//! What every screen has: a top bar and a place for the notice.

use super::{control, div, heading, nothing, paragraph, span};
use crate::leptos::*;
use crate::{
    doodles,
    model::{Model, follow},
    runtime::t,
    tag::tag,
};
use dotbox_app::{
    Action, Route, icon, key,
    panel::{Control, Look},
};

/// The app's message, on a sticky note.
pub fn notice() -> AnyView {
    let note = Model::of_app(|app| app.services().notice.clone()).draw_some(|notice| {
        let close = Control::new(Look::Bare, t(key::DISMISS), Action::DismissNotice).icon(icon::CLOSE);
        let offer = notice.offer.as_ref().map_or_else(nothing, control);
        div("notice", vec![paragraph("", notice.text.clone()), offer, control(&close)])
    });
    tag("div", "notices").set("role", "alert").with(vec![note])
}

/// The top of every screen but the menu: the way back, the heading, and room for one more control.
pub fn top_bar() -> AnyView {
    let back = control(&Control::tool(t(key::MENU), icon::MENU, Route::MENU));
    let face = Model::of_app(|app| app.screen().face()).draw_some(|&face| doodles::portrait(face));
    let title = follow(|app| app.screen().title(app.services()), |title| span("", title.clone()));
    div(
        "top-bar",
        vec![
            back,
            heading(vec![face, title]),
            Model::of_app(|app| app.screen().corner(app.services())).draw_some(control),
        ],
    )
}

/// A screen that scrolls.
pub fn page(class: &'static str, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, notice());
    div("page", vec![top_bar(), div(class, children)])
}
