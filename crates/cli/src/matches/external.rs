//! Another program that speaks UGI.

use super::Limit;
use anyhow::{Context, Result, anyhow, bail};
use dotbox_rules::{Game, Line, Size};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// How long past its own time an engine may take before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct External {
    name: String,
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl External {
    /// `text` is a command line, then any number of `,option=value`.
    pub fn start(text: &str, size: Size) -> Result<External> {
        let mut parts = text.split(',');
        let words = parts.next().and_then(shlex::split).context("the command has an open quote")?;
        let (program, arguments) = words.split_first().context("the command is empty")?;
        let mut child = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).context("the engine has no pipes")?;
        let (sender, output) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            BufReader::new(stdout).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });

        let mut engine = External { name: text.to_owned(), child, input, output };
        engine.ask("ugi", "ugiok", Duration::ZERO)?;
        engine.send(&format!("setoption name width value {}", size.width()))?;
        engine.send(&format!("setoption name height value {}", size.height()))?;
        for option in parts {
            let (name, value) = option.split_once('=').with_context(|| format!("`{option}` is not option=value"))?;
            engine.send(&format!("setoption name {} value {}", name.trim(), value.trim()))?;
        }
        engine.ask("isready", "readyok", Duration::ZERO)?;
        Ok(engine)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.send("uginewgame")?;
        self.ask("isready", "readyok", Duration::ZERO).map(drop)
    }

    pub fn choose(&mut self, game: &Game, limit: Limit) -> Result<Line> {
        let moves: String = game.lines().map(|line| format!(" {line}")).collect();
        self.send(&format!("position startpos{}{moves}", if moves.is_empty() { "" } else { " moves" }))?;
        let reply = match limit {
            Limit::Time(time) => self.ask(&format!("go movetime {}", time.as_millis()), "bestmove", time)?,
            Limit::Nodes(nodes) => self.ask(&format!("go nodes {nodes}"), "bestmove", Duration::MAX)?,
        };
        Ok(reply.parse()?)
    }

    fn send(&mut self, command: &str) -> Result<()> {
        writeln!(self.input, "{command}").map_err(|_| anyhow!("the engine exited before `{command}`"))
    }

    /// Sends a command, and returns the word after `reply` in the line that starts with it.
    fn ask(&mut self, command: &str, reply: &str, time: Duration) -> Result<String> {
        self.send(command)?;
        let started = Instant::now();
        loop {
            let left = time.saturating_add(PATIENCE).saturating_sub(started.elapsed());
            let line = match self.output.recv_timeout(left) {
                Ok(line) if !left.is_zero() => line,
                Ok(_) | Err(RecvTimeoutError::Timeout) => bail!("the engine did not answer `{command}` in time"),
                Err(RecvTimeoutError::Disconnected) => bail!("the engine exited before it answered `{command}`"),
            };
            if let Some(cause) = line.strip_prefix(crate::ugi::ERROR_PREFIX) {
                bail!("the engine says: {cause}");
            }
            let mut words = line.split_whitespace();
            if words.next() == Some(reply) {
                return Ok(words.next().unwrap_or_default().to_owned());
            }
        }
    }
}

impl Drop for External {
    fn drop(&mut self) {
        // These fail only if the engine is gone already.
        let _ = self.send("quit");
        let _ = self.output.recv_timeout(Duration::from_millis(200));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
