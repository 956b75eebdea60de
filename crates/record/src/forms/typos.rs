//! Tells mistyped moves from prose, which may be skipped.

use dotbox_rules::Line;

use super::token::{Token, is_name, names};

/// Words as short as a name that people do write around a game.
const EVERYDAY: &str =
    "a i ai am an as at be by do gg gl go he hf hi if in is it me my of oh ok on or so to ty up us v vs we wp";

/// Whether a word would be lines if each `l` were a 1 and each `o` after one a 0.
pub fn is_lookalike(word: &str) -> bool {
    let digits = word.replace("lo", "10").replace('l', "1");
    digits != word && names(&digits).all(|name| name.parse::<Line>().is_ok())
}

pub fn is_like_a_move(token: &Token) -> bool {
    token.is_move() || token.word().is_some_and(is_lookalike)
}

fn is_near_name(word: &str) -> bool {
    let short = word.len() <= 2 || word.len() <= 4 && word.contains(|c: char| c.is_ascii_digit());
    short || names(word).any(is_name) || is_lookalike(word)
}

fn is_everyday(word: &str) -> bool {
    EVERYDAY.split(' ').any(|everyday| everyday == word)
}

/// Whether a word beside a link's lines is more of them, well typed or not.
pub fn may_be_moves(word: &str) -> bool {
    !word.is_empty() && is_near_name(word) && !is_everyday(word) && word.contains(|c: char| c.is_ascii_alphabetic())
}

/// Whether a row of words is so like moves that it must not be skipped.
pub fn is_mistyped(row: &[Token]) -> bool {
    let words: Vec<&str> = row.iter().filter_map(|token| token.word()).collect();
    match words[..] {
        _ if words.len() < row.len() => false,
        [] => false,
        [word] => is_near_name(word),
        _ => {
            let unlike_prose = words.iter().filter(|word| is_near_name(word) && !is_everyday(word)).count();
            let all_short = words.iter().all(|word| is_near_name(word));
            let mostly_typos =
                2 * unlike_prose >= words.len() && (all_short || words.iter().any(|it| is_lookalike(it)));
            mostly_typos || is_lookalike(words[0])
        }
    }
}
