//! What the stored types share in being JSON.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

/// The fields that a newer release added, which are carried through as they are.
pub type Extra = Map<String, Value>;

/// What two values mean is not known, so their text decides between them.
pub fn merge_extra(own: &mut Extra, other: Extra) {
    for (name, value) in other {
        if own.get(&name).is_none_or(|own| write(own) < write(&value)) {
            own.insert(name, value);
        }
    }
}

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only text for keys")
}

/// For leaving out a field that reads the same when it is absent.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Stores a value as its notation.
pub mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use std::{fmt::Display, str::FromStr};

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|_| D::Error::custom("unknown notation"))
    }
}

/// The 64-bit FNV-1a hash. It is stored, so it cannot be the standard library's, which may change.
pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

pub fn fingerprint(text: &str) -> String {
    format!("{:x}", hash(text))
}
