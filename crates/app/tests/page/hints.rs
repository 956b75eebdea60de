//! The hint and the structure switch, during a game.

use crate::{browser::Tab, coaching::DECISION};
use dotbox_app::{Setting, screens::play, services::aids::Aid};
use dotbox_engine::bench::sample_game;
use dotbox_rules::Size;

#[test]
fn a_hint_gives_the_line_the_reason_and_the_outcome_and_counts_as_help() {
    let mut tab = Tab::open(&format!("#/game/{DECISION}"));
    tab.coach(play::Message::Aid(Aid::Hint));
    assert_eq!(
        tab.note(),
        "Draw ★. Leave these two! Whoever takes them has to draw next. With best play Blue wins 7–2."
    );
    assert_eq!(tab.marks(), ["g2★"]);
    assert!(tab.spoken.last().unwrap().starts_with("Draw g2. Leave"));
    assert!(tab.session().helped);
    tab.draw("g2");
    assert_eq!((tab.note(), tab.marks()), (String::new(), vec![]));
}

#[test]
fn the_first_hint_of_a_large_game_is_a_labelled_guess_and_counts_as_help() {
    let mut tab = Tab::open("#/new?size=7x7&vs=hard");
    tab.coach(play::Message::Aid(Aid::Hint));
    assert!(
        tab.note().starts_with("Any of these will do: ☆.") && tab.note().ends_with("This is a guess, not proven."),
        "{}",
        tab.note()
    );
    assert!(tab.marks().len() == 4 && tab.marks().iter().all(|mark| mark.ends_with('☆')) && tab.session().helped);
}

#[test]
fn a_guess_says_how_sure_it_is_and_never_gives_a_score() {
    let mut tab = Tab::open(&format!("#/game/{DECISION}"));
    tab.act(play::Message::Aid(Aid::Hint));
    tab.settle_without_proofs();
    assert_eq!(tab.note(), "☆ looks good. It almost surely wins. This is a guess, not proven.");
}

#[test]
fn without_the_network_an_early_hint_says_so_and_is_no_help() {
    let mut tab = Tab::open("#/new?size=7x7&vs=hard");
    tab.network = b"<html>";
    tab.coach(play::Message::Aid(Aid::Hint));
    assert!(tab.note().starts_with("Too early to tell."));
    assert!(tab.marks().is_empty() && !tab.session().helped);
}

#[test]
fn a_hint_in_a_lost_position_says_so_and_offers_the_line_that_is_hardest_to_answer() {
    let mut tab = Tab::open(&format!("#/game/{}", DECISION.strip_suffix("a2c2").unwrap()));
    tab.coach(play::Message::Aid(Aid::Hint));
    assert!(
        tab.note()
            .ends_with("This position is lost. With best play Blue wins 7–2. This line is the hardest to answer."),
        "{}",
        tab.note()
    );
}

#[test]
fn a_hint_that_arrives_after_a_line_is_dropped() {
    let mut tab = Tab::open(&format!("#/game/{DECISION}"));
    tab.act(play::Message::Aid(Aid::Hint));
    tab.draw("e2");
    tab.settle();
    assert_eq!((tab.note(), tab.marks(), tab.session().helped), (String::new(), vec![], false));
}

#[test]
fn no_hint_is_given_on_the_computers_turn() {
    let mut tab = Tab::open("#/new?size=2x2&vs=hard&first=computer");
    tab.act(play::Message::Aid(Aid::Hint));
    assert_eq!(tab.note(), "");
}

#[test]
fn the_switch_tints_the_groups_and_marks_the_safe_lines() {
    let mut tab = Tab::open("#/game/3x3/b1d1a2a4b5d5e2e4b7d7f7g6g4");
    tab.coach(play::Message::Aid(Aid::ToggleStructure));
    let tints = tab.app.board().unwrap().tints;
    let groups: Vec<_> = tints.iter().map(|tint| (tint.class, tint.label.as_str(), tint.squares.len())).collect();
    assert!(groups.len() == 2 && groups.contains(&("loop", "(4)", 4)) && groups.contains(&("long", "4", 4)));
    assert_eq!(tab.marks(), ["f1", "g2"]);
    let spoken = "Long chains 1, Loops 1, Junctions 0, Safe lines 2, As a rule, an even number of long chains suits Blue; an odd one, Red.";
    assert_eq!(tab.spoken.last().unwrap(), spoken);
    tab.coach(play::Message::Aid(Aid::ToggleStructure));
    assert!(tab.notes().legend.is_none() && tab.app.board().unwrap().tints.is_empty());
}

#[test]
fn the_switch_hides_neither_the_status_nor_a_hint() {
    let mut tab = Tab::open(&format!("#/game/{DECISION}"));
    tab.coach(play::Message::Aid(Aid::ToggleStructure));
    assert!(tab.notes().status.is_some() && tab.notes().legend.is_some());
    [play::Message::Aid(Aid::Hint), play::Message::Aid(Aid::ToggleStructure), play::Message::Aid(Aid::ToggleStructure)]
        .into_iter()
        .for_each(|action| tab.coach(action));
    assert!(tab.note().starts_with("Draw ★.") && tab.notes().legend.is_some());
}

#[test]
fn a_hint_names_its_line_only_while_the_board_shows_coordinates() {
    let mut tab = Tab::open(&format!("#/game/{DECISION}"));
    tab.coach(play::Message::Aid(Aid::Hint));
    for (is_on, start) in [(true, "Draw ★g2. "), (false, "Draw ★. ")] {
        tab.act(Setting::TypedMoves(is_on));
        assert_eq!(tab.app.screen().shows_coordinates(tab.app.services()), is_on);
        assert!(tab.note().starts_with(start), "{}", tab.note());
    }
}

#[test]
fn on_the_largest_board_a_hint_says_that_it_is_early_and_later_proves_its_line() {
    let lines = Vec::from_iter(sample_game(Size::LARGEST, 0, 1).lines().map(|line| line.to_string()));
    for (count, start) in [(0, "Too early to tell. A safe line"), (70, "Too early to tell."), (150, "Draw ★.")] {
        let mut tab = Tab::open(&format!("#/game/10x10/{}", lines[..count].concat()));
        tab.coach(play::Message::Aid(Aid::Hint));
        assert!(tab.note().starts_with(start), "{count}: {}", tab.note());
        assert_eq!(tab.session().helped, count == 150);
    }
}
