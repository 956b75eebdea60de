//! The analysis board.

use crate::{
    runtime::act,
    state::select_screen,
    widgets::{MovePane, Scores, SizePicker, Stage},
};
use dotbox_app::screens::analysis::{Analysis, Message};
use leptos::prelude::*;

#[component]
pub fn AnalysisScreen() -> impl IntoView {
    let size = select_screen(|analysis: &Analysis, _| analysis.size_to_set_up());
    view! {
        <Stage
            class="study analysis"
            above_notes=view! { <SizePicker size on_choose=|size| act(Message::Resize(size)) /> }.into_any()
            below_notes=view! { <MovePane<Analysis> /> }.into_any()
        >
            <Scores />
        </Stage>
    }
}
