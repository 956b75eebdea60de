//! How to play. The words are in `locales/*/help.ftl`: a section has a title, numbered paragraphs, and captions.

use crate::{
    board::diagram,
    runtime::{peek, t},
    widgets::*,
};
use dotbox_app::{App, Opponent, diagrams};
use dotbox_rules::Player;
use leptos::prelude::*;

const SECTIONS: [&str; 9] =
    ["rules", "safe", "chains", "double-cross", "tips", "levels", "controls", "history", "stored"];

pub fn screen() -> AnyView {
    awaiting_texts("help")
        .unwrap_or_else(|| peek(|app| page("prose", t("help"), SECTIONS.map(|name| part(app, name)).into())))
}

fn part(app: &App, name: &str) -> AnyView {
    let keys = (1..).map(|number| format!("help-{name}-{number}")).take_while(|key| app.texts.has(key));
    let mut body: Vec<AnyView> = match name {
        "tips" => vec![element("ol", "", keys.map(|key| entry(t(&format!("{key}-title")), t(&key))).collect())],
        "controls" => vec![element("ul", "", keys.map(|key| entry(t(&format!("{key}-title")), t(&key))).collect())],
        "levels" => {
            let describe =
                |opponent: Opponent| entry(opponent.label(&app.texts), t(&format!("help-level-{}", opponent.name())));
            vec![element("ul", "", Opponent::all().map(describe).collect())]
        }
        _ => keys.map(|key| paragraph("", t(&key))).collect(),
    };
    let figure = |(key, view)| {
        let caption = t(&format!("help-figure-{key}"));
        element("figure", "", vec![diagram(&view, String::new()), element("figcaption", "", vec![plain(caption)])])
    };
    let figures = diagrams::of_section(name, &app.seats(Opponent::Two, Player::First));
    body.push(div("figures", figures.into_iter().map(figure).collect()));
    section("", t(&format!("help-{name}")), body)
}

fn entry(title: String, text: String) -> AnyView {
    element("li", "", vec![element("strong", "", vec![plain(title)]), plain(text)])
}
