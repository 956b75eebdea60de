//! The file in the archive that starts a server for a classroom with a double click.

use std::env::consts::OS;
use std::io::{self, Write};
use std::path::Path;

const ARGUMENTS: &str = "serve --host 0.0.0.0 --open";

/// Its name and text on a system. It finds the binary beside itself, wherever it is started from.
fn for_system(system: &str) -> (&'static str, String) {
    let shell = format!("#!/bin/sh\nexec \"$(dirname \"$0\")/dotbox\" {ARGUMENTS}\n");
    match system {
        // The window would close before an error could be read.
        "windows" => ("Start dotbox.cmd", format!("@\"%~dp0dotbox.exe\" {ARGUMENTS} || pause\r\n")),
        "macos" => ("Start dotbox.command", shell),
        _ => ("Start dotbox.sh", shell),
    }
}

pub fn add_to(archive: &mut tar::Builder<impl Write>, folder: &Path) -> io::Result<()> {
    let ((name, text), mut header) = (for_system(OS), tar::Header::new_gnu());
    header.set_size(text.len() as u64);
    header.set_mode(0o755);
    archive.append_data(&mut header, folder.join(name), text.as_bytes())
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::*;

    #[test]
    fn the_unpacked_launcher_starts_the_binary_beside_it() {
        let (mut archive, unpacked) = (tar::Builder::new(Vec::new()), tempfile::tempdir().unwrap());
        add_to(&mut archive, Path::new("my games")).unwrap();
        tar::Archive::new(&archive.into_inner().unwrap()[..]).unpack(&unpacked).unwrap();
        let folder = unpacked.path().join("my games");
        std::os::unix::fs::symlink("/bin/echo", folder.join("dotbox")).unwrap();
        let output = Command::new(folder.join(for_system(OS).0)).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), ARGUMENTS);
    }
}
