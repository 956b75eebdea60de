//! Writes a constant for each message in `locales/`, so that a key which is missing in any language does not compile.

use std::collections::BTreeSet;
use std::{env, error::Error, fs, path::Path};

use fluent_syntax::{ast::Entry, parser};

const LOCALES: &str = "../../locales";

fn keys(language: &str) -> Result<BTreeSet<String>, Box<dyn Error>> {
    let mut keys = BTreeSet::new();
    for file in fs::read_dir(Path::new(LOCALES).join(language))? {
        let path = file?.path();
        let resource =
            parser::parse(fs::read_to_string(&path)?).map_err(|(_, errors)| format!("{path:?}: {errors:?}"))?;
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                keys.insert(message.id.name);
            }
        }
    }
    Ok(keys)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let constant = |key: &String| format!("pub const {}: Key = Key({key:?});\n", key.to_uppercase().replace('-', "_"));
    let constants: String = keys("en")?.intersection(&keys("ja")?).map(constant).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("keys.rs"), constants)?)
}
