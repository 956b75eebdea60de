//! `dotbox match`.

use crate::{BINARY, complaint, dotbox, output};
use dotbox_record::Reader;
use dotbox_rules::{Game, Player};

#[test]
fn each_opening_is_played_from_both_sides_and_a_seed_repeats_the_match() {
    let arguments = "match hard easy --size 3x3 --games 6 --nodes 5000 --verbose";
    let printed = output(arguments, "");
    let games: Vec<&str> = printed.lines().take(6).collect();
    for pair in games.chunks(2) {
        assert!(pair[0].split(' ').take(5).eq(pair[1].split(' ').take(5)));
        assert!(pair[0].contains("A is first") && pair[1].contains("A is second"));
    }
    for row in &games {
        let [game, side, score] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (boxes, a) =
            (game.parse::<Game>().unwrap().position().score(), Player::BOTH[usize::from(side != "A is first")]);
        assert_eq!(score, format!("{}-{}", boxes[a], boxes[a.other()]));
    }
    assert!(printed.contains("6 games: won ") && printed.contains("Elo: +"), "{printed}");
    assert_eq!(printed, output(arguments, ""));
}

#[test]
fn an_engine_plays_over_ugi_with_its_options() {
    let engine = |options: &str| format!("{} ugi,{options}", shlex::try_quote(BINARY).unwrap());
    let play = |options| dotbox("match --size 4x5 --games 10 --nodes 5000 easy", "").arg(engine(options)).assert();
    let printed = String::from_utf8_lossy(&play("level=hard").success().get_output().stdout).into_owned();
    assert!(printed.contains("won 0, drew 0, lost 10"), "{printed}");
    for (options, cause) in [
        ("level=wizard", "`wizard` is not a level"),
        ("levle=hard", "declares no option `levle`: it has width, height"),
        ("threads=0", "declares threads from 1 to"),
        ("width=3", "must be that of --size"),
    ] {
        assert!(complaint(play(options)).contains(cause), "{options}");
    }
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    assert!(complaint(dotbox("match hard hrad", "").assert()).contains("`hrad` is not a level"));
    assert!(complaint(dotbox("match hard easy --games 3", "").assert()).contains("must be even"));
    assert!(complaint(dotbox("match hard easy --time 1,2,3", "").assert()).contains("each of the 2 players"));
    assert!(complaint(dotbox("match hard easy --nodes 10,000", "").assert()).contains("a comma parts"));
}

#[test]
fn a_seed_repeats_a_match_with_an_engine_too() {
    let play = || {
        let engine = format!("{} ugi,level=easy", shlex::try_quote(BINARY).unwrap());
        dotbox("match --size 3x3 --games 4 --nodes 10 --verbose easy", "").arg(engine).output().unwrap().stdout
    };
    assert!(String::from_utf8_lossy(&play()).contains("4 games"));
    assert_eq!(play(), play());
}

#[test]
fn a_sequential_test_stops_when_it_is_decided() {
    let test = |players: &str| output(&format!("match {players} --size 3x3 --nodes 10 --sprt 0,100"), "");
    assert!(test("normal easy").ends_with(": H1 accepted\n"));
    assert!(test("easy normal").ends_with(": H0 accepted\n"));
    assert!(test("normal easy --games 4").ends_with(": undecided\n"));
    for (options, cause) in
        [("--sprt 5,0", "the lower first"), ("hard --sprt", "two players"), ("--alpha 0.1", "--sprt")]
    {
        assert!(complaint(dotbox(&format!("match normal easy {options}"), "").assert()).contains(cause), "{options}");
    }
}

#[test]
fn several_players_get_a_table_of_ratings() {
    let printed = output("match easy hard normal --size 3x3 --games 40 --nodes 5000", "");
    assert_eq!(printed.matches("40 games: ").count(), 3);
    let rows: Vec<Vec<&str>> = printed.lines().rev().take(3).map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows.iter().map(|row| row[5]).collect::<Vec<_>>(), ["easy", "normal", "hard"], "{printed}");
    assert!(rows.iter().all(|row| row[2].starts_with('±') && row[3] == "80"), "{printed}");
}

#[test]
fn openings_come_from_a_file_and_games_go_to_one() {
    let folder = tempfile::tempdir().unwrap();
    let engine = format!("{} ugi,level=normal", shlex::try_quote(BINARY).unwrap());
    let mut command = dotbox("match --games 6 --nodes 10 --openings - --pgn out.pgn easy", "3x2 d3 g2\n3x2 b1 1 0-0\n");
    let printed = command.arg(&engine).current_dir(&folder).assert().success().stderr("").get_output().stdout.clone();
    let records = Reader::new().read(&std::fs::read(folder.path().join("out.pgn")).unwrap()).unwrap();
    assert_eq!(records.len(), 6);
    let mut wins = 0;
    for (index, record) in records.iter().enumerate() {
        let (easy, lines) = (Player::BOTH[index % 2], record.main_line());
        assert_eq!((record.name(easy), record.name(easy.other())), (Some("easy"), Some(engine.as_str())));
        let own_names = ["WhiteEngine", "BlackEngine"].map(|tag| record.tag(tag));
        assert_eq!(own_names[easy.other() as usize], Some(concat!("dotbox ", env!("CARGO_PKG_VERSION"))));
        assert_eq!(record.start().to_string(), if index / 2 == 1 { "3x2 b1 1 0-0" } else { "3x2 - 1 0-0" });
        assert!(record.is_set_up() || format!("{} {}", lines[0], lines[1]) == "d3 g2");
        assert!(record.position(&lines).unwrap().is_over());
        wins += usize::from(record.result().unwrap().winner() == Some(easy));
    }
    assert!(String::from_utf8_lossy(&printed).contains(&format!("on 3x2\n6 games: won {wins},")));
}

#[test]
fn bad_openings_are_refused_before_any_game() {
    for (openings, cause) in [
        ("3x3 b1\n3x3 b1 b1", "game 2: row 2: move 2"),
        ("3x3 b1\n2x2 b1", "opening 2 is on 2x2"),
        ("1x1 b1 a2 c2 b3", "opening 1 leaves no line"),
    ] {
        assert!(complaint(dotbox("match easy easy --openings -", openings).assert()).contains(cause), "{openings}");
    }
}

#[test]
fn rungs_play_matches() {
    let printed = output("match rung=12 rung=1 --size 5x5 --games 10", "");
    assert!(printed.contains("won 10, drew 0, lost 0"), "{printed}");
    assert!(complaint(dotbox("match rung=0 easy", "").assert()).contains("`0` is not a rung: choose from 1 to"));
}
