//! Servers that can be killed and stalled, with channels for sockets.

use std::net::Ipv4Addr;
use std::pin::pin;

use dotbox_party::live::{ToPage, ToServer};
use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use tokio::sync::{mpsc, watch};
use tokio::task::JoinHandle;

use crate::rooms::session::Session;
use crate::rooms::{Limits, Rooms};
use crate::store::Store;
use crate::store::pretend::Pretend;

/// A page's end of a connection.
pub struct Socket {
    pub up: mpsc::UnboundedSender<ToServer>,
    pub down: mpsc::UnboundedReceiver<String>,
}

type Call = (mpsc::UnboundedReceiver<ToServer>, mpsc::UnboundedSender<String>);

struct Server {
    id: u32,
    calls: mpsc::UnboundedSender<Call>,
    is_stalled: watch::Sender<bool>,
    task: JoinHandle<()>,
}

pub struct Servers {
    store: Pretend,
    all: Vec<Server>,
    started: u32,
}

impl Servers {
    pub fn start(store: &Pretend, count: usize) -> Servers {
        let mut servers = Servers { store: store.clone(), all: Vec::new(), started: 0 };
        servers.all = (0..count).map(|_| servers.one_more()).collect();
        servers
    }

    fn one_more(&mut self) -> Server {
        self.started += 1;
        let (id, (calls, queue), (is_stalled, gate)) = (self.started, mpsc::unbounded_channel(), watch::channel(false));
        Server { id, calls, is_stalled, task: tokio::spawn(unless_stalled(gate, run(self.store.link(id), id, queue))) }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn kill(&mut self, index: usize) {
        self.store.state().cut_off(self.all[index].id);
        self.all[index].task.abort();
    }

    pub fn restart(&mut self, index: usize) {
        self.all[index] = self.one_more();
    }

    pub fn stall(&self, index: usize, is_stalled: bool) {
        self.all[index].is_stalled.send_replace(is_stalled);
    }

    /// One to a server that was killed is closed already.
    pub fn connect(&self, index: usize) -> Socket {
        let ((up, incoming), (outgoing, down)) = (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        _ = self.all[index].calls.send((incoming, outgoing));
        Socket { up, down }
    }
}

/// As SIGSTOP does, while time goes on.
async fn unless_stalled(mut is_stalled: watch::Receiver<bool>, work: impl Future<Output = ()>) {
    let mut work = pin!(work);
    while is_stalled.wait_for(|&it| !it).await.is_ok() {
        tokio::select! {
            biased;
            _ = is_stalled.changed() => {}
            () = &mut work => return,
        }
    }
}

async fn run(store: Store, id: u32, mut calls: mpsc::UnboundedReceiver<Call>) {
    let (rooms, chores) = Rooms::start(store, Limits::default(), id).await;
    let mut work: FuturesUnordered<BoxFuture<()>> = chores.into_iter().collect();
    loop {
        tokio::select! {
            biased;
            Some(call) = calls.recv() => {
                let visitor = rooms.accounts.admit(Ipv4Addr::LOCALHOST.into(), &rooms.limits).unwrap();
                work.push(Box::pin(serve(Session::new(rooms.clone(), visitor), call)));
            }
            _ = work.next() => {}
        }
    }
}

async fn serve(mut session: Session, (mut incoming, outgoing): Call) {
    loop {
        let replies = tokio::select! {
            biased;
            message = incoming.recv() => match message {
                Some(message) => session.answer(&message.write()).await,
                None => return,
            },
            news = session.news() => session.pass_on(news).await,
        };
        match replies {
            Ok(replies) => replies.iter().for_each(|reply| _ = outgoing.send(reply.write())),
            Err(why) => return drop(outgoing.send(ToPage::Refused { why, code: None, answers: None }.write())),
        }
    }
}
