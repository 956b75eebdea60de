//! Tournaments, played by a class that the tests pretend. Each property is tried on many seeds.

mod arena;
mod files;
mod hosting;
mod rounds;

use dotbox_engine::{Random, ladder::Rung};
use dotbox_party::live::{Holder, StoredRoom};
use dotbox_party::made_up::Tongue;
use dotbox_party::tournament::*;
use dotbox_party::{Exit, Match, Ordinal};
use dotbox_rules::Size;
use std::collections::BTreeSet;

pub const HOST: Holder = Holder(1 << 100);
pub const NEWCOMER: Newcomer = Newcomer { rung: Rung::FIRST, tongue: Tongue::English };
const SERVER: u32 = 1;

pub fn holder(member: MemberId) -> Holder {
    Holder(member as u128)
}

struct Class {
    tournament: Tournament,
    here: BTreeSet<Holder>,
    random: Random,
    now: u64,
    /// Every table so far.
    dealt: Vec<Table>,
}

impl Class {
    fn gathered(format: Format, pupils: usize, seed: u64) -> Class {
        let rules = Rules { format, size: Size::new(2, 3).unwrap(), ..Rules::default() };
        let tournament = Tournament::open(HOST, rules).unwrap();
        let mut class =
            Class { tournament, here: BTreeSet::new(), random: Random::new(seed), now: 0, dealt: Vec::new() };
        for _ in 0..pupils {
            class.admit().unwrap();
        }
        class
    }

    fn started(format: Format, pupils: usize, seed: u64) -> Class {
        let mut class = Class::gathered(format, pupils, seed);
        class.host(Command::Start).unwrap();
        class
    }

    fn admit(&mut self) -> Result<(), Refusal> {
        let holder = holder(self.tournament.joined());
        self.here.insert(holder);
        self.tournament.join(holder, NEWCOMER, self.now)
    }

    fn host(&mut self, command: Command) -> Result<(), Refusal> {
        self.tournament.obey(HOST, &command, self.now).map(|()| self.pass(0))
    }

    /// Also checks that nobody is at two tables, and that nobody was dealt in who is not there.
    fn pass(&mut self, millis: u64) {
        self.now += millis;
        self.tournament.attend(SERVER, &self.here, false, self.now);
        self.tournament.advance(self.now);
        let seated: Vec<MemberId> = self.tournament.tables().iter().flat_map(Table::members).collect();
        assert_eq!(BTreeSet::from_iter(&seated).len(), seated.len());
        let known = self.dealt.len() as u32;
        self.dealt.extend(self.tournament.tables().iter().filter(|table| table.number >= known));
        assert_eq!(self.dealt.len() as u32, self.tournament.dealt());
    }

    fn begin(&self, table: &Table) -> Match {
        let played = StoredRoom::paired(self.tournament.pairing(table, table.number), 0).unwrap().room.played().clone();
        played.after(0)
    }

    /// Plays a table out at random, and brings its result twice.
    fn finish(&mut self, table: Table) -> Match {
        let mut played = self.begin(&table);
        while let Some(line) = self.random.pick(played.game().position().free()) {
            played.play(line).unwrap();
        }
        self.tournament.record(table.number, Some(&played), self.now);
        let once = self.tournament.clone();
        self.tournament.record(table.number, Some(&played), self.now);
        assert_eq!(self.tournament, once);
        played
    }

    /// Blue leaves a table before a line is drawn.
    fn lose(&mut self, table: Table, exit: Exit) {
        let mut played = self.begin(&table);
        played.retire(if table.blue_starts { Ordinal::First } else { Ordinal::Second }, exit);
        self.tournament.record(table.number, Some(&played), self.now);
    }

    /// A second, in which each game ends by this chance in a hundred.
    fn play_a_second(&mut self, chance: u32) -> Vec<(Table, Match)> {
        let mut ending = self.tournament.tables().to_vec();
        ending.retain(|_| self.random.chance(chance));
        let results = ending.into_iter().map(|table| (table, self.finish(table))).collect();
        self.pass(1000);
        results
    }

    fn play_to_the_end(&mut self) {
        while self.tournament.phase() != Phase::Over {
            self.play_a_second(30);
            assert!(self.now < 3_600_000, "it does not end");
        }
    }

    /// Someone goes or comes back.
    fn wander(&mut self) {
        let holder = holder(self.random.below(self.tournament.joined() as u32) as usize);
        if !self.here.remove(&holder) {
            self.here.insert(holder);
        }
    }

    fn rows(&self) -> Vec<Row> {
        self.tournament.host_view().rows
    }

    fn row(&self, member: MemberId) -> Row {
        self.rows().into_iter().find(|row| row.member == member).unwrap()
    }

    fn view(&self, holder: Holder) -> Option<MemberView> {
        self.tournament.member_views(|it| it == holder, |_| None).pop().map(|(_, view)| view)
    }

    /// A member's tables, each with whether they started.
    fn tables_of(&self, member: MemberId) -> Vec<(Table, bool)> {
        let own = self.dealt.iter().filter(|table| table.members().any(|it| it == member));
        own.map(|table| (*table, table.blue_starts == (table.blue == member))).collect()
    }
}

fn pair_of(table: &Table) -> BTreeSet<MemberId> {
    table.members().collect()
}
