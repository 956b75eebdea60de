//! Seats go wherever a game goes.

use crate::browser::{Tab, WON_GAME};
use dotbox_app::{
    Setting,
    screens::{open, play},
    services::Shared,
};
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
    let seats = ["Bolt red", "さくら & Co. blue"];
    let link = tab.shared(play::Message::Share);
    tab.press("Review");
    assert_eq!(tab.seats(), seats);
    let review = tab.shared(dotbox_app::study::Message::Share);
    let Shared::Game { view, .. } = tab.app.services().sharing.clone().unwrap().what else { panic!("no game") };
    assert_eq!(view.seats, tab.app.board().unwrap().seats);
    tab.press("Analyse");
    assert_eq!(tab.reloaded().seats(), seats);

    let mut reader = named("Ken");
    for tail in ["", ").", "%E3%81%A7%E3%81%99%E3%80%82", "&utm_source=chat"] {
        reader.go(&format!("{link}{tail}"));
        assert_eq!(reader.seats(), ["Bolt red", seats[1]], "{tail}");
    }
    reader.go(&review);
    assert!(reader.seats() == seats && reader.app.board().unwrap().seats.find(|seat| seat.is_you).is_none());
}

#[test]
fn someone_elses_record_never_gets_the_readers_name() {
    let mut tab = named("Ken");
    for (lines, to_review) in [(12, false), (12, true), (3, false), (3, true)] {
        tab.go("#/open");
        tab.act(open::Message::ReadText { text: format!("2x2 {}", WON_GAME[..lines].join(" ")), to_review });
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
    assert!(tab.spoken.concat().contains("Score: \u{2068}نور\u{2069} 4, Bolt 0."));
}

#[test]
fn a_record_with_no_names_has_none_after_a_reload() {
    let mut tab = named("Ken");
    tab.go("#/open");
    tab.act(open::Message::ReadText { text: "3x3 b1 a2".into(), to_review: false });
    assert_eq!(tab.reloaded().seats(), ["Blue blue", "Red red"]);
    tab.draw("d1");
    assert_eq!(tab.reloaded().seats(), ["Blue blue", "Red red"]);
}

#[test]
fn a_game_keeps_its_names_whatever_the_settings_say_later() {
    let mut tab = named("Aiko");
    tab.go("#/new?size=2x2&vs=two&players=4");
    tab.draw("b1 a2 c2");
    tab.act(Setting::Name(Colour::Blue, "Ken".into()));
    tab.act(Setting::Name(Colour::Red, "Mei".into()));
    tab.draw("b3 d1 e2 d3 a4 b5 c4 d5 e4");
    for colour in Colour::ALL {
        tab.act(Setting::Name(colour, "Stranger".into()));
    }
    assert_eq!(tab.reloaded().seats(), ["Aiko blue", "Mei red", "Green green", "Purple purple"]);
}

#[test]
fn a_link_of_four_has_its_computers_and_those_who_left() {
    let seats = "first=Aiko,blue,here&second=Ken,red,live&third=,green,easy&fourth=Mei,purple,live";
    let mut tab = Tab::open(&format!("#/game/3x3/b1?resigned=second&out_of_time=fourth&{seats}"));
    assert_eq!(tab.notes().footnote.unwrap(), "Ken resigned. Mei ran out of time.");
    let linked = tab.session().played().clone();
    assert_eq!(*Tab::open(&tab.shared(play::Message::Share)).session().played(), linked);
    tab.settle();
    assert_eq!((tab.session().game().moves().len(), tab.can_draw()), (4, true));
}

#[test]
fn a_review_and_its_link_say_how_the_game_ended() {
    for (ending, words) in [
        ("resigned=first", "Blue resigned. Red wins!"),
        ("out_of_time=second", "Red ran out of time. Blue wins!"),
        ("called_off=1", "The game was called off."),
    ] {
        let mut tab = Tab::open(&format!("#/review/3x3/b1a2?{ending}"));
        assert_eq!(tab.notes().footnote.unwrap(), words);
        assert_eq!(Tab::open(&tab.shared(dotbox_app::study::Message::Share)).notes().footnote.unwrap(), words);
    }
    for ending in ["resigned=third", "resigned=first,second", "resigned=first&abandoned=first"] {
        assert!(Tab::open(&format!("#/game/3x3/b1?{ending}")).notice().contains("cannot be chosen"), "{ending}");
    }
}
