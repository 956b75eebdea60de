//! The three rules of a fair room, on a paused clock. People come, go and return at random, while servers and the store
//! stop, stall and go back in time. All but the sockets and the store is the real server, and the page's `Client`.
//!
//! 1. Whoever is still there can always finish, call off or restart the game, without resigning.
//! 2. Nobody is charged for time in which they could not draw.
//! 3. Every page ends up showing the server's game, and is never told that a line failed when it counted, or the reverse.
//!
//! `FAIRNESS_SEEDS=1000` tries more than the usual few.

mod people;
mod servers;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::Duration;

use dotbox_engine::Random;
use dotbox_party::live::{Code, Opening, Room, StoredRoom};
use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use crate::store::pretend::{Health, Pretend};
use crate::store::{Document, Key};
use people::{Habit, LONGEST_THOUGHT, Person};
use servers::Servers;

const FAULTS: usize = 6;
/// The part of an outage that passes before the clock stops, and a page's pause before it tries again.
const SLACK: u64 = super::clock::LONGEST_GAP + 2000;
/// Enough for every wait that a room can ask of someone, several times over.
const LONGEST_ENDING: Duration = Duration::from_secs(30 * 60);

struct World {
    store: Pretend,
    servers: RefCell<Servers>,
    code: Cell<Option<Code>>,
    /// Once the faults are over, whoever goes stays away.
    is_calm: Cell<bool>,
    has_gone_back: Cell<bool>,
    /// How often each thing of note has happened, so that the test cannot pass by never meeting it.
    tally: RefCell<BTreeMap<String, u32>>,
}

fn room_in(document: &Document) -> Room {
    StoredRoom::read(&document.text, 0).unwrap().room
}

impl World {
    fn count(&self, what: impl Into<String>) {
        *self.tally.borrow_mut().entry(what.into()).or_default() += 1;
    }

    fn stored(&self) -> Option<Room> {
        self.store.state().contents.documents.get(&Key::Room(self.code.get()?)).map(room_in)
    }

    /// Each event that was ever stored, with the one before it.
    fn events(&self) -> Vec<(Option<Room>, Room)> {
        let state = self.store.state();
        let rooms = state.log.iter().filter(|(key, ..)| *key != Key::Clock);
        rooms.map(|(_, before, after)| (before.as_ref().map(room_in), room_in(after))).collect()
    }

    async fn suffer(&self, random: &mut Random) {
        let pause = |random: &mut Random, most: u32| sleep(Duration::from_millis(random.below(most * 1000).into()));
        while self.code.get().is_none() {
            sleep(Duration::from_millis(100)).await;
        }
        for _ in 0..FAULTS {
            let backup = self.store.state().contents.clone();
            sleep(Duration::from_secs(5)).await;
            pause(random, 20).await;
            let (fault, victim) = (random.below(6), random.below(self.servers.borrow().count() as u32) as usize);
            match fault {
                0 => self.servers.borrow_mut().kill(victim),
                1 => self.servers.borrow().stall(victim, true),
                2 => self.store.state().set_health(Health::Stalled),
                3 => self.store.state().set_health(Health::Full),
                _ => self.store.state().set_health(Health::Stopped),
            }
            pause(random, 70).await;
            match fault {
                0 => self.servers.borrow_mut().restart(victim),
                1 => self.servers.borrow().stall(victim, false),
                5 => {
                    self.store.state().contents = backup;
                    self.has_gone_back.set(true);
                }
                _ => {}
            }
            self.store.state().set_health(Health::Working);
        }
        self.is_calm.set(true);
    }

    /// Rule 1: a game ends, and then another begins.
    async fn end_and_restart(&self) {
        let id = self.stored().unwrap().id;
        while self.stored().unwrap().id == id {
            sleep(Duration::from_secs(1)).await;
        }
    }
}

async fn run(seed: u64) -> BTreeMap<String, u32> {
    let (random, store) = (&mut Random::new(seed), Pretend::new());
    let servers = RefCell::new(Servers::start(&store, 1 + random.below(3) as usize));
    let (code, is_calm, has_gone_back, tally) = Default::default();
    let world = World { store, servers, code, is_calm, has_gone_back, tally };
    let players = 2 + random.below(3) as usize;
    let opening =
        Opening { minutes: random.chance(60).then_some(2), ..Opening::new(1, "3x3".parse().unwrap(), players) };
    // One more than there are seats. The opener stays, and so may others.
    let mut people = Vec::from_iter((0..=players as u64).map(|index| {
        let habit = if index == 0 || random.chance(25) { Habit::Stays } else { Habit::Wanders };
        Person::new(seed * 10 + index, habit, (index == 0).then(|| opening.clone()))
    }));

    let course = async {
        world.suffer(random).await;
        let ending = timeout(LONGEST_ENDING, world.end_and_restart()).await;
        assert!(ending.is_ok(), "seed {seed}: the room is stuck at {:?}", world.stored());
    };
    tokio::select! {
        biased;
        () = course => {}
        _ = join_all(people.iter_mut().map(|person| person.live(&world))) => unreachable!(),
    }
    let rest = join_all(people.iter_mut().map(|person| person.watch(&world)));
    _ = timeout(Duration::from_millis(19_250), rest).await;

    let events = world.events();
    for (before, after) in events.iter().filter_map(|(before, after)| Some((before.as_ref()?, after))) {
        let charged = before.time_left(0, 0).zip(after.time_left(0, 0)).map_or(0, |(had, has)| had.saturating_sub(has));
        assert!(charged <= LONGEST_THOUGHT + SLACK, "seed {seed}: the opener is charged {charged} ms in {after:?}");
        assert_eq!(after.exit(0), None, "seed {seed}: the opener never left");
        if after.played().is_over() && !before.played().is_over() {
            world.count(format!("{:?}", after.played().status()));
        }
    }
    for person in &people {
        person.check(seed, &world, &events);
    }
    world.tally.into_inner()
}

#[test]
fn the_three_rules_hold_whoever_leaves_and_whatever_fails() {
    let seeds = std::env::var("FAIRNESS_SEEDS").map_or(24, |count| count.parse().expect("FAIRNESS_SEEDS is a number"));
    let mut tally = BTreeMap::<String, u32>::new();
    for seed in 1..=seeds {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        for (what, count) in runtime.block_on(run(seed)) {
            *tally.entry(what).or_default() += count;
        }
    }
    println!("{tally:#?}");
    let endings = ["PlayedOut", "CalledOff", "EndedBy(Abandoned)"];
    for what in endings.into_iter().chain(["told of a loss", "told that a line failed", "StartWithout", "SeatComputer"])
    {
        assert!(tally.contains_key(what), "never happened: {what}");
    }
}
