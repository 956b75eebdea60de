//! The code that is fetched when it is first needed. The site builder splits off whatever only these functions reach.
//!
//! `wasm_split` is what Leptos's `#[lazy]` stands for. It is named here because `#[lazy]` panics if the fetch fails.

use crate::{browser::socket, screens, share::ShareDialog};
use dotbox_app::{
    screens::Opener,
    services::{Sharing, loader::Chunk, socket::SocketOrder},
};
use leptos::prelude::*;
use std::cell::RefCell;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

/// What a chunk holds.
#[derive(Clone, Copy)]
pub struct Code {
    opener: Opener,
    /// Draws the current screen, if it is one of this chunk's.
    pub screen: fn() -> Option<AnyView>,
    pub share_dialog: Option<fn(Sharing) -> AnyView>,
    pub socket: Option<fn(Option<&'static str>, SocketOrder)>,
}

thread_local! {
    static LOADED: RefCell<Vec<Code>> = const { RefCell::new(Vec::new()) };
}

#[wasm_split(menu, fallible)]
fn menu_code() -> Result<Code, SplitLoaderError> {
    Ok(Code { opener: Opener::MENU, screen: screens::of_menu, share_dialog: None, socket: None })
}

#[wasm_split(screens, fallible)]
fn screens_code() -> Result<Code, SplitLoaderError> {
    let share_dialog = |sharing| view! { <ShareDialog sharing /> }.into_any();
    Ok(Code { opener: Opener::SCREENS, screen: screens::of_screens, share_dialog: Some(share_dialog), socket: None })
}

#[wasm_split(reader, fallible)]
fn reader_code() -> Result<Code, SplitLoaderError> {
    Ok(Code { opener: Opener::READER, screen: screens::of_reader, share_dialog: None, socket: None })
}

#[wasm_split(together, fallible)]
fn together_code() -> Result<Code, SplitLoaderError> {
    let socket: fn(Option<&'static str>, SocketOrder) = socket::carry_out;
    Ok(Code { opener: Opener::TOGETHER, screen: screens::of_together, share_dialog: None, socket: Some(socket) })
}

#[wasm_split(class, fallible)]
fn class_code() -> Result<Code, SplitLoaderError> {
    Ok(Code { opener: Opener::CLASS, screen: screens::of_class, share_dialog: None, socket: None })
}

#[wasm_split(print, fallible)]
fn print_code() -> Result<Code, SplitLoaderError> {
    Ok(Code { opener: Opener::PRINT, screen: screens::of_print, share_dialog: None, socket: None })
}

/// `None` if it cannot be fetched.
pub async fn load(chunk: Chunk) -> Option<Opener> {
    let code = match chunk {
        Chunk::Menu => menu_code().await,
        Chunk::Screens => screens_code().await,
        Chunk::Reader => reader_code().await,
        Chunk::Together => together_code().await,
        Chunk::Class => class_code().await,
        Chunk::Print => print_code().await,
    };
    let code = code.ok()?;
    LOADED.with_borrow_mut(|loaded| loaded.push(code));
    Some(code.opener)
}

pub fn loaded() -> impl Iterator<Item = Code> {
    LOADED.with_borrow(Vec::clone).into_iter()
}
