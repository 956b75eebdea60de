//! What a review opens with.

use crate::{
    browser::{Tab, WON_GAME},
    coaching::{DECISION, GREEDY_END},
    reviews::reviewer,
};
use dotbox_app::{BoardInput, Event, Setting, panel::Tone, screens::review, text::Language};
use dotbox_coach::Verdict;
use dotbox_engine::{Budget, Computer, ladder::Rung, normal_choices};
use dotbox_party::Mover;
use dotbox_rules::{Game, Line, Player, Size};

fn greedy_review() -> String {
    format!("#/review/{DECISION}{}", GREEDY_END.replace(' ', ""))
}

fn game_between(size: Size, rungs: [u8; 2], seed: u64) -> Game {
    let mut players = rungs.map(|number| Computer::on_rung(Rung::new(number).unwrap(), seed + u64::from(number)));
    let mut game = Game::new(size);
    while let Some(line) = players[game.position().turn() as usize].choose(game.position(), &mut Budget::unlimited()) {
        game.play(line).unwrap();
    }
    game
}

/// The review of a game in which the reader drew first, against a rung.
fn address(game: &Game, rung: u8) -> String {
    let lines = String::from_iter(game.lines().map(|line| line.to_string()));
    format!(
        "#/review/{}/{lines}?first=,blue,here&second=,red,{}",
        game.size(),
        Mover::Computer(Rung::new(rung).unwrap())
    )
}

impl Tab {
    fn tool_labels(&self) -> Vec<String> {
        self.app.screen().tools(self.app.services()).into_iter().map(|tool| tool.label).collect()
    }

    fn assert_one_sentence_and_one_thing_to_do(&self) {
        let (note, address) = (self.note(), &self.address);
        assert_eq!(note.matches(['.', '!', '。', '！']).count(), 1, "{address}: {note}");
        assert!(!note.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word.parse::<Line>().is_ok()), "{note}");
        assert!(self.notes().actions.len() == 1 && self.tool_labels().len() <= 2, "{address}");
    }
}

#[test]
fn a_loss_opens_with_its_reason_and_its_lesson_and_the_rest_is_a_tap_away() {
    let mut tab = Tab::open("#/");
    tab.visit(&greedy_review());
    assert_eq!(tab.note(), "✕ took everything, but leaving two with ★ would have won.");
    assert_eq!(tab.marks(), ["g2★", "e2✕"]);
    assert_eq!(tab.tool_labels(), ["Whole game", "Next tip"]);
    assert!(tab.spoken.last().unwrap().contains("e2 took everything, but leaving two with g2"));
    tab.attempt("g2");
    assert!(!reviewer(&tab).is_whole() && !tab.app.screen().shows_coordinates(tab.app.services()));
    tab.press("Lesson");
    assert!(tab.address.starts_with("#/lessons/double-cross"));
}

#[test]
fn a_review_opens_as_the_last_was_left() {
    let mut tab = Tab::open("#/");
    tab.visit(&greedy_review());
    for (button, is_whole) in [("Whole game", true), ("Tips", false)] {
        tab.press(button);
        tab = Tab::with(&tab.disk, &greedy_review());
        tab.settle();
        assert_eq!((reviewer(&tab).is_whole(), reviewer(&tab).shown()), (is_whole, 16));
        assert_eq!(tab.app.screen().shows_coordinates(tab.app.services()), is_whole);
    }
}

#[test]
fn a_win_opens_with_praise() {
    let mut tab = Tab::open("#/");
    tab.beat("easy");
    tab.visit(&format!("#/review/2x2/{}?first=,blue,here&second=,red,easy", WON_GAME.concat()));
    assert!(tab.note().starts_with("Well done: with ★, "), "{}", tab.note());
    tab.press("Try a puzzle");
    assert!(tab.address.starts_with("#/puzzles/") && tab.app.board().is_some());
}

#[test]
fn a_game_that_was_given_up_while_won_can_be_played_on() {
    let mut tab = Tab::open(&format!("#/review/{DECISION}?resigned=first"));
    tab.settle();
    assert!(tab.note().contains("resigned") && tab.note().ends_with("Blue wins 7–2."), "{}", tab.note());
    tab.press("Try again from here");
    assert!(tab.session().game().moves().len() == 15 && tab.can_draw());
}

#[test]
fn every_loss_opens_with_a_reason_and_no_tip_goes_against_the_finished_review() {
    let pairings = [[1, 2], [3, 6], [9, 9], [11, 13]];
    let small = (0..4).flat_map(|seed| pairings.map(|rungs| (game_between(Size::SMALL, rungs, 100 * seed), rungs[1])));
    let medium = pairings.map(|rungs| (game_between(Size::MEDIUM, rungs, 0), rungs[1]));
    let mut losses = 0;
    for (number, (game, rung)) in small.chain(medium).enumerate() {
        let mut tab = Tab::open(&address(&game, rung));
        tab.act(Setting::Language([Language::English, Language::Japanese][number / 4 % 2]));
        tab.settle_for(40);
        if game.position().outcome().unwrap().winner() == Some(Player::Second) {
            assert_eq!(tab.notes().note.unwrap().tone, Tone::Bad, "{game}");
            losses += 1;
        }
        for tip in 0..5 {
            tab.act(review::Message::ShowTip(tip));
            tab.assert_one_sentence_and_one_thing_to_do();
            let (index, view) = (reviewer(&tab).shown() - 1, tab.app.board().unwrap());
            let Some(judgement) = reviewer(&tab).review().judgement(index) else { continue };
            if let Some(mark) = view.marks.iter().find(|mark| mark.line == game.moves()[index].line) {
                assert_eq!(mark.label == "★", judgement.verdict == Verdict::Best, "{game}: {}", tab.note());
            }
        }
    }
    assert!(losses >= 12, "{losses}");
}

#[test]
fn a_tip_that_is_not_proven_has_a_hollow_star() {
    let mut tab = Tab::open("#/review/7x7/b1a2c2b3?first=,blue,here&second=,red,rung1");
    tab.settle();
    assert_eq!(tab.note(), "✕ gave away a box, but ☆ was safe.");
}

#[test]
fn the_largest_board_has_its_reason_within_six_seconds_even_if_the_worker_is_silent() {
    let game = (0..).map(|seed| game_between(Size::LARGEST, [9, 13], seed)).find(|it| it.position().score().first < 50);
    let mut tab = Tab::open(&address(&game.unwrap(), 13));
    assert_eq!(tab.note(), "Looking at the game…");
    let patience = tab.timers.iter().find(|timer| timer.0 == 6000).unwrap().1;
    tab.send(Event::TimeUp(patience));
    tab.assert_one_sentence_and_one_thing_to_do();
    assert!(tab.note().starts_with("No safe line was left for "), "{}", tab.note());
    assert_eq!(tab.app.board().unwrap().tints.len(), 1);
}

#[test]
fn losses_with_a_handicap_in_which_no_box_was_missed_are_not_offered_the_lesson_on_taking_it() {
    let mut tab = Tab::open("#/");
    // Each game has another set-up, and the handicap is the person's or the computer's.
    for ahead in ["", "&ahead=red"] {
        let mut losses = 0;
        while losses < 3 {
            tab.visit(&format!("#/new?size=5x5&vs=normal&handicap=3{ahead}"));
            while !tab.session().is_over() {
                let position = tab.position();
                let gift = |line: &Line| position.after(*line).unwrap().boxes_on_offer();
                let is_forced_to_give = position.captures().is_empty() && position.safe_lines().is_empty();
                let line = match is_forced_to_give {
                    true => position.free().iter().max_by_key(gift),
                    false => normal_choices(&position).first(),
                };
                tab.coach(BoardInput::Draw(line.unwrap()));
            }
            losses =
                if tab.session().played().winner() == tab.session().seats().lone_player() { 0 } else { losses + 1 };
        }
        let status = tab.notes().status.unwrap();
        assert!(status.starts_with("A tough run!") && !status.contains("Take the box"), "{status}");
    }
}
