//! `dotbox ugi`: the Universal Game Interface.
//!
//! One thread reads commands and another searches, so `stop` and `isready` are answered during a search. Commands that
//! would change what is being searched wait for it to end, which lets a script pipe in many at once.

mod command;
mod state;
mod think;

pub use command::{Limits, MOST_HASH_MEGABYTES};
pub use think::{node_limit, time_limit};

use anyhow::{Result, anyhow};
use command::Command;
use dotbox_engine::Computer;
use dotbox_rules::Line;
use state::State;
use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{BufRead, Read, Write, stdin, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

pub const ERROR_PREFIX: &str = "info string error: ";
const LONGEST_COMMAND: u64 = 8192;
/// A `quit` that comes before a search is this old is the end of a script, and not a wish to break off.
const TOO_SOON_TO_QUIT: Duration = Duration::from_millis(100);

enum Event {
    Read(Result<Command>),
    /// When it was read.
    Quit(Instant),
    EndOfInput,
    Chose(Box<Computer>, Option<Line>),
}

struct Search {
    stopped: Arc<AtomicBool>,
    started: Instant,
    infinite: bool,
    /// The result, once it is in. An infinite search holds it until `stop`.
    chosen: Option<(Box<Computer>, Option<Line>)>,
}

enum Activity {
    Idle(Box<Computer>),
    Searching(Search),
}

struct Engine {
    state: State,
    activity: Activity,
    waiting: VecDeque<Result<Command>>,
    events: Sender<Event>,
}

fn say(text: impl Display) {
    // If nobody listens any more, the end of the input follows.
    let _ = writeln!(stdout(), "{text}");
}

pub fn run() -> Result<()> {
    let (events, inbox) = mpsc::channel();
    let reader = events.clone();
    std::thread::spawn(move || read_commands(&reader));
    let (state, computer) = State::new();
    let mut engine = Engine { state, activity: Activity::Idle(Box::new(computer)), waiting: VecDeque::new(), events };
    let mut closing = false;
    for event in inbox {
        match event {
            Event::Read(command) => engine.receive(command),
            Event::Quit(when) => engine.quit(when),
            Event::EndOfInput => closing = true,
            Event::Chose(computer, line) => {
                if let Activity::Searching(search) = &mut engine.activity {
                    search.chosen = Some((computer, line));
                }
            }
        }
        engine.catch_up(closing);
        if closing && matches!(engine.activity, Activity::Idle(_)) {
            break;
        }
    }
    Ok(())
}

fn read_commands(events: &Sender<Event>) -> Option<()> {
    let mut input = stdin().lock();
    let mut bytes = Vec::new();
    while (&mut input).take(LONGEST_COMMAND).read_until(b'\n', &mut bytes).is_ok_and(|count| count > 0) {
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}').trim();
        if bytes.len() as u64 == LONGEST_COMMAND && !bytes.ends_with(b"\n") {
            events.send(Event::Read(Err(anyhow!("a command is at most {LONGEST_COMMAND} bytes long")))).ok()?;
            let _ = input.skip_until(b'\n');
        } else if !text.is_empty() {
            let command = text.parse();
            if matches!(command, Ok(Command::Quit)) {
                events.send(Event::Quit(Instant::now())).ok()?;
                break;
            }
            events.send(Event::Read(command)).ok()?;
        }
        bytes.clear();
    }
    events.send(Event::EndOfInput).ok()
}

fn is_go(command: &Result<Command>) -> bool {
    matches!(command, Ok(Command::Go(_)))
}

impl Engine {
    fn receive(&mut self, command: Result<Command>) {
        match (&self.activity, &command) {
            (Activity::Searching(_), Ok(Command::IsReady)) if !self.waiting.iter().any(is_go) => say("readyok"),
            _ => self.waiting.push_back(command),
        }
    }

    fn quit(&self, when: Instant) {
        if let Activity::Searching(search) = &self.activity
            && !self.waiting.iter().any(is_go)
            && when.duration_since(search.started) >= TOO_SOON_TO_QUIT
        {
            search.stopped.store(true, Relaxed);
        }
    }

    /// Does all that can be done now.
    fn catch_up(&mut self, closing: bool) {
        loop {
            if let Activity::Searching(search) = &mut self.activity {
                // A `stop` belongs to the last `go` before it. An infinite search takes any, or it would never end.
                let mut its_own = self.waiting.iter().take_while(|command| search.infinite || !is_go(command));
                let told_to_stop = its_own.any(|command| matches!(command, Ok(Command::Stop)));
                search.stopped.fetch_or(told_to_stop || closing && search.infinite, Relaxed);
                let may_answer = !search.infinite || search.stopped.load(Relaxed);
                if let Some((computer, line)) = search.chosen.take_if(|_| may_answer) {
                    say(format!("bestmove {}", line.map_or("none".to_owned(), |line| line.to_string())));
                    self.activity = Activity::Idle(computer);
                }
            }
            let harmless =
                matches!(self.waiting.front(), Some(Err(_) | Ok(Command::Query(_) | Command::Ugi | Command::IsReady)));
            let ready = harmless || matches!(self.activity, Activity::Idle(_));
            let Some(command) = ready.then(|| self.waiting.pop_front()).flatten() else { return };
            if let Err(error) = command.and_then(|command| self.obey(command)) {
                say(format!("{ERROR_PREFIX}{error:#}"));
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match (command, &mut self.activity) {
            (Command::Ugi, _) => say(state::introduction()),
            (Command::IsReady, _) => say("readyok"),
            (Command::Query(query), _) => say(format!("response {}", self.state.answer(&query))),
            (Command::Stop | Command::Quit, _) | (_, Activity::Searching(_)) => {}
            (Command::NewGame, Activity::Idle(computer)) => self.state.new_game(computer),
            (Command::Set(setting), Activity::Idle(computer)) => self.state.set(setting, computer)?,
            (Command::Position { start, moves }, _) => self.state.set_position(start, &moves)?,
            (Command::Go(limits), _) => self.go(limits),
        }
        Ok(())
    }

    fn go(&mut self, limits: Limits) {
        let (position, events, started) = (self.state.position, self.events.clone(), Instant::now());
        if position.is_over() {
            say(format!("{ERROR_PREFIX}the game is over"));
        }
        let stopped = Arc::new(AtomicBool::new(false));
        let search = Search { stopped: Arc::clone(&stopped), started, infinite: limits.infinite, chosen: None };
        if let Activity::Idle(mut computer) = std::mem::replace(&mut self.activity, Activity::Searching(search)) {
            std::thread::spawn(move || {
                let line = think::think(&mut computer, &position, &limits, started, &stopped);
                events.send(Event::Chose(computer, line)).ok()
            });
        }
    }
}
