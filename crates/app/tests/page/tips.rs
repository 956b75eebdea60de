//! What a review opens with.

use crate::{
    browser::{Tab, WON_GAME},
    coaching::{DECISION, GREEDY_END},
    reviews::reviewer,
};
use dotbox_app::{
    BoardInput, Event, Setting,
    panel::Tone,
    screens::{puzzles::Puzzles, review},
    text::Language,
};
use dotbox_coach::{Coach, Evidence, Verdict, is_within_reach};
use dotbox_engine::{Budget, Computer, Level, Solver, ladder::Rung, normal_choices};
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
fn what_a_tip_has_proven_is_never_guessed_at_in_the_whole_game() {
    // Each side throws the win back to the other, line after line, just where the proofs begin.
    let lines = "a8k6d11d9j7i4c8j1g8e6h7a4f3h11f9a10d3g10h3c2k4c4f1g6b1j11b3b5a2h1k8a6b7b9c6k10k2i10i8h9j9d1e2g2i2j3j5\
        i6g4h5e4d5f5d7f7e8b11c10e10f11";
    let mut tab = Tab::open(&format!("#/review/5x5/{lines}?line=0"));
    for _ in 0..12 {
        tab.settle_for(1);
        let review = reviewer(&tab).review();
        let guessed = Vec::from_iter((0..60).filter(|&count| review.guess(count).is_some()));
        assert!(guessed.iter().all(|&count| !is_within_reach(&review.game().position_after(count))), "{guessed:?}");
    }
    assert!((0..60).any(|count| reviewer(&tab).review().guess(count).is_some()));
}

#[test]
fn a_win_that_was_missed_on_the_largest_board_becomes_a_tip_and_a_puzzle() {
    let mut coach = Coach::new(Solver::new(4));
    let mut has_missed_a_win = |game: &Game| {
        let advice =
            coach.advise(&game.clone().into(), Player::First, Rung::of(Level::Normal), &mut Budget::unlimited());
        advice.unwrap().findings.iter().any(|finding| finding.evidence == Evidence::CostTheWin)
    };
    let mut games = (0..).map(|seed| game_between(Size::LARGEST, [9, 9], seed));
    let game = games.find(|game| game.position().score().first < 50 && has_missed_a_win(game)).unwrap();
    let mut tab = Tab::open("#/new?size=10x10&vs=normal");
    let names = Vec::from_iter(game.lines().map(|line| line.to_string()));
    tab.script(&Vec::from_iter(names.iter().map(String::as_str)));
    tab.go(&address(&game, 9));
    tab.settle_for(15);
    assert!(tab.note().ends_with("would have won."), "{}", tab.note());

    tab.visit("#/puzzles");
    let route = tab.app.screen_as::<Puzzles>().unwrap().own(tab.app.services()).shown[0].route.to_string();
    tab.visit(&route);
    while !tab.note().starts_with("Solved!") {
        tab.press("Hint");
        tab.coach(BoardInput::Draw(tab.app.board().unwrap().marks.last().unwrap().line));
    }
    assert_eq!(tab.position().size(), Size::LARGEST);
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
