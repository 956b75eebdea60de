//! The review as a study: its variations, notes and marks, and sharing them.

use super::{Extra, Reviewer};
use crate::{
    Route,
    coaching::structure,
    services::{Services, Shared, Sharing},
    study::{self, Edit, Question, Study},
};
use dotbox_coach::Verdict;
use dotbox_record::{Mark, Record};
use dotbox_rules::Line;

impl Reviewer {
    /// The study, with the coach's proven marks on the lines that have none of their own.
    fn marked_study(&self) -> Study {
        let mut study = self.desk.study.clone().with_given(self.played.given());
        let lines = Vec::from_iter(self.played.game().lines());
        for index in self.played.given()..lines.len() {
            let mark = match self.review().judgement(index).map(|judgement| judgement.verdict) {
                Some(Verdict::LostBoxes) => Mark::MISTAKE,
                Some(Verdict::LostResult) => Mark::BLUNDER,
                _ => continue,
            };
            if study.record.node(&lines[..=index]).is_some_and(|node| node.marks().is_empty()) {
                _ = study.record.set_marks(&lines[..=index], &[mark]);
            }
        }
        study
    }

    /// The token of the tree and the place in it, once it is more than the game.
    pub(super) fn tree(&self) -> Option<(String, Vec<Line>)> {
        let at = if self.is_on_the_game() { Vec::new() } else { self.desk.study.path.clone() };
        (self.desk.study.record != Record::from(self.played.game())).then(|| (self.desk.token().to_owned(), at))
    }

    fn share(&self, services: &mut Services) {
        let route = Route::Review { played: services.publish(&self.played), line: None, tree: self.tree() };
        let (text, pgn) =
            (services.text_of(&self.played), services.pgn_of(&self.played, self.marked_study().to_record(services)));
        let view = Study { path: self.played.game().lines().collect(), ..self.desk.study.clone() }.view(services);
        services.share(Sharing { route, what: Shared::Game { text, view: view.into(), pgn } });
    }

    /// Returns `None` if the place and the tree are as they were.
    pub(super) fn study(&mut self, message: study::Message, services: &mut Services) -> Option<()> {
        let (is_on_the_game, shown) = (self.is_on_the_game(), self.shown());
        match message {
            study::Message::Walk(lines) if is_on_the_game && shown < self.played.game().moves().len() => {
                self.desk.study.path = self.played.game().lines().take(shown.saturating_add_signed(lines)).collect();
            }
            study::Message::Walk(lines) => self.desk.study.walk(lines),
            study::Message::Draw(_) if !self.is_whole => return None,
            study::Message::Draw(line) => {
                let mut view = self.view(services);
                let closed = view.position.play(line).ok().filter(|_| view.playable.contains(line))?;
                let set_up = self.played.game().lines().take(self.played.given());
                let path = Vec::from_iter(set_up.chain(view.moves.iter().map(|stroke| stroke.line)).chain([line]));
                self.desk.branch(&path, path.len(), services)?;
                services.sound_line(closed);
            }
            study::Message::Undo => self.desk.undo(services)?,
            study::Message::Edit(Edit::Delete) if is_on_the_game => return None,
            study::Message::Edit(edit) => {
                self.has_stepped = true;
                if matches!(&edit, Edit::Answer(Some(_))) && self.desk.prompt.as_ref()?.question == Question::Name {
                    self.desk.take(self.marked_study(), services);
                }
                self.desk.edit(edit, services)?;
            }
            study::Message::ToggleEvaluating => {
                if let Extra::Variation(evaluating) = &mut self.extra {
                    evaluating.toggle(services);
                }
                return None;
            }
            study::Message::ToggleStructure => {
                structure::toggle(&self.view(services), services);
                return None;
            }
            study::Message::ToggleMoves => {
                services.shows_moves ^= true;
                return None;
            }
            study::Message::Share => {
                self.share(services);
                return None;
            }
        }
        Some(())
    }
}
