use crate::browser::{Tab, WON_GAME};
use dotbox_app::{
    BoardInput, Event, Opponent, Route, Setting,
    route::Plan,
    screens::play,
    services::{aids::Aid, jobs::WorkerId, store::Wins},
    sound::Sound,
};
use dotbox_rules::{Outcome, Player, Size};
use std::collections::BTreeSet;

/// The person has opened a 3-chain, and the computer has taken its first box.
const HALFWAY: [&str; 8] = ["b7", "d7", "f7", "b5", "d5", "f5", "a6", "c6"];

#[test]
fn one_line_closes_two_boxes_and_gives_one_extra_line() {
    let mut tab = Tab::open("#/game/3x3/b7d7b5d5a6e6");
    tab.draw("c6");
    let position = *tab.session().game().position();
    assert_eq!((position.score().first, position.turn()), (2, Player::First));
    tab.draw("b1");
    assert_eq!(tab.session().game().position().turn(), Player::Second);
}

#[test]
fn every_first_line_passes_the_turn() {
    for line in Size::SMALL.lines() {
        let mut tab = Tab::open("#/new?size=3x3&vs=two");
        tab.act(BoardInput::Draw(line));
        assert_eq!(tab.session().game().position().turn(), Player::Second, "{line}");
    }
}

#[test]
fn a_chain_is_never_taken_for_the_person() {
    let mut tab = Tab::open("#/new?size=3x3&vs=hard");
    tab.script(&["b7", "d7", "f7", "b5", "d5", "f5", "b1", "a6", "c6"]);
    tab.settle();
    assert_eq!(tab.session().game().moves().len(), 9);
    assert!(tab.can_draw());
}

#[test]
fn every_level_finishes_a_game_on_any_size() {
    for opponent in Opponent::levels() {
        for size in ["2x2", "3x3", "2x7", "5x4"] {
            let mut tab = Tab::open(&format!("#/new?size={size}&vs={}&first=computer", opponent));
            tab.play_out();
            assert!(tab.session().game().position().is_over());
        }
    }
}

#[test]
fn the_computers_lines_land_one_at_a_time_and_stay_marked() {
    let mut tab = Tab::open("#/new?size=3x3&vs=easy");
    tab.script(&HALFWAY);
    tab.reply("e6");
    assert_eq!(tab.session().game().moves().len(), 8, "the pause is not over");
    tab.pause();
    tab.script(&["b1"]);
    assert_eq!(tab.app.board().unwrap().recent.to_string(), "b1 c6 e6");
    tab.draw("g6");
    assert_eq!(tab.app.board().unwrap().recent.to_string(), "b1 c6 e6");
}

#[test]
fn no_stale_line_lands() {
    let interruptions = [
        (dotbox_app::Action::from(BoardInput::Undo), "3x3 b7 d7 f7 b5 d5 f5"),
        (play::Message::Restart.into(), "3x3"),
        (Route::New(Plan { size: Some(Size::MEDIUM), ..Plan::USUAL }).into(), "5x5"),
    ];
    for (interruption, expected) in interruptions {
        for (lines, reply_first) in [(7, false), (7, true), (8, false), (8, true)] {
            let mut tab = Tab::open("#/new?size=3x3&vs=hard");
            tab.script(&HALFWAY[..lines]);
            if reply_first {
                tab.reply("g6");
            }
            tab.act(interruption.clone());
            tab.settle();
            assert_eq!(tab.game(), expected);
        }
    }
}

#[test]
fn a_stale_reply_is_not_taken_for_the_next_request() {
    let mut tab = Tab::open("#/new?size=3x3&vs=hard");
    tab.draw("b1");
    tab.act(BoardInput::Undo);
    tab.draw("d1");
    tab.reply("a2");
    tab.pause();
    assert_eq!(tab.game(), "3x3 d1");
    tab.reply("g6");
    assert_eq!(tab.game(), "3x3 d1 g6");
}

#[test]
fn lines_during_the_computers_turn_play_nothing_and_queue_nothing() {
    let mut tab = Tab::open("#/new?size=3x3&vs=easy");
    tab.draw("b1 d1 f1");
    tab.script(&["g6"]);
    tab.settle();
    assert_eq!(tab.game(), "3x3 b1 g6");
}

#[test]
fn undo_goes_back_across_captures_to_before_the_persons_last_line() {
    let mut tab = Tab::open("#/new?size=3x3&vs=easy");
    tab.script(&HALFWAY);
    tab.script(&["e6", "g6", "b1"]);
    tab.act(BoardInput::Undo);
    assert_eq!(tab.game(), "3x3 b7 d7 f7 b5 d5 f5");

    let mut tab = Tab::open("#/new?size=3x3&vs=easy&first=computer");
    tab.settle();
    tab.act(BoardInput::Undo);
    assert_eq!((tab.session().game().moves().len(), tab.session().helped), (1, false));
}

#[test]
fn redo_draws_again_what_each_undo_took_back_until_another_line_is_drawn() {
    let mut tab = Tab::open("#/new?size=3x3&vs=easy");
    tab.script(&HALFWAY[..6]);
    [BoardInput::Undo, BoardInput::Undo, BoardInput::Redo].into_iter().for_each(|action| tab.act(action));
    assert_eq!(tab.reloaded().game(), "3x3 b7 d7 f7 b5");
    tab.script(&["b1", "d1"]);
    tab.act(BoardInput::Redo);
    assert_eq!((tab.game().as_str(), tab.notes().actions.len()), ("3x3 b7 d7 f7 b5 b1 d1", 0));
}

#[test]
fn a_rematch_swaps_who_starts() {
    let mut tab = Tab::open("");
    tab.beat("easy");
    tab.act(play::Message::Rematch);
    assert_eq!((tab.game().as_str(), tab.session().seats().lone_player()), ("2x2", Some(Player::Second)));
    assert!(!tab.can_draw());
}

#[test]
fn the_computers_opening_line_varies() {
    let opening = |_| {
        let mut tab = Tab::open("#/new?size=5x5&vs=hard&first=computer");
        tab.settle();
        assert!(tab.can_draw());
        tab.game()
    };
    assert!((0..10).map(opening).collect::<BTreeSet<_>>().len() > 5);
}

#[test]
fn a_win_counts_once_and_a_helped_one_apart() {
    let mut tab = Tab::open("");
    tab.beat("hard");
    for _ in 0..2 {
        tab.act(BoardInput::Undo);
        tab = tab.reloaded();
        tab.draw("d5");
    }
    assert_eq!(tab.wins("hard"), Wins { alone: 1, helped: 0 });

    tab.go("#/new?vs=normal");
    tab.script(&WON_GAME[..9]);
    tab.act(BoardInput::Undo);
    tab = tab.reloaded();
    tab.script(&WON_GAME[8..]);
    tab.go("#/new");
    tab.coach(play::Message::Aid(Aid::Hint));
    tab.script(&WON_GAME);
    assert_eq!(tab.wins("normal"), Wins { alone: 0, helped: 2 });
}

#[test]
fn losses_and_draws_are_no_wins() {
    let mut tab = Tab::open("#/new?size=2x2&vs=easy");
    tab.script(&["b1", "d1", "a2", "e2", "a4", "e4", "c2", "b3", "d3", "b5", "d5", "c4"]);
    assert_eq!(tab.sounds.last(), Some(&Sound::Loss));
    tab.go("#/new");
    tab.script(&["b1", "d1", "a2", "e2", "b3", "d3", "b5", "c2", "d5", "a4", "e4", "c4"]);
    let outcome = tab.session().game().position().outcome();
    assert_eq!((outcome, tab.sounds.last()), (Some(Outcome::Draw), Some(&Sound::Draw)));
    assert_eq!(tab.wins("easy"), Wins::default());
}

#[test]
fn the_menu_stops_the_computer_and_keeps_the_game() {
    let mut tab = Tab::open("#/new?size=3x3&vs=easy");
    tab.draw("b1");
    let address = tab.address.clone();
    tab.act(Route::MENU);
    tab.settle();
    tab.go(&address);
    assert_eq!(tab.game(), "3x3 b1");
    tab.settle();
    assert_eq!(tab.session().game().moves().len(), 2);
}

#[test]
fn a_worker_that_fails_or_falls_silent_is_replaced() {
    let mut tab = Tab::open("#/new?size=3x3&vs=hard");
    tab.draw("b1");
    tab.send(Event::WorkerFailed(WorkerId::FIRST));
    tab.pause();
    tab.send(Event::WorkerReplied(WorkerId::FIRST, "rubbish".into()));
    for _ in 0..4 {
        tab.wait(u32::MAX);
    }
    assert_eq!(tab.workers_stopped, 4);
    assert!(tab.notice().contains("could not start"));
    tab.wait(5000);
    tab.settle();
    assert_eq!((tab.session().game().moves().len(), tab.notice()), (2, ""));
}

#[test]
fn nothing_is_asked_while_the_page_is_hidden() {
    let mut tab = Tab::open("");
    tab.send(Event::Hidden(true));
    tab.go("#/new?vs=hard");
    tab.draw("b1");
    assert!(tab.posted.is_none());
    tab.send(Event::Hidden(false));
    assert!(tab.posted.is_some());
}

#[test]
fn a_turn_is_announced_once() {
    let mut tab = Tab::open("#/new?size=3x3&vs=easy");
    tab.script(&HALFWAY[..7]);
    tab.spoken.clear();
    tab.script(&["c6", "e6", "g6", "b1"]);
    assert_eq!(tab.spoken, ["Bolt drew c6, e6, g6, b1 and took 3 boxes. Score: You 0, Bolt 3. Your turn."]);
}

#[test]
fn sounds_follow_the_game_and_can_be_turned_off() {
    let mut tab = Tab::open("");
    tab.beat("easy");
    assert!(tab.sounds.ends_with(&[Sound::Line, Sound::Stamp, Sound::Win]));
    tab.act(Setting::Sound(false));
    tab = tab.reloaded();
    tab.beat("easy");
    assert_eq!(tab.sounds, []);
}

#[test]
fn every_sound_is_audible_and_does_not_clip_or_click() {
    for sound in [Sound::Line, Sound::Stamp, Sound::Win, Sound::Loss, Sound::Draw] {
        let samples = sound.samples();
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.1..1.0).contains(&peak), "{sound:?} peaks at {peak}");
        assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{sound:?}");
    }
}
