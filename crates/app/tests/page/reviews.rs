//! The review and the analysis board.

use crate::{
    browser::{Tab, WON_GAME},
    coaching::{DECISION, GREEDY_END},
};
use dotbox_app::{
    Route,
    screens::{Studying, analysis, open, review, review::Reviewer},
    services::{jobs::WorkerId, store::Wins},
    study,
};
use dotbox_coach::mirror_images;
use dotbox_engine::{Level, bench::sample_game, ladder::Rung};
use dotbox_party::{Mover, Seats};
use dotbox_rules::{Lines, Player, Size};

fn known_review() -> Tab {
    let mut tab = Tab::open("#/");
    tab.visit(&format!("#/review/{DECISION}{}", GREEDY_END.replace(' ', "")));
    tab.press("Whole game");
    tab
}

pub fn reviewer(tab: &Tab) -> &Reviewer {
    tab.app.screen_as().expect("a review is shown")
}

#[test]
fn a_review_goes_to_the_turning_point_and_shows_the_better_play() {
    let mut tab = known_review();
    assert_eq!(reviewer(&tab).shown(), 16);
    tab.coach(study::Message::Walk(-1));
    tab.press("Turning point");
    assert_eq!(
        tab.note(),
        "Turning point! Blue drew ✕e2 and let the win go. ★g2 leads to a win for Blue, 7–2. \
     It leaves two, so Red must draw again after taking them."
    );
    assert_eq!(tab.marks(), ["g2★", "e2✕"]);
    tab.press("Show best play");
    assert_eq!((tab.position().score().first, tab.position().score().second), (7, 2));
    tab.press("Hide best play");
    assert_eq!(tab.position().free().len(), 9);
    tab.coach(review::Message::Seek(usize::MAX));
    assert!(tab.note().starts_with("Red drew a6, a best line."));
    tab.coach(review::Message::Seek(0));
    tab.coach(study::Message::Walk(-1));
    assert_eq!(tab.note(), "The start of the game. With best play Red wins 6–3.");
}

#[test]
fn trying_again_plays_master_from_before_the_line_and_keeps_the_game_in_progress() {
    let mut tab = Tab::open("#/new?size=5x5&vs=two");
    tab.draw("b1");
    tab.visit(&known_review().address);
    tab.press("Whole game");
    tab.press("Try again from here");
    assert_eq!(*tab.session().seats(), Seats::against(Mover::level(Level::Master), Player::First));
    assert_eq!(tab.session().game().moves().len(), 15);
    assert!(tab.notes().status.unwrap().starts_with("Practice against Master."));
    assert_eq!(tab.unfinished(), ["5x5 b1"], "it is kept only once it is played");
    tab.draw("g2");
    assert_eq!(tab.unfinished().len(), 2);
}

#[test]
fn trying_again_from_the_very_start_is_no_win_either() {
    let mut tab = Tab::open("#/review/2x2/b1d1");
    tab.coach(review::Message::Seek(1));
    tab.act(review::Message::TryAgain);
    tab.script(&WON_GAME[..4]);
    tab = tab.reloaded();
    tab.script(&WON_GAME[4..]);
    assert_eq!((tab.notes().result.unwrap().as_str(), tab.wins("master")), ("You win!", Wins::default()));
}

#[test]
fn a_reload_and_back_return_to_the_same_line() {
    let mut tab = known_review();
    tab.coach(review::Message::Seek(9));
    tab.act(Route::MENU);
    tab.back();
    for mut tab in [tab.reloaded(), tab] {
        tab.settle();
        assert_eq!(reviewer(&tab).shown(), 9);
    }
}

#[test]
fn winning_the_same_game_again_from_its_review_adds_no_win_and_no_game() {
    let mut tab = Tab::open("#/");
    tab.beat("easy");
    tab.visit(&format!("#/review/2x2/{}", WON_GAME.concat()));
    tab.coach(review::Message::Seek(WON_GAME.len()));
    tab.coach(review::Message::TryAgain);
    tab.draw("d5");
    assert!(tab.session().game().position().is_over());
    assert_eq!(tab.wins("master"), Wins::default());
    assert_eq!(tab.app.store().finished().len(), 1);
}

#[test]
fn a_review_can_be_stopped_and_continued_and_ends_with_its_screen() {
    let mut tab = Tab::open(&known_review().address);
    tab.coach(review::Message::ToggleThinking);
    assert_eq!((reviewer(&tab).review().unjudged(), reviewer(&tab).is_thinking()), (24, false));
    tab.coach(review::Message::ToggleThinking);
    assert_eq!(reviewer(&tab).review().unjudged(), 0);

    tab.go("#/review/7x7/b1");
    tab.go("#/");
    tab.send(dotbox_app::Event::WorkerFailed(WorkerId::FIRST));
    tab.pause();
    assert!(tab.posted.is_none());
}

#[test]
fn without_the_network_a_review_of_what_cannot_be_proven_says_so() {
    let mut tab = Tab::open("#/review/7x7/b1");
    tab.network = b"";
    tab.settle();
    assert_eq!(tab.note(), "Too early to tell.");
    tab.coach(review::Message::Seek(1));
    assert_eq!((tab.note(), tab.marks()), ("Blue drew b1. Too early to tell.".into(), vec![]));
    tab.visit("#/review/2x2");
    assert!(tab.note().starts_with("The start of the game."));
}

#[test]
fn where_nothing_is_proven_the_graph_and_the_turning_point_are_guessed() {
    let mut tab = Tab::open(&known_review().address);
    tab.act(review::Message::ShowWhole);
    tab.settle_without_proofs();
    assert_eq!(
        tab.note(),
        "Probably the turning point. Blue drew e2. The game may have slipped here: ☆g2 looks better. \
             This is a guess, not proven."
    );
    assert_eq!((reviewer(&tab).shown(), reviewer(&tab).is_thinking()), (16, false));
    let layer = |name| reviewer(&tab).graph().into_iter().find(|layer| layer.0 == name).unwrap().1;
    assert!(layer("guesses").starts_with("M0 ") && layer("unknown").is_empty() && layer("slips").is_empty());
    tab.press("Try again from here");
    assert_eq!(tab.session().game().moves().len(), 15);
}

#[test]
fn a_review_never_says_you_of_the_computers_side() {
    let mut tab = Tab::open("#/new?size=3x3&vs=hard");
    tab.play_out();
    tab.press("Review");
    for (played, count) in reviewer(&tab).review().game().moves().to_vec().into_iter().zip(1..) {
        tab.coach(review::Message::Seek(count));
        let (note, name) =
            (tab.note().replace("Turning point! ", ""), tab.app.board().unwrap().seats[played.player].name.clone());
        assert!(
            note.starts_with(&format!("{name} drew")) && !note.contains("other side") && !note.contains("opponent"),
            "{note}"
        );
        assert!(!note.contains('–') || note.contains("win"), "{note}");
    }
}

#[test]
fn a_pasted_record_can_be_reviewed_before_it_is_finished() {
    let mut tab = Tab::open("#/open");
    tab.act(open::Message::ReadText { text: "２×２ B1, A2".into(), to_review: true });
    tab.settle();
    assert_eq!((tab.address.as_str(), reviewer(&tab).review().unjudged()), ("#/review/2x2/b1a2", 0));
}

#[test]
fn a_draw_counts_as_a_result() {
    let mut tab = Tab::open("#/review/4x2/b1d1f1h1b3d3f3h3b5d5f5h5a2c2e2g2i2a4c4e4g4i4");
    tab.coach(review::Message::ShowWhole);
    assert!(tab.note().starts_with("Turning point! Red drew ✕g2 and let the win go."), "{}", tab.note());
    tab.visit("#/review/2x1/b1a2b3d1d3e2c2");
    tab.coach(review::Message::Seek(1));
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
    [-1, -1, 1, 1, 1].into_iter().for_each(|lines| tab.coach(study::Message::Walk(lines)));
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
fn a_malformed_address_names_its_cause() {
    for (address, cause) in [("#/review/3x3/b1b1", "b1"), ("#/analysis/11x11", "11x11"), ("#/puzzles/x", "puzzles/x")] {
        assert!(Tab::open(address).notice().contains(cause), "{address}");
    }
}

#[test]
fn a_plain_review_has_no_tools_for_editing_and_no_button_that_cannot_be_used() {
    let mut tab = known_review();
    let tools = |tab: &Tab| Vec::from_iter(reviewer(tab).list_tools(tab.app.services()).into_iter().map(|it| it.label));
    assert_eq!(tools(&tab), ["Save", "Analyse"]);
    for count in [0, 16, 24] {
        tab.coach(review::Message::Seek(count));
        assert_eq!(tab.unusable(), [""; 0], "{count}");
    }
    tab.coach(review::Message::Seek(16));
    tab.attempt("g2");
    assert_eq!(tools(&tab), ["Note", "Promote", "Delete", "Undo", "Save", "Analyse"]);
}

#[test]
fn an_early_position_shows_its_best_few_lines_with_no_mirror_image_and_no_percentage() {
    let mut tab = Tab::open("#/analysis/5x5");
    tab.settle();
    let (position, marks) = (tab.position(), tab.app.board().unwrap().marks);
    let images = marks.iter().fold(Lines::EMPTY, |all, mark| all | mirror_images(&position, mark.line));
    let apart: usize = marks.iter().map(|mark| mirror_images(&position, mark.line).len()).sum();
    assert_eq!((marks.len(), images.len()), (3, apart));
    assert!(marks.iter().all(|mark| mark.label == "☆") && tab.notes().actions.iter().all(|it| !it.label.contains('%')));
    assert!(tab.notes().note.unwrap().aside.contains("No chances can be given"));
}

#[test]
fn the_largest_board_is_analysed_once_it_can_be_and_until_then_says_so() {
    let lines = Vec::from_iter(sample_game(Size::LARGEST, 0, 1).lines().map(|line| line.to_string()));
    let mut tab = Tab::open("#/analysis/10x10/b1");
    tab.coach(study::Message::ToggleStructure);
    assert_eq!((tab.note().as_str(), tab.marks().len(), tab.notes().actions.len()), ("Too early to tell.", 219, 0));
    tab.visit(&format!("#/analysis/10x10/{}", lines[..150].concat()));
    assert!(tab.note().starts_with("With best play") && tab.marks().len() == 70, "{}", tab.note());
}

#[test]
fn any_rival_can_be_played_from_a_position_on_the_analysis_board_and_it_is_never_counted() {
    let mut tab = Tab::open(&format!("#/analysis/{DECISION}"));
    for (is_set_up, rival) in [(false, Rung::FIRST), (true, Rung::LAST)] {
        if is_set_up {
            tab.go("#/analysis/3x3");
            tab.act(analysis::Message::ToggleSetUp);
            assert_eq!(tab.unusable(), [""; 0]);
            tab.draw("b1 a2 d3");
            tab.act(analysis::Message::ToggleSetUp);
        }
        let position = tab.position();
        tab.press("Play from here");
        tab.act(analysis::Message::PlayAgainst(rival));
        let session = tab.session();
        assert_eq!((tab.position().free(), tab.position().score()), (position.free(), position.score()));
        assert!(tab.can_draw() && session.is_practice && session.seats().opponent() == Mover::Computer(rival));
    }
    tab.visit(&format!("#/analysis/2x2/{}", WON_GAME.concat()));
    assert!(tab.app.screen().tools(tab.app.services()).iter().all(|tool| tool.label != "Play from here"));
}

#[test]
fn a_note_on_the_start_is_in_the_move_list() {
    let mut tab = Tab::open("#/analysis/3x3");
    tab.act(study::Edit::Ask(study::Question::Note));
    tab.act(study::Edit::Answer(Some("Red wins".into())));
    tab.attempt("b1");
    assert_eq!(tab.app.screen_as::<analysis::Analysis>().unwrap().listing(tab.app.services()).note, "Red wins");
}
