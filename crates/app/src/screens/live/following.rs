//! Takes in what the room says, and brings the board, the store and the person up to date with it.

use super::{
    Live, by_link,
    connection::Trouble,
    keeping::{self, Viewpoint},
    words,
};
use crate::{
    Route,
    board::speech,
    key,
    route::{Entrance, StoredAt},
    screens::Leave,
    services::{Services, Shared, playback::hastened},
    sound::Sound,
};
use dotbox_party::live::{Code, Heard, Room};

/// The server's computer draws its whole turn at once, and the page shows it a line at a time.
const COMPUTER_PAUSE_MILLIS: u32 = 400;
const REACTION_MILLIS: u32 = 4000;

impl Live {
    /// `is_first` is for the first room on a connection.
    pub(super) fn take_in(&mut self, heard: Heard, is_first: bool, services: &mut Services) -> Option<Leave> {
        match heard {
            Heard::Presence => {}
            Heard::Room { lost } => {
                let (code, room) = self.client().and_then(|client| client.code().zip(client.room().cloned()))?;
                self.take_room(code, &room, lost, is_first, services);
                if room.has_gone_back_to_links() && by_link::stored_copy(&room, services).is_some() {
                    return Some(Leave::Instead(Route::Play(StoredAt { id: room.id, copy: 0 })));
                }
            }
            Heard::LastGame(room, seat) => {
                let (Entrance::Code(code) | Entrance::Seat(code, _)) = self.entrance else { return None };
                if services.store.copies_of(room.id).any(|stored| !stored.session.is_over()) {
                    let viewpoint = Viewpoint::recalled(code, &room, Some(seat), services);
                    keeping::keep(code, &room, &viewpoint, true, services);
                }
            }
            Heard::Reaction { seat, .. } if self.viewpoint.hidden.get(seat) != Some(&false) => {}
            Heard::Reaction { seat, reaction } => {
                let name = words::nameplate(self, seat, services)?.name;
                self.reactions[seat] = Some((reaction, services.browser.after(REACTION_MILLIS)));
                let said = services.texts().get(words::reaction_key(reaction));
                services.announce(&[services
                    .texts()
                    .with(key::LIVE_SAYS, &[("name", name.into()), ("words", said.into())])]);
            }
            Heard::Refused(why) => services.notify(words::trouble_key(Trouble::Refused(why))),
        }
        self.catch_up(false, services);
        None
    }

    fn take_room(&mut self, code: Code, room: &Room, lost: Option<usize>, is_first: bool, services: &mut Services) {
        let (own, had_seat) = (self.own_seat(), self.viewpoint.own.is_some());
        if own != self.viewpoint.own {
            self.viewpoint = Viewpoint::recalled(code, room, own, services);
        }
        match lost.or_else(|| self.shown.is_none().then(|| lost_since_last_visit(code, room, services))?) {
            Some(lines) => services.notice = Some(services.texts().counted(key::LIVE_LOST, lines).into()),
            None if own.is_some() => {}
            None if matches!(self.entrance, Entrance::Seat(..)) => services.notify(key::LIVE_SEAT_LINK_SPENT),
            None if had_seat && !self.is_leaving => services.notify(key::LIVE_SEAT_LOST),
            None => {}
        }
        self.is_seat_elsewhere &= own.is_none();
        self.is_leaving &= own.is_some();
        if own.is_none() {
            services.sharing.take_if(|sharing| sharing.what == Shared::Seat);
        }
        self.entrance = Entrance::Code(code);
        if !self.bring_game_by_link(room, services) && (own.is_some() || had_seat) {
            keeping::keep(code, room, &self.viewpoint, is_first, services);
        }
    }

    /// Brings the board up to the room, as far as the computer's next line unless that `is_due`.
    pub(super) fn catch_up(&mut self, is_due: bool, services: &mut Services) -> Option<()> {
        let room = self.client()?.foreseen()?;
        let Some(before) = self.shown.take().filter(|shown| shown.id == room.id) else {
            (self.shown, self.pause, self.question) = (Some(room), None, None);
            self.announced = words::announcement(self, services);
            let news = self.announced.clone().or_else(|| words::standing(self, services))?;
            self.call(&news, services);
            services.announce(&[news]);
            return Some(());
        };
        if !before.is_full() && room.is_full() {
            services.sharing.take_if(|sharing| matches!(sharing.what, Shared::Room(_)));
        }
        let kept = before.game().lines().zip(room.game().lines()).take_while(|(then, now)| then == now).count();
        let all = room.game().moves().len();
        let is_computers = |&index: &usize| {
            let seat = room.seat(room.sheet().strokes()[index].player);
            !room.played().is_duel() && (!room.has_person(seat) || room.exit(seat).is_some())
        };
        let count = (kept + usize::from(is_due)..all).find(is_computers).unwrap_or(all);
        self.pause = (count < all).then(|| {
            self.pause.unwrap_or_else(|| services.browser.after(hastened(COMPUTER_PAUSE_MILLIS, before.game())))
        });
        let newcomer = room.seats().find(|&seat| room.has_person(seat) && !before.has_person(seat));
        let shown = self.shown.insert(if count < all { room.with_first_lines(count) } else { room });
        let is_new_turn =
            shown.mover() != before.mover() && shown.mover().is_none_or(|it| Some(it) == self.viewpoint.own);
        let seats = self.viewpoint.seats(shown, services);

        let view = self.view(services)?;
        if let Some(undone) = before.game().lines().nth(kept) {
            let said = services.texts().with(key::SAY_UNDONE, &[("line", undone.to_string().into())]);
            services.announce(&[said, speech::standing(&view, services.texts())]);
        } else if let Some(played) = view.moves.last().filter(|_| count > kept) {
            services.sound_line(played.closed);
            services.report_line(&view, &seats);
        } else if before.mover().is_some() && view.sheet().is_over() {
            services.sound_result(&view, &seats);
            services.announce(&[speech::standing(&view, services.texts())]);
        }
        if let Some(seat) = newcomer {
            self.call(&words::about(self, seat, key::LIVE_JOINED, services)?, services);
        } else if is_new_turn {
            self.call(&speech::standing(&view, services.texts()), services);
        }
        self.announce_news(newcomer.is_none(), services);
        Some(())
    }

    /// Says what is going on among the people, if that has changed.
    pub(super) fn announce_news(&mut self, may_call: bool, services: &mut Services) {
        let news = words::announcement(self, services);
        if let Some(news) = news.clone().filter(|_| news != self.announced) {
            if may_call {
                self.call(&news, services);
            }
            services.announce(&[news]);
        }
        self.announced = news;
    }

    /// Calls a player whose tab is hidden, by a sound and the tab's title.
    fn call(&mut self, text: &str, services: &mut Services) {
        if services.browser.is_hidden && self.own_seat().is_some() && self.call.as_deref() != Some(text) {
            self.call = Some(text.to_owned());
            services.sound(Sound::Call);
        }
    }
}

/// How many lines the server has forgotten, if this browser has stored a later event than the server has.
fn lost_since_last_visit(code: Code, room: &Room, services: &Services) -> Option<usize> {
    let stored = services.store.copies_of(room.id).next()?.session;
    stored.live.filter(|live| live.code == code && live.event > room.number)?;
    let shared = stored.game().lines().zip(room.game().lines()).take_while(|(then, now)| then == now).count();
    Some(stored.game().moves().len() - shared)
        .filter(|&lines| lines > 0 || stored.is_over() && !room.played().is_over())
}
