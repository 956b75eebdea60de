//! Asks after the person's rooms from outside them, to learn whose turn it is, how a game ended, and who wants a rematch.

use super::keeping::{self, Viewpoint};
use crate::{
    Route, Ticket,
    board::speech,
    key,
    route::Entrance,
    services::{
        News, Services,
        socket::{RoomWatch, Socket, SocketNews},
    },
};
use dotbox_party::live::{Code, REVISION, Refusal, Room, ToPage, ToServer};

const INTERVAL_MILLIS: u32 = 5000;
/// Well within the server's limit on messages.
const MOST_ROOMS: usize = 50;

pub(crate) struct RoomPoller {
    socket: Option<Socket>,
    unanswered: usize,
    timer: Ticket,
    is_late: bool,
    /// The room whose rematch has been offered, and the words of the offer.
    offered: Option<(Code, String)>,
}

impl RoomPoller {
    pub fn start(services: &mut Services) -> RoomPoller {
        let mut poller =
            RoomPoller { socket: None, unanswered: 0, is_late: false, timer: Ticket::default(), offered: None };
        poller.ask(services);
        poller
    }

    fn ask(&mut self, services: &mut Services) {
        self.socket = (!services.browser.is_hidden && !questions(services).is_empty()).then(|| services.connect());
        (self.is_late, self.timer) = (false, services.browser.after(INTERVAL_MILLIS));
    }

    /// Offers a rematch once, and takes the offer away when it no longer stands.
    fn pass_on_rematch(&mut self, code: Code, room: &Room, viewpoint: &Viewpoint, services: &mut Services) {
        match room.rematch_asker().filter(|_| viewpoint.own.is_some_and(|own| !room.has_agreed(own))) {
            Some(asker) if self.offered.is_none() => {
                let asker = &services.nameplates(&viewpoint.seats(room, services))[room.ordinal(asker)];
                let text = services.texts().with(key::LIVE_REMATCH_ASKED, &speech::who(asker));
                services.offer(text.clone(), key::LIVE_TO_THE_ROOM, Route::Live(Entrance::Code(code)));
                self.offered = Some((code, text));
            }
            Some(_) => {}
            None => {
                if let Some((_, text)) = self.offered.take_if(|(offered, _)| *offered == code) {
                    services.notice.take_if(|notice| notice.text == text);
                }
            }
        }
    }

    fn take_answer(&mut self, text: &str, services: &mut Services) {
        match ToPage::read(text) {
            Ok(ToPage::Room { code, room, seat, .. }) => {
                let viewpoint = Viewpoint::recalled(code, &room, seat, services);
                keeping::keep(code, &room, &viewpoint, true, services);
                self.pass_on_rematch(code, &room, &viewpoint, services);
            }
            Ok(ToPage::Refused { why: Refusal::NoRoom, code: Some(code), .. }) => keeping::lose(code, services),
            _ => {}
        }
        self.unanswered = self.unanswered.saturating_sub(1);
        self.socket.take_if(|_| self.unanswered == 0);
    }
}

fn questions(services: &Services) -> Vec<ToServer> {
    let rooms = services.store.awaited_rooms(services.browser.now).take(MOST_ROOMS);
    rooms.map(|(code, secret)| ToServer::Look { revision: REVISION, code, secret }).collect()
}

impl RoomWatch for RoomPoller {
    fn hear(&mut self, news: &News, services: &mut Services) {
        match (news, &self.socket) {
            (News::Socket(SocketNews::Opened(_)), Some(socket)) => {
                let questions = questions(services);
                self.unanswered = questions.len();
                for question in questions {
                    socket.send(question.write(), services);
                }
            }
            (News::Socket(SocketNews::Text(text)), _) => self.take_answer(text, services),
            (News::Socket(_), _) => self.socket = None,
            // A slow connection is given longer.
            (News::TimeUp(ticket), Some(_)) if *ticket == self.timer && !self.is_late => {
                (self.timer, self.is_late) = (services.browser.after(3 * INTERVAL_MILLIS), true)
            }
            (News::TimeUp(ticket), _) if *ticket == self.timer => self.ask(services),
            (News::Shown, None) => self.ask(services),
            _ => {}
        }
    }
}
