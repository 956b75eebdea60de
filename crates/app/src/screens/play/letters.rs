//! Games with a friend far away. Each link carries the whole game, and is checked against the copy kept here.

use super::{Awaiting, Message, Play};
use crate::{
    Route, Session, key,
    route::StoredAt,
    services::{Services, Shared, Sharing, playback::Playback},
};
use dotbox_party::{Match, Mover, Seats, name};
use dotbox_record::Envelope;

/// How a link relates to a stored game that has its id, the closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Relation {
    /// The game has gone into a room, where links no longer count.
    Moved,
    Next,
    /// It only invites to a game that is here already, as when both have asked for the rematch.
    Agreed,
    Repeated,
    /// It goes on from the stored game, but with lines of the person's that were not drawn in this browser.
    Ahead,
    Own,
    Old,
    /// The moves differ from this one on, counted from 1.
    Changed(usize),
}

fn relation(envelope: &Envelope, stored: &Session) -> Relation {
    let (sent, kept) = (envelope.game.moves(), stored.game().moves());
    let shared = sent.iter().zip(kept).take_while(|(sent, kept)| sent.line == kept.line).count();
    if stored.live.is_some() {
        Relation::Moved
    } else if !stored.is_by_link() || envelope.game.size() != stored.game().size() {
        Relation::Changed(1)
    } else if stored.seats().is_here(envelope.sender) {
        Relation::Own
    } else if shared < sent.len().min(kept.len()) {
        Relation::Changed(shared + 1)
    } else if sent.len() > kept.len() {
        if sent[shared..].iter().all(|played| played.player == envelope.sender) {
            Relation::Next
        } else {
            Relation::Ahead
        }
    } else if kept[shared..].iter().any(|played| played.player == envelope.sender) {
        Relation::Old
    } else if sent.len() <= stored.played().given() {
        Relation::Agreed
    } else {
        Relation::Repeated
    }
}

impl Play {
    pub(super) fn receive(envelope: Envelope, services: &mut Services) -> Option<Play> {
        let position = envelope.game.position();
        if !position.is_over() && position.turn() == envelope.sender {
            services.notify(key::LINK_DAMAGED);
            return None;
        }
        services.store.refresh_game(envelope.id);
        let copies =
            services.store.copies_of(envelope.id).map(|stored| (relation(&envelope, stored.session), stored.at));
        match copies.min_by_key(|&(relation, _)| relation) {
            Some((relation, at)) => Play::meet(envelope, relation, at, services),
            None => Some(Play::first_sight(envelope, services)),
        }
    }

    /// The game's lines are not stored, but its seats may be.
    fn first_sight(envelope: Envelope, services: &mut Services) -> Play {
        let known = services.store.seats(envelope.id).filter(|seats| seats.opponent() == Mover::Link).cloned();
        let seats = known.unwrap_or_else(|| Seats::against(Mover::Link, envelope.sender.other()));
        let is_own = seats.is_here(envelope.sender);
        let mut session = Session::new(envelope.id, Match::new(envelope.game.clone(), envelope.given, seats));
        catch_up(&mut session, &envelope);
        let mut play = Play::begin(session, services);
        if is_own {
            services.notify(key::LINK_OWN);
        } else {
            play.replay_last_turn(services);
        }
        play
    }

    fn meet(envelope: Envelope, relation: Relation, at: StoredAt, services: &mut Services) -> Option<Play> {
        let mut play = Play::resume(at, services)?;
        if !play.session.is_over() && services.store.game(at)?.copy.is_removed() {
            services.store.bring_back(at);
        }
        let texts = services.texts();
        match relation {
            Relation::Moved => {
                services.notify(key::LINK_MOVED);
                services.late_letter = Some(envelope);
            }
            Relation::Next => play.accept(&envelope, services),
            Relation::Agreed => services.notify(key::LINK_AGREED),
            Relation::Ahead => {
                let unseen = envelope.game.moves()[play.session.game().moves().len()..].iter();
                let own =
                    unseen.filter(|played| played.player != envelope.sender).map(|played| played.line.to_string());
                let text = texts.with(key::LINK_AHEAD, &[("lines", texts.list(own).into())]);
                services.offer(text, key::LINK_ACCEPT, Message::AcceptLink(Box::new(envelope)));
            }
            Relation::Own => services.notify(key::LINK_OWN),
            Relation::Repeated => services.notify(key::LINK_REPEATED),
            Relation::Old => services.notify(key::LINK_OLD),
            Relation::Changed(number) => {
                services.notice = Some(texts.with(key::LINK_CHANGED, &[("number", number.into())]).into());
            }
        }
        Some(play)
    }

    /// The game may have moved on since the warning, so the link is compared again.
    pub(super) fn accept_after_all(&mut self, envelope: Envelope, services: &mut Services) {
        services.notice = None;
        if envelope.id == self.session.id && relation(&envelope, &self.session) == Relation::Ahead {
            self.accept(&envelope, services);
        } else if let Some(play) = Play::receive(envelope, services) {
            *self = play;
        }
    }

    fn accept(&mut self, envelope: &Envelope, services: &mut Services) {
        catch_up(&mut self.session, envelope);
        self.undone.clear();
        self.go_on(services);
        self.keep(services);
        self.replay_last_turn(services);
    }

    fn replay_last_turn(&mut self, services: &mut Services) {
        let sheet = self.session.sheet().clone();
        let Some(turn) = sheet.played().chunk_by(|a, b| a.player == b.player).next_back() else { return };
        let mut playback = Playback::new(self.session.game().clone());
        playback.rewind(self.session.game().moves().len() - turn.len());
        playback.start(turn.iter().map(|played| played.line).collect(), services);
        self.awaiting = Awaiting::Friend(playback);
    }

    /// Once the link has been shown the friend may have it, so the turn can no longer be undone.
    pub(super) fn send_turn(&mut self, services: &mut Services) {
        let Some(sender) = self.session.seats().lone_player().filter(|_| self.session.has_turn_to_send()) else {
            return;
        };
        self.session.fixed = self.session.game().moves().len();
        self.undone.clear();
        self.keep(services);
        let name = services.published(self.session.seats())[sender].name.clone().unwrap_or_default();
        let (game, given) = (self.session.game().clone(), self.session.played().given());
        services.share(Sharing {
            route: Route::Friend(Envelope { id: self.session.id, sender, name, game, given }),
            what: Shared::Turn,
        });
    }
}

/// Adds the lines that a link has beyond the session's. A link with no name leaves the friend's as it is.
fn catch_up(session: &mut Session, envelope: &Envelope) {
    for line in envelope.game.lines().skip(session.game().moves().len()) {
        _ = session.play(line);
    }
    session.fixed = envelope.game.moves().len();
    let name = name::tidy(&envelope.name);
    if !name.is_empty() && !session.seats().is_here(envelope.sender) {
        let mut seats = session.seats().clone();
        seats[envelope.sender].name = Some(name);
        session.reseat(seats);
    }
}
