//! The sticker page: the staircase, a sticker for each rival, and the person's own stamp.

use crate::{
    board::Badge,
    runtime::act,
    state::{peek, select, select_setting},
    widgets::{Checkbox, ChoiceRow, Link, Page, Radio, RivalFace, SizeChoice, Stairs, Stars},
    words::{counted, message, t, t_with, words},
};
use dotbox_app::{
    Opponent, Route, Setting, board::Nameplate, key, ladder::Staircase, picture::Picture, rival::Rival,
    services::store::Wins,
};
use dotbox_engine::ladder::Rung;
use dotbox_party::{Colour, Mover, Seat};
use leptos::prelude::*;

#[component]
pub fn RivalsScreen() -> impl IntoView {
    let staircase = select(|app| Staircase::of(app.store(), app.services().settings().size));
    let figure = move || {
        let staircase = staircase.get();
        let beaten = staircase.wins.iter().filter(|wins| wins.total() > 0).count();
        let caption = t_with(key::RIVALS_BEATEN, &[("count", beaten.into()), ("all", staircase.wins.len().into())]);
        view! {
            <figure>
                <Stairs staircase />
                <figcaption class="small" {..words(caption)} />
            </figure>
        }
    };
    let stickers = move || {
        let staircase = staircase.get();
        let sticker = |(rung, wins)| view! { <Sticker rung wins is_next=rung == staircase.next /> };
        staircase.steps().map(sticker).collect_view()
    };
    let with_set_up = select(|app| app.store().wins_with_set_up());
    let apart = move || {
        let count = Some(with_set_up.get()).filter(|&count| count > 0)?;
        Some(view! { <p class="small" {..words(counted(key::WINS_SET_UP, count))} /> })
    };
    view! {
        <Page class="shelves rivals">
            {figure}
            <SizeChoice size=select_setting(|settings| settings.size) on_choose=|size| act(Setting::Size(size)) />
            <ol class="stickers">{stickers}</ol>
            <p class="small" {..message(key::RIVALS_STARS)} />
            {apart}
            <OwnStamp />
            <Checkbox id="warning" label=key::WARNING is_on=|settings| settings.warning set=Setting::Warning />
        </Page>
    }
}

#[component]
fn Sticker(rung: Rung, wins: Wins, is_next: bool) -> impl IntoView {
    let rival = Rival::on(rung);
    let level = rung.level().map(|_| peek(|app| Opponent(Mover::Computer(rung)).label(app.texts())));
    let counts = [(key::WINS_ALONE, wins.alone), (key::WINS_HELPED, wins.helped)].into_iter().filter(|it| it.1 > 0);
    let counts = Vec::from_iter(counts.map(|(key, count)| counted(key, count))).join(" ");
    let class = if wins.total() > 0 { "sticker earned" } else { "sticker" };
    view! {
        <li class:next=is_next>
            <Link class to=Route::against(rung, None)>
                <RivalFace rung />
                <span class="label">
                    <span {..message(rival.name)} />
                    {level.map(|level| view! { <span class="level" {..words(level)} /> })}
                </span>
                <Stars count=wins.stars() />
                <span class="record-of-wins" {..words(counts)} />
                <span class="small" {..words(peek(|app| rival.about(app.texts())))} />
                {is_next.then(|| view! { <span class="unseen" {..message(key::RIVALS_NEXT)} /> })}
            </Link>
        </li>
    }
}

#[component]
fn OwnStamp() -> impl IntoView {
    let own = Seat { colour: Colour::Blue, mover: Mover::Here, name: None };
    let nameplate = peek(|app| app.services().nameplate(&own, true));
    let option = |picture: Option<Picture>| {
        let seat = Nameplate { picture: picture.map(Picture::icon), ..nameplate.clone() };
        let is_chosen = select_setting(move |settings| settings.picture == picture);
        view! {
            <Radio name="picture" is_chosen on_choose=move || act(Setting::Picture(picture))>
                <span class="face blue">
                    <Badge seat />
                    <span class="unseen" {..words(t(picture.map_or(key::PICTURE_NAME, Picture::label)))} />
                </span>
            </Radio>
        }
    };
    let options = [None].into_iter().chain(Picture::ALL.map(Some)).map(option).collect_view();
    view! { <ChoiceRow class="own-stamp" legend=key::PICTURE>{options}</ChoiceRow> }
}
