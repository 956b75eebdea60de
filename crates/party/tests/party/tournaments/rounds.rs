use super::*;

fn rounds(count: Option<u32>, both_sides: bool) -> Format {
    Format::Rounds { count, both_sides }
}

fn different_pairs(class: &Class) -> usize {
    BTreeSet::from_iter(class.dealt.iter().map(pair_of)).len()
}

#[test]
fn everyone_plays_everyone_in_the_fewest_rounds() {
    for (players, count) in (2..=6).map(|it| (it, None)).chain((7..=14).map(|it| (it, Some(15)))) {
        let mut class = Class::started(rounds(count, false), players, players as u64);
        class.play_to_the_end();
        let games = players * (players - 1) / 2;
        assert_eq!((class.dealt.len(), different_pairs(&class)), (games, games));
        assert_eq!(class.tournament.host_view().overview.round as usize, players.next_multiple_of(2) - 1);
        assert_eq!(class.rows().iter().map(|row| row.tally.points as usize).sum::<usize>(), 2 * games);
    }
}

#[test]
fn a_swiss_repeats_no_pair_and_no_bye() {
    for seed in 0..40 {
        let players = 7 + seed as usize;
        let mut class = Class::started(Format::ROUNDS, players, seed);
        class.play_to_the_end();
        let count = class.tournament.host_view().overview.swiss_rounds.unwrap();
        assert_eq!(different_pairs(&class), count as usize * (players / 2), "{seed}");
        for row in class.rows() {
            let (tally, tables) = (row.tally, class.tables_of(row.member));
            assert!(tally.byes <= 1 && tally.games() + tally.byes == count, "{seed}");
            assert_eq!(tally.points, 2 * (tally.wins + tally.byes) + tally.draws);
            assert!((2 * tables.iter().filter(|it| it.1).count()).abs_diff(tables.len()) <= 3, "{seed}");
            let opponents = tables.iter().flat_map(|it| it.0.members()).filter(|&it| it != row.member);
            assert_eq!(row.tie_break, opponents.map(|it| i64::from(class.row(it).tally.points)).sum::<i64>());
        }
        assert!(class.rows().is_sorted_by_key(|row| std::cmp::Reverse((
            row.tally.points,
            row.tie_break,
            row.tally.margin
        ))));
    }
}

#[test]
fn a_swiss_pairs_level_points_and_gives_the_bye_to_the_last() {
    let mut class = Class::started(Format::ROUNDS, 17, 0);
    for table in class.dealt.clone() {
        class.lose(table, Exit::Resigned);
    }
    let before = class.rows();
    class.pass(5000);
    let points = |member| before.iter().find(|row| row.member == member).unwrap().tally.points;
    let is_uneven = |table: &&Table| BTreeSet::from_iter(table.members().map(points)).len() > 1;
    // Nine have points, so one of them has to meet someone who has none.
    assert_eq!(class.tournament.tables().iter().filter(is_uneven).count(), 1);
    assert_eq!(class.row(before[16].member).activity, Activity::SittingOut);
}

#[test]
fn each_pairing_can_be_played_from_both_sides() {
    let mut class = Class::started(rounds(None, true), 5, 0);
    class.play_to_the_end();
    assert_eq!((class.dealt.len(), different_pairs(&class)), (20, 10));
    assert!((0..5).all(|member| class.tables_of(member).iter().filter(|it| it.1).count() == 4));
}

#[test]
fn rounds_end_whoever_comes_and_goes() {
    for seed in 0..60 {
        let mut class = Class::started(Format::ROUNDS, 3 + seed as usize % 9, seed);
        while class.now < 60_000 && class.tournament.phase() != Phase::Over {
            match class.random.below(30) {
                0 => class.admit().unwrap(),
                1..=4 => class.wander(),
                _ => {}
            }
            class.play_a_second(20);
        }
        class.here.extend([0, 1].map(holder));
        class.play_to_the_end();
        assert_eq!(different_pairs(&class), class.dealt.len(), "{seed}");
    }
}

#[test]
fn a_round_waits_for_a_reload_but_not_for_someone_who_has_gone() {
    let mut class = Class::started(Format::ROUNDS, 8, 0);
    class.here.remove(&holder(0));
    class.play_a_second(100);
    class.pass(10_000);
    assert!(class.tournament.tables().is_empty());
    class.pass(10_000);
    assert_eq!((class.tournament.tables().len(), class.row(0).activity), (3, Activity::Away));
}
