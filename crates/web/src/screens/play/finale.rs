//! The celebration of a win, over the board. Its timing is all in `finale.css`.

use crate::{
    doodles::{Hanamaru, Numeral},
    runtime::act,
    state::peek,
    widgets::{Button, RivalFace, Stairs, Stars, step_offset},
    words::{t, words},
};
use dotbox_app::{
    icon, key,
    ladder::Staircase,
    rival::Rival,
    screens::play::{Finale, Margin, Message},
    services::store::Wins,
};
use dotbox_party::Colour;
use leptos::prelude::*;

#[component]
pub fn FinaleCard(finale: Finale) -> impl IntoView {
    let Finale { rung, boxes, margin, wins, climb } = finale;
    let most = boxes.first().map_or(1, |&(_, count)| count);
    let row = |(colour, count): (Colour, usize)| {
        let square = |index: usize| view! { <i style:--at=index.to_string() /> };
        view! {
            <div class=format!("tally {}", colour.name()) aria-hidden="true">
                <span class="squares">{(0..count).map(square).collect_view()}</span>
                <span class="total" style:--at=count.to_string()><Numeral value=count /></span>
            </div>
        }
    };
    let reward = |(earlier, now): (Wins, Wins)| {
        let goal = peek(|app| now.next_star(app.texts()));
        view! {
            <div class="reward">
                <RivalFace rung />
                <Stars count=now.stars() earlier=earlier.stars() />
            </div>
            {goal.filter(|_| climb.is_none()).map(|goal| view! { <p class="small reward" {..words(goal)} /> })}
        }
    };
    let reward = wins.map(reward);
    let climb = climb.map(|staircase: Staircase| {
        let next = staircase.next;
        view! {
            <div class="climb" style:--from=step_offset(rung, next)>
                <p>
                    <RivalFace rung=next />
                    <strong {..words(peek(|app| Rival::on(next).named_in(key::NEXT_RIVAL, app.texts())))} />
                </p>
                <Stairs staircase />
            </div>
        }
    });
    let (class, flowers) = match margin {
        Margin::Squeaker => ("squeaker", 0),
        Margin::Clear => ("clear", 1),
        Margin::Rout => ("rout", 3),
    };
    view! {
        <div class="finale" on:click=|_| act(Message::SkipFinale)>
            <div class=class style:--most=most.to_string()>
                {boxes.into_iter().map(row).collect_view()}
                <p class="cheer">
                    <strong {..words(peek(|app| margin.cheer(app.texts())))} />
                    {(0..flowers).map(|_| Hanamaru()).collect_view()}
                </p>
                {reward}
                {climb}
                <Button class="tool bare" label=t(key::CLOSE) icon=Some(icon::CLOSE) on_press=|| act(Message::SkipFinale) />
            </div>
        </div>
    }
}
