//! What stands around the review's board: its graph, notes, buttons and move list.

use super::{Extra, Message, Reviewer, graph};
use crate::{
    Texts,
    board::{BoardView, speech},
    coaching::structure,
    icon, key,
    panel::{Control, Look, Notes},
    screens::Studying,
    services::Services,
    study::{self, Desk, Edit, Listing, Question, Sign, Study, moves_switch, steppers},
};
use dotbox_coach::Verdict;
use dotbox_party::Status;
use dotbox_rules::Line;
use std::ops::Range;

impl Reviewer {
    /// Who is ahead above the graph's axis, and who below.
    pub fn names(&self, services: &Services) -> [String; 2] {
        let nameplates = self.desk.study.nameplates(services);
        [self.blue(), self.blue().other()].map(|player| nameplates[player].name.clone())
    }

    /// The graph's layers, each a CSS class and SVG path data.
    pub fn graph(&self) -> Vec<(&'static str, String)> {
        graph::layers(self.review(), self.blue(), self.shown())
    }

    /// Which line this is, of how many.
    pub fn place(&self, texts: &Texts) -> String {
        let key = if self.is_on_the_game() { key::REVIEW_POSITION } else { key::REVIEW_VARIATION };
        let (number, all) = (self.shown().saturating_sub(self.played.given()), self.played().len());
        texts.with(key, &[("number", number.into()), ("all", all.into())])
    }

    /// The indices of the lines that the players drew.
    pub fn played(&self) -> Range<usize> {
        self.played.given()..self.played.game().moves().len()
    }

    /// How many of those are checked, until all are.
    pub fn progress(&self, texts: &Texts) -> Option<String> {
        let (all, unjudged) = (self.played().len(), self.review().unjudged().saturating_sub(self.played.given()));
        (unjudged > 0)
            .then(|| texts.with(key::REVIEW_PROGRESS, &[("count", (all - unjudged).into()), ("all", all.into())]))
    }

    /// How the game ended, unless it was played out or is going on.
    pub(super) fn ending(&self, services: &Services) -> Option<String> {
        let (view, texts) = (BoardView::of_match(&self.played, self.desk.study.nameplates(services)), services.texts());
        let sentences = Vec::from_iter(speech::exits(&view, texts).into_iter().chain([speech::standing(&view, texts)]));
        matches!(self.played.status(), Status::EndedBy(_) | Status::Drawn | Status::CalledOff)
            .then(|| texts.sentences(&sentences))
    }
}

impl Studying for Reviewer {
    fn desk(&self) -> &Desk {
        &self.desk
    }

    fn listing(&self, services: &Services) -> Listing {
        let lines = Vec::from_iter(self.played.game().lines());
        let sign = |path: &[Line]| {
            let index =
                path.len().checked_sub(1).filter(|&index| lines.starts_with(path) && index >= self.played.given())?;
            match self.review().judgement(index).map(|judgement| judgement.verdict) {
                Some(Verdict::Best) => None,
                Some(Verdict::LostBoxes) => Some(Sign::LostBoxes),
                Some(Verdict::LostResult) => Some(Sign::LostResult),
                None => self.likely_better(index).map(|_| Sign::LikelySlip),
            }
        };
        Listing::of(&self.desk.study, &lines[..self.played.given()], &sign, services)
    }

    fn list_tools(&self, services: &Services) -> Vec<Control<Message>> {
        let mut study = Study { seats: services.published(&self.desk.study.seats), ..self.desk.study.clone() };
        study.walk(-isize::from(self.is_on_the_game()));
        let analyse =
            Control::tool(services.texts().get(key::REVIEW_ANALYSE), icon::LENS, study.route(self.desk.token()));
        // Until there is a variation or a note, there is nothing to edit.
        let (is_plain, save) = (self.tree().is_none(), Edit::Ask(Question::Name).into());
        let is_usable = |tool: &Control<_>| tool.action.as_ref().is_some_and(|action| !is_plain || *action == save);
        let edits = self.desk.tools(!self.is_on_the_game(), services.texts()).into_iter().filter(is_usable);
        edits.map(|tool| tool.map(Message::Study)).chain([analyse]).collect()
    }
}

pub(super) fn notes(reviewer: &Reviewer, services: &Services) -> Notes<Message> {
    let (view, texts) = (reviewer.view(services), services.texts());
    let notes = if let Extra::Variation(evaluating) = &reviewer.extra {
        let mut notes = evaluating.notes(&view, texts).map(Message::Study);
        let back = Message::Seek(reviewer.shown() + 1);
        notes.actions.insert(0, Control::new(Look::Primary, texts.get(key::REVIEW_TO_GAME), back));
        notes
    } else {
        let is_judged = reviewer.has_stepped && matches!(reviewer.current(), Some((_, _, Some(_))));
        let best_play =
            texts.get(if matches!(reviewer.extra, Extra::BestPlay(..)) { key::REVIEW_BACK } else { key::REVIEW_SHOW });
        let show = is_judged.then(|| Control::new(Look::Plain, best_play, Message::ToggleBestPlay));
        let retry = (reviewer.has_stepped && reviewer.practice().is_some())
            .then(|| Control::new(Look::Primary, texts.get(key::REVIEW_RETRY), Message::TryAgain));
        let actions = [show, retry].into_iter().flatten().collect();
        Notes {
            note: Some(reviewer.note(&view, texts)),
            actions,
            footnote: reviewer.ending(services),
            ..Notes::default()
        }
    };
    Notes { status: reviewer.desk.study.note(services), legend: structure::legend(&view, services), ..notes }
}

pub(super) fn tools(reviewer: &Reviewer, services: &Services) -> Vec<Control<Message>> {
    let (texts, study, moment) = (services.texts(), &reviewer.desk.study, reviewer.key_moment());
    let [back, forward] =
        steppers(study.path.len() > reviewer.played.given(), !study.node().children().is_empty(), services)
            .map(|it| it.map(Message::Study));
    let flag = |count| Control::tool(texts.get(key::REVIEW_GO_TO_TURNING_POINT), icon::FLAG, Message::Seek(count));
    let tips = |_| Control::tool(texts.get(key::TIPS), icon::HINT, Message::ShowTip(0));
    let chains = structure::switch(Message::Study(study::Message::ToggleStructure), services);
    let moves = moves_switch(services).map(Message::Study);
    [back, forward]
        .into_iter()
        .chain(moment.map(flag))
        .chain(reviewer.tips.shown().map(tips))
        .chain([chains, moves])
        .collect()
}
