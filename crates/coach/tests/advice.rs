//! Findings, comparisons, resistance and missed wins, checked against a solver of their own.

use dotbox_coach::{Advice, Coach, Evidence, Finding, Review, Theme, Verdict, needless_gift};
use dotbox_engine::{Budget, Computer, Solver, ladder::Rung, normal_choices};
use dotbox_rules::{Game, Line, Player, Position, Size};
use std::collections::BTreeSet;

/// The first player takes the last two of a chain, at move 15, and so must open the chain of six.
const GREEDY: &str = "3x3 b1 d1 f1 b3 d3 f3 b7 d7 f7 g6 g4 d5 b5 a2 c2 e2 g2 a4 c4 e4 f5 e6 c6 a6";

fn rung(number: u8) -> Rung {
    Rung::new(number).unwrap()
}

fn game_between(size: Size, rungs: [u8; 2], seed: u64) -> Game {
    let mut players = rungs.map(|number| Computer::on_rung(rung(number), seed + u64::from(number)));
    let mut game = Game::new(size);
    while let Some(line) = players[game.position().turn() as usize].choose(game.position(), &mut Budget::unlimited()) {
        game.play(line).unwrap();
    }
    game
}

fn advise(coach: &mut Coach, game: &Game, against: u8) -> Advice {
    coach.advise(&game.clone().into(), Player::First, rung(against), &mut Budget::unlimited()).unwrap()
}

fn margin(solver: &mut Solver, position: &Position, line: Line) -> i32 {
    position.lead() + solver.solve_line(position, line, &mut Budget::unlimited()).unwrap().exact().unwrap()
}

fn check(solver: &mut Solver, game: &Game, finding: &Finding) {
    let (position, played) = (game.position_after(finding.index), game.moves()[finding.index]);
    let (captures, safe, better) = (position.captures(), position.safe_lines(), finding.better);
    let gift = |line| position.after(line).unwrap().boxes_on_offer();
    let can_be_seen = match finding.theme {
        Theme::TakeBox | Theme::TakeAll => captures.contains(better) && played.closed.is_empty(),
        Theme::SafeLine => safe.contains(better) && gift(played.line) == finding.boxes && finding.boxes > 0,
        Theme::GiveLeast => safe.is_empty() && gift(better) < gift(played.line),
        Theme::LeaveTwo => !played.closed.is_empty() && gift(better) == 2 && finding.boxes == 2,
        Theme::LeaveFour => !played.closed.is_empty() && gift(better) == 4 && finding.boxes == 4,
        Theme::Sacrifice => safe.contains(played.line) && gift(better) > 0,
        Theme::OpenLoop => gift(better) >= 4 && gift(played.line) >= 3,
        _ => gift(better) >= gift(played.line),
    };
    assert!(can_be_seen && played.player == Player::First, "{game}: {finding:?}");
    if finding.evidence != Evidence::Seen {
        let [instead, got] = [better, played.line].map(|line| margin(solver, &position, line));
        assert!(instead > got, "{game}: {finding:?}");
        assert_eq!(finding.evidence == Evidence::CostTheWin, instead > 0 && got <= 0, "{game}: {finding:?}");
    }
}

#[test]
fn every_finding_holds_in_its_position_and_suits_the_rung() {
    let (mut coach, mut solver, mut found) = (Coach::new(Solver::new(8)), Solver::new(8), BTreeSet::new());
    let boards = [(Size::SMALL, 20), (Size::MEDIUM, 8), (Size::LARGE, 1)];
    for (size, seed) in boards.into_iter().flat_map(|(size, games)| (0..games).map(move |seed| (size, 100 * seed))) {
        for rungs in [[2, 3], [5, 6], [9, 11], [11, 13]] {
            let game = game_between(size, rungs, seed);
            let advice = advise(&mut coach, &game, rungs[1]);
            let themes: BTreeSet<Theme> = advice.findings.iter().map(|finding| finding.theme).collect();
            assert!(themes.len() == advice.findings.len() && themes.len() <= 3, "{game}");
            assert!(themes.iter().all(|theme| theme.matters_against(rung(rungs[1]))), "{game}");
            advice.findings.iter().for_each(|finding| check(&mut solver, &game, finding));
            found.extend(themes);
            assert!(advice.praise.is_some() || size == Size::SMALL, "{game}");
            if let Some(praise) = advice.praise {
                let (position, played) = (game.position_after(praise.index), game.moves()[praise.index]);
                assert_eq!(played.player, Player::First);
                assert!(praise.theme > Theme::GiveLeast || normal_choices(&position).contains(played.line), "{game}");
                let best = solver.best_lines(&position, &mut Budget::unlimited()).unwrap().0;
                assert!(best.contains(played.line), "{game}");
            }
        }
    }
    assert!(found.len() >= 7 && found.iter().take(4).eq(&Theme::ALL[..4]), "{found:?}");
}

#[test]
fn leaving_two_is_brought_up_only_once_the_player_has_a_use_for_it() {
    let (mut coach, game) = (Coach::new(Solver::new(1)), GREEDY.parse().unwrap());
    let finding = advise(&mut coach, &game, 9).findings[0];
    assert_eq!((finding.theme, finding.index, finding.better.to_string()), (Theme::LeaveTwo, 15, "g2".into()));
    assert_eq!(advise(&mut coach, &game, 1).findings, []);
}

#[test]
fn advice_asked_for_in_slices_is_the_same() {
    let (game, mut coach) = (game_between(Size::MEDIUM, [9, 11], 3), Coach::new(Solver::new(4)));
    let mut slices =
        (0..1000).map(|_| coach.advise(&game.clone().into(), Player::First, rung(11), &mut Budget::nodes(500)));
    assert!(slices.next().unwrap().is_err());
    assert_eq!(slices.find_map(Result::ok), Some(advise(&mut Coach::new(Solver::new(4)), &game, 11)));
}

#[test]
fn lost_games_show_the_idea_that_the_loser_lacks() {
    let mut coach = Coach::new(Solver::new(8));
    for (rungs, lacking) in [([2, 4], Theme::TakeBox), ([7, 9], Theme::GiveLeast), ([9, 10], Theme::LeaveTwo)] {
        let games = (0..).map(|seed| game_between(Size::MEDIUM, rungs, 100 * seed));
        let lost = games.filter(|game| game.position().score().first < 13).take(8);
        let advice: Vec<Advice> = lost.map(|game| advise(&mut coach, &game, rungs[1])).collect();
        assert_eq!(Advice::missing_theme(&advice), Some(lacking), "{rungs:?}");
        assert_eq!(Advice::missing_theme(&advice[..1]), None);
    }
}

#[test]
fn a_review_compares_the_best_line_with_the_one_drawn() {
    let (mut coach, mut compared) = (Coach::new(Solver::new(4)), 0);
    for seed in 0..20 {
        let mut review = Review::new(game_between(Size::SMALL, [5, 9], 100 * seed));
        coach.review(&mut review, &mut Budget::unlimited()).unwrap();
        for (index, played) in review.game().moves().iter().enumerate() {
            let judgement = review.judgement(index).filter(|it| it.verdict != Verdict::Best);
            if let Some(rival) = judgement.and_then(|it| it.best.why?.rival) {
                assert_eq!(rival.line, played.line, "{}", review.game());
                compared += 1;
            }
        }
    }
    assert!(compared >= 30, "{compared}");
}

#[test]
fn a_lost_position_is_offered_a_line_that_leaves_room_to_go_wrong() {
    let (mut coach, mut solver) = (Coach::new(Solver::new(4)), Solver::new(4));
    let (budget, mut harder_than_the_hint) = (&mut Budget::unlimited(), 0);
    for (seed, drawn) in (0..20).flat_map(|seed| (6..14).map(move |drawn| (seed, drawn))) {
        let position = game_between(Size::SMALL, [9, 9], seed).position_after(drawn);
        let resistance = coach.resistance(&position, budget).unwrap();
        assert_eq!(resistance.is_some(), solver.outcome(&position, budget).unwrap().winner() != Some(position.turn()));
        let Some(resistance) = resistance.filter(|it| position.safe_lines().contains(it.line)) else { continue };
        let mut share = |line| {
            let next = position.after(line).unwrap();
            let winning = solver.lines_reaching(&next, 1 - next.lead(), budget).unwrap();
            ((winning & normal_choices(&next)).len(), normal_choices(&next).len())
        };
        let (winning, replies) = share(resistance.line);
        assert_eq!((winning, replies), (resistance.winning_replies, resistance.replies));
        assert!(position.safe_lines().iter().map(&mut share).all(|other| winning * other.1 <= other.0 * replies));
        harder_than_the_hint +=
            usize::from(coach.bare_hint(&position, budget).unwrap().unwrap().line != resistance.line);
    }
    assert!(harder_than_the_hint >= 10, "{harder_than_the_hint}");
}

#[test]
fn a_win_missed_too_early_for_a_puzzle_is_judged_by_its_stored_proof() {
    let (mut coach, mut solver) = (Coach::new(Solver::new(16)), Solver::new(16));
    let budget = &mut Budget::unlimited();
    let mut games = (0..40).map(|seed| game_between(Size::MEDIUM, [13, 16], 100 * seed));
    let too_early = |game: Game| {
        let missed = coach.prove_missed_win(&game.clone().into(), Player::First, 22, budget).unwrap()?;
        coach.missed_win(&game.clone().into(), Player::First, budget).unwrap().is_none().then_some((game, missed))
    };
    let (game, missed) = games.find_map(too_early).unwrap();
    let position = game.position_after(missed.index);
    assert_eq!(solver.lines_reaching(&position, 1 - position.lead(), budget).unwrap(), missed.winning_lines);
    assert_eq!(serde_json::from_str(&serde_json::to_string(&missed).unwrap()).ok(), Some(missed));
}

#[test]
fn only_a_third_side_that_could_be_avoided_is_warned_of() {
    let warning =
        |game: &str, line: &str| needless_gift(game.parse::<Game>().unwrap().position(), line.parse().unwrap());
    assert_eq!(["a2", "c2", "e2", "b1"].map(|line| warning("2x1 b1 b3", line)), [Some(1), Some(1), None, None]);
    assert_eq!(warning("1x1 b1 b3", "a2"), None);
}

#[test]
fn nobody_is_judged_for_a_set_up() {
    use dotbox_party::{Handicap, Match, Seats, SetUp};

    let (mut coach, budget) = (Coach::new(Solver::new(4)), &mut Budget::unlimited());
    for player in Player::BOTH {
        let set_up = SetUp { handicap: Some(Handicap { player, boxes: 3 }), quick: None };
        let played = Match::begin(Size::SMALL, set_up, 1, Seats::nameless());
        let as_if_drawn = Match::from(played.game().clone());
        let mut findings = |played| Player::BOTH.map(|it| coach.advise(played, it, rung(9), budget).unwrap().findings);
        assert!(!findings(&as_if_drawn).concat().is_empty() && findings(&played).concat().is_empty());
        assert_eq!(Player::BOTH.map(|it| coach.missed_win(&played, it, budget)), [Ok(None); 2]);

        let mut review = Review::new(played.clone());
        coach.review(&mut review, budget).unwrap();
        assert_eq!((review.unjudged(), review.turning_point()), (played.given(), None));
    }
}
