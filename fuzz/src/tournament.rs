//! The messages of tournaments and of the queue of strangers, and their stored forms.

use std::collections::BTreeSet;

use dotbox_party::live::{Holder, StoredRoom};
use dotbox_party::meeting::{self, Queue};
use dotbox_party::tournament::{Command, Ruling, Table, ToPage, ToServer, Tournament, export};

const HOST: Holder = Holder(u128::MAX);

/// A message or a stored document on each row. An odd `id` is the host's, and games end as soon as they begin.
pub fn tournament(input: &[u8]) -> bool {
    let (mut current, mut queue, mut is_accepted) = (None, Queue::default(), true);
    let mut here = BTreeSet::new();
    for (text, now) in String::from_utf8_lossy(input).lines().zip((0..).step_by(3000)) {
        let holder = Holder(u128::from(now));
        if let Ok(message) = serde_json::from_str::<ToServer>(text) {
            assert_eq!(serde_json::to_value(&message).and_then(serde_json::from_value).ok().as_ref(), Some(&message));
            match (message, &mut current) {
                (ToServer::Open { rules, .. }, _) => current = Tournament::open(HOST, rules).ok(),
                (ToServer::Join { newcomer, .. }, Some(it)) => {
                    _ = here.insert(holder) && it.join(holder, newcomer, now).is_ok()
                }
                (ToServer::InView(_), _) => _ = here.pop_first(),
                (ToServer::Do { id, command }, Some(it)) => {
                    obey(it, here.first().filter(|_| id % 2 == 0), &command, now)
                }
                _ => {}
            }
        } else if let Ok(message) = serde_json::from_str(text) {
            match message {
                meeting::ToServer::Wait { wish, .. } => {
                    _ = queue.enter(holder, meeting::Wish { ticket: 0, ..wish }, None, now)
                }
                _ => (0..=now).step_by(3000).for_each(|earlier| queue.accept(Holder(earlier.into()), 0)),
            }
            queue.advance(|_, _| true, now);
            assert_eq!(Queue::read(&queue.write()).as_ref(), Ok(&queue));
        } else if let Ok(message) = serde_json::from_str::<ToPage>(text) {
            match message {
                ToPage::Host { view, .. } => _ = export::csv(Default::default(), &view.rows),
                ToPage::Boards(games) | ToPage::Games { games, .. } => _ = export::pgn("", &games),
                _ => {}
            }
        } else {
            is_accepted &= Tournament::read(text).map(|it| it.host_view()).is_ok() || Queue::read(text).is_ok();
        }
        if let Some(it) = &mut current {
            step(it, &here, now);
        }
    }
    is_accepted
}

fn obey(tournament: &mut Tournament, member: Option<&Holder>, command: &Command, now: u64) {
    let (before, holder) = (tournament.clone(), member.copied().unwrap_or(HOST));
    if tournament.obey(holder, command, now).is_err() {
        assert_eq!(*tournament, before);
    }
}

fn step(tournament: &mut Tournament, here: &BTreeSet<Holder>, now: u64) {
    if let Some(&table) = tournament.tables().first() {
        let room = StoredRoom::paired(tournament.pairing(&table, table.number), now).expect("a table has a room");
        let ruling = tournament.ruling(&table).unwrap_or(Ruling::Forfeit(0));
        let room = room.after_ruling(Some(ruling), &tournament.entrants(&table), now).unwrap_or(room);
        tournament.record(table.number, Some(room.room.played()), now);
    }
    tournament.attend(0, here, false, now);
    tournament.advance(now);
    let seated: Vec<_> = tournament.tables().iter().flat_map(Table::members).collect();
    assert_eq!(BTreeSet::from_iter(&seated).len(), seated.len());
    assert_eq!(tournament.member_views(|_| true, |_| None).len(), tournament.host_view().rows.len());
    assert_eq!(Tournament::read(&tournament.write()).as_ref(), Ok(&*tournament));
}
