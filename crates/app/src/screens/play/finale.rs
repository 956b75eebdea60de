//! The celebration of a win over a rival.

use crate::{
    Session, Texts, key,
    ladder::Staircase,
    rival::Rival,
    services::{Services, store::Wins},
};
use dotbox_engine::ladder::Rung;
use dotbox_party::{Colour, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Finale {
    pub rung: Rung,
    /// The boxes to count up, the winner's first.
    pub boxes: Vec<(Colour, usize)>,
    pub margin: Margin,
    /// The wins over this rival, before this one and with it. A game with a set-up earns no stars.
    pub wins: Option<(Wins, Wins)>,
    /// The staircase, after a first win that leads further up.
    pub climb: Option<Staircase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    /// One box would have changed the result.
    Squeaker,
    Clear,
    /// Three boxes or more to each of the rival's.
    Rout,
}

impl Margin {
    fn of(winner: usize, loser: usize) -> Margin {
        match winner.saturating_sub(loser) {
            _ if winner >= 3 * loser => Margin::Rout,
            ..=2 => Margin::Squeaker,
            _ => Margin::Clear,
        }
    }

    pub fn cheer(self, texts: &Texts) -> String {
        texts.get([key::CHEER_SQUEAKER, key::CHEER_CLEAR, key::CHEER_ROUT][self as usize])
    }
}

impl Finale {
    pub(super) fn new(won: &Session, rung: Rung, earlier_wins: Wins, services: &Services) -> Finale {
        let count = |(player, seat): (_, &Seat)| (seat.colour, usize::from(won.sheet().boxes(player)));
        let mut boxes = Vec::from_iter(won.seats().iter().map(count));
        if boxes[0].1 < boxes[1].1 {
            boxes.reverse();
        }
        let wins = (won.played().given() == 0).then(|| (earlier_wins, services.store.wins_against(rung)));
        let is_first = wins.is_some_and(|(before, now)| before.alone == 0 && now.alone > 0);
        let climb = is_first.then(|| Staircase::of(&services.store, won.played().size()));
        let margin = Margin::of(boxes[0].1, boxes[1].1);
        Finale { rung, boxes, margin, wins, climb: climb.filter(|staircase| staircase.next > rung) }
    }

    /// The sentences for those who cannot see it. The score has been said by then.
    pub(super) fn spoken(&self, texts: &Texts) -> Vec<String> {
        let mut sentences = vec![self.margin.cheer(texts)];
        if let Some((_, wins)) = self.wins {
            sentences.push(texts.counted(key::SAY_STARS, wins.stars()));
            sentences.extend(wins.next_star(texts));
        }
        sentences.extend(self.climb.iter().map(|climb| Rival::on(climb.next).named_in(key::SAY_CLIMBED, texts)));
        sentences
    }
}
