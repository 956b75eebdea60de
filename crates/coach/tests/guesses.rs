//! Guesses cover what proofs do not, and never pass for them.

use dotbox_coach::{Coach, Review, Sureness};
use dotbox_engine::{Budget, Computer, Level, Network, Solver, bench::sample_game};
use dotbox_rules::{ByPlayer, Game, Lines, Outcome, Player, Position, Size};

/// The first player takes the last two boxes of a chain with the twelfth line, and so only draws.
const GREEDY: &str = "3x2 b1 d1 f1 b3 d3 f3 b5 d5 f5 a2 c2 e2 g2 a4 c4 e4 g4";

fn coach() -> Coach {
    let mut coach = Coach::new(Solver::new(1));
    coach.set_network(Network::built_in());
    coach
}

#[test]
fn there_is_a_hint_at_every_move_even_with_no_budget() {
    let mut coach = coach();
    for size in ["1x1", "4x6", "7x7"] {
        let game = sample_game(size.parse().unwrap(), 0, 1);
        for count in 0..game.moves().len() {
            let position = game.position_after(count);
            let hint = coach.guess_hint(&position, &mut Budget::nodes(0)).unwrap();
            assert!(hint.as_good.contains(hint.line) && (hint.as_good - position.free()).is_empty());
        }
        assert_eq!(coach.guess_hint(game.position(), &mut Budget::nodes(0)), None);
    }
}

#[test]
fn a_hint_says_how_sure_it_is() {
    let hint = |position: &Position| coach().guess_hint(position, &mut Budget::nodes(20_000)).unwrap();
    let open = hint(&Position::new(Size::LARGE));
    assert_eq!(open.sureness, Sureness::AnyWillDo);
    assert!(open.as_good.len() > 50);

    let game: Game = GREEDY.parse().unwrap();
    let won = hint(&game.position_after(11));
    assert_eq!((won.sureness, won.as_good.to_string()), (Sureness::AlmostSure, "g2".to_owned()));
    assert_eq!(hint(&game.position_after(9)).sureness, Sureness::BestTry);
}

#[test]
fn a_guessed_continuation_leaves_two_and_stops_at_the_end() {
    let game: Game = GREEDY.parse().unwrap();
    let (mut position, mut lines) = (game.position_after(10), vec![game.moves()[10].line]);
    coach().guess_continuation(&position, &mut lines, 100, &mut Budget::unlimited()).unwrap();
    assert_eq!(lines[1].to_string(), "g2");
    lines.iter().for_each(|&line| position = position.after(line).unwrap());
    assert_eq!(position.outcome(), Some(Outcome::Win(Player::First)));
}

#[test]
fn a_guessed_continuation_grows_in_slices() {
    let (mut coach, mut lines, mut slices) = (coach(), Vec::new(), 1);
    while coach.guess_continuation(&Position::new(Size::MEDIUM), &mut lines, 6, &mut Budget::nodes(3000)).is_err() {
        slices += 1;
        assert!(slices < 50);
    }
    assert!(slices > 1);
    assert_eq!(lines.into_iter().collect::<Lines>().len(), 6);
}

#[test]
fn without_a_network_nothing_is_guessed() {
    let (mut coach, mut review) =
        (Coach::new(Solver::new(1)), Review::new(GREEDY.parse::<dotbox_rules::Game>().unwrap()));
    assert_eq!(coach.guess_hint(&Position::new(Size::SMALL), &mut Budget::unlimited()), None);
    coach.guess_review(&mut review, &mut Budget::unlimited()).unwrap();
    assert_eq!((review.unguessed(), review.likely_turning_point()), (17, None));
}

#[test]
fn a_guess_stands_in_until_there_is_a_proof() {
    let (mut coach, mut review) = (coach(), Review::new(GREEDY.parse::<dotbox_rules::Game>().unwrap()));
    coach.guess_review(&mut review, &mut Budget::unlimited()).unwrap();
    assert_eq!((review.unguessed(), review.unjudged()), (0, 17));
    assert_eq!(review.guess(11).unwrap().likeliest().0, Outcome::Win(Player::First));
    assert_eq!((review.likely_turning_point(), review.turning_point()), (Some(11), None));
    assert_eq!(review.likely_slip(11).unwrap().to_string(), "g2");
    assert_eq!((review.judgement(11), review.value(11), review.margin(11, Player::First)), (None, None, None));

    coach.review(&mut review, &mut Budget::unlimited()).unwrap();
    assert_eq!((review.likely_turning_point(), review.turning_point()), (None, Some(11)));
    assert!((0..=17).all(|count| review.guess(count).is_none()));
}

#[test]
fn slices_sent_as_json_cover_a_whole_game_or_an_unfinished_one() {
    for free_lines in [0, 45] {
        let (mut coach, mut review) = (coach(), Review::new(sample_game(Size::MEDIUM, free_lines, 3)));
        let mut slices = 0;
        while coach.guess_review(&mut review, &mut Budget::nodes(10_000)).is_err() {
            review = serde_json::from_str(&serde_json::to_string(&review).unwrap()).unwrap();
            slices += 1;
            assert!(slices < 200);
        }
        assert!(slices > 1);
        assert!((0..=60 - free_lines).all(|count| review.expected_result(count, Player::First).is_some()));
    }
}

#[test]
fn a_loss_that_is_sealed_before_the_proofs_has_a_likely_turning_point() {
    let mut found = 0;
    for seed in 0..6 {
        let mut game = Game::new(Size::MEDIUM);
        let mut players =
            ByPlayer { first: Computer::new(Level::Master, seed), second: Computer::new(Level::Hard, seed) };
        players.first.set_network(Some(Network::built_in()));
        while let Some(line) = players[game.position().turn()].choose(game.position(), &mut Budget::nodes(5000)) {
            game.play(line).unwrap();
        }
        let (mut coach, mut review) = (coach(), Review::new(game.clone()));
        _ = coach.review(&mut review, &mut Budget::nodes(5000));
        coach.guess_review(&mut review, &mut Budget::unlimited()).unwrap();
        if review.turning_point().is_none() {
            let index = review.likely_turning_point().unwrap();
            assert!(index < review.unjudged());
            assert_eq!(game.position().outcome(), Some(Outcome::Win(game.moves()[index].player.other())));
            found += 1;
        }
    }
    assert!(found >= 3);
}

#[test]
fn a_large_board_is_guessed_at_only_near_the_proofs() {
    let (mut coach, game) = (coach(), sample_game(Size::LARGEST, 0, 1));
    let mut is_guessed = |count| coach.guess_hint(&game.position_after(count), &mut Budget::nodes(0)).is_some();
    assert_eq!([0, 80, 120, 180].map(&mut is_guessed), [false, false, false, true]);

    let mut review = Review::new(game.clone());
    coach.guess_review(&mut review, &mut Budget::unlimited()).unwrap();
    assert!(review.unguessed() == 0 && review.guess(80).is_none() && review.guess(180).is_some());
    assert!(!dotbox_coach::are_chances_checked(&game.position_after(180)));
}
