//! Seats go wherever a game goes.

use crate::browser::{Tab, WON_GAME};
use dotbox_app::{Action, Setting, services::Shared};
use dotbox_party::Colour;

fn named(name: &str) -> Tab {
    let mut tab = Tab::open("");
    tab.act(Setting::Name(Colour::Blue, name.into()));
    tab
}

#[test]
fn the_second_player_keeps_name_and_colour_in_a_link_a_review_the_analysis_and_a_picture() {
    let mut tab = named("さくら & Co.");
    tab.go("#/new?size=2x2&vs=easy&first=computer");
    tab.play_out();
    let seats = ["Computer red", "さくら & Co. blue"];
    let link = tab.shared(Action::Share);
    tab.press("Review");
    assert_eq!(tab.seats(), seats);
    let review = tab.shared(Action::Share);
    let Shared::Game { view, .. } = tab.app.services().sharing.clone().unwrap().what else { panic!("no game") };
    assert_eq!(view.seats, tab.app.board().unwrap().seats);
    tab.press("Analyse");
    assert_eq!(tab.reloaded().seats(), seats);

    let mut reader = named("Ken");
    for tail in ["", ").", "%E3%81%A7%E3%81%99%E3%80%82", "&utm_source=chat"] {
        reader.go(&format!("{link}{tail}"));
        assert_eq!(reader.seats(), ["CPU red", seats[1]], "{tail}");
    }
    reader.go(&review);
    assert!(reader.seats() == seats && reader.app.board().unwrap().seats.find(|seat| seat.is_you).is_none());
}

#[test]
fn someone_elses_record_never_gets_the_readers_name() {
    let mut tab = named("Ken");
    for (lines, to_review) in [(12, false), (12, true), (3, false), (3, true)] {
        tab.go("#/open");
        tab.act(Action::ReadRecord { text: format!("2x2 {}", WON_GAME[..lines].join(" ")), to_review });
        assert_eq!(tab.seats(), ["Blue blue", "Red red"]);
    }
    for screen in ["game", "review", "analysis"] {
        tab.go(&format!("#/{screen}/2x2/{}", WON_GAME.concat()));
        assert_eq!(tab.seats(), ["Blue blue", "Red red"]);
    }
}

#[test]
fn a_name_that_runs_from_right_to_left_is_kept_apart_from_the_figures_beside_it() {
    let mut tab = named("نور");
    tab.beat("easy");
    assert!(tab.spoken.last().unwrap().contains("Score: \u{2068}نور\u{2069} 4, Computer 0."));
}
