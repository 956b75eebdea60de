//! `dotbox ugi`.

use crate::{BINARY, output};
use dotbox_rules::{Game, Size};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

/// Past the opening lines that Master draws at once, and far from any proof.
const LONG_SEARCH: &str = "setoption name level value master\nposition fen 5x5 b1,f5,j11 2 0-0";

/// The replies to a script, without the `info` lines about effort.
fn replies(script: &str) -> Vec<String> {
    output("ugi", script).lines().filter(|line| !line.starts_with("info nodes")).map(str::to_owned).collect()
}

struct Engine(Child, BufReader<ChildStdout>);

impl Engine {
    fn start() -> Engine {
        let mut child = Command::new(BINARY).arg("ugi").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Engine(child, output)
    }

    /// Sends commands, and returns the lines up to the one that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        writeln!(self.0.stdin.as_ref().unwrap(), "{commands}").unwrap();
        let mut lines = Vec::new();
        while !lines.last().is_some_and(|line: &String| line.starts_with(last)) {
            lines.push((&mut self.1).lines().next().expect("the engine exited").unwrap());
        }
        lines
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn the_introduction_lists_every_option() {
    let lines = replies("ugi\nisready\n");
    for name in ["width", "height", "level", "rung", "seed", "hash", "network", "threads"] {
        assert!(lines.iter().any(|line| line.starts_with(&format!("option name {name} "))), "{name}");
    }
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn without_a_readable_network_master_says_so_and_plays_as_with_none() {
    let with = |network: &str| {
        let games = (0..8).map(|seed| dotbox_engine::bench::sample_game(Size::MEDIUM, 46, seed).to_string());
        let asks = games.map(|game| format!("position startpos moves{}\ngo nodes 2000\n", game.replace("5x5", "")));
        let options = format!("setoption name level value master\nsetoption name network value {network}\n");
        replies(&(options + &asks.collect::<String>()))
    };
    let (none, damaged) = (with("none"), with("Cargo.toml"));
    assert!(damaged[0].contains("without a network") && damaged[0].contains("not a network file"), "{damaged:?}");
    assert_eq!(damaged[1..], none);
    assert_ne!(with("built-in"), none);
}

#[test]
fn every_level_plays_whole_games_on_boards_of_any_shape() {
    let mut engine = Engine::start();
    for (level, width, height) in [("easy", 7, 7), ("normal", 1, 7), ("hard", 6, 2), ("master", 4, 5), ("master", 1, 1)]
    {
        let options = [("level", level.to_owned()), ("width", width.to_string()), ("height", height.to_string())];
        let options: String = options.map(|(name, value)| format!("setoption name {name} value {value}\n")).concat();
        engine.ask(&format!("{options}uginewgame\nisready"), "readyok");
        let (mut game, mut position) =
            (Game::new(Size::new(width, height).unwrap()), "position startpos moves".to_owned());
        while engine.ask(&format!("{position}\nquery gameover"), "response") == ["response false"] {
            let line = engine.ask("go nodes 500", "bestmove").pop().unwrap().replace("bestmove ", "");
            game.play(line.parse().unwrap()).unwrap();
            position += &format!(" {line}");
        }
        assert!(game.position().is_over());
    }
}

#[test]
fn queries_follow_the_position() {
    let ask = |position: &str| replies(&format!("position {position}\nquery p1turn\nquery result\n")).join(", ");
    assert_eq!(ask("startpos moves b1"), "response false, response none");
    assert_eq!(ask("fen 3x3 b1,a2 1 0-0 moves c2 b3"), "response false, response none");
    assert!(ask("fen 1x1 - 1 0-0 moves b1 a2 c2 b3").ends_with("response p2win"));
    assert!(ask("fen 1x1 - 2 0-0 moves b1 a2 c2 b3").ends_with("response p1win"));
    assert!(ask("fen 2x1 b1,a2,c2,b3,d1,d3 1 0-1 moves e2").ends_with("response draw"));
}

#[test]
fn a_proven_line_is_reported_with_its_score() {
    let printed = output("ugi", "position fen 3x3 b5,a6,e6,g6,c4,e4,g4,a2,c2,e2,g2 2 0-0\ngo p1time 1 p2time 600000\n");
    assert!(printed.ends_with(" score 1 pv d3\nbestmove d3\n"), "{printed}");
}

#[test]
fn a_malformed_command_names_its_cause_and_changes_nothing() {
    let long = format!("position startpos moves {}", "b1 ".repeat(5000));
    for (command, cause) in [
        ("dance", "unknown command `dance`"),
        ("position startpos moves b1 b1", "move 2: `b1` is already drawn"),
        ("position startpos moves b1 z99", "move 2"),
        ("position fen 3x3 b1", "four parts"),
        ("position fen 3x3 b1 1 5-0", "score"),
        ("position", "`startpos` or `fen TEXT`"),
        ("setoption name width value 11", "from 1 to 10"),
        ("setoption name level value wizard", "`wizard` is not a level"),
        ("setoption name colour value red", "unknown option `colour`"),
        ("go movetime", "needs a number"),
        ("go movetime -1", "`-1`"),
        ("go fast", "`fast`"),
        ("query weather", "`weather`"),
        (&long, "at most 8192 bytes"),
    ] {
        let lines = replies(&format!("position fen 1x1 b1,a2,c2 2 0-0\n{command}\ngo\n"));
        assert!(lines[0].starts_with("info string error: ") && lines[0].contains(cause), "{command}: {lines:?}");
        assert_eq!(lines[1..], ["bestmove b3"]);
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let lines = replies("position fen 1x1 - 1 0-0 moves b1 a2 c2 b3\ngo\n");
    assert_eq!(lines, ["info string error: the game is over", "bestmove none"]);
}

#[test]
fn isready_and_stop_are_answered_during_a_search() {
    let mut engine = Engine::start();
    for go in ["go infinite", "go movetime 100000000"] {
        // Effort is only reported while the search runs.
        engine.ask(&format!("{LONG_SEARCH}\n{go}"), "info nodes");
        assert!(engine.ask("isready", "readyok").iter().all(|line| !line.starts_with("bestmove")));
        assert_ne!(engine.ask("stop", "bestmove").pop().unwrap(), "bestmove none");
    }
}

#[test]
fn an_infinite_search_goes_on_from_the_first_line() {
    let mut engine = Engine::start();
    engine.ask("setoption name level value master\nposition startpos\ngo infinite\nisready", "readyok");
    let nodes = |info: &str| info.split(' ').nth(2).unwrap().parse::<u64>().unwrap();
    // Only a search that has ended names a line, and in a game the first one gets 50,000 nodes.
    let mut infos = (&mut engine.1).lines().map(Result::unwrap);
    let info = infos.find(|info| info.contains(" pv ") || nodes(info) > 100_000).unwrap();
    assert!(!info.contains(" pv "), "{info}");
}

/// Each search's nodes and line, without the times.
fn searches<'a>(rows: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let last_infos = rows.into_iter().filter_map(|row| Some((row.split_once(" time ")?.0, row.split_once(" pv ")?.1)));
    last_infos.map(|(nodes, line)| format!("{nodes} {line}")).collect()
}

#[test]
fn a_piped_script_gives_the_answers_that_it_would_if_typed() {
    let steps = ["setoption name level value master\nposition fen 3x3 d3,g6 1 0-0", "position fen 4x3 b1,i2 1 0-0"];
    let steps = steps.map(|position| format!("{position}\ngo nodes 3000"));
    let mut engine = Engine::start();
    let typed: Vec<String> = steps.iter().flat_map(|step| engine.ask(step, "bestmove")).collect();
    let typed = searches(typed.iter().map(String::as_str));
    assert_eq!(typed.len(), 2);
    for ending in ["quit", "go infinite\nstop", "go infinite\nquit", "go movetime 100000000\nstop\nquit"] {
        let piped = output("ugi", &format!("{}\n{ending}\n", steps.join("\n")));
        assert_eq!(searches(piped.lines())[..2], typed, "{ending}");
    }
}

#[test]
fn quit_ends_a_search_that_is_under_way() {
    let mut engine = Engine::start();
    engine.ask(&format!("{LONG_SEARCH}\ngo movetime 100000000"), "info nodes");
    engine.ask("quit", "bestmove");
    assert!(engine.0.wait().unwrap().success());
}

#[test]
fn games_vary_unless_a_seed_was_set() {
    let game = format!("uginewgame\n{}", "go nodes 1\n".repeat(12));
    let two_games = |options: &str| replies(&format!("setoption name level value normal\n{options}{game}{game}"));
    for unset in ["", "setoption name seed value 5\nsetoption name seed value random\n"] {
        let lines = two_games(unset);
        assert_ne!(lines[..12], lines[12..]);
        assert_ne!(lines[..12], two_games(unset)[..12]);
    }
    let lines = two_games("setoption name seed value 5\n");
    assert_eq!(lines[..12], lines[12..]);
}

#[test]
fn the_seed_decides_the_choices() {
    let first_lines = |seed| replies(&format!("setoption name seed value {seed}\n{}", "go nodes 1\n".repeat(8)));
    assert_eq!(first_lines(3), first_lines(3));
    assert_ne!(first_lines(3), first_lines(4));
}

#[test]
fn a_rung_overrides_the_level_until_it_is_0() {
    let game =
        format!("setoption name seed value 4\nuginewgame\nposition fen 3x3 b1,a2,c2 2 0-0\n{}", "go\n".repeat(9));
    let takes = |options: &str| replies(&format!("{options}\n{game}")).iter().filter(|it| *it == "bestmove b3").count();
    let on_rung_1 = "setoption name rung value 1\nsetoption name level value normal";
    assert!(takes(on_rung_1) < 5);
    assert_eq!(takes(&format!("{on_rung_1}\nsetoption name rung value 0")), 9);
    let range = format!("from 0 to {}", dotbox_engine::ladder::Rung::LAST);
    assert!(replies("setoption name rung value 99\n")[0].contains(&range));
}
