//! `dotbox match`, with engines that misbehave.

use crate::BINARY;
use std::fs;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// Plays the first free line of a 1x1 board. Before it answers a command, it runs the function `on_COMMAND`.
const ENGINE: &str = r#"
echo started >> starts
while read -r command rest; do
    echo "$command $rest" >> heard
    type "on_$command" > /dev/null 2>&1 && "on_$command"
    case $command in
        ugi) echo ugiok ;;
        isready) echo readyok ;;
        uginewgame) echo game >> games ;;
        position) drawn=$rest ;;
        go) for line in b1 a2 c2 b3; do case $drawn in *$line*) ;; *) echo "bestmove $line"; break ;; esac; done ;;
        quit) exit ;;
    esac
done
"#;

struct Match {
    folder: TempDir,
    child: Option<Child>,
}

impl Match {
    /// On 1x1 the second player always wins, so a sound engine wins half of the games.
    fn start(functions: &str, options: &str) -> Match {
        let folder = tempfile::tempdir().unwrap();
        let in_game = "in_game() { [ $(wc -l < games) -eq $1 ]; }";
        fs::write(folder.path().join("engine"), format!("{in_game}\n{functions}\n{ENGINE}")).unwrap();
        let mut command = Command::new(BINARY);
        command.args(["match", "sh engine", "easy", "--size", "1x1"]).args(options.split(' ')).current_dir(&folder);
        Match { child: Some(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()), folder }
    }

    /// The status, stdout and stderr. Engines share stderr, so this waits for every process that they started too.
    fn end(&mut self) -> (Option<i32>, String, String) {
        let Output { status, stdout, stderr } = self.child.take().unwrap().wait_with_output().unwrap();
        (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap_or_default()
    }

    fn press_ctrl_c_once_stuck(&self, times: usize) {
        while self.file("stuck").is_empty() {
            std::thread::sleep(Duration::from_millis(10));
        }
        let kill = format!("kill -INT {}; sleep 0.05; ", self.child.as_ref().unwrap().id());
        Command::new("sh").args(["-c", &kill.repeat(times)]).status().unwrap();
    }
}

#[test]
fn output_that_is_not_utf8_is_passed_over() {
    let noisy = r"on_ugi() { printf 'id author Ren\351\r\n'; }; on_go() { printf 'info string \377\376\000\n'; }";
    let (status, printed, said) = Match::start(noisy, "--games 4").end();
    assert_eq!((status, said.as_str()), (Some(0), ""));
    assert!(printed.contains("won 2, drew 0, lost 2"), "{printed}");
}

#[test]
fn an_engine_at_fault_loses_that_game_is_named_and_is_started_again() {
    for (fault, options, cause) in [
        ("on_go() { in_game 2 && exit 1; }", "--nodes 1", "exited before it answered `go nodes 1`"),
        ("on_go() { in_game 2 && sleep 100000; }", "--nodes 1 --patience 2s", "did not answer `go nodes 1`"),
        ("on_go() { in_game 2 && yes info; }", "--time 1ms --patience 2s", "did not answer `go movetime 1`"),
        ("on_go() { in_game 2 && echo bestmove d1; }", "--nodes 1", "`d1` is not on the 1x1 board"),
        ("on_go() { in_game 2 && sleep 2; }", "--clock 2s", "its clock ran out"),
        ("on_isready() { [ -f games ] && in_game 2 && mkdir once 2>&- && exit; }", "--nodes 1", "`isready`"),
    ] {
        let mut run = Match::start(fault, &format!("--games 4 {options}"));
        let (status, printed, said) = run.end();
        assert_eq!(status, Some(0), "{said}");
        assert!(
            printed.contains("won 1, drew 0, lost 3") && printed.contains("by forfeit: won 0, lost 1"),
            "{printed}"
        );
        assert!(said.contains("game 2: `sh engine` loses by forfeit") && said.contains(cause), "{said}");
        assert_eq!(run.file("starts").lines().count(), 2);
    }
}

#[test]
fn an_engine_that_will_not_start_again_still_leaves_the_tally() {
    let fault = "[ -f starts ] && exit; on_go() { in_game 3 && exit 1; }";
    let (status, printed, said) = Match::start(fault, "--games 6").end();
    assert!(status == Some(1) && said.contains("does not start again"), "{said}");
    assert!(printed.contains("2 games: won 1, drew 0, lost 1"), "{printed}");
}

#[test]
fn ctrl_c_prints_the_tally_of_whole_pairs_and_leaves_no_process() {
    let stuck = "trap '' INT TERM; stick() { sleep 100000 & echo yes > stuck; wait; }";
    for (fault, presses, tally) in [
        ("on_go() { in_game 4 && stick; }", 1, "2 games: won 1, drew 0, lost 1"),
        ("on_ugi() { stick; }", 1, "no game was finished"),
        ("on_quit() { stick; }", 2, "6 games: "),
    ] {
        let mut run = Match::start(&format!("{stuck}; {fault}"), "--games 6 --nodes 1 --patience 1h");
        run.press_ctrl_c_once_stuck(presses);
        let (status, printed, said) = run.end();
        assert_eq!((status, said.as_str()), (Some(130), ""));
        assert!(printed.contains(tally), "{printed}");
    }
}

#[test]
fn an_engine_gets_time_to_obey_quit() {
    let mut run = Match::start("on_quit() { echo bye; sleep 0.4; echo yes > saved; }", "--games 2");
    assert_eq!(run.end().0, Some(0));
    assert_eq!(run.file("saved"), "yes\n");
}

#[test]
fn each_clock_runs_down_and_gains_the_increment() {
    let mut run = Match::start("", "--games 2 --clock 1h+10m");
    run.end();
    let heard = run.file("heard");
    let goes: Vec<Vec<&str>> =
        heard.lines().filter(|row| row.starts_with("go ")).map(|row| row.split(' ').collect()).collect();
    assert_eq!(goes[1][1..3], ["p1time", "3600000"]);
    assert_eq!(goes[1][5..], ["p1inc", "600000", "p2inc", "600000"]);
    assert!((3_600_001..4_200_000).contains(&goes[2][2].parse().unwrap()), "{heard}");
}

#[test]
fn each_player_may_have_its_own_limit() {
    for (limits, go) in [
        ("--time 7s,9s", "go movetime 7000"),
        ("--nodes 7,9", "go nodes 7"),
        ("--clock 1h,2h", "go p1time 7200000 p2time 3600000"),
    ] {
        let mut run = Match::start("", &format!("--games 2 {limits}"));
        run.end();
        assert!(run.file("heard").contains(go), "{}", run.file("heard"));
    }
}

#[test]
fn an_engine_that_overruns_its_time_is_named() {
    let (_, printed, _) = Match::start("on_go() { sleep 0.5; }", "--games 2 --time 1ms,1h").end();
    let row = |name| printed.lines().find(|row| row.starts_with(&format!("time of {name}: "))).expect(&printed);
    assert!(row("sh engine").contains("it overran its time on ") && !row("easy").contains("overran"), "{printed}");
}

#[test]
fn a_suspended_match_forfeits_nobody() {
    let suspend = "on_go() { mkdir once 2>&- && kill -STOP $PPID && sleep 3 && kill -CONT $PPID; }";
    let (status, printed, said) = Match::start(suspend, "--games 2 --clock 2s --patience 1ms").end();
    assert_eq!((status, said.as_str()), (Some(0), ""));
    assert!(printed.contains("won 1, drew 0, lost 1") && !printed.contains("overran"), "{printed}");
}

#[test]
fn a_board_that_an_engine_does_not_declare_is_refused() {
    for (engine, cause) in [
        (
            "on_ugi() { echo option name Width type spin default 5 min 3 max 7; }",
            "cannot play on 1x1: it declares width from 3 to 7",
        ),
        ("on_go() { echo bestmove d5; }", "declares no width and height, and cannot play on 1x1"),
    ] {
        let (status, printed, said) = Match::start(engine, "--games 2").end();
        assert!(status == Some(1) && printed.is_empty() && said.contains(cause), "{printed}{said}");
    }
}

#[test]
fn a_path_may_have_backslashes_spaces_and_commas() {
    let folder = tempfile::tempdir().unwrap();
    for name in [r"C:\new\dotbox.exe", r"C:\Program Files\a, b's\dotbox.exe"] {
        std::os::unix::fs::symlink(BINARY, folder.path().join(name)).unwrap();
        let mut command = crate::dotbox("match --size 1x1 --games 2 --nodes 1 easy", "");
        command.arg(format!("./{name} ugi,level=easy")).current_dir(&folder).assert().success();
    }
}
