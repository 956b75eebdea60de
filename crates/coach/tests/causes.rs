//! Every loss has a reason, and nothing that the coach says of a game goes against a proof that comes later.

use dotbox_coach::{Advice, Cause, Coach, Evidence, Lesson, Review, Theme, Verdict};
use dotbox_engine::{Budget, Computer, Network, Solver, ladder::Rung};
use dotbox_party::{Exit, Match};
use dotbox_rules::{Game, Player, Size};
use std::collections::BTreeSet;

/// Its 28th line keeps a beginner's rule, and turns a win into a loss.
const SAFE_BUT_LOSING: &str = "5x5 f9 g2 i8 d1 h11 a4 j7 c4 c2 e6 h3 d5 b7 b5 i4 i2 b3 h1 h7 b1 k2 h5 h9 a2 g4 g8 k4 b9 \
    f11 b11 j1 f7 c6 e8 a6 j3 d7 j5 k10 j11 d9 c8 a8 f3 e4 d3 f5 e2 g6 i6 k6 f1 g10 j9 d11 k8 i10 a10 c10 e10";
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

/// Careless and careful games, each with the rung that it is coached for.
fn games() -> impl Iterator<Item = (Game, Rung)> {
    let boards = [(Size::SMALL, 0..8), (Size::MEDIUM, 0..5)];
    let seeded = boards.into_iter().flat_map(|(size, seeds)| seeds.map(move |seed| (size, 100 * seed)));
    let generated = seeded.flat_map(|(size, seed)| {
        [[1, 2], [3, 6], [9, 9], [11, 13]].map(|rungs| (game_between(size, rungs, seed), rung(rungs[1])))
    });
    generated.chain([(SAFE_BUT_LOSING.parse().unwrap(), rung(4))])
}

fn reviewed(coach: &mut Coach, played: impl Into<Match>, nodes: u64) -> Review {
    let mut review = Review::new(played);
    _ = coach.review(&mut review, &mut Budget::nodes(nodes));
    review
}

#[test]
fn every_loss_has_a_cause_that_holds_and_a_lesson_however_little_is_proven() {
    let lessons: Vec<Lesson> = serde_json::from_str(include_str!("../../../content/lessons.json")).unwrap();
    let (mut coach, mut kinds) = (Coach::new(Solver::new(8)), BTreeSet::new());
    for (game, rung) in games() {
        let (played, loser) = (Match::from(game.clone()), game.position().outcome().unwrap().winner().unwrap().other());
        let proven = coach.advise(&played, loser, rung, &mut Budget::unlimited()).unwrap();
        let stages = [(Review::new(game.clone()), Advice::at_sight(&played, loser, rung))];
        for (review, advice) in stages.into_iter().chain([(reviewed(&mut coach, game.clone(), 100_000), proven)]) {
            let (kind, index, lesson) = match review.cause(loser, &advice, rung).expect("a loss has a cause") {
                Cause::Exit => panic!("{game} was played out"),
                Cause::Slip(finding) => ("slip", finding.index, finding.theme.lesson()),
                Cause::TurningPoint(index) => {
                    ("turning point", index, review.judgement(index).unwrap().best.why.unwrap().reason.lesson())
                }
                Cause::Haul(haul) => {
                    let runs = game.moves().chunk_by(|a, b| a.player == b.player).filter(|run| run[0].player != loser);
                    let most = runs.map(|run| run.iter().map(|played| played.closed.len()).sum()).max();
                    assert_eq!(Some(haul.squares.len()), most, "{game}");
                    ("haul", haul.index, haul.lesson(rung))
                }
            };
            assert!(game.moves()[index].player == loser && lessons.iter().any(|it| it.id == lesson), "{game}");
            kinds.insert(kind);
        }
    }
    assert_eq!(kinds.len(), 3, "{kinds:?}");
}

#[test]
fn neither_praise_nor_blame_nor_a_guess_goes_against_a_proof() {
    let (mut coach, mut withdrawn, mut borne_out) = (Coach::new(Solver::new(8)), 0, 0);
    coach.set_network(Network::built_in());
    for (game, rung) in games() {
        let mut review = reviewed(&mut coach, game.clone(), 100_000);
        for player in Player::BOTH {
            let advice = coach.advise(review.played(), player, rung, &mut Budget::unlimited()).unwrap();
            let praised = advice.praise.map(|praise| review.judgement(praise.index).map(|it| it.verdict));
            assert!(matches!(praised.flatten(), None | Some(Verdict::Best)), "{game}: {advice:?}");
            for seen in [advice.findings, Advice::at_sight(review.played(), player, rung).findings].concat() {
                let Some(judgement) = review.judgement(seen.index) else { continue };
                let Some(finding) = seen.given(&review) else {
                    withdrawn += 1;
                    continue;
                };
                assert!(judgement.verdict != Verdict::Best && finding.evidence != Evidence::Seen, "{game}: {seen:?}");
                assert!(seen.evidence != Evidence::Seen || judgement.best_lines.contains(finding.better));
                borne_out += 1;
            }
        }
        // A player who is proven to win later in a turn was not losing earlier in it.
        coach.finish_review(&mut review);
        let Some(last) = review.unjudged().checked_sub(1) else { continue };
        let mover = game.moves()[last].player;
        for index in (0..=last).rev().take_while(|&index| game.moves()[index].player == mover) {
            if review.margin(last + 1, mover) > Some(0) {
                assert_eq!((review.expected_result(index, mover), review.likely_slip(index)), (Some(1.0), None));
            }
        }
    }
    assert!(withdrawn >= 3 && borne_out >= 30, "{withdrawn} {borne_out}");
}

#[test]
fn giving_up_a_game_that_could_be_won_is_the_cause() {
    let (mut coach, game) = (Coach::new(Solver::new(1)), GREEDY.parse::<Game>().unwrap());
    let mut cause = |count| {
        let played = Match::from(game.clone()).after(count).with_exits([(Player::First.into(), Exit::Resigned)]);
        let advice = coach.advise(&played, Player::First, rung(9), &mut Budget::unlimited()).unwrap();
        assert_eq!(Review::new(played.clone()).settled_cause(Player::First, &advice, rung(9)), None);
        reviewed(&mut coach, played, u64::MAX).settled_cause(Player::First, &advice, rung(9))
    };
    assert_eq!(cause(15), Some(Cause::Exit));
    assert!(matches!(cause(18), Some(Cause::Slip(finding)) if finding.theme == Theme::LeaveTwo));
}

#[test]
fn a_tally_counts_the_chances_taken_as_well_as_the_slips() {
    let mut coach = Coach::new(Solver::new(1));
    let mut leaving_two = |game: &str| {
        let played = game.parse::<Game>().unwrap().into();
        let advice = coach.advise(&played, Player::First, rung(9), &mut Budget::unlimited()).unwrap();
        advice.tallies().into_iter().find(|it| it.theme == Theme::LeaveTwo).map(|it| (it.chances, it.slips))
    };
    let (before, _) = GREEDY.split_once(" e2").unwrap();
    assert_eq!(leaving_two(GREEDY), Some((1, vec![15])));
    assert_eq!((leaving_two(&format!("{before} g2")), leaving_two(before)), (Some((1, vec![])), None));
}
