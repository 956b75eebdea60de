//! One game of a match.

use super::contestant::Contestant;
use super::openings::Opening;
use crate::ugi::Limits;
use crate::watch;
use anyhow::{Context, Error, Result};
use dotbox_record::Record;
use dotbox_rules::{ByPlayer, Line, Outcome, Player, Position};
use std::time::Instant;

/// A game, from the position that its opening starts in.
pub struct Played {
    pub start: Position,
    pub lines: Vec<Line>,
    pub end: Position,
    pub forfeit: Option<Forfeit>,
}

/// A game that was lost by a fault, and not on the board.
pub struct Forfeit {
    pub loser: Player,
    pub cause: Error,
}

impl Played {
    pub fn outcome(&self) -> Outcome {
        match &self.forfeit {
            Some(forfeit) => Outcome::Win(forfeit.loser.other()),
            None => Outcome::by_margin(self.end.turn(), self.end.lead()),
        }
    }

    pub fn record(&self, names: ByPlayer<&str>) -> Result<Record> {
        let mut record = Record::new(self.start);
        (0..self.lines.len()).try_for_each(|count| record.add(&self.lines[..count], self.lines[count]))?;
        Player::BOTH.into_iter().for_each(|player| record.set_name(player, names[player]));
        record.set_result(Some(self.outcome()));
        if let Some(forfeit) = &self.forfeit {
            record.set_tag("Termination", &format!("forfeit: {:#}", forfeit.cause))?;
        }
        Ok(record)
    }

    /// How many boxes `player` ended ahead, if the game was played out.
    pub fn margin(&self, player: Player) -> Option<i32> {
        let score = self.end.score();
        self.forfeit.is_none().then(|| i32::from(score[player]) - i32::from(score[player.other()]))
    }
}

/// Plays on from `opening`. Fails only on Ctrl-C, or if an engine that was stopped will not start again.
pub fn play(opening: &Opening, mut seats: ByPlayer<&mut Contestant>, limits: Limits) -> Result<Played> {
    for player in Player::BOTH {
        if let Some(engine) = seats[player].engine() {
            engine.start().with_context(|| format!("`{}` does not start again", engine.name()))?;
        }
    }
    let end = opening.lines.iter().try_fold(opening.start, |position, &line| position.after(line))?;
    let mut game = Played { start: opening.start, lines: opening.lines.clone(), end, forfeit: None };
    game.forfeit = play_out(&mut game, &mut seats, limits).err();
    anyhow::ensure!(!watch::interrupted(), "stopped by Ctrl-C");
    if let Some(engine) = game.forfeit.as_ref().and_then(|forfeit| seats[forfeit.loser].engine()) {
        engine.kill();
    }
    Ok(game)
}

fn play_out(game: &mut Played, seats: &mut ByPlayer<&mut Contestant>, mut limits: Limits) -> Result<(), Forfeit> {
    for player in Player::BOTH {
        if let Some(engine) = seats[player].engine() {
            engine.new_game().map_err(|cause| Forfeit { loser: player, cause })?;
        }
    }
    while !game.end.is_over() && !watch::interrupted() {
        let mover = game.end.turn();
        draw_line(game, seats[mover], &mut limits).map_err(|cause| Forfeit { loser: mover, cause })?;
    }
    Ok(())
}

fn draw_line(game: &mut Played, contestant: &mut Contestant, limits: &mut Limits) -> Result<()> {
    let (mover, started) = (game.end.turn(), Instant::now());
    let line = contestant.choose(&game.start, &game.lines, &game.end, limits)?;
    if let Some(clock) = &mut limits.clock[mover] {
        let left = clock.checked_sub(started.elapsed()).context("its clock ran out")?;
        *clock = left.saturating_add(limits.increment[mover]);
    }
    game.end.play(line).context("its line is illegal")?;
    game.lines.push(line);
    Ok(())
}
