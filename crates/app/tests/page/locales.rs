//! Both languages have the same messages.

use fluent_syntax::{ast::Entry, parser};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

/// The file and the variables of each message.
fn messages(language: &str) -> BTreeMap<String, (String, BTreeSet<String>)> {
    let mut found = BTreeMap::new();
    for path in files_below(&Path::new("../../locales").join(language)) {
        let (source, file) = (fs::read_to_string(&path).unwrap(), path.file_name().unwrap().display().to_string());
        let resource = parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let names = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
            let names = names.map(|rest| rest.split('"').next().unwrap().to_owned());
            // `who` only picks a grammatical form, which one language may not need.
            let variables = names.filter(|name| name != "who").collect();
            let earlier = found.insert(message.id.name.to_owned(), (file.clone(), variables));
            assert!(earlier.is_none(), "{} is defined twice in {language}", message.id.name);
        }
    }
    found
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_variables() {
    let (english, japanese) = (messages("en"), messages("ja"));
    assert!(english["bad-size"].1.contains("text"));
    for key in english.keys().chain(japanese.keys()) {
        assert_eq!(english.get(key), japanese.get(key), "{key}");
    }
}
