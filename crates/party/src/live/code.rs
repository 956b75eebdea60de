//! A room's code, which is shared, and a seat's secret, which is not.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// No vowels, so that a code spells no word, and nothing that looks or sounds like something else in either language.
const ALPHABET: &[u8; 20] = b"2345678CFHJKLMPRTWXY";
const LENGTH: usize = 8;

/// Names a room.
///
/// ```
/// use dotbox_party::live::Code;
///
/// let code: Code = "ｋ７m2-XR 4f".parse()?;
/// assert_eq!((code.to_string(), code.spaced()), ("K7M2XR4F".into(), "K7M2\u{a0}XR4F".into()));
/// # Ok::<(), dotbox_party::live::ParseCodeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room's code is eight letters and digits, such as K7M2XR4F")]
pub struct ParseCodeError;

impl Code {
    /// `random` must come from something that cannot be guessed.
    pub fn new(mut random: u64) -> Code {
        Code([(); LENGTH].map(|()| {
            let letter = ALPHABET[(random % ALPHABET.len() as u64) as usize];
            random /= ALPHABET.len() as u64;
            letter
        }))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    /// In two halves that stay on one row, to be read aloud.
    pub fn spaced(&self) -> String {
        let (start, end) = self.as_str().split_at(LENGTH / 2);
        format!("{start}\u{a0}{end}")
    }
}

impl FromStr for Code {
    type Err = ParseCodeError;

    /// Takes either case and width, and skips spaces and dashes.
    fn from_str(text: &str) -> Result<Code, ParseCodeError> {
        const FULL_WIDTH: u32 = 0xfee0;
        let typed = text.chars().filter(|c| !c.is_whitespace() && !matches!(c, '-' | '－' | 'ー'));
        let mut letters = typed.map(|c| {
            let narrow = if ('０'..='ｚ').contains(&c) { u32::from(c) - FULL_WIDTH } else { c.into() };
            u8::try_from(narrow).ok().map(|byte| byte.to_ascii_uppercase()).filter(|byte| ALPHABET.contains(byte))
        });
        let mut code = [0; LENGTH];
        for letter in &mut code {
            *letter = letters.next().flatten().ok_or(ParseCodeError)?;
        }
        if letters.next().is_none() { Ok(Code(code)) } else { Err(ParseCodeError) }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl TryFrom<String> for Code {
    type Error = ParseCodeError;

    fn try_from(text: String) -> Result<Code, ParseCodeError> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> String {
        code.to_string()
    }
}

/// Holds a seat: 128 random bits, in hex. The page makes it, so a seat is not lost with the server's answer.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Secret(String);

impl Secret {
    pub fn new(random: u128) -> Secret {
        Secret(format!("{:016x}{:016x}", (random >> 64) as u64, random as u64))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What [`Secret::new`] makes it from.
    pub fn bits(&self) -> u128 {
        u128::from_str_radix(&self.0, 16).unwrap_or_default()
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Secret, &'static str> {
        let is_sound = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        if is_sound { Ok(Secret(text)) } else { Err("a secret is 32 hex digits") }
    }
}

/// It must not reach a log.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}
