//! The analysis board.

use crate::{
    runtime::act,
    state::select_screen,
    widgets::{Button, Dialog, MovePane, Scores, SizePicker, Stage},
    words::t,
};
use dotbox_app::{
    key,
    rival::Rival,
    screens::analysis::{Analysis, Message},
};
use dotbox_engine::ladder::Rung;
use leptos::prelude::*;

#[component]
pub fn AnalysisScreen() -> impl IntoView {
    let size = select_screen(|analysis: &Analysis, _| analysis.size_to_set_up());
    let is_choosing_rival = select_screen(|analysis: &Analysis, _| analysis.is_choosing_rival());
    view! {
        <Stage
            class="study analysis"
            above_notes=view! { <SizePicker size on_choose=|size| act(Message::Resize(size)) /> }.into_any()
            below_notes=view! { <MovePane<Analysis> /> }.into_any()
        >
            <Scores />
        </Stage>
        <Show when=move || is_choosing_rival.get()><RivalPicker /></Show>
    }
}

#[component]
fn RivalPicker() -> impl IntoView {
    let rival = |rung: Rung| {
        let rival = Rival::on(rung);
        view! { <Button class="tool" label=t(rival.name) icon=Some(rival.face) on_press=move || act(Message::PlayAgainst(rung)) /> }
    };
    view! {
        <Dialog title=t(key::ANALYSIS_RIVAL) on_close=|| act(Message::ChooseRival(false))>
            <div class="rival-picker">{Rung::all().map(rival).collect_view()}</div>
        </Dialog>
    }
}
