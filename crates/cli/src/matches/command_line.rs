//! An engine as it is named on the command line: its command, then any number of `,option=value`.

use anyhow::{Context, Result, ensure};
use std::path::Path;

#[derive(Debug, PartialEq)]
pub struct CommandLine {
    pub program: String,
    pub arguments: Vec<String>,
    pub options: Vec<(String, String)>,
}

impl CommandLine {
    pub fn read(text: &str) -> Result<CommandLine> {
        // A path that is a file as it stands needs no quotes, whatever is in it.
        let ends = text.match_indices([' ', ',']).map(|(end, _)| end).chain([text.len()]);
        let file =
            ends.rev().map(|end| &text[..end]).find(|path| path.contains(['/', '\\']) && Path::new(path).is_file());
        let (words, options) = split(&text[file.map_or(0, str::len)..], cfg!(windows))?;
        let mut words = file.map(str::to_owned).into_iter().chain(words);
        let option = |option: &str| {
            let (name, value) = option.split_once('=').with_context(|| format!("`{option}` is not option=value"))?;
            Ok((name.trim().to_owned(), value.trim().to_owned()))
        };
        Ok(CommandLine {
            program: words.next().context("the command is empty")?,
            arguments: words.collect(),
            options: options.split(',').skip(1).map(option).collect::<Result<_>>()?,
        })
    }
}

/// The words before the first comma that is not in quotes, and the rest from that comma.
///
/// A shell's rules would eat the backslashes of a Windows path. So one escapes only a space, a comma or a quote, and on
/// Windows nothing; and there an apostrophe is no quote.
fn split(text: &str, is_windows: bool) -> Result<(Vec<String>, &str)> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let (mut characters, mut rest) = (text.char_indices().peekable(), "");
    while let Some((place, c)) = characters.next() {
        let escapes =
            |next: char| !is_windows && quote.map_or(" ,'\"".contains(next), |open| open == '"' && next == '"');
        match c {
            '\\' => {
                let escaped = characters.next_if(|&(_, next)| escapes(next));
                word.get_or_insert_default().push(escaped.map_or(c, |(_, next)| next));
            }
            _ if quote == Some(c) => quote = None,
            _ if quote.is_some() => word.get_or_insert_default().push(c),
            '"' | '\'' if c == '"' || !is_windows => (quote, _) = (Some(c), word.get_or_insert_default()),
            ',' => {
                rest = &text[place..];
                break;
            }
            _ if c.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    ensure!(quote.is_none(), "the command has an open quote");
    words.extend(word);
    Ok((words, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str, is_windows: bool) -> String {
        let (words, rest) = split(text, is_windows).unwrap();
        words.join("|") + rest
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        for is_windows in [false, true] {
            assert_eq!(
                words(r"C:\new\dotbox.exe ugi,network=D:\n.bin", is_windows),
                r"C:\new\dotbox.exe|ugi,network=D:\n.bin"
            );
            assert_eq!(
                words(r#""C:\Program Files\a, b\x.exe"  \\host\y"#, is_windows),
                r"C:\Program Files\a, b\x.exe|\\host\y"
            );
        }
        assert_eq!(words(r#"C:\O'Neil\x.exe "D:\books\" ugi"#, true), r"C:\O'Neil\x.exe|D:\books\|ugi");
    }

    #[test]
    fn a_unix_command_may_be_quoted_as_in_a_shell() {
        assert_eq!(words(r#"my\ engine 'a "b"' "c\"d" '' #1"#, false), r#"my engine|a "b"|c"d||#1"#);
        assert!(split("engine 'open", false).is_err());
    }
}
