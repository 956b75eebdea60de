//! Why an address was refused.

use crate::{
    Opponent, Texts, key,
    text::{Key, excerpt},
};
use dotbox_engine::ladder::Rung;
use dotbox_record::{LinkError, MoveFault};

pub enum Fault {
    /// The message, and the part of the address that it quotes.
    Part(Key, String),
    Opponent(String),
    Rung(String),
    /// `number` counts lines from 1.
    Move {
        number: usize,
        name: String,
        fault: MoveFault,
    },
    Link(LinkError),
}

impl Fault {
    pub fn explain(&self, texts: &Texts) -> String {
        match self {
            Fault::Part(key, text) => texts.with(*key, &[("text", excerpt(text).into())]),
            Fault::Opponent(text) => {
                let known = texts.list(Opponent::levels().chain(Opponent::PEOPLE).map(|it| it.to_string()));
                texts.with(key::ROUTE_VS, &[("text", excerpt(text).into()), ("known", known.into())])
            }
            Fault::Rung(text) => {
                texts.with(key::ROUTE_RUNG, &[("text", excerpt(text).into()), ("last", Rung::LAST.to_string().into())])
            }
            Fault::Move { number, name, fault } => {
                let key = match fault {
                    MoveFault::NotALine => key::BAD_MOVE_NOT_A_LINE,
                    MoveFault::OffBoard(_) => key::BAD_MOVE_OFF_BOARD,
                    MoveFault::AlreadyDrawn => key::BAD_MOVE_REPEATED,
                    MoveFault::OutOfTurn => key::BAD_MOVE_OUT_OF_TURN,
                    _ => key::BAD_MOVE_NAME,
                };
                texts.with(key, &[("number", (*number).into()), ("text", excerpt(name).into())])
            }
            Fault::Link(LinkError::Newer) => texts.get(key::LINK_NEWER),
            Fault::Link(_) => texts.get(key::LINK_DAMAGED),
        }
    }
}
