//! The pipes to one run of a UGI engine.

use super::command_line::CommandLine;
use super::timing::Stopwatch;
use crate::children::Running;
use crate::{ugi, watch};
use anyhow::{Result, anyhow, bail, ensure};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// A longer row of output is cut into pieces, so that an endless one cannot fill the memory.
const LONGEST_ROW: u64 = 65_536;
/// How often a wait looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(20);
const TIME_TO_QUIT: Duration = Duration::from_secs(5);
const TIME_TO_QUIT_AFTER_CTRL_C: Duration = Duration::from_millis(500);

/// Dropping it kills the engine.
pub struct Connection {
    process: Running,
    input: ChildStdin,
    output: Receiver<String>,
}

impl Connection {
    pub fn open(command: &CommandLine) -> Result<Connection> {
        let (process, input, stdout) = Running::start(Command::new(&command.program).args(&command.arguments))?;
        let (sender, output) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            let (mut stdout, mut row) = (BufReader::new(stdout), Vec::new());
            while (&mut stdout).take(LONGEST_ROW).read_until(b'\n', &mut row).is_ok_and(|count| count > 0)
                && sender.send(encoding_rs::UTF_8.decode_with_bom_removal(&row).0.trim().to_owned()).is_ok()
            {
                row.clear();
            }
        });
        Ok(Connection { process, input, output })
    }

    pub fn send(&mut self, command: &str) -> Result<()> {
        let written = self.input.write_all(format!("{command}\n").as_bytes());
        written.map_err(|_| anyhow!("the engine exited before `{command}`"))
    }

    /// Sends a command, and returns the word after `reply` in the row that starts with it.
    pub fn ask(&mut self, command: &str, reply: &str, time: Duration) -> Result<String> {
        self.ask_noting(command, reply, time, |_| {})
    }

    /// Like [`Connection::ask`], and shows `note` each row before the reply.
    pub fn ask_noting(
        &mut self,
        command: &str,
        reply: &str,
        time: Duration,
        mut note: impl FnMut(&str),
    ) -> Result<String> {
        self.send(command)?;
        let started = Stopwatch::start();
        loop {
            ensure!(!watch::interrupted(), "stopped by Ctrl-C");
            ensure!(started.elapsed() < time, "the engine did not answer `{command}` within {time:.1?}");
            let row = match self.output.recv_timeout(POLL) {
                Ok(row) => row,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => bail!("the engine exited before it answered `{command}`"),
            };
            if let Some(cause) = row.strip_prefix(ugi::ERROR_PREFIX) {
                bail!("the engine says: {cause}");
            }
            let mut words = row.split_whitespace();
            if words.next() == Some(reply) {
                return Ok(words.next().unwrap_or_default().to_owned());
            }
            note(&row);
        }
    }

    /// Gives the engine time to end by itself, as it may have files to save.
    pub fn quit(mut self) {
        let _ = self.send("quit");
        drop(self.input);
        let started = Stopwatch::start();
        let time = || if watch::interrupted() { TIME_TO_QUIT_AFTER_CTRL_C } else { TIME_TO_QUIT };
        while !self.process.has_exited() && started.elapsed() < time() {
            // Its last words are read, or a full pipe would hold it up.
            if self.output.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected) {
                std::thread::sleep(POLL);
            }
        }
    }
}
