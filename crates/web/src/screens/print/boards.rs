//! The sheets that are mostly boards: dot paper, puzzles, their answers, and a game.

use super::{Blank, SheetFrame};
use crate::{
    board::{Badge, Diagram},
    share::{QrCode, SiteAddress},
    state::peek,
    widgets::Scored,
    words::{message, t, t_with, words},
};
use dotbox_app::{
    Route,
    board::{BoardView, Nameplate, size_in_dots},
    key,
    route::Pick,
    screens::print::{GameSheet, Plate, PrintedPuzzle, PuzzleSheet},
};
use dotbox_party::Seats;
use dotbox_rules::{Position, Size};
use leptos::prelude::*;

#[component]
pub fn DotPaper(size: Size, boards: usize) -> impl IntoView {
    let board = move |_| view! { <EmptyBoard size /> };
    view! {
        <SheetFrame kind="paper" title=t(key::PRINT_PAPER) about=peek(|app| size_in_dots(size, app.texts()))>
            <div class="cells" data-boards=boards.to_string()>{(0..boards).map(board).collect_view()}</div>
        </SheetFrame>
    }
}

/// With room for two names and their scores.
#[component]
pub fn EmptyBoard(size: Size) -> impl IntoView {
    let view = BoardView::of_position(Position::new(size), peek(|app| app.services().nameplates(&Seats::nameless())));
    let player = || view! { <p class="player"><Blank label=key::SHEET_NAME /><Blank label=key::SHEET_BOXES /></p> };
    view! {
        <div class="empty-board">
            <Diagram view />
            {player()}
            {player()}
        </div>
    }
}

fn number(puzzle: &PrintedPuzzle) -> String {
    t_with(key::PUZZLE_NUMBER, &[("number", puzzle.number.into())])
}

#[component]
pub fn Puzzles(sheet: PuzzleSheet) -> impl IntoView {
    let site = SiteAddress::find();
    let cell = move |puzzle: PrintedPuzzle| {
        let (heading, route) = (number(&puzzle), Route::Puzzle(Pick::Id(puzzle.id)));
        view! {
            <div class="problem" data-puzzle=puzzle.id.0.to_string()>
                <Diagram view=puzzle.view />
                <h3 {..words(heading)} />
                <p {..words(puzzle.score)} />
                {move || site.try_get().flatten().map(|site| view! { <QrCode link=site.link(&route) /> })}
            </div>
        }
    };
    view! {
        <SheetFrame kind="puzzles" title=t(key::PUZZLES) about=sheet.about>
            <p class="task"><span {..message(key::SHEET_PUZZLES_ASK)} /><Blank label=key::SHEET_NAME /></p>
            <div class="cells">{sheet.puzzles.into_iter().map(cell).collect_view()}</div>
        </SheetFrame>
    }
}

#[component]
pub fn Answers(sheet: PuzzleSheet) -> impl IntoView {
    let cell = |puzzle: PrintedPuzzle| {
        let (heading, idea) = (number(&puzzle), t_with(key::PUZZLE_THEME, &[("theme", puzzle.idea.as_str().into())]));
        view! {
            <div class="problem" data-puzzle=puzzle.id.0.to_string()>
                <Diagram view=puzzle.answered() has_coordinates=true />
                <h3 {..words(heading)} />
                <p>
                    <strong class="answers" {..words(puzzle.answers.to_string())} />
                    <span {..words(idea)} />
                </p>
            </div>
        }
    };
    view! {
        <SheetFrame kind="answers" title=t(key::SHEET_ANSWERS) about=sheet.about>
            <p class="task" {..message(key::SHEET_ANSWERS_ABOUT)} />
            <div class="cells">{sheet.puzzles.into_iter().map(cell).collect_view()}</div>
        </SheetFrame>
    }
}

#[component]
pub fn Game(sheet: GameSheet) -> impl IntoView {
    let GameSheet { title, about, seats, is_large, plates } = sheet;
    let player = |seat: &Nameplate| {
        let (name, colour) = (words(&seat.name), seat.colour.name());
        view! {
            <li class=colour>
                <Badge seat=seat.clone() />
                <span translate="no" {..name} />
                <span class="counter" />
            </li>
        }
    };
    let plate = |Plate { view, caption, notes }: Plate| {
        view! {
            <div class="plate">
                <Diagram view />
                <h3><Scored text=caption /></h3>
                {notes.into_iter().map(|note| view! { <p>{note}</p> }).collect_view()}
            </div>
        }
    };
    let players = seats.iter().map(|(_, seat)| player(seat)).collect_view();
    view! {
        <SheetFrame kind="game" title about>
            <ul class="players">{players}</ul>
            <div class="plates" class:large=is_large>{plates.into_iter().map(plate).collect_view()}</div>
        </SheetFrame>
    }
}
