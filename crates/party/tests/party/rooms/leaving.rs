//! People who go, and do not come back.

use super::*;
use dotbox_party::{Exit, Ordinal, Status, Strength};

const DAY: u64 = 24 * 60 * MINUTE;

#[test]
fn of_three_the_computer_takes_over_after_a_short_wait_and_whoever_went_comes_last() {
    let mut table = Table::full(opening("3x3 b1 d1 f1", 3));
    let take_over = Command::SeatComputer { seat: 0, strength: Strength::Normal };
    table.go(0);
    table.pass(SHORT_WAIT - 1);
    assert!(!table.allows(1, &take_over));
    table.pass(1);
    assert!(!table.allows(1, &Command::Claim));
    table.give(1, take_over);
    let room = table.room();
    assert_eq!((room.exit(0), room.mover(), room.sheet().place(Ordinal::First)), (Some(Exit::Abandoned), Some(1), 3));
}

#[test]
fn of_two_the_other_can_claim_or_call_off_unless_they_are_back() {
    let mut table = Table::full(opening("3x3 b1 d1", 2));
    table.go(1);
    table.pass(5 * MINUTE);
    assert!(!table.allows(0, &Command::Claim), "they are not yet holding the game up");
    table.play("f1");
    assert!(!table.allows(0, &Command::Claim));
    table.pass(SHORT_WAIT);
    for (command, status) in [(Command::Claim, Status::EndedBy(Exit::Abandoned)), (Command::CallOff, Status::CalledOff)]
    {
        let mut ended = table.clone();
        ended.give(0, command);
        assert_eq!(ended.room().played().status(), status);
    }
    table.arrive(1, "");
    assert!(!table.allows(0, &Command::Claim) && !table.allows(0, &Command::CallOff));
    // Whoever is there, but plays no more, loses nothing by it.
    table.pass(10 * MINUTE);
    assert!(
        !table.allows(0, &Command::Claim) && table.allows(0, &Command::CallOff) && !table.allows(1, &Command::CallOff)
    );
}

#[test]
fn a_game_that_is_meant_to_last_days_is_waited_for() {
    let mut chosen = Table::full(Opening { days: true, ..opening("3x3 b1 d1", 2) });
    let mut shown_by_play = Table::full(opening("3x3 b1 d1", 2));
    shown_by_play.pass(2 * 60 * MINUTE);
    for table in [&mut chosen, &mut shown_by_play] {
        table.go(1);
        table.play("f1");
        table.pass(2 * DAY);
        assert!(
            !table.allows(0, &Command::Claim)
                && !table.allows(0, &Command::CallOff)
                && !table.allows(0, &Command::Free(1))
        );
        table.pass(DAY);
        assert!(table.allows(0, &Command::Claim));
    }
}

#[test]
fn a_game_on_the_clock_is_called_off_when_someone_goes_before_their_first_line() {
    let timed = || Table::full(Opening { minutes: Some(1), ..opening("3x3", 2) });
    let (mut guest_goes, mut opener_goes, mut both_stay) = (timed(), timed(), timed());
    guest_goes.play("b1");
    guest_goes.go(1);
    opener_goes.go(0);
    for (table, wait) in [(&mut guest_goes, SHORT_WAIT), (&mut opener_goes, 2 * MINUTE), (&mut both_stay, 10 * MINUTE)]
    {
        table.pass(wait - 1);
        assert_eq!(table.room().played().status(), Status::GoingOn);
        table.pass(1);
        assert_eq!((table.room().played().status(), table.room().sheet().winner()), (Status::CalledOff, None));
        assert_eq!(table.room().deadline(), None);
    }
}

#[test]
fn a_rematch_can_be_withdrawn_lapses_or_starts_with_a_free_seat() {
    let mut table = Table::full(opening("3x3", 2));
    table.give(1, Command::Resign);
    table.go(1);
    table.give(0, Command::Rematch);
    table.give(0, Command::Withdraw);
    assert_eq!((table.room().rematch_asker(), table.room().deadline()), (None, None));
    table.give(0, Command::Rematch);
    table.pass(2 * MINUTE);
    assert!(table.room().rematch_asker().is_none() && table.room().has_rematch_lapsed());
    table.give(0, Command::Rematch);
    assert!(!table.allows(0, &Command::StartWithout) && !table.room().has_rematch_lapsed());
    table.pass(SHORT_WAIT);
    table.give(0, Command::StartWithout);
    assert_eq!((table.room().free_seat(), table.arrive(1, "Ken")), (Some(1), Some(1)));
}

#[test]
fn a_rematch_of_three_starts_without_someone_who_has_gone_but_waits_for_someone_who_is_there() {
    let mut table = Table::full(opening("1x1 b1 a2 c2", 3));
    table.play("b3");
    table.give(0, Command::Rematch);
    table.give(1, Command::Rematch);
    table.pass(SHORT_WAIT);
    assert!(table.room().played().is_over());
    table.go(2);
    table.pass(SHORT_WAIT);
    assert_eq!((table.room().mover(), table.room().occupant(2)), (Some(1), Occupant::Computer(Strength::Normal)));
}
