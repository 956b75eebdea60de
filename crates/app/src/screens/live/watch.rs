//! The menu's look at the rooms of its unfinished games, so that it can say whose turn it is.

use super::keeping;
use crate::{
    Ticket,
    services::{
        News, Services,
        socket::{RoomWatch, Socket, SocketNews},
    },
};
use dotbox_party::live::{Refusal, ToPage, ToServer};

const INTERVAL_MILLIS: u32 = 5000;
/// Well within the server's limit on messages.
const MOST_ROOMS: usize = 50;

pub(crate) struct RoomPoller {
    socket: Option<Socket>,
    unanswered: usize,
    timer: Ticket,
    is_late: bool,
}

impl RoomPoller {
    pub fn start(services: &mut Services) -> RoomPoller {
        let socket = (!services.browser.is_hidden && !questions(services).is_empty()).then(|| services.connect());
        RoomPoller { socket, unanswered: 0, is_late: false, timer: services.browser.after(INTERVAL_MILLIS) }
    }

    fn take_answer(&mut self, text: &str, services: &mut Services) {
        match ToPage::read(text) {
            Ok(ToPage::Room { code, room, seat: Some(seat), .. }) => keeping::keep(code, &room, seat, services),
            Ok(ToPage::Room { code, .. }) => keeping::unlist(code, services),
            Ok(ToPage::Refused { why: Refusal::NoRoom, code: Some(code), .. }) => keeping::lose(code, services),
            _ => {}
        }
        self.unanswered = self.unanswered.saturating_sub(1);
        self.socket.take_if(|_| self.unanswered == 0);
    }
}

fn questions(services: &Services) -> Vec<ToServer> {
    services.store.awaited_rooms().map(|(code, secret)| ToServer::Look { code, secret }).take(MOST_ROOMS).collect()
}

impl RoomWatch for RoomPoller {
    fn hear(&mut self, news: News, services: &mut Services) {
        match (news, &self.socket) {
            (News::Socket(SocketNews::Opened(_)), Some(socket)) => {
                let questions = questions(services);
                self.unanswered = questions.len();
                questions.iter().for_each(|question| socket.send(question.write(), services));
            }
            (News::Socket(SocketNews::Text(text)), _) => self.take_answer(&text, services),
            (News::Socket(_), _) => self.socket = None,
            // A slow connection is given longer.
            (News::TimeUp(ticket), Some(_)) if ticket == self.timer && !self.is_late => {
                (self.timer, self.is_late) = (services.browser.after(3 * INTERVAL_MILLIS), true)
            }
            (News::TimeUp(ticket), _) if ticket == self.timer => *self = RoomPoller::start(services),
            (News::Shown, None) => *self = RoomPoller::start(services),
            _ => {}
        }
    }
}
