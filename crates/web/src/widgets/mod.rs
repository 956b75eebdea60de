//! The pieces that screens are made of.

mod button;
mod cards;
mod choice;
mod dialog;
mod gathering;
mod keyed;
mod layout;
mod name_field;
mod notes;
mod rival;
mod scores;
mod sizes;
mod stage;
mod study;

pub use button::{Button, ControlButton, Controls, FileButton, Link};
pub use cards::{CardItem, CardList, DoneMark, SomeCards};
pub use choice::{Checkbox, ChoiceRow, Lists, Radio, Select};
pub use dialog::Dialog;
pub use gathering::{EntryField, Footnote, OwnName, Situation};
pub use keyed::Keyed;
pub use layout::{Notice, Page, Removed, Scored, Section, TopBar};
pub use name_field::NameField;
pub use rival::{RivalFace, Stairs, Stars, step_offset};
pub use scores::Scores;
pub use sizes::{SizeChoice, SizePicker};
pub use stage::Stage;
pub use study::MovePane;
