//! Three and four players at one screen, handicaps and quick starts.

use crate::browser::Tab;
use dotbox_app::{
    Action, BoardInput, Route,
    screens::{history, history::History, open, planner, planner::Planner, play},
    services::{Shared, aids::Aid, store::Wins},
};
use dotbox_party::Ordinal;

fn score(tab: &Tab) -> String {
    tab.app.board().unwrap().score_label()
}

fn turn(tab: &Tab) -> Option<Ordinal> {
    tab.app.board().unwrap().sheet().turn()
}

#[test]
fn four_take_turns_through_an_undo_and_a_reload_and_ties_share_a_place() {
    let mut tab = Tab::open("#/new?size=2x2&vs=two&players=4");
    tab.draw("b1 a2 c2 b3 d1");
    tab.act(BoardInput::Undo);
    tab = tab.reloaded();
    assert_eq!((turn(&tab), score(&tab)), (Some(Ordinal::Fourth), "0–0–0–1".into()));
    assert_eq!(tab.seats(), ["Blue blue", "Red red", "Green green", "Purple purple"]);
    tab.draw("d1 e2 d3 a4 b5 c4 d5 e4");
    assert_eq!(score(&tab), "1–1–0–2");
    assert_eq!(tab.notes().status.unwrap(), "1st Purple, 2nd Blue, 2nd Red, 4th Green");
    assert!(tab.spoken.last().unwrap().contains("Blue 1, Red 1, Green 0, Purple 2. Purple wins!"));
    tab.act(play::Message::Rematch);
    assert_eq!(tab.seats()[0], "Red red");
}

#[test]
fn the_computer_takes_any_seat_among_three_and_is_no_rival() {
    let mut tab = Tab::open("#/new?size=3x3&players=3&blue=easy&green=hard");
    tab.settle();
    assert_eq!(turn(&tab), Some(Ordinal::Second));
    let before = tab.game();
    tab.act(BoardInput::Draw(tab.session().game().position().free().first().unwrap()));
    tab.settle();
    tab.act(BoardInput::Undo);
    assert_eq!(tab.game(), before);
    tab.play_out();
    assert_eq!((tab.app.store().rated_games().len(), tab.app.store().finished().len()), (0, 1));
}

#[test]
fn a_game_of_three_keeps_its_players_in_a_link_a_record_and_the_history() {
    let mut tab = Tab::open("#/new?size=2x2&vs=two&players=3&quick=border");
    tab.draw("b3 d3 c2");
    let (link, wanted) = (tab.shared(play::Message::Share), (turn(&tab), score(&tab), tab.session().played().given()));
    assert_eq!(wanted, (Some(Ordinal::Third), "0–0–2".into(), 8));
    let Some(Shared::Game { text, .. }) = tab.app.services().sharing.clone().map(|it| it.what) else { panic!() };
    for text in [text, format!("https://example.org/{link}")] {
        let mut reader = Tab::open("#/open");
        reader.act(open::Message::ReadText { text, to_review: false });
        assert_eq!(reader.notice(), "");
        assert_eq!((turn(&reader), score(&reader), reader.session().played().given()), wanted);
    }
    tab.draw("c4");
    tab.go("#/history");
    let card = tab.app.screen_as::<History>().unwrap().cards(tab.app.services()).shown.remove(0);
    assert_eq!(
        (card.label.as_str(), card.detail.as_str()),
        ("Green wins! 0–0–4", "3 players · 2×2 · handicap or quick start")
    );
    tab.act(history::Message::Export);
    assert!(tab.download.is_some());
}

#[test]
fn the_coach_says_that_it_is_for_two() {
    let mut tab = Tab::open("#/new?vs=two&players=3");
    tab.act(play::Message::Aid(Aid::Hint));
    assert!(!tab.tools().contains(&"Hint".into()) && tab.posted.is_none());
    for screen in ["review", "analysis"] {
        let tab = Tab::open(&tab.shared(play::Message::Share).replace("game", screen));
        assert!(tab.notice().contains("two players") && tab.seats().len() == 3);
    }
}

#[test]
fn a_handicap_counts_for_the_result_stays_with_its_player_and_wins_apart() {
    let mut tab = Tab::open("#/new?size=2x2&vs=hard&handicap=1&quick=border");
    assert_eq!((score(&tab), tab.session().undo_point()), ("1–0".into(), None));
    assert!(tab.app.board().unwrap().moves.is_empty());
    let given = tab.session().played().given();
    // The computer's lines are the test's: it leaves the person every box.
    while let Some(any) = tab.session().game().position().free().first() {
        let position = *tab.session().game().position();
        let is_persons = tab.can_draw();
        let closing = position.captures().first().filter(|_| is_persons);
        let line = closing.or((position.free() - position.captures()).first()).unwrap_or(any);
        tab.script(&[&line.to_string()]);
    }
    assert_eq!(tab.notes().result.unwrap(), "You win!");
    assert_eq!((tab.wins("hard"), tab.reloaded().app.store().wins_with_set_up()), (Wins::default(), 1));
    let review = tab.notes().actions.pop().unwrap().action;
    assert!(matches!(review, Some(Action::Go(Route::Review { played, .. })) if played.given() == given));
    tab.act(play::Message::Rematch);
    assert_eq!((score(&tab), tab.can_draw()), ("1–0".into(), false));
}

#[test]
fn terms_that_make_no_sense_name_their_cause() {
    for (address, cause) in [
        ("#/new?players=5", "players=5"),
        ("#/new?players=3&vs=hard", "“vs”"),
        ("#/new?players=3&handicap=1", "“handicap”"),
        ("#/new?size=3x3&handicap=4", "“handicap”"),
        ("#/new?handicap=8", "“handicap”"),
        ("#/live/new?handicap=8", "“handicap”"),
        ("#/new?players=3&purple=easy", "“purple”"),
        ("#/new?players=3&blue=easy&red=easy&green=easy", "“blue”"),
        ("#/new?players=3&red=master", "red=master"),
        ("#/new?quick=fast", "quick=fast"),
        ("#/new?clock=5", "“clock”"),
        ("#/live/new?clock=0", "clock=0"),
        ("#/live/new?players=3&blue=easy", "“blue”"),
        ("#/live/ABC", "“ABC”"),
        ("#/game/3x3/b1?given=2", "given=2"),
        ("#/game/3x3/b1?first=,blue,here&second=,red,here&fourth=,purple,here", "who plays"),
    ] {
        let tab = Tab::open(address);
        assert!(tab.notice().contains(cause) && tab.app.board().is_none(), "{address}: {}", tab.notice());
    }
}

#[test]
fn every_option_of_the_planner_leads_to_an_address_that_opens() {
    for start in
        ["#/more", "#/more?players=4&blue=easy&red=hard&green=easy", "#/live?size=7x7&handicap=8", "#/live?players=3"]
    {
        let choices = |tab: &Tab| {
            let (planner, services) = (tab.app.screen_as::<Planner>().unwrap(), tab.app.services());
            [vec![planner.place(services)], planner.rare_choices(services)].concat()
        };
        let rows = choices(&Tab::open(start));
        assert!(rows.iter().all(|row| row.options.iter().filter(|option| option.1).count() == 1), "{start}");
        for plan in rows.iter().flat_map(|row| &row.options).filter_map(|option| option.2) {
            let mut tab = Tab::open(start);
            tab.act(planner::Message::Choose(plan));
            assert!(choices(&tab.reloaded()) == choices(&tab), "{}", tab.address);
            tab.act(planner::Message::Start);
            assert_eq!(tab.reloaded().notice(), "", "{}", tab.address);
        }
    }
}

#[test]
fn a_review_counts_from_after_the_set_up_and_its_text_and_pgn_carry_it() {
    let mut tab = Tab::open("#/review/3x3/b1d1f1a2?given=2");
    let place = tab.app.screen_as::<dotbox_app::screens::review::Reviewer>().unwrap().place(tab.app.texts());
    assert_eq!((place.as_str(), tab.moves().as_str()), ("Line 2 of 2", "2.f1 a2"));
    tab.act(dotbox_app::study::Message::Share);
    let Some(Shared::Game { text, pgn, .. }) = tab.app.services().sharing.clone().map(|it| it.what) else { panic!() };
    for text in [text, pgn] {
        let mut reader = Tab::open("#/open");
        reader.act(open::Message::ReadText { text, to_review: true });
        assert!(reader.address.contains("given=2"), "{}", reader.address);
    }
}

#[test]
fn chains_that_were_switched_on_stay_out_of_a_game_of_three() {
    let mut tab = Tab::open("#/new?vs=two");
    tab.coach(play::Message::Aid(Aid::ToggleStructure));
    assert!(tab.notes().legend.is_some());
    tab.go("#/new?vs=two&players=3");
    assert!(tab.notes().legend.is_none() && tab.app.board().unwrap().marks.is_empty());
}
