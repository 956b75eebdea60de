//! The rules of a room, and a page's side of one.

mod games;
mod leaving;
mod pages;
mod seats;

use dotbox_party::live::*;

const MINUTE: u64 = 60_000;
const NAMES: [&str; 4] = ["Aiko", "Ken", "Mio", "Sam"];

fn opening(game: &str, players: usize) -> Opening {
    Opening::new(1, game.parse().unwrap(), players)
}

fn draw(line: &str) -> Command {
    Command::Draw(line.parse().unwrap())
}

/// A room on a server. Its people are known by numbers, which are their seats to begin with.
#[derive(Clone)]
struct Table {
    stored: StoredRoom,
    presence: Presence,
    now: u64,
}

impl Table {
    fn open(opening: Opening) -> Table {
        let presence = Presence { seats: [true; 4], ..Presence::default() };
        Table { stored: StoredRoom::open(opening, NAMES[0], Holder(0), 0).unwrap(), presence, now: 0 }
    }

    fn full(opening: Opening) -> Table {
        let mut table = Table::open(opening);
        while let Some(seat) = table.room().free_seat() {
            table.arrive(seat, NAMES[seat]);
        }
        table
    }

    fn room(&self) -> &Room {
        &self.stored.room
    }

    /// Every event is written and read again, as the server and the pages do.
    fn take(&mut self, next: Option<StoredRoom>) {
        if let Some(next) = next {
            self.stored = StoredRoom::read(&next.write(), 0).unwrap();
            assert_eq!(self.stored, next);
        }
    }

    fn seat_of(&self, person: usize) -> Option<usize> {
        self.stored.seat_of(Holder(person as u128))
    }

    fn come(&mut self, person: usize, name: &str, wish: Wish<Holder>) -> Option<usize> {
        self.take(self.stored.after_arrival(Holder(person as u128), name, &wish, &self.presence, self.now));
        let seat = self.seat_of(person)?;
        (self.presence.seats[seat], self.presence.away_since[seat]) = (true, None);
        Some(seat)
    }

    fn arrive(&mut self, person: usize, name: &str) -> Option<usize> {
        self.come(person, name, Wish::Play)
    }

    fn go(&mut self, seat: usize) {
        (self.presence.seats[seat], self.presence.away_since[seat]) = (false, Some(self.now));
    }

    fn pass(&mut self, millis: u64) {
        let end = self.now + millis;
        while let Some(deadline) = self.room().deadline().filter(|&deadline| deadline <= end) {
            self.now = deadline;
            self.take(Some(self.stored.after_deadline(&self.presence, deadline).expect("an event")));
        }
        self.now = end;
    }

    fn judge(&self, person: usize, step: u32, command: &Command) -> Result<Option<StoredRoom>, Refusal> {
        self.stored.after_command(Holder(person as u128), step, command, &self.presence, self.now)
    }

    fn allows(&self, person: usize, command: &Command) -> bool {
        self.room().allows(self.seat_of(person), command, &self.presence, self.now)
    }

    #[track_caller]
    fn give(&mut self, person: usize, command: Command) {
        self.take(Some(self.judge(person, self.room().step, &command).unwrap().expect("an event")));
    }

    /// Has whoever is to move draw each line.
    fn play(&mut self, lines: &str) {
        for line in lines.split(' ') {
            self.give(self.room().mover().unwrap(), draw(line));
        }
    }
}
