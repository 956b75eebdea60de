//! Variations, notes, the move list, and studies that are saved, exported and shared.

use crate::{
    browser::{Tab, line},
    coaching::{DECISION, GREEDY_END},
};
use dotbox_app::{
    BoardInput,
    screens::{Studying, analysis, analysis::Analysis, open, review, review::Reviewer, studies, studies::Studies},
    services::Shared,
    study,
    study::{Desk, Edit, Listing, Question, Study},
};

impl Tab {
    pub fn desk(&self) -> &Desk {
        self.app.screen_as().map_or_else(|| self.app.screen_as::<Reviewer>().unwrap().desk(), Analysis::desk)
    }

    pub fn listing(&self) -> Listing {
        let (analysis, services) = (self.app.screen_as::<Analysis>(), self.app.services());
        analysis.map_or_else(|| self.app.screen_as::<Reviewer>().unwrap().listing(services), |it| it.listing(services))
    }

    pub fn prompt(&self) -> Option<String> {
        Some(self.desk().prompt.as_ref()?.text.clone())
    }

    pub fn study(&self) -> &Study {
        &self.desk().study
    }

    /// The move list, a row to a line.
    pub fn moves(&self) -> String {
        let row = |row: &dotbox_app::study::Row| {
            let turns = row.turns.iter().map(|turn| {
                format!("{}{}", turn.number, Vec::from_iter(turn.chips.iter().map(|it| it.label.as_str())).join(","))
            });
            format!("{}{} {}", ">".repeat(row.depth), Vec::from_iter(turns).join(" "), row.note).trim().to_owned()
        };
        Vec::from_iter(self.listing().rows.iter().map(row)).join("\n")
    }

    pub fn answer(&mut self, question: Question, text: &str) -> Option<String> {
        self.act(Edit::Ask(question));
        self.act(Edit::Answer(Some(text.into())));
        self.desk().prompt.clone().and_then(|prompt| prompt.fault)
    }

    pub fn pgn(&mut self) -> String {
        self.act(study::Message::Share);
        let Shared::Game { pgn, .. } = self.app.services().sharing.clone().unwrap().what else { panic!("no game") };
        pgn
    }

    pub fn saved(&mut self) -> Vec<String> {
        self.go("#/studies");
        let cards = self.app.screen_as::<Studies>().unwrap().cards(self.app.services()).shown;
        let describe = |card: dotbox_app::cards::Card| {
            format!("{}: {}", card.label, Tab::with(&self.disk, &card.route.to_string()).moves())
        };
        cards.into_iter().map(describe).collect()
    }
}

fn branched() -> Tab {
    let mut tab = Tab::open("#/analysis/2x2/b1a2c2b3d1?first=あい,red,here&second=Ken,blue,here");
    tab.act(study::Message::Walk(-3));
    tab.draw("e4");
    tab.answer(Question::Note, "Safer {than} <b>c2</b>; 安全");
    tab.draw("d5");
    tab
}

const BRANCHED: &str = "1.b1 a2 2.c2\n>2.e4 Safer {than} <b>c2</b>; 安全\n>2...d5\n2...b3,d1";

#[test]
fn a_line_drawn_in_a_review_starts_a_variation_and_the_game_is_one_tap_away() {
    let mut tab = Tab::open(&format!("#/review/{DECISION}{}", GREEDY_END.replace(' ', "")));
    tab.settle();
    tab.press("Whole game");
    tab.attempt("g2 e2");
    assert!(
        tab.moves().contains("e2??\n>") && tab.note().starts_with("With best play Blue wins 7–2."),
        "{}",
        tab.moves()
    );
    let mut tab = tab.reloaded();
    tab.settle();
    assert_eq!(tab.study().path[15..], [line("g2"), line("e2")]);
    tab.press("Back to the game");
    assert!(tab.note().starts_with("Turning point! Blue drew ✕e2"));
    tab.act(Edit::Delete);
    assert_eq!(tab.study().record.main_line().len(), 24, "the game itself cannot be deleted");
    tab.act(Edit::Switch(1));
    tab.press("Promote");
    tab.coach(review::Message::Seek(24));
    assert!(tab.position().is_over() && tab.pgn().contains("e2??"));
}

#[test]
fn variations_are_listed_by_turns_walked_promoted_deleted_and_brought_back() {
    let mut tab = branched();
    assert_eq!(tab.moves(), BRANCHED);
    tab.act(Edit::Switch(-1));
    tab.act(study::Message::Walk(isize::MAX));
    assert_eq!(tab.study().path.last(), Some(&line("d1")));
    tab.act(Edit::Switch(1));
    tab.press("Promote");
    assert_eq!(tab.study().record.main_line().last(), Some(&line("d5")));
    tab.press("Delete");
    assert_eq!((tab.moves().as_str(), tab.study().path.len()), ("1.b1 a2 2.c2 b3,d1", 2));
    (0..2).for_each(|_| tab.press("Undo"));
    assert_eq!(tab.moves(), BRANCHED);
}

#[test]
fn a_study_comes_back_whole_from_a_reload_a_link_and_pgn() {
    let mut tab = branched();
    tab.answer(Question::Name, "Club \"night\"");
    let (link, pgn) = (tab.shared(study::Message::Share), tab.pgn());
    let pasted = |text: &str| {
        let mut other = Tab::open("#/open");
        other.act(open::Message::ReadText { text: text.into(), to_review: false });
        other
    };
    for mut other in
        [tab.reloaded(), Tab::open(&link), pasted(&pgn), pasted(&format!("see https://example.org/{link}."))]
    {
        assert_eq!((other.moves().as_str(), other.seats(), other.pgn()), (BRANCHED, tab.seats(), pgn.clone()));
        assert_eq!(other.app.screen().title(other.app.services()), "Club \"night\"");
    }
    assert_eq!(Tab::open(&link).position(), tab.position());
}

#[test]
fn a_link_that_is_cut_short_says_so() {
    let link = branched().address;

    for length in link.find("tree=").unwrap() + 6..link.len() - 1 {
        assert!(Tab::open(&link[..length]).notice().contains("cut short"), "{length}");
    }
}

#[test]
fn a_link_of_the_first_version_opens() {
    let tab = Tab::open(include_str!("../fixtures/study-link-v1.txt").trim());
    assert_eq!((tab.moves().as_str(), tab.seats()), (BRANCHED, vec!["あい red".to_owned(), "Ken blue".to_owned()]));
}

#[test]
fn a_saved_study_follows_its_edits_and_no_import_or_tab_loses_one() {
    let mut tab = Tab::open("#/analysis/2x2/b1");
    assert_eq!(tab.answer(Question::Name, " ").unwrap(), "Give it a name.");
    assert_eq!(tab.answer(Question::Name, &"x".repeat(61)).unwrap(), "That is over 60 letters.");
    tab.answer(Question::Name, "One");
    let (address, old) = (tab.address.clone(), tab.export());
    let mut stale = tab.reloaded();
    tab.draw("a2");
    let new = tab.export();
    for files in [[&old, &new, &old], [&new, &old, &new]] {
        let mut other = Tab::open("#/");
        files.into_iter().for_each(|file| other.import(file));
        assert_eq!(other.saved(), ["One: 1.b1 a2"]);
    }
    let mut parted = Tab::open("#/");
    parted.import(&old);
    parted.go(&address);
    parted.draw("e4");
    (0..2).for_each(|_| parted.import(&new));
    assert_eq!(parted.saved().len(), 2);
    stale.draw("d5");
    assert_eq!(tab.saved(), ["One: 1.b1 d5", "One: 1.b1 a2"]);
}

#[test]
fn a_review_is_saved_with_the_coachs_marks_and_a_removed_study_can_be_brought_back() {
    let mut tab = Tab::open(&format!("#/review/{DECISION}{}", GREEDY_END.replace(' ', "")));
    tab.settle();
    tab.answer(Question::Name, "Greed");
    let id = tab.address.strip_prefix("#/study/").unwrap().split('?').next().unwrap().parse().unwrap();
    assert!(tab.saved()[0].contains("e2??"));
    tab.act(studies::Message::SetRemoved(id, true));
    assert!(tab.reloaded().saved().is_empty());
    tab.take_offer();
    tab.act(studies::Message::Export);
    assert!(tab.download.take().unwrap().contains("[StudyName \"Greed\"]"));
    tab.go("#/study/7");
    assert!(tab.notice().contains("not stored in this browser"));
}

#[test]
fn the_best_lines_come_with_their_continuations_proven_or_guessed() {
    let rows = |tab: &Tab| Vec::from_iter(tab.notes().actions.into_iter().map(|control| control.label));
    let mut tab = Tab::open(&format!("#/analysis/{DECISION}"));
    tab.settle();
    assert!(rows(&tab)[0].starts_with("★g2 (+4) e2 ") && rows(&tab).len() == 3, "{:?}", rows(&tab));
    assert_eq!(tab.notes().footnote.unwrap(), "Nimstring, by each region’s first box: d2 loony, b4 0.");
    tab.press(&rows(&tab)[0]);
    assert_eq!((tab.study().path.len(), tab.study().record.main_line().len()), (16, 24));

    tab.go("#/analysis/5x5/a8k6d11d9j7i4c8j1g8e6h7a4f3h11f9a10d3");
    tab.settle_for(3);
    tab.act(study::Message::ToggleEvaluating);
    assert!(tab.marks().len() == 3 && tab.marks().iter().all(|mark| mark.ends_with('%')), "{:?}", tab.marks());
    assert!(
        rows(&tab)[0] == "Keep thinking" && rows(&tab)[1].starts_with('☆') && rows(&tab)[1].contains("guess"),
        "{:?}",
        rows(&tab)
    );
    tab.act(study::Message::ToggleEvaluating);
    assert_eq!(rows(&tab)[0], "Stop");
}

#[test]
fn a_set_up_leaves_a_saved_study_as_it_was() {
    for action in [
        dotbox_app::Action::from(BoardInput::Draw(line("b5"))),
        analysis::Message::Resize(dotbox_rules::Size::SMALL).into(),
    ] {
        let mut tab = branched();
        tab.answer(Question::Name, "Kept");
        let address = tab.address.clone();
        tab.act(analysis::Message::ToggleSetUp);
        tab.act(action);
        assert!(tab.notice().contains("The saved study is as it was") && tab.study().name().is_none());
        assert_eq!(Tab::with(&tab.disk, &address).moves(), BRANCHED);
    }
}

#[test]
fn a_reload_after_stepping_back_has_the_lines_ahead() {
    let mut tab = Tab::open("#/analysis/3x3/b1a2c2d1");
    tab.act(study::Message::Walk(-3));
    let mut again = tab.reloaded();
    assert_eq!((again.position(), again.moves().as_str()), (tab.position(), "1.b1 a2 2.c2 d1"));
    again.act(study::Message::Walk(3));
    assert_eq!(again.address, "#/analysis/3x3/b1a2c2d1");
}

#[test]
fn the_move_list_numbers_moves_as_pgn_does_and_shows_a_comment_before_its_move() {
    let movetext = "1. b1 a2 ({Weaker is} 1... d1 {as it loses}) {Next} 2. c2 b3 f1 3. g2";
    let mut tab = Tab::open("#/open");
    tab.act(open::Message::ReadText { text: format!("[Size \"3x3\"]\n\n{movetext} *"), to_review: false });
    assert_eq!(tab.moves(), "1.b1 a2\n>Weaker is\n>1...d1 as it loses\nNext\n2.c2 b3,f1 3.g2".replace(">W", "> W"));
    assert!(tab.pgn().replace('\n', " ").contains(movetext), "{}", tab.pgn());
}

#[test]
fn a_note_that_is_being_typed_survives_back_and_a_reload() {
    let mut saved = branched();
    saved.answer(Question::Name, "Kept");
    for mut tab in [Tab::open("#/analysis/3x3/b1a2"), Tab::open("#/review/3x3/b1a2?line=1"), saved] {
        tab.act(Edit::Ask(Question::Note));
        tab.act(Edit::Type("Half a th".into()));
        let (address, path) = (tab.address.clone(), tab.study().path.clone());
        assert_eq!(tab.reloaded().prompt().unwrap(), "Half a th");
        tab.go("#/");
        tab.go(address.split("?line").next().unwrap().split("?at").next().unwrap());
        assert_eq!((tab.prompt().unwrap().as_str(), &tab.study().path), ("Half a th", &path));
        tab.act(Edit::Answer(None));
        assert_eq!((tab.study().node().note(), tab.reloaded().prompt()), ("Half a th", None));
        assert!(tab.disk.items.borrow().keys().all(|key| !key.contains("draft")));
    }
}
