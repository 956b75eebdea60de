//! The rival in a game: its face, its words, and who comes after it.

use super::{Finale, Message, Play};
use crate::{
    board::size_label,
    key,
    ladder::NextGame,
    panel::{Control, Look},
    rival::{Mood, Rival},
    services::{
        Services,
        aids::{Aid, LOSSES_TO_CONSOLE},
    },
};
use dotbox_engine::ladder::Rung;
use dotbox_party::Ordinal;

impl Play {
    /// The computer's seat and rung, in a game of two.
    fn rival(&self) -> Option<(Ordinal, Rung)> {
        let mut seats = self.session.seats().iter().filter(|_| self.session.played().is_duel());
        seats.find_map(|(player, seat)| Some((player, seat.mover.rung()?)))
    }

    pub fn rival_face(&self) -> Option<(Rung, Mood)> {
        self.rival().map(|(player, rung)| (rung, Mood::of(player, self.session.sheet())))
    }

    /// The rival's greeting until the person has drawn, and its parting line at the end.
    pub fn rival_says(&self, services: &Services) -> Option<String> {
        let (rung, mood) = self.rival_face().filter(|_| !self.session.is_practice)?;
        if self.session.is_over() {
            return Some(Rival::on(rung).parting(mood, services.texts()));
        }
        (!self.session.has_begun()).then(|| Rival::on(rung).greeting(services.texts()))
    }

    pub fn finale(&self) -> Option<&Finale> {
        self.finale.as_ref()
    }

    pub(super) fn beaten_rival(&self) -> Option<Rung> {
        let (winner, (player, rung)) = (self.session.sheet().winner()?, self.rival()?);
        (winner != player && !self.session.is_practice).then_some(rung)
    }

    /// Says what the finale shows, and the parting line.
    pub(super) fn tell_of_ending(&self, services: &mut Services) {
        let Some(((_, rung), parting)) = self.rival().filter(|_| self.session.is_over()).zip(self.rival_says(services))
        else {
            return;
        };
        let texts = services.texts();
        let said = [("name", texts.get(Rival::on(rung).name).into()), ("words", parting.into())];
        let mut sentences = vec![texts.with(key::RIVAL_SAYS, &said)];
        sentences.extend(self.finale.iter().flat_map(|finale| finale.spoken(texts)));
        services.announce(&sentences);
    }

    /// The coach looks for a way on, whenever the last game of a run of losses is shown.
    pub(super) fn console_if_due(&mut self, services: &mut Services) {
        if self.rival_face().is_some_and(|(_, mood)| mood == Mood::Pleased) && self.session.is_over() {
            let run = services.store.losing_run(LOSSES_TO_CONSOLE);
            if run.len() == LOSSES_TO_CONSOLE && run[0].at.id == self.session.id {
                self.ask_aids(Aid::Console, services);
            }
        }
    }

    /// The game that the home offers now, unless that is this one again.
    pub(super) fn next_game_button(&self, services: &Services) -> Option<Control<Message>> {
        let (_, rung) = self.rival().filter(|_| !self.session.is_practice && self.session.played().given() == 0)?;
        let (size, texts) = (self.session.played().size(), services.texts());
        let next = Some(services.store.next_game(size)).filter(|&next| next != NextGame { rung, size })?;
        let mut label = Rival::on(next.rung).named_in(key::NEXT_RIVAL, texts);
        if next.size != size {
            label = format!("{label} {}", size_label(next.size));
        }
        Some(Control::new(Look::Primary, label, next.route()))
    }
}
