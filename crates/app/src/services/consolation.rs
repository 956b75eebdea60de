//! After a run of losses: the lesson that those games show is missing, or else an easier rival.

use super::{
    Services,
    aids::{Aid, LOSSES_TO_CONSOLE},
    jobs::{Answer, Job},
};
use crate::{
    Route,
    coaching::words::idea_name,
    key,
    ladder::NextGame,
    panel::{Control, Look},
    rival::Rival,
};
use dotbox_coach::Theme;
use dotbox_worker::coach::{Reply, Request};

const SEARCH_MILLIS: u32 = 3000;

pub(crate) struct Consolation {
    /// The game that the rating offers, if its rival is easier than that of the latest loss.
    warm_up: Option<NextGame>,
    job: Option<Job>,
    missing: Option<Theme>,
}

impl Consolation {
    pub fn ask(services: &mut Services) -> Option<Consolation> {
        let run = services.store.losing_run(LOSSES_TO_CONSOLE);
        let latest = run.first()?.session;
        let (rung, size) = (latest.seats().opponent().rung()?, latest.played().size());
        let warm_up = Some(services.store.next_game(size)).filter(|next| next.rung < rung);
        let lost = run.iter().filter_map(|it| Some((it.session.played().clone(), it.loser_here()?)));
        let request = Request::MissingTheme { lost: lost.collect(), rung: services.store.coaching_rung(Some(rung)) };
        Some(Consolation { warm_up, job: services.ask_coach(request, SEARCH_MILLIS), missing: None })
    }

    pub fn receive(&mut self, answer: Answer, services: &mut Services) {
        if answer.ends(&mut self.job) {
            self.missing = if let Some(Reply::MissingTheme(theme)) = answer.of_coach() { theme } else { None };
            services.announce(&[self.offer(services).0]);
        }
    }

    /// A sentence and its button. The button is there from the start, so that those beside it do not move.
    pub fn offer(&self, services: &Services) -> (String, Control<Aid>) {
        let texts = services.texts();
        let untaught = self.missing.filter(|theme| !services.store.progress().has_done(theme.lesson()));
        if let (None, None, Some(game)) = (&self.job, untaught, self.warm_up) {
            let rival = Rival::on(game.rung);
            let button = Control::new(Look::Primary, rival.named_in(key::PLAY_RIVAL, texts), game.route());
            return (rival.named_in(key::CONSOLE_EASIER, texts), button);
        }
        let theme = self.missing.unwrap_or(Theme::TakeBox);
        let sentence = match self.job {
            Some(_) => texts.get(key::CONSOLE_THINKING),
            None => texts.with(key::CONSOLE_LESSON, &[("idea", idea_name(Some(theme), texts).into())]),
        };
        (
            sentence,
            Control::new(Look::Primary, texts.get(key::LESSON), Route::lesson(theme.lesson()))
                .only_if(self.job.is_none()),
        )
    }
}
