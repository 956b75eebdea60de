//! A JSON object whose fields stay text until they are taken out.
//!
//! So one that cannot be read spoils no other, and those that a newer release added are carried through as they are.

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::{
    fmt::{self, Display},
    str::FromStr,
};

/// Each name with its value's JSON, in order of name. It is displayed as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn read(json: &str) -> Option<Fields> {
        let mut reader = serde_json::Deserializer::from_str(json);
        reader.deserialize_map(Fields::default()).ok().filter(|_| reader.end().is_ok())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn find(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(name))
    }

    /// A field's JSON. `null` is as good as none.
    pub fn take(&mut self, name: &str) -> Option<String> {
        Some(self.0.remove(self.find(name).ok()?).1).filter(|json| json != "null")
    }

    /// A field that may be absent. `None` if it is there and cannot be read.
    pub fn optional<T>(&mut self, name: &str, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
        self.take(name).map_or(Some(None), |json| read(&json).map(Some))
    }

    /// A number or a flag, which is 0 or `false` if it is absent.
    pub fn plain<T: FromStr + Default>(&mut self, name: &str) -> Option<T> {
        self.take(name).map_or(Some(T::default()), |json| plain(&json))
    }

    pub fn put(&mut self, name: &str, json: &dyn Display) {
        match self.find(name) {
            Ok(at) => self.0[at].1 = json.to_string(),
            Err(at) => self.0.insert(at, (name.to_owned(), json.to_string())),
        }
    }

    /// Leaves out what reads the same when it is absent.
    pub fn put_unless_blank(&mut self, name: &str, json: &dyn Display) {
        if !matches!(json.to_string().as_str(), "0" | "false" | "[]") {
            self.put(name, json);
        }
    }

    /// What two values mean is not known, so their text decides between them.
    pub fn merge(&mut self, other: Fields) {
        for (name, json) in other.0 {
            if self.find(&name).ok().is_none_or(|at| self.0[at].1 < json) {
                self.put(&name, &json);
            }
        }
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Fields;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Fields, A::Error> {
        while let Some((name, value)) = map.next_entry::<String, &RawValue>()? {
            self.put(&name, &value.get());
        }
        Ok(self)
    }
}

impl Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields: Vec<String> = self.0.iter().map(|(name, json)| format!("{}:{json}", quoted(name))).collect();
        write!(f, "{{{}}}", fields.join(","))
    }
}

/// A number or a flag.
pub fn plain<T: FromStr>(json: &str) -> Option<T> {
    json.parse().ok()
}

pub fn string(json: &str) -> Option<String> {
    serde_json::from_str(json).ok()
}

/// A string that holds the text of something else.
pub fn notation<T: FromStr>(json: &str) -> Option<T> {
    string(json)?.parse().ok()
}

/// The JSON of each item of a list.
pub fn items(json: &str) -> Option<Vec<String>> {
    Some(serde_json::from_str::<Vec<&RawValue>>(json).ok()?.iter().map(|item| item.get().to_owned()).collect())
}

pub fn quoted(text: &dyn Display) -> String {
    serde_json::to_string(&text.to_string()).expect("any string can be written")
}

pub fn list(items: &mut dyn Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
