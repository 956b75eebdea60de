//! Tiny runs of the trainer's commands.

use dotbox_engine::training::Weights;
use std::path::Path;
use std::process::{Command, Output};

fn trainer(folder: &Path, arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_dotbox-trainer")).current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

fn printed(folder: &Path, arguments: &str) -> String {
    let output = trainer(folder, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(folder: &Path, arguments: &str) -> String {
    let output = trainer(folder, arguments);
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

fn losses(progress: &str) -> Vec<f32> {
    let loss = |line: &str| line.split_once("playing: loss ").unwrap().1.split(';').next().unwrap().parse().unwrap();
    progress.lines().map(loss).collect()
}

/// Whether the chances in a report of `accuracy` need next to no correction.
fn comes_true(report: &str) -> bool {
    let fit: Vec<f64> =
        report.trim_end().lines().last().unwrap().split(' ').filter_map(|word| word.parse().ok()).collect();
    let [open_chances, factor, shift] = fit[..] else { panic!("{report}") };
    open_chances >= 100.0 && (0.7..1.4).contains(&factor) && shift.abs() < 0.3
}

#[test]
fn the_loss_falls_and_a_run_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let train = |steps| printed(folder.path(), &format!("train run --steps {steps} --batch 32 --report 24 --exam 3"));
    let first = losses(&train(96));
    assert!(first.len() == 4 && first[3] < 0.85 * first[0], "{first:?}");

    let resumed = train(120);
    assert!(resumed.starts_with("step 120 of 120") && losses(&resumed)[0] < 0.85 * first[0], "{resumed}");
    dotbox_engine::Network::from_bytes(&std::fs::read(folder.path().join("run/dotbox.net")).unwrap()).unwrap();
}

#[test]
fn a_run_from_a_file_starts_with_its_weights() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("old.net"), dotbox_engine::Network::FILE).unwrap();
    let [unchanged, changed] = [("a", 0.0), ("b", 0.01)].map(|(name, rate)| {
        printed(folder.path(), &format!("train {name} --from old.net --rate {rate} --steps 12 --batch 2 --exam 0"));
        std::fs::read(folder.path().join(name).join("dotbox.net")).unwrap()
    });
    let mut uncalibrated = Weights::from_bytes(dotbox_engine::Network::FILE).unwrap();
    uncalibrated.corrections.fill(0);
    assert!(unchanged == uncalibrated.to_bytes() && changed != unchanged);
}

#[test]
fn a_seed_fixes_the_network() {
    let folder = tempfile::tempdir().unwrap();
    let [a, b, c] = [("a", 1), ("b", 1), ("c", 2)].map(|(name, seed)| {
        printed(folder.path(), &format!("train {name} --seed {seed} --steps 12 --batch 8 --exam 0 --threads 2"));
        std::fs::read(folder.path().join(name).join("dotbox.net")).unwrap()
    });
    assert!(a == b && a != c);
}

#[test]
fn guesses_at_small_solved_positions_are_all_right() {
    let folder = tempfile::tempdir().unwrap();
    let rows = printed(folder.path(), "solve 4x3 16 normal --count 8 --seed 2");
    std::fs::write(folder.path().join("rows"), rows).unwrap();
    let report = printed(folder.path(), "accuracy rows --nodes 1000000");
    let row: Vec<_> = report.lines().find(|line| line.starts_with("4x3")).unwrap().split_whitespace().collect();
    assert_eq!((row[0], row[3], row[5]), ("4x3", "8", "100.0%"));
    let draws: Vec<_> = report.lines().find(|line| line.starts_with("draws:")).unwrap().split(' ').collect();
    assert!(draws[1] == draws[3] && draws[1] != "0", "{report}");
}

#[test]
fn the_built_in_networks_chances_come_true() {
    let report = printed(Path::new(env!("CARGO_MANIFEST_DIR")), "accuracy solved.tsv --nodes 8000");
    assert!(comes_true(&report), "{report}");
}

#[test]
fn calibration_puts_a_network_right_whatever_its_file_held() {
    let folder = tempfile::tempdir().unwrap();
    let rows: Vec<_> = include_str!("../fitting.tsv").lines().step_by(8).collect();
    std::fs::write(folder.path().join("rows"), rows.join("\n")).unwrap();
    let mut timid = Weights::from_bytes(dotbox_engine::Network::FILE).unwrap();
    timid.corrections.fill(-200);
    std::fs::write(folder.path().join("net"), timid.to_bytes()).unwrap();
    let comes_true = || comes_true(&printed(folder.path(), "accuracy rows --network net --nodes 2000"));
    assert!(!comes_true());
    printed(folder.path(), "calibrate net rows --nodes 2000");
    assert!(comes_true());
}

#[test]
fn positions_that_leave_nothing_to_guess_calibrate_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("rows"), printed(folder.path(), "solve 3x3 10 normal --count 3")).unwrap();
    std::fs::write(folder.path().join("net"), dotbox_engine::Network::FILE).unwrap();
    assert!(refusal(folder.path(), "calibrate net rows").contains("no guess to fit to"));
    assert!(std::fs::read(folder.path().join("net")).unwrap() == dotbox_engine::Network::FILE);
}

#[test]
fn no_game_that_checks_the_calibration_was_fitted_to() {
    let opening = |row: &'static str| Vec::from_iter(row.split(' ').take(12));
    let fitted: std::collections::HashSet<_> = include_str!("../fitting.tsv").lines().map(opening).collect();
    assert!(include_str!("../solved.tsv").lines().all(|row| !fitted.contains(&opening(row))));
}

#[test]
fn a_reader_that_has_left_causes_no_panic() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("rows"), "").unwrap();
    for arguments in ["accuracy rows", "solve 3x3 10 normal", "train run --steps 1 --batch 32 --exam 1"] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_dotbox-trainer"));
        let output = command.current_dir(&folder).args(arguments.split(' ')).stdout(closed).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn bad_files_are_refused_with_their_cause() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("checkpoint.safetensors"), "nonsense").unwrap();
    assert!(refusal(folder.path(), "train .").contains("cannot read the checkpoint"));
    assert!(refusal(folder.path(), "train run --from checkpoint.safetensors").contains("not a network file"));
    assert!(refusal(folder.path(), "accuracy checkpoint.safetensors").contains("row 1"));
    assert!(refusal(folder.path(), "accuracy rows --nodes 2000,1000").contains("rising order"));
    assert!(refusal(folder.path(), "accuracy rows --network checkpoint.safetensors").contains("not a network file"));
}
