//! What the review does with the worker's answers.

use super::{Extra, Reviewer, checking::INSISTED_MILLIS};
use crate::{
    key,
    screens::speak_note,
    services::{Services, jobs::Answer},
};
use dotbox_worker::coach::{Reply, Request};

impl Reviewer {
    /// Takes someone who is still waiting to what has been found.
    pub(super) fn lead_on(&mut self, services: &mut Services) {
        let (before, is_proving) = (self.tips.shown(), self.checking.is_proving());
        self.tips.follow(&self.checking.review, is_proving);
        if !self.is_whole {
            match self.tips.shown() {
                Some(tip) if Some(tip) != before => self.seek(tip.count(self.review()), services),
                None if !is_proving && !self.tips.is_advising() => (self.is_whole, self.has_stepped) = (true, false),
                _ => {}
            }
        }
        match self.key_moment() {
            _ if self.has_stepped || !self.is_whole => {}
            Some(count) => self.seek(count, services),
            None if !self.is_thinking() && !self.tips.is_advising() => speak_note(self, services),
            None => {}
        }
    }

    /// A loss that was played here becomes a puzzle, from as far back as the review has reached.
    fn look_for_puzzle(&mut self, services: &mut Services) -> Option<()> {
        let game = self.played.game();
        let stored = services.store.games_like(game).find(|it| it.copy.missed_win.is_none())?;
        let (at, player) = (stored.at, stored.loser_here()?);
        let has_win = |&index: &usize| self.review().margin(index, player).is_some_and(|margin| margin > 0);
        let earliest =
            (self.review().unjudged()..game.moves().len()).rfind(has_win).filter(|_| self.puzzling.is_none())?;
        let request = Request::MissedWin { played: self.played.clone(), player, earliest };
        self.puzzling = Some((at, services.ask_coach(request, INSISTED_MILLIS)));
        Some(())
    }

    pub(super) fn receive(&mut self, answer: Answer, services: &mut Services) -> Option<()> {
        let Some(answer) = self.checking.hear(answer, services) else {
            self.lead_on(services);
            return self.look_for_puzzle(services);
        };
        let Some(answer) = self.tips.hear(answer) else {
            self.lead_on(services);
            return None;
        };
        if let Some((at, job)) = &mut self.puzzling
            && answer.ends(job)
        {
            let Some(Reply::MissedWin(found)) = answer.of_coach() else { return None };
            services.store.note_search(*at, found);
        } else if let Extra::BestPlay(playback, job) = &mut self.extra {
            answer.ends(job).then_some(())?;
            let Some(Reply::Continuation(lines)) = answer.of_coach() else {
                self.extra = Extra::Nothing;
                return None;
            };
            let names = services.texts().list(lines.iter().map(|line| line.to_string()));
            playback.start(lines, services);
            services.announce(&[services.texts().with(key::SAY_BEST_PLAY, &[("lines", names.into())])]);
            speak_note(self, services);
        } else if let Extra::Variation(evaluating) = &mut self.extra
            && evaluating.hear(answer, services)
        {
            speak_note(self, services);
        }
        Some(())
    }
}
