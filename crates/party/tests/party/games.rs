//! Scoresheets, set-ups and the computer's strengths.

use dotbox_engine::Random;
use dotbox_party::{Handicap, Ordinal, QuickStart, Scoresheet, SetUp, Strength};
use dotbox_rules::{Game, Outcome, Player, Size};

#[test]
fn a_scoresheet_of_two_agrees_with_the_rules_at_every_line() {
    let mut random = Random::new(1);
    for size in Size::all() {
        let mut game = Game::new(size);
        while let Some(line) = random.pick(game.position().free()) {
            let played = game.play(line).unwrap();
            let (sheet, position) = (Scoresheet::new(&game, 2, 0), game.position());
            assert_eq!(sheet.strokes().last(), Some(&(&played).into()));
            assert_eq!(sheet.turn(), (!position.is_over()).then(|| position.turn().into()));
            assert_eq!(sheet.boxes(Ordinal::Second), position.score().second);
            assert_eq!(sheet.winner(), position.outcome().and_then(Outcome::winner).map(Ordinal::from));
        }
    }
}

#[test]
fn turns_go_round_and_a_box_keeps_the_turn() {
    let sheet = Scoresheet::new(&"2x1 b1 a2 c2 b3 d1 d3 e2".parse().unwrap(), 4, 0);
    let drawers: Vec<_> = sheet.strokes().iter().map(|stroke| stroke.player.name()).collect();
    assert_eq!(drawers, ["first", "second", "third", "fourth", "fourth", "first", "second"]);
    assert_eq!(sheet.players().map(|player| sheet.place(player)).collect::<Vec<_>>(), [3, 1, 3, 1]);
    assert_eq!((sheet.winners().count(), sheet.winner()), (2, None));
}

#[test]
fn every_set_up_gives_its_boxes_offers_none_and_leaves_the_first_player_to_move() {
    for size in Size::all().filter(|size| size.width().min(size.height()) >= 2) {
        let handicaps =
            (1..=Handicap::most(size)).flat_map(|boxes| Player::BOTH.map(|player| Handicap { player, boxes }));
        for handicap in handicaps.map(Some).chain([None]) {
            for quick in [None, Some(QuickStart::Border), Some(QuickStart::Random)] {
                let set_up = SetUp { handicap, quick };
                let game = set_up.lay_out(size, 5);
                let (start, given) = (game.position(), game.moves().len());
                assert!(start.captures().is_empty() && start.turn() == Player::First, "{set_up:?} {game}");
                let read = SetUp::of(&game, given);
                assert_eq!(read.handicap, handicap, "{game}");
                // A small board may have no room for a quick start beside its handicap.
                assert!(read == set_up || size.squares().len() < 9, "{set_up:?} {game}");
                let sheet = Scoresheet::new(&game, 3, given);
                assert_eq!((sheet.turn(), sheet.played().len()), (Some(Ordinal::First), 0));
                assert_eq!(
                    game.position().open_squares().len() + handicap.map_or(0, |it| it.boxes),
                    size.squares().len()
                );
            }
        }
    }
}

#[test]
fn a_quick_start_draws_the_border_or_leaves_a_few_safe_lines() {
    let lay_out = |quick, seed| SetUp { handicap: None, quick: Some(quick) }.lay_out(Size::LARGE, seed);
    let border = lay_out(QuickStart::Border, 0);
    assert!(border.moves().len() == 28 && border.lines().all(|line| Size::LARGE.beside(line).len() == 1));
    assert_ne!(lay_out(QuickStart::Random, 1), lay_out(QuickStart::Random, 2));
    for game in (0..50).map(|seed| lay_out(QuickStart::Random, seed)) {
        assert!(game.moves().len() >= 32 && game.position().safe_lines().len() >= 10, "{game}");
    }
}

/// The share of games that `one` wins against a table of `others`, from each seat in turn.
fn share_of_wins(one: Strength, others: Strength, players: usize) -> f64 {
    const GAMES: u32 = 240;
    let wins = (0..GAMES).map(|seed| {
        let (mut game, own) = (Game::new(Size::MEDIUM), Ordinal::ALL[seed as usize % players]);
        loop {
            let sheet = Scoresheet::new(&game, players, 0);
            let strength = if sheet.turn() == Some(own) { one } else { others };
            match strength.choose(&game, &sheet, seed) {
                Some(line) => _ = game.play(line).unwrap(),
                None => return f64::from(u8::from(sheet.place(own) == 1)) / sheet.winners().count() as f64,
            }
        }
    });
    wins.sum::<f64>() / f64::from(GAMES)
}

#[test]
fn each_strength_wins_well_over_its_share_against_the_one_below() {
    for players in [3, 4] {
        for pair in Strength::ALL.windows(2) {
            let share = share_of_wins(pair[1], pair[0], players);
            println!("{:?} against {} of {:?} wins {:.0}%", pair[1], players - 1, pair[0], 100.0 * share);
            assert!(share > 1.4 / players as f64);
        }
    }
}
