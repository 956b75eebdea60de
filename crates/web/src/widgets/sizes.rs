//! The choice of a board.

use super::{ChoiceRow, Radio, Select};
use crate::{
    runtime::act,
    state::select_setting,
    words::{t, words},
};
use dotbox_app::{Setting, board::size_label, key, services::store::SHORTEST_SIDE, text::Key};
use dotbox_rules::Size;
use leptos::prelude::*;

const MAIN_SIZES: [Size; 3] = [Size::SMALL, Size::MEDIUM, Size::LARGE];

/// The size of the next game: the usual ones, and a way to the others.
#[component]
pub fn SizeChoice() -> impl IntoView {
    let choose = |size| act(Setting::Size(size));
    let main = move |size: Size| {
        view! {
            <Radio name="size" is_chosen=select_setting(move |it| it.size == size) on_choose=move || choose(size)>
                <span class="face" {..words(size_label(size))} />
            </Radio>
        }
    };
    let chosen = select_setting(|settings| Some(settings.size));
    let other = move || match chosen.get().filter(|size| !MAIN_SIZES.contains(size)) {
        Some(size) => ("face circled", size_label(size)),
        None => ("face", t(key::SIZE_OTHER)),
    };
    // The picker stands outside its switch, which would otherwise move to make room for it.
    view! {
        <div class="sizes">
            <ChoiceRow legend=key::MENU_SIZE>
                {MAIN_SIZES.into_iter().map(main).collect_view()}
                <details class="other-sizes">
                    <summary>
                        {move || {
                            let (class, label) = other();
                            view! { <span {..words(label)} class=class /> }
                        }}
                    </summary>
                </details>
            </ChoiceRow>
            <SizePicker size=chosen on_choose=choose />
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
