//! What stands around the review's board: its graph, notes, buttons and move list.

use super::{Extra, Reviewer, graph};
use crate::{
    Action, Texts,
    coaching::structure,
    icon, key,
    panel::{Control, Look, Notes},
    screens::{Studying, steppers, typing_switch},
    services::Services,
    study::{Desk, Listing, Sign, Study, moves_switch},
};
use dotbox_coach::Verdict;
use dotbox_rules::Line;
use std::ops::Range;

impl Reviewer {
    /// Who is ahead above the graph's axis, and who below.
    pub fn names(&self, services: &Services) -> [String; 2] {
        let nameplates = services.nameplates(&self.desk.study.seats);
        [self.blue(), self.blue().other()].map(|player| nameplates[player].name.clone())
    }

    /// The graph's layers, each a CSS class and SVG path data.
    pub fn graph(&self) -> Vec<(&'static str, String)> {
        graph::layers(self.review(), self.blue(), self.seated.given, self.shown())
    }

    /// Which line this is, of how many.
    pub fn place(&self, texts: &Texts) -> String {
        let key = if self.is_on_the_game() { key::REVIEW_POSITION } else { key::REVIEW_VARIATION };
        let (number, all) = (self.shown().saturating_sub(self.seated.given), self.played().len());
        texts.with(key, &[("number", number.into()), ("all", all.into())])
    }

    /// The indices of the lines that the players drew.
    pub fn played(&self) -> Range<usize> {
        self.seated.given..self.seated.game.moves().len()
    }

    /// How many of those are checked, until all are.
    pub fn progress(&self, texts: &Texts) -> Option<String> {
        let (all, unjudged) = (self.played().len(), self.review().unjudged().saturating_sub(self.seated.given));
        (unjudged > 0)
            .then(|| texts.with(key::REVIEW_PROGRESS, &[("count", (all - unjudged).into()), ("all", all.into())]))
    }

    /// Leads from one tip to the next, and from the last to the turning point.
    fn tip_buttons(&self, texts: &Texts) -> Vec<Control> {
        let Extra::Tip(number) = self.extra else { return Vec::new() };
        let next = match self.key_moment() {
            _ if number + 1 < self.tips.len() => Action::ShowTip(number + 1),
            moment => Action::Seek(moment.unwrap_or(self.seated.game.moves().len())),
        };
        [self.tips[number].links(texts), vec![Control::new(Look::Primary, texts.get(key::NEXT), next)]].concat()
    }
}

impl Studying for Reviewer {
    fn desk(&self) -> &Desk {
        &self.desk
    }

    fn listing(&self, services: &Services) -> Listing {
        let lines = Vec::from_iter(self.seated.game.lines());
        let sign = |path: &[Line]| {
            let index =
                path.len().checked_sub(1).filter(|&index| lines.starts_with(path) && index >= self.seated.given)?;
            match self.review().judgement(index).map(|judgement| judgement.verdict) {
                Some(Verdict::Best) => None,
                Some(Verdict::LostBoxes) => Some(Sign::LostBoxes),
                Some(Verdict::LostResult) => Some(Sign::LostResult),
                None => self.likely_better(index).map(|_| Sign::LikelySlip),
            }
        };
        Listing::of(&self.desk.study, &lines[..self.seated.given], &sign, services)
    }

    fn list_tools(&self, services: &Services) -> Vec<Control> {
        let mut study = Study { seats: services.published(&self.desk.study.seats), ..self.desk.study.clone() };
        study.step(-isize::from(self.is_on_the_game()));
        let analyse =
            Control::tool(services.texts().get(key::REVIEW_ANALYSE), icon::LENS, study.route(self.desk.token()));
        [self.desk.tools(!self.is_on_the_game(), services.texts()), vec![analyse, typing_switch(services)]].concat()
    }
}

pub(super) fn notes(reviewer: &Reviewer, services: &Services) -> Notes {
    let (view, texts) = (reviewer.view(services), services.texts());
    let notes = if let Extra::Variation(evaluating) = &reviewer.extra {
        let mut notes = evaluating.notes(&view, texts);
        let back = Action::Seek(reviewer.shown() + 1);
        notes.actions.insert(0, Control::new(Look::Primary, texts.get(key::REVIEW_TO_GAME), back));
        notes
    } else {
        let is_judged = reviewer.has_stepped && matches!(reviewer.current(), Some((_, _, Some(_))));
        let best_play =
            texts.get(if matches!(reviewer.extra, Extra::BestPlay(..)) { key::REVIEW_BACK } else { key::REVIEW_SHOW });
        let mut actions = reviewer.tip_buttons(texts);
        let look = if actions.is_empty() { Look::Primary } else { Look::Plain };
        let retry = Control::new(look, texts.get(key::REVIEW_RETRY), Action::TryAgain);
        actions.push(Control::new(Look::Plain, best_play, Action::ToggleBestPlay).only_if(is_judged));
        actions.push(retry.only_if(reviewer.has_stepped && reviewer.practice().is_some()));
        Notes { note: Some(reviewer.note(&view, texts)), actions, ..Notes::default() }
    };
    Notes { status: reviewer.desk.study.note(), legend: structure::legend(&view, services), ..notes }
}

pub(super) fn tools(reviewer: &Reviewer, services: &Services) -> Vec<Control> {
    let (texts, study, moment) = (services.texts(), &reviewer.desk.study, reviewer.key_moment());
    let [back, forward] =
        steppers(study.path.len() > reviewer.seated.given, !study.node().children().is_empty(), services);
    let flag = Control::tool(texts.get(key::REVIEW_GO_TO_TURNING_POINT), icon::FLAG, Action::Seek(moment.unwrap_or(0)));
    let tips = Control::tool(texts.get(key::TIPS), icon::HINT, Action::ShowTip(0)).only_if(!reviewer.tips.is_empty());
    vec![back, forward, flag.only_if(moment.is_some()), tips, structure::switch(services), moves_switch(services)]
}
