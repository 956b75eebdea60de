//! The ladder, as a staircase and as a list.

use super::{menu, stage::badge};
use crate::leptos::*;
use crate::{
    board::drawing::{group, path},
    doodles,
    model::{follow, follow_screen},
    runtime::{peek, t},
    tag::tag,
    widgets::*,
};
use dotbox_app::{
    Route, Setting,
    board::size_label,
    icon, key,
    rival::Rival,
    screens::{Rivals, Standing},
};

pub fn screen() -> AnyView {
    let parts = vec![
        follow_screen(Rivals::standings, |standings| staircase(standings)),
        follow(|app| app.services().settings().size, |&size| menu::sizes(size)),
        follow(|app| app.services().settings().warning, |&on| checkbox("warning", key::WARNING, on, Setting::Warning)),
        follow_screen(Rivals::standings, |standings| element("ol", "cards", standings.iter().map(card).collect())),
    ];
    page("shelves rivals", parts)
}

/// A step is coloured in once its rival is beaten, and only shaded if that took help.
fn staircase(standings: &[Standing]) -> AnyView {
    const TREAD: i32 = 20;
    const RISE: i32 = 6;
    let (width, height) = (standings.len() as i32 * TREAD, (standings.len() as i32 + 1) * RISE);
    let step = |(standing, index): (&Standing, i32)| {
        let (left, top) = (index * TREAD, height - (index + 2) * RISE);
        let class = match standing.beaten_on.iter().map(|&(_, helped)| helped).min() {
            Some(false) => "step won",
            Some(true) => "step helped",
            None => "step",
        };
        let standing_on = |class, strokes: icon::Icon, lift| {
            let place = format!("translate({} {})scale(.78)", left + 1, top - lift);
            tag("path", class).set("d", strokes.0).set("transform", &place).empty()
        };
        let parts = vec![
            path("riser", format!("M{left} {top}h{TREAD}V{height}H{left}z")),
            standing_on("head", Rival::on(standing.rung).face, 19),
            if standing.is_next { standing_on("flag", icon::FLAG, 37) } else { nothing() },
        ];
        group(class.into(), parts)
    };
    let steps = standings.iter().zip(0..).map(step).collect();
    let beaten = standings.iter().filter(|standing| !standing.beaten_on.is_empty()).count();
    let caption =
        peek(|app| app.texts().with(key::RIVALS_BEATEN, &[("count", beaten.into()), ("all", standings.len().into())]));
    let picture = doodles::sketch("stairs", format!("-2 -44 {} {}", width + 4, height + 46), steps);
    element("figure", "", vec![picture, text("figcaption", "", caption)])
}

fn card(standing: &Standing) -> AnyView {
    let rival = Rival::on(standing.rung);
    let win = |&(size, helped): &(Option<_>, bool)| {
        let board = size.map_or(String::new(), size_label);
        let key = if helped { key::RIVALS_WON_HELPED } else { key::RIVALS_WON };
        span(if helped { "won helped" } else { "won" }, peek(|app| app.texts().with(key, &[("size", board.into())])))
    };
    let words = vec![
        span("label", format!("{}. {}", standing.rung, t(rival.name))),
        span("small", t(rival.about)),
        element("span", "record-of-wins", standing.beaten_on.iter().map(win).collect()),
        if standing.is_next { span("unseen", t(key::RIVALS_NEXT)) } else { nothing() },
    ];
    let parts = vec![
        doodles::portrait(rival.face),
        element("span", "words", words),
        div("red", vec![badge(&standing.nameplate)]),
    ];
    let class = if standing.is_next { "card next" } else { "card" };
    element("li", "", vec![link(class, &Route::against(standing.rung, None), parts)])
}
