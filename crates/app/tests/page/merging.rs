//! Exports and imports, and the merge under them.

use crate::browser::{Tab, WON_GAME};
use dotbox_app::{
    Action, BoardInput, Event, Opponent, Setting,
    screens::{play, settings},
    services::{
        aids::Aid,
        store::{Entry, GameCopy, Win},
    },
};
use dotbox_party::{Colour, Exit, Journal, Ordinal, Seats, live::Code};
use dotbox_rules::{Game, Player, Size};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::json;

/// Short journals from few choices, so that many go on from, or part from, one another.
fn journal() -> impl Strategy<Value = Journal> {
    prop::collection::vec(0..3_usize, 0..5).prop_map(|choices| {
        let mut journal = Journal::from(Game::new(Size::SMALL));
        for choice in choices {
            match journal.game().position().free().iter().take(2).nth(choice) {
                Some(line) => _ = journal.play(line),
                None => journal.rewind(1),
            }
        }
        journal
    })
}

fn entry() -> impl Strategy<Value = Entry> {
    let copy = (journal(), 0..4_u64, 0..4_u64, 0..3_u32, any::<Option<bool>>()).prop_map(
        |(journal, order, time, removals, found)| GameCopy {
            removals,
            searched: found.is_some(),
            missed_win: found.map(usize::from),
            ..GameCopy::new(journal, order, time)
        },
    );
    let opponent = || prop::sample::select(Opponent::levels().collect::<Vec<_>>());
    let win = prop::option::of((opponent(), any::<bool>()).prop_map(|(against, helped)| Win {
        against,
        helped,
        size: helped.then_some(dotbox_rules::Size::SMALL),
        set_up: against.0 < dotbox_party::Mover::level(dotbox_engine::Level::Hard),
    }));
    (prop::collection::vec(copy, 0..4), opponent(), win, [0..3_usize, 0..3, 0..3, 0..3], any::<[bool; 2]>()).prop_map(
        |(copies, Opponent(mover), win, [reseated, fixed, floor, extra], [helped, practice])| {
            let (seats, reseated) = (Some(Seats::against(mover, Player::First)), reseated as u32);
            let extra = serde_json::from_str(["{}", r#"{"a":1}"#, r#"{"a":[2],"b":0}"#][extra]).unwrap();
            let room = json!({ "event": reseated, "code": Code::new(fixed as u64), "retired": u8::from(helped) });
            let room = serde_json::from_value(room).ok().filter(|_| floor > 0);
            let exits = practice.then_some((Ordinal::ALL[floor], Exit::ALL[fixed])).into_iter().collect();
            let (given, called_off, drawn) = (fixed / 2, floor == 1, fixed == 1);
            let entry = Entry {
                id: 1,
                seats,
                reseated,
                helped,
                fixed,
                practice,
                given,
                room,
                exits,
                called_off,
                drawn,
                win,
                floor,
                copies,
                extra,
            };
            Entry::read(&entry.write()).unwrap()
        },
    )
}

fn merged(one: &Entry, other: &Entry) -> Entry {
    let mut merged = one.clone();
    merged.merge(other.clone());
    merged
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(2), ..ProptestConfig::default() })]

    #[test]
    fn the_merge_is_commutative_associative_idempotent_and_only_adds(a in entry(), b in entry(), c in entry()) {
        let both = merged(&a, &b);
        prop_assert_eq!(&both, &merged(&b, &a));
        prop_assert_eq!(merged(&both, &c), merged(&a, &merged(&b, &c)));
        prop_assert_eq!(&merged(&both, &a), &both);
        prop_assert_eq!(&merged(&a, &a), &a);
        for copy in a.copies.iter().filter(|copy| copy.journal.revision() >= b.floor) {
            prop_assert!(both.position_of(&copy.journal).is_some());
        }
    }
}

fn two_lines() -> Tab {
    let mut tab = Tab::open("#/new?size=3x3&vs=two");
    tab.draw("b1 a2");
    tab
}

#[test]
fn two_files_of_thirty_games_give_sixty() {
    let file = |first: usize| {
        let game = |id| {
            format!(
                r#"{{"id":{id},"game":"3x3 d3","opponent":"two","blue":"first","helped":false,"settled":0,"friend_name":"","touched":{id}}}"#
            )
        };
        let games: Vec<String> = (first..first + 30).map(game).collect();
        format!(r#"{{"version":1,"settings":{{}},"wins":[],"discarded":[],"games":[{}]}}"#, games.join(","))
    };
    let mut tab = Tab::open("");
    tab.import(&file(500));
    tab.import(&file(1));
    assert_eq!((tab.notice(), tab.reloaded().unfinished().len()), ("The file was imported.", 60));
}

#[test]
fn a_removed_game_comes_back_with_the_file_that_has_it_and_not_with_an_older_one() {
    let mut tab = two_lines();
    let old = tab.export();
    tab.draw("c2");
    let new = tab.export();
    tab.act(Action::Remove(tab.stored_at()));
    let without = tab.export();
    tab.import(&old);
    assert_eq!(tab.unfinished().len(), 0);
    for file in [new, old, without] {
        tab.import(&file);
        assert_eq!(tab.reloaded().unfinished(), ["3x3 b1 a2 c2"]);
    }
}

#[test]
fn looking_at_a_game_makes_no_copy_newer_and_copies_that_part_ways_are_both_kept() {
    let mut first = Tab::open("#/new?size=2x2&vs=two");
    first.draw("b1 a2");
    let mut second = Tab::with(&first.disk.cloned(), &first.address);
    second.draw("d1 e2");
    first.coach(play::Message::Aid(Aid::Hint));
    assert!(first.session().helped);
    second.import(&first.export());
    assert_eq!(second.unfinished(), ["2x2 b1 a2 d1 e2"]);

    first.draw("b5");
    second.import(&first.export());
    let addresses: Vec<_> =
        second.app.store().in_progress().iter().map(|it| dotbox_app::Route::Play(it.at).to_string()).collect();
    let mut games: Vec<String> = addresses.iter().map(|address| Tab::with(&second.disk, address).game()).collect();
    games.sort();
    assert_eq!(games, ["2x2 b1 a2 b5", "2x2 b1 a2 d1 e2"]);
}

#[test]
fn an_undo_is_newer_than_the_lines_that_it_took_back() {
    let mut tab = two_lines();
    let old = tab.export();
    tab.act(BoardInput::Undo);
    tab.import(&old);
    assert_eq!(tab.unfinished(), ["3x3 b1"]);
}

#[test]
fn a_finished_game_stays_finished_even_once_it_is_shelved() {
    let mut tab = Tab::open("#/new?size=2x2&vs=two");
    tab.draw(&WON_GAME[..5].join(" "));
    let halfway = tab.export();
    tab.draw(&WON_GAME[5..].join(" "));
    for later_games in [10, 30] {
        for _ in 0..later_games {
            tab.go("#/new");
            tab.go("#/game/1x1/b1a2c2");
            tab.draw("b3");
        }
        tab.settle();
        tab.import(&halfway);
        assert_eq!(tab.unfinished().len(), 0);
    }
}

#[test]
fn an_export_imports_elsewhere_and_adds_to_what_is_there() {
    let mut here = Tab::open("");
    here.beat("hard");
    here.act(Setting::Name(Colour::Blue, "Aiko".into()));
    let file = here.export();

    let mut there = Tab::open("");
    there.beat("hard");
    let before = there.disk.items.borrow().clone();
    there.import(&file[..file.len() / 2]);
    assert!(there.notice().contains("Nothing was changed") && *there.disk.items.borrow() == before);
    there.import(&file);
    there.import(&format!("\u{feff}{file}"));
    let there = there.reloaded();
    assert_eq!((there.wins("hard").alone, there.app.services().settings().name(Colour::Blue)), (2, "Aiko"));
}

#[test]
fn an_import_is_not_called_done_unless_it_is_whole_and_stored() {
    let file = two_lines().export();
    let mut tab = Tab::open("");
    tab.import(&file.replace("\"version\":2", "\"version\":3"));
    assert!(tab.notice().contains("newer version"));
    tab.import(&file.replace("3x3 b1", "rubbish"));
    assert!(tab.notice().contains("1 entry could not be read"));
    tab.disk.is_full.set(true);
    for _ in 0..2 {
        tab.import(&file);
        assert!(tab.notice().contains("not saving"));
    }
}

#[test]
fn the_game_on_the_home_screen_offers_to_take_safaris_data_by_the_clipboard() {
    let mut safari = Tab::open("");
    safari.beat("easy");
    safari.go("#/settings");
    safari.act(settings::Message::CopyData);
    let copied = safari.app.screen_as::<settings::Settings>().unwrap().to_copy.clone();

    let mut installed = Tab::open("");
    installed.send(Event::OnHomeScreen);
    installed.take_offer();
    for text in [None, Some("a shopping list".into())] {
        installed.act(settings::Message::PasteData(text));
        assert!(installed.notice().contains("First open the game in Safari"));
    }
    installed.act(settings::Message::PasteData(copied));
    installed = installed.reloaded();
    installed.send(Event::OnHomeScreen);
    assert_eq!((installed.wins("easy").alone, installed.notice()), (1, ""));
}
