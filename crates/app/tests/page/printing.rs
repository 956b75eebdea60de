//! The Print screen.

use crate::browser::{Tab, WON_GAME, line};
use dotbox_app::{
    Route, Setting,
    route::Printout,
    screens::{
        play,
        print::{GameSheet, Message, Plate, Print, Sheet},
    },
    study::Study,
};
use dotbox_coach::{Grade, Theme};
use dotbox_engine::{Budget, Solver};
use dotbox_party::{Colour, Seats, tournament::scheduled_round};
use dotbox_rules::Lines;
use std::collections::BTreeSet;

fn sheets(tab: &Tab) -> Vec<Sheet> {
    tab.app.screen_as::<Print>().unwrap().sheets(tab.app.services())
}

fn game_sheets(address: &str) -> Vec<GameSheet> {
    let of_game = |sheet| if let Sheet::Game(sheet) = sheet { sheet } else { panic!("not a game") };
    sheets(&Tab::open(address)).into_iter().map(of_game).collect()
}

/// Its caption, its numbered lines and its notes.
fn described(plate: &Plate) -> String {
    let marks = plate.view.marks.iter().rev().map(|mark| format!("{}={}", mark.label, mark.line));
    Vec::from_iter([plate.caption.clone()].into_iter().chain(marks).chain(plate.notes.clone())).join(" ")
}

#[test]
fn every_printout_that_the_screen_offers_has_sheets_and_survives_a_reload() {
    let mut tab = Tab::open("#/new?size=2x2&vs=two");
    tab.script(&WON_GAME);
    tab.go("#/print");
    for (_, kind) in tab.app.screen_as::<Print>().unwrap().kinds(tab.app.services()) {
        tab.act(Message::Choose(kind.clone()));
        let choices = tab.app.screen_as::<Print>().unwrap().choices(tab.app.services());
        for message in choices.into_iter().flat_map(|it| it.options).map(|it| it.1).chain([Message::Choose(kind)]) {
            tab.act(message);
            let (address, shown) = (tab.app.screen().route().to_string(), sheets(&tab));
            assert!(!shown.is_empty() && shown == sheets(&Tab::open(&address)), "{address}");
        }
    }
}

#[test]
fn an_option_that_is_not_offered_is_refused_by_its_name() {
    for query in [
        "sheet=poster",
        "boards=3",
        "sheet=puzzles&idea=luck",
        "sheet=puzzles&grade=4",
        "sheet=puzzles&set=0",
        "sheet=league&players=13",
        "sheet=certificate&rung=25",
        "sheet=certificate&place=4",
        "sheet=lesson&tablets=yes",
    ] {
        let tab = Tab::open(&format!("#/print?{query}"));
        assert!(tab.notice().contains(query.rsplit('&').next().unwrap()), "{query}: {}", tab.notice());
    }
    assert!(Tab::open("#/print?size=11x11").notice().contains("2x2 to 10x10"));
    assert!(Tab::open("#/print?sheet=game&tree=1abc").notice().contains("damaged"));
    for query in ["puzzles&idea=take_box&grade=3", "puzzles&set=18446744073709551615", "game"] {
        let tab = Tab::open(&format!("#/print?sheet={query}"));
        assert!(sheets(&tab).is_empty() && tab.notes().status.is_some(), "{query}");
    }
}

#[test]
fn the_printed_answers_are_the_solvers() {
    let (mut tab, mut solver, mut checked) = (Tab::open("#/"), Solver::new(16), 0);
    for (theme, grade) in Theme::ALL.iter().flat_map(|theme| Grade::ALL.map(|grade| (theme.name(), grade.number()))) {
        tab.go(&format!("#/print?sheet=puzzles&idea={theme}&grade={grade}"));
        let [Sheet::Puzzles(asked), Sheet::Answers(answered)] = &sheets(&tab)[..] else { continue };
        assert!(
            asked == answered && asked.puzzles.len() == 6 && asked.puzzles.iter().all(|it| it.view.marks.is_empty())
        );
        for view in answered.puzzles.iter().map(|puzzle| puzzle.answered()) {
            let position = view.position;
            let mut wins =
                |&line: &_| solver.line_reaches(&position, line, 1 - position.lead(), &mut Budget::unlimited());
            let winning: Lines = position.free().iter().filter(|line| wins(line).unwrap()).collect();
            assert_eq!(view.marks.iter().map(|mark| mark.line).collect::<Lines>(), winning);
            checked += 1;
        }
    }
    assert!(checked > 90);
}

#[test]
fn a_sheet_of_puzzles_has_nobodys_name() {
    let mut tab = Tab::open("#/print?sheet=puzzles");
    let nameless = sheets(&tab);
    tab.act(Setting::Name(Colour::Blue, "Aiko".into()));
    assert!(sheets(&tab) == nameless);
}

#[test]
fn a_game_is_numbered_from_its_first_played_line_and_says_how_it_ended() {
    let mut tab = Tab::open("#/game/3x3/b1d1f1a2?given=2&resigned=first&first=Aiko,blue,here&second=Ken,red,here");
    tab.act(play::Message::Share);
    let printout = Printout::of(&tab.app.services().sharing.as_ref().unwrap().route).unwrap();
    let [sheet] = &game_sheets(&Route::Print(printout).to_string())[..] else { panic!("not one sheet") };
    assert_eq!(sheet.about, "3×3 · Aiko resigned. Ken wins! 0–0");
    assert_eq!(Vec::from_iter(sheet.plates.iter().map(described)), ["Lines 1–2 1=f1 2=a2"]);
}

fn study(edit: impl Fn(&mut dotbox_record::Record)) -> Vec<GameSheet> {
    let mut study = Study::of_game(&"3x3 b1 d1 f1 a2".parse().unwrap(), Seats::nameless());
    edit(&mut study.record);
    game_sheets(&format!("#/print?sheet=game&tree={}", study.token().unwrap()))
}

#[test]
fn a_note_ends_its_diagram_and_a_variation_follows_the_line_that_it_replaces() {
    let sheets = study(|record| {
        record.set_note(&[], "Look").unwrap();
        record.set_note(&["b1", "d1"].map(line), "<b>Calm</b>").unwrap();
        record.add(&[line("b1")], line("g6")).unwrap();
        record.add(&["b1", "g6"].map(line), line("b7")).unwrap();
    });
    assert_eq!(
        Vec::from_iter(sheets[0].plates.iter().map(described)),
        [
            "The start Look",
            "Lines 1–2 1=b1 2=d1 [2] <b>Calm</b>",
            "Variation: lines 2–3 2=g6 3=b7",
            "Lines 3–4 3=f1 4=a2"
        ]
    );
}

#[test]
fn long_notes_take_more_sheets() {
    let path = ["b1", "d1", "f1", "a2"].map(line);
    let noted = |letters| {
        study(|record| (1..=4).for_each(|count| record.set_note(&path[..count], &"あ".repeat(letters)).unwrap()))
    };
    assert_eq!([noted(20).len(), noted(400).len()], [1, 2]);
}

#[test]
fn in_a_league_nobody_has_two_games_in_a_round() {
    for players in Printout::PLAYERS {
        for one in 0..players {
            let rounds =
                BTreeSet::from_iter((0..players).filter(|&it| it != one).map(|it| scheduled_round(players, [one, it])));
            assert!(rounds.len() == players - 1 && rounds.iter().all(|&round| round < players.next_multiple_of(2) - 1));
        }
    }
}

#[test]
fn the_lists_show_what_the_address_chose() {
    let chosen = |tab: &Tab| {
        let lists = tab.app.screen_as::<Print>().unwrap().choices(tab.app.services());
        Vec::from_iter(lists.into_iter().map(|list| list.options[list.chosen].0.clone()))
    };
    assert!(chosen(&Tab::open("#/print?sheet=puzzles&set=999")).contains(&"999".to_owned()));

    let mut tab = Tab::open("#/new?size=2x2&vs=two");
    tab.script(&WON_GAME);
    tab.go("#/print?sheet=game");
    assert_eq!(sheets(&tab).len(), 1);
}
