//! The code that is fetched when it is first needed. The site builder splits off whatever only these functions reach.

use crate::leptos::AnyView;
use crate::{browser::socket, screens};
use dotbox_app::{
    screens::Kit,
    services::{Sharing, loader::Part, socket::SocketOrder},
};
use std::cell::RefCell;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

#[derive(Clone, Copy)]
pub struct Code {
    kit: Kit,
    /// Draws the current screen, if it is one of this part's.
    pub screen: fn() -> Option<AnyView>,
    pub dialog: Option<fn(&Sharing) -> AnyView>,
    pub socket: Option<fn(SocketOrder)>,
}

thread_local! {
    static LOADED: RefCell<Vec<Code>> = const { RefCell::new(Vec::new()) };
}

#[wasm_split(screens, fallible)]
fn screens_code() -> Result<Code, SplitLoaderError> {
    Ok(Code { kit: Kit::SCREENS, screen: screens::later_screen, dialog: Some(screens::share::dialog), socket: None })
}

#[wasm_split(reader, fallible)]
fn reader_code() -> Result<Code, SplitLoaderError> {
    Ok(Code { kit: Kit::READER, screen: screens::open::screen, dialog: None, socket: None })
}

#[wasm_split(together, fallible)]
fn together_code() -> Result<Code, SplitLoaderError> {
    Ok(Code { kit: Kit::TOGETHER, screen: screens::together::screen, dialog: None, socket: Some(socket::carry_out) })
}

pub async fn load(part: Part) -> Option<Kit> {
    let code = match part {
        Part::Screens => screens_code().await,
        Part::Reader => reader_code().await,
        Part::Together => together_code().await,
    };
    code.ok().inspect(|&code| LOADED.with_borrow_mut(|loaded| loaded.push(code))).map(|code| code.kit)
}

pub fn loaded() -> impl Iterator<Item = Code> {
    LOADED.with_borrow(Vec::clone).into_iter()
}
