//! Rooms that the server makes for two whom it has paired.

use crate::tournaments::holder;
use dotbox_engine::ladder::Rung;
use dotbox_party::live::*;
use dotbox_party::{Exit, Mover, Status};

fn room(red: Entrant, starter: usize, minutes: Option<u32>) -> StoredRoom {
    let entrants = [Entrant::Person(holder(0), "Blue one".into()), red];
    let pairing = Pairing { id: 1, set_up: "3x3".parse().unwrap(), minutes, entrants, starter, is_in_tournament: true };
    StoredRoom::paired(pairing, 0).unwrap()
}

fn duel(minutes: Option<u32>) -> StoredRoom {
    room(Entrant::Person(holder(1), "Red one".into()), 0, minutes)
}

fn presence(seats: [bool; 2]) -> Presence {
    let away = |seat: usize| (!seats[seat]).then_some(0);
    Presence { seats: [seats[0], seats[1], false, false], watchers: 0, away_since: [away(0), away(1), None, None] }
}

fn draw(stored: &StoredRoom, seat: usize) -> StoredRoom {
    let command = Command::Draw(stored.room.game().position().free().first().unwrap());
    stored.after_command(holder(seat), stored.room.step, &command, &presence([true; 2]), 0).unwrap().unwrap()
}

/// How and in which second a game ends that nobody draws in any more.
fn ending(mut stored: StoredRoom, seats: [bool; 2]) -> (Status, u64) {
    let mut now = 0;
    while let Some(deadline) = stored.room.deadline() {
        (stored, now) = (stored.after_deadline(&presence(seats), deadline).unwrap(), deadline);
    }
    (stored.room.played().status(), now / 1000)
}

#[test]
fn a_game_that_is_left_or_never_begun_ends_by_itself() {
    let (abandoned, begun) = (Status::EndedBy(Exit::Abandoned), |minutes| draw(&draw(&duel(minutes), 0), 1));
    assert_eq!(ending(duel(None), [false, false]), (Status::CalledOff, 30));
    assert_eq!(ending(duel(None), [false, true]), (abandoned, 30));
    assert_eq!(ending(duel(Some(5)), [true, true]), (abandoned, 60));
    assert_eq!(ending(begun(Some(5)), [false, true]), (abandoned, 60));
    assert_eq!(ending(begun(None), [true, true]), (abandoned, 180));
    assert_eq!(ending(begun(Some(5)), [true, true]), (Status::EndedBy(Exit::OutOfTime), 300));
}

#[test]
fn seats_and_names_are_fixed() {
    let (stored, nobody) = (duel(None), presence([false; 2]));
    assert_eq!(stored.after_arrival(holder(2), "Third", &Wish::Play, &nobody, 99_000), None);
    for command in [Command::Rename("Hi".into()), Command::Leave, Command::Free(1), Command::CallOff, Command::Claim] {
        assert!((0..2).all(|seat| !stored.room.allows(Some(seat), &command, &nobody, 999_000)), "{command:?}");
    }
    let over = stored.after_command(holder(0), 0, &Command::Resign, &nobody, 0).unwrap().unwrap();
    assert!(!over.room.allows(Some(0), &Command::Rematch, &nobody, 0));
}

#[test]
fn a_rival_on_each_rung_plays_without_searching_and_stays_itself_in_the_store() {
    for rung in Rung::all().take(STRONGEST_RIVAL.into()) {
        let mut stored = room(Entrant::Rival(rung), 1, None);
        assert_eq!((rung.nodes(), stored.room.mover()), (Some(0), Some(0)));
        while !stored.room.played().is_over() {
            stored = StoredRoom::read(&draw(&stored, 0).write(), 0).unwrap();
        }
        assert_eq!(stored.room.played().seats()[stored.room.ordinal(1)].mover, Mover::Computer(rung));
    }
}
