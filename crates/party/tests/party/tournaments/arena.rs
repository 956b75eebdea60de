use super::*;
use dotbox_party::Colour;

const FIVE_MINUTES: Format = Format::Arena { minutes: 5 };

#[test]
fn each_result_counts_once_while_people_come_and_go() {
    for seed in 0..40 {
        let mut class = Class::started(FIVE_MINUTES, 1 + seed as usize % 13, seed);
        let mut points = [0; 400];
        while class.tournament.phase() != Phase::Over {
            match class.random.below(30) {
                0 => class.admit().unwrap(),
                1..=3 => class.wander(),
                _ => {}
            }
            let known = class.dealt.len();
            for (table, played) in class.play_a_second(5) {
                let winner = played.sheet().winner().map(|winner| played.seats()[winner].colour);
                for (member, colour) in table.members().zip(Colour::ALL) {
                    points[member] += winner.map_or(1, |winner| if winner == colour { 2 } else { 0 });
                }
            }
            assert!(class.dealt[known..].iter().flat_map(Table::members).all(|it| class.here.contains(&holder(it))));
        }
        let rows = class.rows();
        assert!(rows.iter().all(|row| row.tally.points == points[row.member]), "{seed}");
        assert!(rows.iter().all(|row| row.tally.games() as usize == class.tables_of(row.member).len()), "{seed}");
        assert!(rows.is_sorted_by_key(|row| std::cmp::Reverse(row.tally.points)));
        assert_eq!(Tournament::read(&class.tournament.write()), Ok(class.tournament));
    }
}

#[test]
fn opponents_change_starts_are_even_and_nobody_waits_long() {
    for seed in 0..40 {
        let pupils = 3 + seed as usize;
        let (mut class, mut waits) = (Class::started(FIVE_MINUTES, pupils, seed), vec![0; pupils]);
        while class.now < 299_000 {
            class.play_a_second(4);
            for row in class.rows() {
                waits[row.member] = if row.activity == Activity::Waiting { waits[row.member] + 1 } else { 0 };
                assert!(waits[row.member] <= 20, "{seed}");
            }
        }
        for member in 0..pupils {
            let (tables, mut extra_starts) = (class.tables_of(member), 0_i32);
            let is_repeat =
                |two: &[(Table, bool)]| pair_of(&two[0].0).len() == 2 && pair_of(&two[0].0) == pair_of(&two[1].0);
            assert!(!tables.windows(2).any(is_repeat), "{seed}");
            for (_, has_started) in tables {
                extra_starts += if has_started { 1 } else { -1 };
                assert!(extra_starts.abs() <= 2, "{seed}");
            }
        }
    }
}

#[test]
fn winners_meet_winners() {
    let mut class = Class::started(FIVE_MINUTES, 60, 0);
    for table in class.dealt.clone() {
        class.lose(table, Exit::OutOfTime);
    }
    class.pass(5000);
    assert_eq!(class.tournament.tables().len(), 30);
    let points = |table: &Table| BTreeSet::from_iter(table.members().map(|it| class.row(it).tally.points));
    assert!(class.tournament.tables().iter().all(|table| points(table).len() == 1));
}

#[test]
fn the_odd_one_out_gets_a_rival_at_once_and_another_is_next() {
    let mut class = Class::started(FIVE_MINUTES, 5, 0);
    for _ in 0..5 {
        assert_eq!(class.tournament.tables().len(), 3);
        class.play_a_second(100);
        class.pass(4000);
    }
    assert!(class.rows().iter().all(|row| row.tally.rivals == 1));
}

#[test]
fn two_alone_play_each_other_again() {
    let mut class = Class::started(FIVE_MINUTES, 2, 0);
    class.play_to_the_end();
    assert!(class.dealt.len() > 5 && class.dealt.iter().all(|table| pair_of(table).len() == 2));
}

#[test]
fn resigning_at_once_earns_nothing_and_saves_no_time() {
    let mut class = Class::started(FIVE_MINUTES, 1, 0);
    class.admit().unwrap();
    class.lose(class.dealt[0], Exit::Resigned);
    assert_eq!((class.row(0).tally.points, class.row(0).place, class.row(1).place), (0, 2, 1));
    class.pass(30_000);
    assert_eq!(class.row(0).activity, Activity::Waiting);
}

#[test]
fn whoever_lets_a_game_lapse_is_not_paired_until_they_are_back() {
    let mut class = Class::started(FIVE_MINUTES, 1, 0);
    class.pass(60_000);
    class.lose(class.dealt[0], Exit::Abandoned);
    class.pass(60_000);
    assert_eq!(class.row(0).activity, Activity::Resting);
    class.tournament.obey(holder(0), &Command::Return, class.now).unwrap();
    class.pass(1000);
    assert_eq!(class.row(0).activity, Activity::Playing(1));
}

#[test]
fn a_pause_or_a_task_stops_the_time_and_the_pairing() {
    let task = Task::try_from("puzzles/7".to_owned()).unwrap();
    for [stop, go] in
        [[Command::Pause(true), Command::Pause(false)], [Command::Assign(Some(task)), Command::Assign(None)]]
    {
        let mut class = Class::started(FIVE_MINUTES, 2, 0);
        class.pass(60_000);
        class.host(stop).unwrap();
        class.finish(class.dealt[0]);
        class.pass(900_000);
        assert_eq!(class.dealt.len(), 1);
        class.host(go).unwrap();
        let left = class.tournament.host_view().overview.timer.left(FIVE_MINUTES, class.now);
        assert_eq!((left, class.dealt.len()), (Some(240_000), 2));
    }
}

#[test]
fn everyone_ends_with_something_that_they_did() {
    let mut class = Class::started(FIVE_MINUTES, 28, 0);
    class.play_to_the_end();
    for member in 0..28 {
        let (award, tally) =
            (class.view(holder(member)).unwrap().scores.unwrap().award.unwrap(), class.row(member).tally);
        let earned = [
            Award::Streak(tally.best_streak),
            Award::Comeback(tally.comeback),
            Award::BigTurn(tally.best_turn),
            Award::PlayedOut(tally.played_out),
            Award::Boxes(tally.boxes),
        ];
        assert!(earned.contains(&award));
    }
}

#[test]
fn a_thousand_are_seated_and_each_is_told_as_little_as_one_of_four() {
    let lengths = [4, 1000].map(|pupils| {
        let mut class = Class::started(FIVE_MINUTES, pupils, 0);
        assert_eq!(class.tournament.tables().len(), pupils / 2);
        class.play_a_second(100);
        assert_eq!(class.admit().is_err(), pupils == 1000);
        serde_json::to_string(&class.view(holder(0))).unwrap().len()
    });
    assert!(lengths[1] < lengths[0] + 50, "{lengths:?}");
}
