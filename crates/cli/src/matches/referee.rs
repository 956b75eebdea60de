//! One game of a match.

use super::contestant::{Allowance, Contestant};
use super::external::External;
use super::openings::Opening;
use crate::ugi::Limits;
use crate::watch;
use anyhow::{Context, Error, Result};
use dotbox_record::Record;
use dotbox_rules::{ByPlayer, Line, Outcome, Player, Position};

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

/// Plays on from `opening`. Fails only on Ctrl-C, if an engine that was stopped will not start again, or if one turns
/// out not to play on this board.
pub fn play(opening: &Opening, mut seats: ByPlayer<&mut Contestant>) -> Result<Played> {
    for player in Player::BOTH {
        let restarted = seats[player].engine().map_or(Ok(()), External::restart);
        restarted.with_context(|| format!("`{}` does not start again", seats[player].name))?;
    }
    let end = opening.lines.iter().try_fold(opening.start, |position, &line| position.after(line))?;
    let mut game = Played { start: opening.start, lines: opening.lines.clone(), end, forfeit: None };
    game.forfeit = play_out(&mut game, &mut seats).err();
    anyhow::ensure!(!watch::interrupted(), "stopped by Ctrl-C");
    for player in Player::BOTH {
        let Some(engine) = seats[player].engine() else { continue };
        match game.forfeit.take_if(|forfeit| forfeit.loser == player && !engine.knows_the_board()) {
            Some(Forfeit { cause, .. }) => {
                engine.kill();
                let (name, size) = (&seats[player].name, opening.start.size());
                return Err(cause.context(format!("`{name}` declares no width and height, and cannot play on {size}")));
            }
            None if game.forfeit.is_none() => engine.finish_game(),
            None if game.outcome() == Outcome::Win(player.other()) => engine.kill(),
            None => {}
        }
    }
    Ok(game)
}

fn play_out(game: &mut Played, seats: &mut ByPlayer<&mut Contestant>) -> Result<(), Forfeit> {
    let mut clocks = Limits::default();
    for player in Player::BOTH {
        if let Allowance::Clock { start, increment } = seats[player].allowance {
            (clocks.clock[player], clocks.increment[player]) = (Some(start), increment);
        }
        if let Some(engine) = seats[player].engine() {
            engine.new_game().map_err(|cause| Forfeit { loser: player, cause })?;
        }
    }
    while !game.end.is_over() && !watch::interrupted() {
        let mover = game.end.turn();
        draw_line(game, seats[mover], &mut clocks).map_err(|cause| Forfeit { loser: mover, cause })?;
    }
    Ok(())
}

fn draw_line(game: &mut Played, contestant: &mut Contestant, clocks: &mut Limits) -> Result<()> {
    let mover = game.end.turn();
    let (line, taken) = contestant.choose(&game.start, &game.lines, &game.end, *clocks)?;
    if let Some(clock) = &mut clocks.clock[mover] {
        *clock = clock.checked_sub(taken).context("its clock ran out")?.saturating_add(clocks.increment[mover]);
    }
    game.end.play(line).context("its line is illegal")?;
    game.lines.push(line);
    Ok(())
}
