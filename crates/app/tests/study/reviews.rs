//! The review and the analysis board.

use crate::{
    DECISION, GREEDY_END,
    browser::{Tab, WON_GAME},
};
use dotbox_app::{
    Opponent,
    stored::Tally,
    study::{Event, Replay, Screen},
};
use dotbox_engine::Level;
use dotbox_rules::{Player, Size};

fn known_review() -> Tab {
    let mut tab = Tab::open("#/");
    tab.visit(&format!("#/review/{DECISION}{}", GREEDY_END.replace(' ', "")));
    tab
}

fn replay(tab: &Tab) -> &Replay {
    let Screen::Review(replay) = &tab.app.study.screen else { panic!("no review is shown") };
    replay
}

#[test]
fn a_review_goes_to_the_turning_point_and_shows_the_better_play() {
    let mut tab = known_review();
    assert_eq!(replay(&tab).shown, 16);
    assert!(
        tab.note().starts_with("Turning point! Blue drew ✕e2 and let the win go. ★g2 makes it 7–2. Leave these two!")
    );
    assert_eq!(tab.marks(), ["g2★", "e2✕"]);
    tab.press("review-show");
    assert_eq!((tab.position().score().first, tab.position().score().second), (7, 2));
    tab.press("review-back");
    assert_eq!(tab.position().free().len(), 9);
    tab.coach(Event::Seek(usize::MAX));
    assert!(tab.note().starts_with("Red drew a6, a best line."));
    tab.coach(Event::Seek(0));
    tab.coach(Event::Step(-1));
    assert_eq!(tab.note(), "The start of the game. With best play Red wins 6–3.");
}

#[test]
fn trying_again_plays_master_from_before_the_line_and_keeps_the_game_in_progress() {
    let mut tab = Tab::open("#/new?size=5x5&vs=two");
    tab.draw("b1");
    tab.visit(&known_review().address);
    tab.press("review-retry");
    let table = tab.table();
    assert_eq!(
        (table.opponent, table.blue, table.game.moves().len()),
        (Opponent::Computer(Level::Master), Player::First, 15)
    );
    assert!(table.helped && tab.app.saved().in_progress().any(|session| session.game.to_string() == "5x5 b1"));
}

#[test]
fn winning_the_same_game_again_from_its_review_adds_no_win_and_no_game() {
    let mut tab = Tab::open("#/");
    tab.beat("easy");
    tab.visit(&format!("#/review/2x2/{}", WON_GAME.concat()));
    tab.coach(Event::Seek(WON_GAME.len()));
    tab.coach(Event::TryAgain);
    tab.draw("d5");
    assert!(tab.table().game.position().is_over());
    assert_eq!(tab.app.saved().tally(tab.table().opponent), Tally::default());
    assert_eq!(tab.app.saved().study.finished().len(), 1);
}

#[test]
fn a_review_can_be_stopped_and_continued_and_ends_with_its_screen() {
    let mut tab = Tab::open(&known_review().address);
    tab.coach(Event::ToggleThinking);
    assert_eq!((replay(&tab).review.unjudged(), replay(&tab).is_thinking), (24, false));
    tab.coach(Event::ToggleThinking);
    assert_eq!(replay(&tab).review.unjudged(), 0);

    tab.go("#/review/7x7/b1");
    tab.go("#/");
    tab.send(dotbox_app::Event::WorkerFailed);
    tab.pause();
    assert!(tab.posted.is_none());
}

#[test]
fn a_review_of_what_cannot_be_proven_says_so() {
    let mut tab = Tab::open("#/review/7x7/b1");
    tab.settle();
    assert_eq!(tab.note(), "Too early to tell.");
    tab.coach(Event::Seek(1));
    assert_eq!((tab.note(), tab.marks()), ("Blue drew b1. Too early to tell.".into(), vec![]));
    tab.visit("#/review/2x2");
    assert!(tab.note().starts_with("The start of the game."));
}

#[test]
fn where_nothing_is_proven_the_turning_point_is_only_estimated() {
    let mut tab = Tab::open(&known_review().address);
    tab.settle_without_proofs();
    assert_eq!(
        tab.note(),
        "Blue drew e2. This is an estimate, not proven. The win may have slipped here. ☆g2 looks better."
    );
    assert_eq!((replay(&tab).shown, replay(&tab).is_thinking), (16, false));
    tab.press("review-retry");
    assert_eq!(tab.table().game.moves().len(), 15);
}

#[test]
fn a_pasted_record_can_be_reviewed_before_it_is_finished() {
    let mut tab = Tab::open("#/open");
    tab.send(dotbox_app::Event::ReviewRecord { text: "２×２ B1, A2".into(), size: None });
    tab.settle();
    assert_eq!((tab.address.as_str(), replay(&tab).review.unjudged()), ("#/review/2x2/b1a2", 0));
}

#[test]
fn a_draw_counts_as_a_result() {
    let mut tab = Tab::open("#/review/4x2/b1d1f1h1b3d3f3h3b5d5f5h5a2c2e2g2i2a4c4e4g4i4");
    tab.settle();
    assert!(tab.note().starts_with("Turning point! Red drew ✕g2 and let the win go."), "{}", tab.note());
    tab.visit("#/review/2x1/b1a2b3d1d3e2c2");
    tab.coach(Event::Seek(1));
    assert!(tab.note().starts_with("Blue drew ✕b1 and let the draw go."), "{}", tab.note());
}

#[test]
fn the_analysis_board_values_every_line_and_keeps_its_place_in_the_address() {
    let mut tab = Tab::open(&format!("#/analysis/{DECISION}"));
    tab.settle();
    assert_eq!(tab.marks().len(), 9);
    assert!(["g2+4", "e2−4"].iter().all(|mark| tab.marks().contains(&mark.to_string())));
    assert!(tab.note().starts_with("With best play Blue wins 7–2."));
    tab.attempt("e2");
    assert_eq!(tab.address, format!("#/analysis/{DECISION}e2"));
    assert!(tab.note().starts_with("With best play Red wins 6–3."));
    let after = tab.position();
    [-1, -1, 1, 1, 1].into_iter().for_each(|lines| tab.coach(Event::Step(lines)));
    assert_eq!(tab.position(), after);
    assert_eq!(tab.reloaded().position(), after);
}

#[test]
fn values_of_an_earlier_position_never_land() {
    let mut tab = Tab::open(&format!("#/analysis/{DECISION}"));
    tab.attempt("e2");
    assert!(tab.marks().contains(&"g2−5".to_owned()) && tab.marks().len() == 8);
}

#[test]
fn a_position_is_set_up_by_adding_and_rubbing_out_lines() {
    let mut tab = Tab::open("#/analysis");
    tab.coach(Event::ToggleSetUp);
    tab.coach(Event::Resize(Size::new(2, 2).unwrap()));
    tab.attempt("b1 a2 c2 a2 o14");
    assert_eq!((tab.address.as_str(), tab.marks().len()), ("#/analysis/2x2/b1c2", 0));
    tab.coach(Event::ToggleSetUp);
    assert_eq!(tab.marks().len(), 10);
}

#[test]
fn a_malformed_address_names_its_cause() {
    for (address, cause) in [("#/review/3x3/b1b1", "b1"), ("#/analysis/9x9", "9x9"), ("#/puzzles/x", "puzzles/x")] {
        assert!(Tab::open(address).notice().contains(cause), "{address}");
    }
}
