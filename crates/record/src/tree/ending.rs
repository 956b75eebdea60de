//! How a record's game ended: its result, who left it, and why.

use dotbox_rules::{Outcome, Player};

use super::Record;
use crate::tags::{self, EXITS, RESULT, TERMINATION};

const CALLED_OFF: &str = "called off";
/// In a list of exits, a player who stayed.
const STAYED: &str = "-";

/// How a player left a game before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Exit {
    Resigned,
    OutOfTime,
    /// They went away, and the others did not wait for ever.
    Abandoned,
}

impl Exit {
    pub const ALL: [Exit; 3] = [Exit::Resigned, Exit::OutOfTime, Exit::Abandoned];

    /// As it stands in the `Exits` tag and in a link.
    pub const fn name(self) -> &'static str {
        match self {
            Exit::Resigned => "resigned",
            Exit::OutOfTime => "out_of_time",
            Exit::Abandoned => "abandoned",
        }
    }

    /// As it stands in the `Termination` tag.
    pub const fn termination(self) -> &'static str {
        match self {
            Exit::Resigned => "resignation",
            Exit::OutOfTime => "time forfeit",
            Exit::Abandoned => "abandoned",
        }
    }

    /// Each program words its terminations in its own way, and some put the winner's name first.
    fn of_termination(text: &str) -> Option<Exit> {
        let text = text.to_lowercase();
        let causes: [(Exit, &[&str]); 3] = [
            (Exit::Resigned, &["resign", "投了", "降参"]),
            (Exit::OutOfTime, &["time", "clock", "時間"]),
            (Exit::Abandoned, &["abandon", "disconnect"]),
        ];
        let last_mention = |words: &[&str]| words.iter().filter_map(|word| text.rfind(word)).max();
        causes.into_iter().filter_map(|(exit, words)| Some((last_mention(words)?, exit))).max().map(|(_, exit)| exit)
    }
}

/// Reads a list such as `-,resigned`, which has an item for each player, one of whom at least has stayed.
pub fn read_exits(text: &str, players: usize) -> Option<Vec<Option<Exit>>> {
    let exit = |name: &str| match name {
        STAYED => Some(None),
        _ => Exit::ALL.into_iter().find(|exit| exit.name().eq_ignore_ascii_case(name)).map(Some),
    };
    let exits: Vec<Option<Exit>> = text.split(',').map(str::trim).map(exit).collect::<Option<_>>()?;
    (exits.len() == players && exits.contains(&None)).then_some(exits)
}

fn write_exits(exits: &[Option<Exit>]) -> String {
    exits.iter().map(|exit| exit.map_or(STAYED, Exit::name)).collect::<Vec<_>>().join(",")
}

impl Record {
    /// The result that was declared, as by a resignation, or else that of a main line that is played out.
    ///
    /// It is `None` for a game of three or four, which has [`Record::winners`].
    pub fn result(&self) -> Option<Outcome> {
        self.declared_result().or_else(|| self.result_on_board())
    }

    /// Declares a result. One that the main line shows anyway is not kept, so it follows later edits.
    pub fn set_result(&mut self, result: Option<Outcome>) {
        self.put_tag(RESULT, tags::result_text(result));
    }

    fn declared_result(&self) -> Option<Outcome> {
        self.tag(RESULT).and_then(tags::outcome).filter(|_| self.players() == 2)
    }

    pub(super) fn result_on_board(&self) -> Option<Outcome> {
        self.position(&self.main_line())?.outcome().filter(|_| self.players() == 2)
    }

    /// Why the game ended, in the record's own words.
    pub fn termination(&self) -> Option<&str> {
        self.tag(TERMINATION)
    }

    /// How each player left, if they did. Whoever is declared to have lost, for no known cause, has resigned.
    pub fn exits(&self) -> Vec<Option<Exit>> {
        let mut exits = vec![None; self.players()];
        if self.players() > 2 {
            return self.tag(EXITS).and_then(|text| read_exits(text, exits.len())).unwrap_or(exits);
        }
        if self.tag(RESULT).or(self.termination()).is_none() {
            return exits;
        }
        if let Some(winner) = self.result().and_then(Outcome::winner) {
            let unexplained = (self.result() != self.result_on_board()).then_some(Exit::Resigned);
            exits[winner.other() as usize] = self.termination().and_then(Exit::of_termination).or(unexplained);
        }
        exits
    }

    /// Says how each player left, and declares the result if that leaves one. Call it after [`Record::set_players`].
    pub fn set_exits(&mut self, exits: &[Option<Exit>]) {
        let Some(cause) = exits.iter().flatten().min() else { return self.put_tag(EXITS, "") };
        if self.players() > 2 {
            self.put_tag(EXITS, &write_exits(exits));
        } else {
            self.set_result(Some(Outcome::Win(if exits[0].is_some() { Player::Second } else { Player::First })));
        }
        if exits.iter().flatten().count() + 1 >= self.players() {
            self.put_tag(TERMINATION, cause.termination());
        }
    }

    /// Whether the game was ended with no result. PGN calls that `abandoned` too.
    pub fn is_called_off(&self) -> bool {
        let says = |words: &str| self.termination().is_some_and(|text| text.eq_ignore_ascii_case(words));
        [CALLED_OFF, Exit::Abandoned.termination(), "aborted"].into_iter().any(says) && self.winners().is_empty()
    }

    /// Whether a draw was declared that the board does not show.
    pub fn is_drawn_by_agreement(&self) -> bool {
        self.declared_result() == Some(Outcome::Draw) && self.result_on_board() != Some(Outcome::Draw)
    }

    pub fn call_off(&mut self) {
        self.put_tag(TERMINATION, CALLED_OFF);
    }

    /// The seats that share first place, or none if the game has no result. Whoever left comes last.
    pub fn winners(&self) -> Vec<usize> {
        if self.players() == 2 {
            let winners = |result: Outcome| result.winner().map_or(vec![0, 1], |winner| vec![winner as usize]);
            return self.result().map(winners).unwrap_or_default();
        }
        let (exits, boxes) = (self.exits(), self.boxes());
        let staying = || (0..self.players()).filter(|&seat| exits[seat].is_none());
        let is_over = staying().count() == 1 || self.main_line().len() == self.start().free().len();
        let most = staying().map(|seat| boxes[seat]).max().filter(|_| is_over);
        staying().filter(|&seat| Some(boxes[seat]) == most).collect()
    }

    /// Each player's share of the point, as in `1/2-1/2` or `0-1-0`, or `*`.
    pub(crate) fn result_text(&self) -> String {
        let winners = self.winners();
        let share = match winners.len() {
            0 => return "*".to_owned(),
            1 => "1".to_owned(),
            count => format!("1/{count}"),
        };
        Vec::from_iter((0..self.players()).map(|seat| if winners.contains(&seat) { &share } else { "0" })).join("-")
    }
}
