//! A game as it stands in a route. A page's first download holds this, so it must not call the readers.

use dotbox_rules::Game;

use crate::ReadError;
use crate::forms::token::names;
use crate::recorder::Recorder;

/// A game as it stands in a route.
///
/// ```
/// assert_eq!(dotbox_record::compact(&"5x5 b1 a2".parse()?), "5x5/b1a2");
/// # Ok::<(), dotbox_rules::ParseGameError>(())
/// ```
pub fn compact(game: &Game) -> String {
    game.to_string().replacen(' ', "/", 1).replace(' ', "")
}

/// The inverse of [`compact`], in either case. It allows nothing else in the text.
///
/// ```
/// assert_eq!(dotbox_record::expand("5x5/B1a2")?.to_string(), "5x5 b1 a2");
/// assert!(dotbox_record::expand("5x5/b1a2,c2").is_err());
/// # Ok::<(), dotbox_record::ReadError>(())
/// ```
pub fn expand(text: &str) -> Result<Game, ReadError> {
    let text = text.to_ascii_lowercase();
    let (size, run) = text.split_once('/').unwrap_or((&text, ""));
    let mut recorder = Recorder::on(size.parse()?);
    names(run).try_for_each(|name| recorder.named(name))?;
    Game::from_lines(recorder.size(), recorder.lines).map_err(|_| ReadError::NoGame)
}
