//! A folder tree held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};

/// File contents by relative path, with `/` between folders, in name order.
#[derive(Debug, Default, Hash, PartialEq, Eq)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    /// Reads all but the hidden files below `folder`. A folder that does not exist is empty.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = Self::default();
        if !folder.exists() {
            return Ok(files);
        }
        for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
            let entry = entry?;
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            if name.starts_with('.') {
                continue;
            }
            if path.is_dir() {
                files.merge(&format!("{name}/"), Self::read(&path)?);
            } else {
                files.insert(&name, fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?);
            }
        }
        Ok(files)
    }

    /// Makes `folder` hold these files and nothing else.
    pub fn write(&self, folder: &Path) -> Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder).with_context(|| format!("cannot clear {}", folder.display()))?;
        }
        for (name, contents) in self.iter() {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    /// Adds `NAME.br` and `NAME.gz` beside each file, wherever that is smaller.
    pub fn with_compressed(mut self) -> Result<Self> {
        let mut added = Self::default();
        for (name, contents) in self.iter() {
            let (mut brotli, mut gzip) = (Vec::new(), Vec::new());
            brotli::BrotliCompress(&mut &*contents, &mut brotli, &Default::default())?;
            flate2::read::GzEncoder::new(contents, flate2::Compression::best()).read_to_end(&mut gzip)?;
            for (ending, compressed) in [("br", brotli), ("gz", gzip)] {
                if compressed.len() < contents.len() {
                    added.insert(&format!("{name}.{ending}"), compressed);
                }
            }
        }
        self.merge("", added);
        Ok(self)
    }

    /// Changes every file that is text.
    pub(crate) fn edit_texts(mut self, edit: impl Fn(&str) -> String) -> Self {
        for contents in self.0.values_mut() {
            if let Ok(text) = std::str::from_utf8(contents) {
                *contents = edit(text).into();
            }
        }
        self
    }

    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, contents)| (name.as_str(), contents.as_slice()))
    }

    pub(crate) fn insert(&mut self, name: &str, contents: Vec<u8>) {
        self.0.insert(name.to_owned(), contents);
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub(crate) fn merge(&mut self, prefix: &str, other: Self) {
        self.0.extend(other.0.into_iter().map(|(name, contents)| (format!("{prefix}{name}"), contents)));
    }
}
