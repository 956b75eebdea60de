//! The picture that a chat app or a search engine shows for a link. It is all pencil strokes, so it needs no font.

use crate::{board::Diagram, doodles::Logo, state::peek, widgets::RivalFace};
use anyhow::{Context, Result};
use dotbox_app::{
    board::{BoardView, Nameplate},
    diagrams,
    picture::Picture,
    rival::Mood,
    site::SitePage,
    text::Language,
};
use dotbox_engine::ladder::Rung;
use dotbox_party::{Mover, Seats};
use dotbox_rules::Player;
use leptos::prelude::*;
use resvg::{tiny_skia, usvg};

pub const WIDTH: u32 = 1200;
pub const HEIGHT: u32 = 630;
const RIVALS_SHOWN: [u8; 3] = [1, 7, 5];

pub fn path(language: Language) -> String {
    SitePage::Home.folder(language) + "preview.png"
}

pub fn png(language: Language) -> Result<Vec<u8>> {
    let seats = peek(|app| app.services().nameplates(&Seats::against(Mover::Computer(Rung::FIRST), Player::First)));
    let seats = seats.map(|seat| Nameplate { picture: seat.picture.or(Some(Picture::Star.icon())), ..seat.clone() });
    let face = |(rung, x)| placed([x, 330, 130, 130], view! { <RivalFace rung mood=Mood::Pleased /> });
    let parts = [
        placed([100, 150, 500, 100], view! { <Logo language /> }),
        placed([630, 90, 540, 450], view! { <Diagram view=BoardView::new(&diagrams::cover(), seats) /> }),
        RIVALS_SHOWN.into_iter().filter_map(Rung::new).zip((125..).step_by(160)).map(face).collect(),
    ];
    let svg = include_str!("preview.svg").replace("<!--parts-->", &parts.concat());
    let mut pixels = tiny_skia::Pixmap::new(WIDTH, HEIGHT).context("the picture has no size")?;
    resvg::render(&usvg::Tree::from_str(&svg, &usvg::Options::default())?, Default::default(), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}

fn placed([x, y, width, height]: [u32; 4], drawing: impl IntoView) -> String {
    let drawing = super::html(|| drawing);
    format!(r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" overflow="visible">{drawing}</svg>"#)
}
