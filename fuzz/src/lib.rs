//! What each fuzz target checks: no panic, and that whatever is accepted reads back the same once written.
//!
//! Each function returns whether its input was accepted.

#[allow(dead_code, reason = "only the parser is used")]
#[path = "../../crates/cli/src/ugi/command.rs"]
mod ugi_command;

#[allow(dead_code, reason = "only the parser is used")]
#[path = "../../crates/cli/src/position_rows/mod.rs"]
mod position_rows;

mod tournament;

use std::cell::RefCell;
use std::collections::BTreeMap;

use dotbox_app::BoardInput;
use dotbox_app::screens::{Opener, play, settings};
use dotbox_app::services::store::{Storage, StorageError, Store};
use dotbox_app::{Action, App, Boot, Effect, Environment, Event, Route};
use dotbox_party::live::{
    Client, Code, Command as RoomCommand, Holder, Presence, Secret, StoredRoom, ToPage, ToServer, Wish,
};
use dotbox_record::{Envelope, Form, Reader, Record};
use dotbox_rules::Size;

pub use tournament::tournament;
use ugi_command::Command;

const NOW: u64 = 1_700_000_000_000;

/// A file's bytes, through every encoding and record form, and what was read through every writer.
pub fn record(input: &[u8]) -> bool {
    let sized = Reader::new().size(Some(Size::MEDIUM));
    let readers = [Reader::new().more_players(true), sized, sized.action_numbers(true)];
    let records: Vec<Record> = readers.iter().flat_map(|reader| reader.each(input)).flatten().collect();
    let (whole, streamed) = (Reader::new().each(input), Reader::new().stream(input).flatten());
    assert!(whole.into_iter().flatten().eq(streamed.flatten()));
    for record in records.iter().take(2) {
        assert_eq!(readers[0].read(record.to_pgn().as_bytes()).as_deref(), Ok(std::slice::from_ref(record)));
        for (form, text) in Form::ALL.iter().filter_map(|&form| Some((form, form.write(record).ok()?))) {
            let again = readers[0].action_numbers(form == Form::OpenSpielActions).read(text.as_bytes());
            assert_eq!(again.map(|all| all.iter().map(Record::game).collect()), Ok(vec![record.game()]), "{text}");
        }
    }
    !records.is_empty()
}

/// A move tree as serde stores it.
pub fn tree(input: &[u8]) -> bool {
    let Ok(record) = serde_json::from_slice::<Record>(input) else { return false };
    let again = serde_json::to_string(&record).and_then(|json| serde_json::from_str::<Record>(&json));
    assert_eq!(again.ok().map(|again| again.to_pgn()), Some(record.to_pgn()));
    true
}

/// The file of `solve --file`.
pub fn rows(input: &[u8]) -> bool {
    position_rows::read(input, |_| Ok(())).is_ok()
}

/// The token of a game by link. The input is also tried inside a sound frame, which mutation alone would never forge.
pub fn letter(input: &[u8]) -> bool {
    let mut framed = vec![input.len() as u8];
    framed.extend(input);
    framed.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&framed).to_be_bytes());
    let tokens =
        [String::from_utf8_lossy(input).into(), base32::encode(base32::Alphabet::Rfc4648 { padding: false }, &framed)];
    let letters: Vec<Envelope> = tokens.iter().filter_map(|token: &String| token.parse().ok()).collect();
    for letter in &letters {
        assert_eq!(letter.to_string().parse().as_ref(), Ok(letter));
    }
    !letters.is_empty()
}

/// Fragments, one a row, followed in turn by one page that has a game in progress. None may harm that game.
pub fn route(input: &[u8]) -> bool {
    let mut app = start(None);
    send(&mut app, Event::Address("#/new?size=3x3&vs=two".into()));
    send(&mut app, Event::Act(BoardInput::Draw("b1".parse().unwrap()).into()));
    for fragment in String::from_utf8_lossy(input).lines().take(4) {
        send(&mut app, Event::Address(fragment.into()));
    }
    assert!(app.store().in_progress().iter().any(|stored| stored.session.game().to_string() == "3x3 b1"));
    app.services().notice.is_none()
}

/// Stored data of either version: as found at the start, as imported, and as played on.
pub fn stored(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let mut app = start(Some(&text));
    send(&mut app, Event::Address("#/settings".into()));
    send(&mut app, Event::Act(settings::Message::ImportData(text.to_string()).into()));
    let places: Vec<_> = [app.store().in_progress(), app.store().finished(), app.store().removed()]
        .concat()
        .iter()
        .take(3)
        .map(|stored| stored.at)
        .collect();
    for at in places {
        send(&mut app, Event::Act(Route::Play(at).into()));
        let free = app.board().and_then(|view| view.position.free().first());
        let others = [
            Action::Board(BoardInput::Undo),
            Action::Board(BoardInput::Redo),
            play::Message::SendTurn.into(),
            play::Message::Rematch.into(),
            play::Message::Restart.into(),
            Action::Remove(at),
        ];
        free.map(|line| BoardInput::Draw(line).into())
            .into_iter()
            .chain(others)
            .for_each(|action| send(&mut app, Event::Act(action)));
    }
    for fragment in ["#/history", "#/puzzles", "#/lessons", "#/new"] {
        send(&mut app, Event::Address(fragment.into()));
    }

    let exported = |text: &str| {
        let mut store = Store::open(Box::new(Memory::default()));
        store.import(text).map(|()| store.export())
    };
    let Ok(written) = exported(&text) else { return false };
    assert_eq!(exported(&written), Ok(written));
    true
}

/// Messages of a live room, one a row: a page's are carried out, and a server's are heard by a page.
pub fn live(input: &[u8]) -> bool {
    let mut page = Client::joining(Code::new(0), Wish::Play, Secret::new(0), String::new());
    let (mut room, mut is_accepted): (Option<StoredRoom>, _) = (None, true);
    for (text, now) in String::from_utf8_lossy(input).lines().zip((0..).step_by(20_000)) {
        if let Ok(message) = ToPage::read(text) {
            page.hear(message);
            [RoomCommand::AskUndo, RoomCommand::Resign].into_iter().for_each(|command| _ = page.give(command));
            _ = page.foreseen().map(|room| (room.deadline(), room.time_left(0, now)));
            continue;
        }
        let Ok(message) = ToServer::read(text) else {
            is_accepted = false;
            continue;
        };
        assert_eq!(serde_json::from_str(&message.write()).ok().as_ref(), Some(&message));
        // Everyone has long gone, so that whatever depends on that is reached.
        let (presence, holder) =
            (Presence { away_since: [Some(0); 4], ..Presence::default() }, |it: &Secret| Holder(it.bits()));
        let next = match (message, &room) {
            (ToServer::Open { name, opening, secret, .. }, _) => {
                StoredRoom::open(opening, &name, holder(&secret), now).ok()
            }
            (ToServer::Join { name, secret, wish, .. }, Some(room)) => {
                room.after_arrival(holder(&secret), &name, &wish.map(holder), &presence, now)
            }
            (ToServer::Do { id, step, command }, Some(room)) => {
                room.after_command(Holder(id.into()), step, &command, &presence, now).ok().flatten()
            }
            (_, room) => room.as_ref().and_then(|room| room.after_deadline(&presence, now)),
        };
        assert!(next.as_ref().is_none_or(|next| StoredRoom::read(&next.write(), 0).as_ref() == Ok(next)));
        room = next.or(room);
    }
    is_accepted
}

/// One UGI command.
pub fn ugi(input: &[u8]) -> bool {
    let command = String::from_utf8_lossy(input).parse();
    if let Ok(Command::Position { start: Some(position), .. }) = command {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
    command.is_ok()
}

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Storage for Memory {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.0.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.0.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        self.0.borrow_mut().remove(key);
        Ok(())
    }
}

fn start(stored: Option<&str>) -> App {
    let storage =
        Box::new(Memory(RefCell::new(stored.map(|text| ("dotbox".into(), text.into())).into_iter().collect())));
    let boot = Boot::new(Environment {
        storage,
        languages: Vec::new(),
        seed: 1,
        utc_offset_minutes: 0,
        device: Default::default(),
    });
    let texts = site_file(&boot.texts_path()).unwrap();
    let mut app = boot.finish(&texts).unwrap();
    send(&mut app, Event::Address(String::new()));
    app
}

fn site_file(path: &str) -> Option<String> {
    std::fs::read_to_string(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).ok()
}

/// Handles an event, and hands the app whatever it then asks to have loaded.
fn send(app: &mut App, event: Event) {
    for effect in app.update(event, NOW) {
        match effect {
            Effect::Fetch(path) => send(app, Event::Fetched { text: site_file(&path), path }),
            Effect::LoadChunk(chunk) => {
                send(app, Event::ChunkLoaded(chunk, Some(Opener::of(chunk))));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// A seed that is refused would start the fuzzer outside the format.
    #[test]
    fn every_seed_is_accepted_and_no_part_of_one_panics() {
        type Target = fn(&[u8]) -> bool;
        let targets: [(&str, Target); 9] = [
            ("letter", letter),
            ("live", live),
            ("record", record),
            ("route", route),
            ("rows", rows),
            ("stored", stored),
            ("tournament", tournament),
            ("tree", tree),
            ("ugi", ugi),
        ];
        for (name, target) in targets {
            for path in fs::read_dir(format!("seeds/{name}")).unwrap().map(|entry| entry.unwrap().path()) {
                let seed = fs::read(&path).unwrap();
                assert!(target(&seed), "{}", path.display());
                (0..seed.len().min(200)).for_each(|length| _ = target(&seed[..length]));
            }
        }
    }
}
