//! A whole match: in each round, every two players play one opening from both sides.

use super::contestant::{Allowance, Contestant};
use super::openings::{Opening, Openings};
use super::ratings::rating_table;
use super::referee::{self, Played};
use super::sprt::Sprt;
use super::tally::MatchTally;
use crate::pgn_file::PgnFile;
use crate::watch::{self, Watch};
use anyhow::Result;
use dotbox_engine::Random;
use dotbox_record::Form;
use dotbox_rules::{ByPlayer, Player};
use std::io::{IsTerminal, Write, stderr, stdout};
use std::time::Duration;

pub struct Schedule {
    pub players: Vec<String>,
    /// One for each player.
    pub allowances: Vec<Allowance>,
    pub openings: Openings,
    pub rounds: u32,
    pub patience: Duration,
    pub sprt: Option<Sprt>,
    pub seed: u64,
    pub verbose: bool,
}

struct Progress<'a> {
    schedule: &'a Schedule,
    watch: Watch,
    pgn: Option<PgnFile>,
    contestants: Vec<Contestant>,
    /// `tallies[a][b]` is how `a` has done against `b`.
    tallies: Vec<Vec<MatchTally>>,
    games_played: u64,
}

impl Schedule {
    /// Whatever ends the match, the games so far are reported.
    pub fn run(&self, pgn: Option<PgnFile>) -> Result<()> {
        let watch = Watch::new(2 * u64::from(self.rounds) * self.pairings().count() as u64, None);
        let tallies = vec![vec![MatchTally::default(); self.players.len()]; self.players.len()];
        let mut state = Progress { schedule: self, watch, pgn, contestants: Vec::new(), tallies, games_played: 0 };
        let ended = state.play();
        if state.games_played > 0 || watch::interrupted() {
            state.watch.aside(|| state.print_times().and_then(|()| writeln!(stdout(), "{}", state.report())))?;
        }
        if watch::interrupted() { Ok(()) } else { ended }
    }

    /// Every two players, by their places on the command line.
    fn pairings(&self) -> impl Iterator<Item = (usize, usize)> {
        let count = self.players.len();
        (0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b)))
    }
}

impl Progress<'_> {
    fn play(&mut self) -> Result<()> {
        let (schedule, mut random) = (self.schedule, Random::new(self.schedule.seed));
        for (player, &allowance) in schedule.players.iter().zip(&schedule.allowances) {
            let (size, seed) = (schedule.openings.size(), random.next_u64());
            self.contestants.push(Contestant::new(player, allowance, size, seed, schedule.patience)?);
        }
        for round in 0..schedule.rounds {
            let opening = schedule.openings.for_round(round, &mut random);
            schedule.pairings().try_for_each(|(a, b)| self.play_pair(a, b, &opening))?;
            if schedule.sprt.is_some_and(|sprt| sprt.accepted(self.tallies[0][1].pairs()).is_some()) {
                break;
            }
        }
        Ok(())
    }

    /// Half a pair would favour one side, so nothing is counted or written until both games are over.
    fn play_pair(&mut self, a: usize, b: usize, opening: &Opening) -> Result<()> {
        let seatings = [ByPlayer { first: a, second: b }, ByPlayer { first: b, second: a }];
        let [there, back] = [self.play_game(seatings[0], opening)?, self.play_game(seatings[1], opening)?];
        self.tallies[a][b].add_pair([(&there, Player::First), (&back, Player::Second)]);
        self.tallies[b][a].add_pair([(&there, Player::Second), (&back, Player::First)]);
        for (game, seats) in [there, back].iter().zip(seatings) {
            self.games_played += 1;
            self.announce(game, seats)?;
        }
        let tally = &self.tallies[a][b];
        let test = self.schedule.sprt.map(|sprt| format!(", {}", sprt.progress(tally.pairs())));
        self.watch.show(self.games_played, tally.counts() + &test.unwrap_or_default());
        Ok(())
    }

    fn play_game(&mut self, seats: ByPlayer<usize>, opening: &Opening) -> Result<Played> {
        let [first, second] = self.contestants.get_disjoint_mut([seats.first, seats.second])?;
        referee::play(opening, ByPlayer { first, second })
    }

    fn announce(&mut self, game: &Played, seats: ByPlayer<usize>) -> Result<()> {
        let mut own_name = |seat: usize| self.contestants[seat].engine()?.own_name().map(str::to_owned);
        let own_names = [("WhiteEngine", own_name(seats.first)), ("BlackEngine", own_name(seats.second))];
        let [first, second] = [seats.first, seats.second].map(|seat| self.contestants[seat].name.as_str());
        let (names, number) = (ByPlayer { first, second }, self.games_played);
        let mut record = game.record(names)?;
        let text = Form::Text.write(&record)?;
        let text = text.trim_end();
        if let Some(forfeit) = &game.forfeit {
            let (loser, cause) = (names[forfeit.loser], &forfeit.cause);
            self.watch.aside(|| eprintln!("game {number}: `{loser}` loses by forfeit after `{text}`: {cause:#}"));
        }
        if let Some(pgn) = &mut self.pgn {
            record.set_tag("Event", "dotbox match")?;
            record.set_tag("Round", &number.to_string())?;
            for (tag, name) in own_names {
                record.set_tag(tag, &name.unwrap_or_default())?;
            }
            self.watch.aside(|| pgn.write(&record))?;
        }
        if self.schedule.verbose {
            let score = game.end.score();
            let (sides, score) = match (self.contestants.len(), seats.first) {
                (2, 0) => ("A is first".to_owned(), [score.first, score.second]),
                (2, _) => ("A is second".to_owned(), [score.second, score.first]),
                _ => (format!("{first} against {second}"), [score.first, score.second]),
            };
            let forfeit = game.forfeit.as_ref().map(|it| format!("\t{} forfeits", it.loser)).unwrap_or_default();
            self.watch.aside(|| writeln!(stdout(), "{text}\t{sides}\t{}-{}{forfeit}", score[0], score[1]))?;
        }
        Ok(())
    }

    /// A match by nodes prints the same every time, so its times only go where its progress does.
    fn print_times(&self) -> std::io::Result<()> {
        let times: String =
            self.contestants.iter().map(|it| format!("time of {}: {}\n", it.name, it.time_used)).collect();
        match self.schedule.allowances[..] {
            [Allowance::Nodes(_), ..] if stderr().is_terminal() => writeln!(stderr(), "{times}"),
            [Allowance::Nodes(_), ..] => Ok(()),
            _ => writeln!(stdout(), "{times}"),
        }
    }

    fn report(&self) -> String {
        let (players, size) = (&self.schedule.players, self.schedule.openings.size());
        let pairing =
            |(a, b): (usize, usize)| format!("{} against {} on {size}\n{}", players[a], players[b], self.tallies[a][b]);
        let report = self.schedule.pairings().map(pairing).collect::<Vec<_>>().join("\n\n");
        match self.schedule.sprt {
            Some(sprt) => format!("{report}\n{}", sprt.report(self.tallies[0][1].pairs())),
            None if players.len() > 2 => format!("{report}\n\n{}", rating_table(players, &self.tallies)),
            None => report,
        }
    }
}
