//! Setting a position up on the analysis board.

use crate::{browser::Tab, coaching::DECISION};
use dotbox_app::{
    BoardInput,
    screens::{analysis, open},
    study,
    study::Question,
};
use dotbox_rules::{Player, Size};

fn setting_up(game: &str) -> Tab {
    let mut tab = Tab::open(&format!("#/analysis/{game}"));
    tab.act(analysis::Message::ToggleSetUp);
    tab
}

fn owners(tab: &Tab) -> Vec<Option<Player>> {
    let view = tab.app.board().unwrap();
    let size = view.position.size();
    size.lines()
        .iter()
        .map(|line| view.line_owner(line)?.player())
        .chain(size.squares().iter().map(|it| view.square_owner(it)?.player()))
        .collect()
}

#[test]
fn a_position_is_set_up_by_adding_and_rubbing_out_lines() {
    let mut tab = setting_up("3x3");
    tab.coach(analysis::Message::Resize(Size::new(2, 2).unwrap()));
    tab.attempt("b1 a2 c2 a2 o14");
    assert_eq!((tab.reloaded().position().to_string().as_str(), tab.marks().len()), ("2x2 b1,c2 1 0-0", 0));
    tab.coach(analysis::Message::ToggleSetUp);
    assert_eq!(tab.marks().len(), 10);
}

#[test]
fn rubbing_any_line_out_and_drawing_it_again_changes_nothing() {
    let mut tab = setting_up(DECISION);
    let before = (tab.position(), owners(&tab), tab.address.clone());
    for line in before.0.drawn() {
        tab.act(BoardInput::Draw(line));
        let kept = owners(&tab).into_iter().zip(&before.1).all(|(now, then)| now.is_none() || now == *then);
        assert!(kept && tab.position().turn() == before.0.turn(), "{line}");
        tab.act(BoardInput::Draw(line));
        assert_eq!((tab.position(), owners(&tab), tab.app.screen().route().to_string()), before, "{line}");
    }
}

#[test]
fn the_side_to_move_and_the_score_are_free_and_survive_a_reload_and_pgn() {
    let mut tab = setting_up(DECISION);
    tab.press("Blue to move");
    tab.press("Red +1");
    assert!(tab.position().to_string().ends_with(" 2 0-1"));
    tab.press("Set up");
    tab.attempt("g2");
    let mut pasted = Tab::open("#/open");
    pasted.act(open::Message::ReadText { text: tab.pgn(), to_review: false });
    pasted.act(study::Message::Walk(1));
    for other in [tab.reloaded(), pasted] {
        assert_eq!((other.position(), owners(&other)), (tab.position(), owners(&tab)));
    }
}

#[test]
fn clearing_and_resizing_can_be_undone() {
    let mut tab = setting_up(DECISION);
    let before = (tab.position(), owners(&tab));
    tab.press("Clear");
    tab.act(analysis::Message::Resize(Size::LARGE));
    assert!(tab.position().drawn().is_empty());
    (0..2).for_each(|_| tab.press("Undo"));
    assert_eq!((tab.position(), owners(&tab)), before);
}

#[test]
fn a_pasted_position_is_taken_or_refused_with_its_cause() {
    let mut tab = setting_up("3x3");
    for (text, cause) in [
        ("2x2 b1", ""),
        ("hello", "four parts"),
        ("11x11 b1 1 0-0", "11x11"),
        ("3x3 b1 a2 z9", "z9"),
        ("2x2 b1,b1 1 0-0", "given twice"),
        ("2x2 b1 3 0-0", "“3” cannot be to move"),
        ("2x2 b1 1 none", "“none” is not"),
        ("2x2 b1 1 2-1", "adds up to 3"),
        (" ２×２ B1, a2, c2, b3 2 1-0\n", ""),
    ] {
        let fault = tab.answer(Question::Position, text).unwrap_or_default();
        assert!(fault.contains(cause) && fault.is_empty() == cause.is_empty(), "{text}: {fault}");
    }
    assert_eq!(tab.reloaded().position(), "2x2 b1,a2,c2,b3 2 1-0".parse().unwrap());
    assert_eq!(owners(&tab).into_iter().flatten().collect::<Vec<_>>(), [Player::First]);
}

/// With a note, and no moves.
fn saved_set_up() -> Tab {
    let mut tab = setting_up("3x3");
    tab.draw("b1 a2");
    tab.answer(Question::Note, "Why?");
    tab.answer(Question::Name, "Mine");
    tab
}

#[test]
fn a_saved_set_up_opens_as_that_position_with_no_moves() {
    let mut tab = setting_up("3x3");
    tab.answer(Question::Position, &DECISION.replace('/', " "));
    tab.press("Set up");
    tab.answer(Question::Name, "Decision");
    let opened = Tab::with(&tab.disk, &tab.address);
    assert_eq!((opened.position(), owners(&opened)), (tab.position(), owners(&tab)));
    assert_eq!((opened.position().drawn().len(), tab.saved()), (15, vec!["Decision: ".to_owned()]));
}

#[test]
fn a_slip_in_a_set_up_never_reaches_the_saved_study_and_undoing_it_leads_back_there() {
    let slips: [fn(&mut Tab); 3] = [|tab| tab.draw("f7"), |tab| tab.press("Clear"), |tab| tab.press("Blue to move")];
    let ways_back: [fn(&mut Tab); 3] = [|tab| tab.draw("f7"), |tab| tab.press("Undo"), |tab| tab.press("Undo")];
    for (slip, go_back) in slips.into_iter().zip(ways_back) {
        let mut tab = saved_set_up();
        let (address, stored) = (tab.address.clone(), tab.disk.items.borrow().clone());
        slip(&mut tab);
        assert!(tab.notice().contains("The saved study is as it was") && *tab.disk.items.borrow() == stored);
        go_back(&mut tab);
        assert_eq!((tab.app.screen().route().to_string(), tab.notice()), (address, ""));
        assert_eq!(tab.study().node().note(), "Why?");
        tab.press("Set up");
        tab.draw("d1");
        assert_eq!(tab.saved(), ["Mine: 1.d1"]);
    }
}

#[test]
fn a_changed_set_up_is_saved_beside_the_first_and_an_undo_changes_neither() {
    let mut tab = saved_set_up();
    tab.draw("f7");
    tab.answer(Question::Name, "Other");
    let stored = tab.disk.items.borrow().clone();
    tab.press("Undo");
    assert!(tab.study().name() == Some("Mine") && *tab.disk.items.borrow() == stored);
    assert_eq!(tab.saved(), ["Other: ", "Mine: "]);
}
