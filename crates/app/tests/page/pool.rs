//! Work that several workers share.

use crate::{
    browser::{Disk, Tab},
    reviews::reviewer,
};
use dotbox_app::{
    BoardInput, Event, Route,
    screens::review,
    services::jobs::{Device, WorkerId},
};
use dotbox_engine::bench::sample_game;
use dotbox_rules::Size;

const FIRST: WorkerId = WorkerId::FIRST;
const HELPER: WorkerId = WorkerId(1);

fn on_cores(cores: usize, address: &str) -> Tab {
    Tab::on(Device { cores, has_touch: false }, &Disk::default(), address)
}

/// The lines of a game until `free` are left, as an address has them.
fn game(size: Size, free: usize) -> String {
    format!("{size}/{}", String::from_iter(sample_game(size, free, 3).lines().map(|line| line.to_string())))
}

fn draw_a_safe_line(tab: &mut Tab) {
    tab.act(BoardInput::Draw(tab.position().safe_lines().first().unwrap()));
}

/// The computer is thinking about its third line: its first worker fetched the network for the first, and the helpers
/// during the second.
fn against(rival: &str, device: Device) -> Tab {
    let mut tab = Tab::on(device, &Disk::default(), &format!("#/new?size=5x5&{rival}"));
    draw_a_safe_line(&mut tab);
    assert_eq!(tab.busy(), [FIRST]);
    for _ in 0..2 {
        tab.settle();
        draw_a_safe_line(&mut tab);
    }
    tab
}

fn against_master() -> Tab {
    against("vs=master", Device { cores: 2, has_touch: false })
}

fn until_a_helper_starts(tab: &mut Tab) {
    while !tab.busy().contains(&HELPER) {
        assert!(tab.posted.is_some(), "no helper was asked");
        tab.run_worker(FIRST);
    }
}

fn until_a_helper_is_busy(tab: &mut Tab) {
    until_a_helper_starts(tab);
    tab.run_worker(HELPER);
    until_a_helper_starts(tab);
}

#[test]
fn the_pool_goes_by_the_device_and_no_rung_but_master_uses_it() {
    for (cores, has_touch, workers) in
        [(0, false, 1), (1, true, 1), (2, true, 2), (8, true, 2), (6, false, 3), (64, false, 4)]
    {
        assert_eq!(against("vs=master", Device { cores, has_touch }).busy().len(), workers, "{cores} cores");
    }
    assert_eq!(against("rung=23", Device { cores: 8, has_touch: false }).busy(), [FIRST]);
}

#[test]
fn master_waits_for_every_share_unless_one_is_sure() {
    let mut tab = against_master();
    tab.run_worker(HELPER);
    tab.pause();
    assert!(!tab.can_draw());
    tab.run_worker(FIRST);
    assert!(tab.can_draw());

    draw_a_safe_line(&mut tab);
    let line = tab.position().safe_lines().first().unwrap();
    tab.reply(&line.to_string());
    tab.pause();
    assert_eq!((tab.session().game().lines().last(), tab.busy()), (Some(line), vec![HELPER]));
    tab.settle();
    assert_eq!(tab.session().game().moves().len(), 8);
}

#[test]
fn the_first_worker_takes_over_from_a_helper_that_fails() {
    for failure in [Some(Event::WorkerFailed(HELPER)), Some(Event::WorkerReplied(HELPER, "rubbish".into())), None] {
        let mut tab = against_master();
        tab.run_worker(FIRST);
        match failure {
            Some(event) => tab.send(event),
            None => tab.wait(u32::MAX),
        }
        assert!(tab.helpers.is_empty() && tab.posted.is_some());
        tab.settle();
        draw_a_safe_line(&mut tab);
        assert_eq!((tab.busy(), tab.notice(), tab.workers_stopped), (vec![FIRST], "", 0));
    }
}

#[test]
fn nothing_waits_for_a_helper_that_is_still_starting_or_has_no_network() {
    let mut tab = on_cores(2, "#/new?size=5x5&vs=master");
    for _ in 0..3 {
        draw_a_safe_line(&mut tab);
        tab.run_worker(FIRST);
        tab.pause();
        assert!(tab.can_draw());
    }
    tab.network = b"";
    tab.run_worker(HELPER);
    draw_a_safe_line(&mut tab);
    assert_eq!((tab.busy(), tab.notice()), (vec![FIRST], ""));
}

#[test]
fn helpers_end_with_their_screen_and_rest_while_the_page_is_hidden() {
    let mut tab = against_master();
    tab.act(Route::MENU);
    assert!(tab.helpers.is_empty());

    tab.go(&format!("#/review/{}", game(Size::MEDIUM, 0)));
    until_a_helper_is_busy(&mut tab);
    tab.send(Event::Hidden(true));
    tab.settle();
    assert!(reviewer(&tab).is_thinking());
    tab.send(Event::Hidden(false));
    assert_eq!(tab.busy(), [FIRST, HELPER]);
    tab.act(review::Message::ToggleThinking);
    tab.settle();
    assert!(!reviewer(&tab).is_thinking());
}

#[test]
fn a_review_keeps_what_each_worker_finds_while_the_other_is_busy() {
    let mut tab = on_cores(2, &format!("#/review/{}", game(Size::MEDIUM, 0)));
    until_a_helper_is_busy(&mut tab);
    let unjudged = reviewer(&tab).review().unjudged();
    while reviewer(&tab).review().unjudged() == unjudged {
        tab.run_worker(FIRST);
    }
    let unjudged = reviewer(&tab).review().unjudged();
    while reviewer(&tab).review().unguessed() > 0 {
        tab.run_worker(HELPER);
        assert_eq!(reviewer(&tab).review().unjudged(), unjudged);
    }
    while reviewer(&tab).review().unjudged() == unjudged {
        tab.run_worker(FIRST);
    }
    assert_eq!(reviewer(&tab).review().unguessed(), 0);
}

#[test]
fn a_helper_guesses_for_the_analysis_board_until_every_line_is_proven() {
    let address = format!("#/analysis/{}", game(Size::MEDIUM, 42));
    let (mut alone, mut tab) = (on_cores(1, &address), on_cores(2, &address));
    until_a_helper_is_busy(&mut tab);
    let guessed = |tab: &Tab| tab.marks().iter().filter(|mark| mark.ends_with('%')).count();
    let early = tab.marks();
    for _ in 0..100 {
        tab.run_worker(HELPER);
    }
    assert_eq!(tab.busy(), [FIRST], "a search that is over is not asked again at once");
    let helped = tab.marks();
    tab.run_worker(FIRST);
    assert!(guessed(&tab) > 0 && helped != early && tab.marks() == helped, "{early:?} {helped:?} {:?}", tab.marks());
    tab.settle();
    alone.settle();
    assert_eq!((tab.marks().len(), tab.marks(), tab.note()), (42, alone.marks(), alone.note()));
}
