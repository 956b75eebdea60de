//! The ladder: every rival, and how the person has done against each.

use super::{Leave, Screen};
use crate::{NoMessage, Opponent, Route, board::Nameplate, key, services::Services};
use dotbox_engine::ladder::Rung;
use dotbox_party::{Colour, Mover, Seat};
use dotbox_rules::Size;

pub struct Rivals;

#[derive(Clone, PartialEq)]
pub struct Standing {
    pub rung: Rung,
    pub nameplate: Nameplate,
    /// Each board that it was beaten on, where that is known, and whether every win there had help.
    pub beaten_on: Vec<(Option<Size>, bool)>,
    /// Whether this is the one to beat now.
    pub is_next: bool,
}

impl Rivals {
    pub fn standings(&self, services: &Services) -> Vec<Standing> {
        let (wins, next) = (Vec::from_iter(services.store.every_win()), services.store.own_rung());
        let standing = |rung| {
            let mover = Mover::Computer(rung);
            let against = wins.iter().filter(|win| win.against == Opponent(mover));
            let mut beaten_on = Vec::from_iter(against.map(|win| (win.size, win.helped)));
            beaten_on.sort();
            beaten_on.dedup_by_key(|board| board.0);
            let nameplate = services.nameplate(&Seat { colour: Colour::Red, mover, name: None }, false);
            Standing { rung, nameplate, beaten_on, is_next: rung == next }
        };
        Rung::all().map(standing).collect()
    }
}

impl Screen for Rivals {
    type Message = NoMessage;

    fn route(&self) -> Route {
        Route::Rivals
    }

    fn update(&mut self, message: NoMessage, _: &mut Services) -> Option<Leave> {
        match message {}
    }

    fn title(&self, services: &Services) -> String {
        services.texts().get(key::RIVALS)
    }
}
