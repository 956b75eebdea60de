//! A rival's face, its stars, and the staircase that the rivals stand on.

use crate::words::{counted, words};
use dotbox_app::{
    icon, key,
    ladder::{MOST_STARS, Staircase},
    rival::{Expression, Mood, Rival},
    services::store::Wins,
};
use dotbox_engine::ladder::Rung;
use leptos::prelude::*;

#[component]
pub fn RivalFace(rung: Rung, #[prop(default = Mood::Calm)] mood: Mood) -> impl IntoView {
    let rival = Rival::on(rung);
    let Expression { outline, head, eyes, signs } = rival.expression(mood);
    view! {
        <svg class=format!("rival-face {}", mood.name()) viewBox="-1 -1 26 26" aria-hidden="true">
            <g class="crayon" fill=rival.crayon>
                <path d=head />
                <path d=outline />
            </g>
            <path d=format!("{head}{signs}") />
            <path class="eyes" d=eyes />
        </svg>
    }
}

#[component]
pub fn Stars(
    count: usize,
    /// Those after this many have just been earned.
    #[prop(default = MOST_STARS)]
    earlier: usize,
) -> impl IntoView {
    let star = |index: usize| {
        let class = match (index < count, index < earlier) {
            (false, _) => "icon star",
            (true, true) => "icon star earned",
            (true, false) => "icon star earned new",
        };
        view! { <svg class=class viewBox="0 0 24 24" aria-hidden="true"><path d=icon::STAR.0 /></svg> }
    };
    view! {
        <span class="stars">
            {(0..MOST_STARS).map(star).collect_view()}
            <span class="unseen" {..words(counted(key::SAY_STARS, count))} />
        </span>
    }
}

const TREAD: i32 = 20;
const RISE: i32 = 3;

/// The left end of a rung's step. The floor is at 0.
fn corner(rung: Rung) -> (i32, i32) {
    let number = i32::from(rung.number());
    ((number - 1) * TREAD, -(number + 1) * RISE)
}

/// Where one rung's step lies from another's, as CSS has it.
pub fn step_offset(rung: Rung, from: Rung) -> String {
    let ((x, y), (from_x, from_y)) = (corner(rung), corner(from));
    format!("{}px {}px", x - from_x, y - from_y)
}

/// A step is coloured in once its rival is beaten, and only shaded if that took help. The levels stand on theirs.
#[component]
pub fn Stairs(staircase: Staircase) -> impl IntoView {
    let step = |(rung, wins): (Rung, Wins)| {
        let ((left, top), class) = (corner(rung), ["step", "step helped", "step won"][wins.stars().min(2)]);
        view! { <path class=class d=format!("M{left} {top}h{TREAD}V0H{left}z") /> }
    };
    let signpost = |rung: Rung| {
        let ((left, top), rival) = (corner(rung), Rival::on(rung));
        let place = format!("translate({} {})scale(1.3)", left - 6, top - 28);
        view! { <path class="head" d=rival.face.0 fill=rival.crayon transform=place /> }
    };
    let (left, top) = corner(staircase.next);
    // On a level's step the flag stands behind the robot.
    let pole = if staircase.next.level().is_some() { 52 } else { 34 };
    view! {
        <svg class="stairs" viewBox="-2 -106 496 108" aria-hidden="true">
            {staircase.steps().map(step).collect_view()}
            <path class="flag" d=format!("M{} {top}v-{pole}l22 8-22 8", left + 8) />
            {Rung::all().filter(|rung| rung.level().is_some()).map(signpost).collect_view()}
        </svg>
    }
}
