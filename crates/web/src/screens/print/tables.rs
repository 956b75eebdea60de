//! A league's table to fill in, and a tournament's standings.

use super::SheetFrame;
use crate::words::{message, t, words};
use dotbox_app::{key, text::Key};
use dotbox_party::tournament::{Row, scheduled_round};
use leptos::prelude::*;

fn headings(keys: &[Key]) -> impl IntoView + use<> {
    keys.iter().map(|&key| view! { <th scope="col" {..message(key)} /> }).collect_view()
}

#[component]
pub fn League(players: usize) -> impl IntoView {
    let letter = |player: usize| char::from(b'A' + player as u8).to_string();
    let row = move |one: usize| {
        let game = move |other: usize| match one == other {
            true => view! { <td class="nobody" /> }.into_any(),
            false => {
                view! { <td class="meeting" {..words((scheduled_round(players, [one, other]) + 1).to_string())} /> }
                    .into_any()
            }
        };
        view! {
            <tr>
                <th scope="row" {..words(letter(one))} />
                {(0..players).map(game).collect_view()}
                <td />
                <td />
            </tr>
        }
    };
    view! {
        <SheetFrame kind="league" title=t(key::PRINT_LEAGUE)>
            <p class="task" {..message(key::SHEET_LEAGUE_HOW)} />
            <table>
                <thead>
                    <tr>
                        {headings(&[key::SHEET_NAME])}
                        {(0..players).map(|player| view! { <th scope="col" {..words(letter(player))} /> }).collect_view()}
                        {headings(&[key::SHEET_POINTS, key::SHEET_PLACE])}
                    </tr>
                </thead>
                <tbody>{(0..players).map(row).collect_view()}</tbody>
            </table>
        </SheetFrame>
    }
}

#[component]
pub fn Standings(date: String, rows: Vec<Row>) -> impl IntoView {
    const COLUMNS: [Key; 6] =
        [key::SHEET_PLACE, key::SHEET_NAME, key::SHEET_POINTS, key::SHEET_WINS, key::SHEET_DRAWS, key::SHEET_LOSSES];
    let row = |Row { name, place, tally, .. }: Row| {
        let figures = [tally.points, tally.wins, tally.draws, tally.losses];
        view! {
            <tr>
                <td>{place.to_string()}</td>
                <th scope="row" translate="no">{name}</th>
                {figures.into_iter().map(|figure| view! { <td>{figure.to_string()}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <SheetFrame kind="standings" title=t(key::SHEET_STANDINGS) about=date>
            <table>
                <thead><tr>{headings(&COLUMNS)}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </SheetFrame>
    }
}
