//! The `dotbox` command.

mod annotate;
mod children;
mod commands;
mod diagram;
mod input;
mod matches;
mod options;
mod pgn_file;
mod position_rows;
mod ugi;
mod watch;

use clap::{CommandFactory, Parser, Subcommand};
use std::io::{self, Write};
use std::process::ExitCode;

/// Dots and Boxes: play it in a browser, or solve, analyse and review games.
///
/// A game is written as its size and its lines in order, such as `3x3 b1 a2`. Dots, lines and boxes lie on one
/// lattice with a1 the bottom-left dot, and a line is named by its midpoint.
#[derive(Parser)]
#[command(name = "dotbox", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game and its live rooms
    Serve(commands::serve::Args),
    /// Print a position's value and a best line of play
    Solve(commands::solve::Args),
    /// Draw the board with the value of every free line
    #[command(alias = "analyze")]
    Analyse(commands::analyse::Args),
    /// Judge every line of one game or many, and name the turning point
    Review(commands::review::Args),
    /// Find or list puzzles
    Puzzles(commands::puzzles::Args),
    /// Read game records in any known form, and print them as `5x5 d5 i6 ...` or in another form
    Convert(commands::convert::Args),
    /// Play levels or UGI engines against each other
    Match(commands::play_match::Args),
    /// Solve a fixed suite, and print the nodes that it took: the search's signature
    Bench(commands::bench::Args),
    /// Speak the Universal Game Interface on standard input and output
    Ugi,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Serve(args) => commands::serve::run(args),
        Command::Solve(args) => commands::solve::run(args),
        Command::Analyse(args) => commands::analyse::run(args),
        Command::Review(args) => commands::review::run(args),
        Command::Puzzles(args) => commands::puzzles::run(args),
        Command::Convert(args) => commands::convert::run(args),
        Command::Match(args) => commands::play_match::run(args),
        Command::Bench(args) => commands::bench::run(args),
        Command::Ugi => ugi::run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "dotbox", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) if watch::interrupted() => ExitCode::from(watch::INTERRUPTED_STATUS),
        Ok(()) => ExitCode::SUCCESS,
        // The reader has what it wanted, as with `| head`.
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
