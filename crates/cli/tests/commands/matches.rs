//! `dotbox match`.

use crate::{BINARY, complaint, dotbox, output};

#[test]
fn each_opening_is_played_from_both_sides_and_a_seed_repeats_the_match() {
    let arguments = "match hard easy --size 3x3 --games 6 --nodes 5000 --verbose";
    let printed = output(arguments, "");
    let games: Vec<&str> = printed.lines().take(6).collect();
    for pair in games.chunks(2) {
        assert!(pair[0].split(' ').take(5).eq(pair[1].split(' ').take(5)));
        assert!(pair[0].contains("A is first") && pair[1].contains("A is second"));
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
    assert!(complaint(play("level=wizard")).contains("`wizard` is not a level"));
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    assert!(complaint(dotbox("match hard hrad", "").assert()).contains("`hrad` is not a level"));
    assert!(complaint(dotbox("match hard easy --games 3", "").assert()).contains("must be even"));
}
