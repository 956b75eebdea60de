//! The digits by which a tournament is joined.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

const LENGTH: usize = 9;
/// Each is a multiple of this prime. One wrong digit, or a swap of two neighbours, gives a number that is not.
const CHECK: u32 = 11;
const SMALLEST: u32 = 100_000_000_u32.next_multiple_of(CHECK);

/// Names a tournament. A page catches most slips by itself, so they use none of an address's allowance.
///
/// ```
/// use dotbox_party::tournament::{ParsePinError, Pin};
///
/// assert_eq!("１２３ ４５６-784".parse::<Pin>()?.spaced(), "123\u{a0}456\u{a0}784");
/// assert_eq!("123456748".parse::<Pin>(), Err(ParsePinError));
/// # Ok::<(), ParsePinError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pin([u8; LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a tournament's code is nine digits, and one of these is wrong")]
pub struct ParsePinError;

impl Pin {
    /// How many there are.
    pub const COUNT: u32 = (1_000_000_000 - SMALLEST).div_ceil(CHECK);

    /// `random` must come from something that cannot be guessed.
    pub fn new(random: u64) -> Pin {
        let number = SMALLEST + (random % u64::from(Pin::COUNT)) as u32 * CHECK;
        Pin(std::array::from_fn(|place| b'0' + (number / 10_u32.pow((LENGTH - 1 - place) as u32) % 10) as u8))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    /// In threes that stay on one row.
    pub fn spaced(&self) -> String {
        let text = self.as_str();
        [&text[..3], &text[3..6], &text[6..]].join("\u{a0}")
    }
}

impl FromStr for Pin {
    type Err = ParsePinError;

    /// Takes digits of either width, and skips spaces and dashes.
    fn from_str(text: &str) -> Result<Pin, ParsePinError> {
        let mut number = 0_u32;
        for c in text.chars().filter(|c| !c.is_whitespace() && !matches!(c, '-' | '－' | 'ー')) {
            let digit = if ('０'..='９').contains(&c) { Some(c as u32 - '０' as u32) } else { c.to_digit(10) };
            number = number.saturating_mul(10).saturating_add(digit.ok_or(ParsePinError)?);
        }
        let is_sound = (SMALLEST..1_000_000_000).contains(&number) && number.is_multiple_of(CHECK);
        if is_sound { Ok(Pin::new(((number - SMALLEST) / CHECK).into())) } else { Err(ParsePinError) }
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl TryFrom<String> for Pin {
    type Error = ParsePinError;

    fn try_from(text: String) -> Result<Pin, ParsePinError> {
        text.parse()
    }
}

impl From<Pin> for String {
    fn from(pin: Pin) -> String {
        pin.to_string()
    }
}
