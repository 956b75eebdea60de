//! What an engine says of itself in answer to `ugi`.

use anyhow::{Result, bail, ensure};

const KEYWORDS: [&str; 6] = ["name", "type", "default", "min", "max", "var"];

#[derive(Default)]
pub struct Introduction {
    /// Its `id name`.
    pub name: Option<String>,
    options: Vec<Declared>,
}

/// An `option` row, as each keyword and the words after it.
struct Declared(Vec<(&'static str, String)>);

impl Declared {
    fn all(&self, keyword: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(its, _)| *its == keyword).map(|(_, value)| value.as_str())
    }

    fn get(&self, keyword: &str) -> &str {
        self.all(keyword).next().unwrap_or_default()
    }
}

impl Introduction {
    pub fn hear(&mut self, row: &str) {
        match row.split_whitespace().collect::<Vec<_>>()[..] {
            ["id", "name", ref name @ ..] => self.name = Some(name.join(" ")),
            ["option", ref words @ ..] => {
                let mut parts: Vec<(&str, String)> = Vec::new();
                for &word in words {
                    // A name runs up to `type`, whatever words it has.
                    let keyword = KEYWORDS.into_iter().find(|&it| it == word && (parts.len() != 1 || word == "type"));
                    match (keyword, parts.last_mut()) {
                        (Some(keyword), _) => parts.push((keyword, String::new())),
                        (None, Some((_, value))) if value.is_empty() => *value = word.to_owned(),
                        (None, Some((_, value))) => *value += &format!(" {word}"),
                        (None, None) => {}
                    }
                }
                self.options.push(Declared(parts));
            }
            _ => {}
        }
    }

    fn option(&self, name: &str) -> Option<&Declared> {
        self.options.iter().find(|option| option.get("name").eq_ignore_ascii_case(name))
    }

    /// The option's type, if it is declared.
    pub fn kind(&self, name: &str) -> Option<&str> {
        Some(self.option(name)?.get("type"))
    }

    /// Refuses an option or a value that is not declared. An engine may well ignore it, and play on as another player.
    pub fn check(&self, name: &str, value: &str) -> Result<()> {
        let Some(option) = self.option(name) else {
            let names: Vec<&str> = self.options.iter().map(|option| option.get("name")).collect();
            bail!(
                "it declares no option `{name}`: it has {}",
                if names.is_empty() { "none".into() } else { names.join(", ") }
            );
        };
        let choices: Vec<&str> = match option.get("type") {
            "check" => vec!["true", "false"],
            _ => option.all("var").collect(),
        };
        let is_choice = choices.is_empty() || choices.iter().any(|choice| choice.eq_ignore_ascii_case(value));
        ensure!(is_choice, "`{value}` is not a {name} that it declares: choose from {}", choices.join(", "));
        if let (Ok(least), Ok(most)) = (option.get("min").parse::<f64>(), option.get("max").parse::<f64>()) {
            let is_within = value.parse().is_ok_and(|value| (least..=most).contains(&value));
            ensure!(is_within, "it declares {name} from {least} to {most}, and not `{value}`");
        }
        Ok(())
    }
}
