//! How a match stands, or how it ended.

pub use dotbox_record::Exit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    GoingOn,
    /// Every line is drawn.
    PlayedOut,
    /// All but one of the players have left.
    EndedBy(Exit),
    /// Two players agreed to a draw, as only other programs let them.
    Drawn,
    /// It counts for nobody.
    CalledOff,
}
