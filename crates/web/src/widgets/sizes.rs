//! The choice of a board.

use super::{ChoiceRow, Radio, Select};
use crate::{
    state::peek,
    words::{changing_words, t, t_with, words},
};
use dotbox_app::{
    board::{size_in_dots, size_label},
    key,
    services::store::SHORTEST_SIDE,
    text::Key,
};
use dotbox_rules::Size;
use leptos::prelude::*;

const MAIN_SIZES: [Size; 4] = [Size::SMALL, Size::MEDIUM, Size::LARGE, Size::LARGEST];
/// It fills a phone that is held upright.
const TALL: (u8, u8) = (6, 10);

/// The size of the next game: the usual ones, and a way to the others.
#[component]
pub fn SizeChoice(size: Memo<Size>, on_choose: fn(Size)) -> impl IntoView {
    let option = move |name, option: Size, label: String| {
        view! {
            <Radio name is_chosen=Memo::new(move |_| size.get() == option) on_choose=move || on_choose(option)>
                <span class="face" {..words(label)} />
            </Radio>
        }
    };
    let tall = Size::new(TALL.0, TALL.1).ok();
    let tall = tall.map(|tall| option("tall", tall, t_with(key::SIZE_TALL, &[("size", size_label(tall).into())])));
    let other = move || match Some(size.get()).filter(|size| !MAIN_SIZES.contains(size)) {
        Some(size) => ("face circled", size_label(size)),
        None => ("face", t(key::SIZE_OTHER)),
    };
    let in_dots = Memo::new(move |_| peek(|app| size_in_dots(size.get(), app.texts())));
    // The others stand outside their switch, which would otherwise move to make room for them.
    view! {
        <div class="sizes">
            <ChoiceRow legend=key::MENU_SIZE>
                {MAIN_SIZES.into_iter().map(|size| option("size", size, size_label(size))).collect_view()}
                <details class="other-sizes">
                    <summary>
                        {move || {
                            let (class, label) = other();
                            view! { <span {..words(label)} class=class /> }
                        }}
                    </summary>
                </details>
            </ChoiceRow>
            <p class="small in-dots" {..changing_words(in_dots)} />
            <div class="more-sizes">
                {tall}
                <SizePicker size=Memo::new(move |_| Some(size.get())) on_choose />
            </div>
        </div>
    }
}

/// Lists of widths and heights, while there is a size.
#[component]
pub fn SizePicker(size: Memo<Option<Size>>, on_choose: fn(Size)) -> impl IntoView {
    let side = move |label: Key, size: Size, length: u8, resize: fn(Size, u8) -> (u8, u8)| {
        let options = (SHORTEST_SIDE..=Size::LONGEST_SIDE).map(|it| (it.into(), it.to_string())).collect();
        let on_choose = Box::new(move |length: usize| {
            let (width, height) = resize(size, length as u8);
            if let Ok(size) = Size::new(width, height) {
                on_choose(size);
            }
        });
        view! { <Select label=t(label) options chosen=length.into() on_choose /> }
    };
    move || {
        let size = size.get()?;
        Some(view! {
            <div class="size-picker">
                {side(key::SIZE_WIDTH, size, size.width(), |size, width| (width, size.height()))}
                {side(key::SIZE_HEIGHT, size, size.height(), |size, height| (size.width(), height))}
            </div>
        })
    }
}
