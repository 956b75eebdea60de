use super::*;
use dotbox_party::live::Entrant;

fn rename(member: MemberId, name: &str) -> Command {
    Command::Rename { member, name: name.into() }
}

#[test]
fn a_member_can_do_nothing_of_the_hosts() {
    let mut class = Class::gathered(Format::ARENA, 2, 0);
    class.host(Command::AllowNames(true)).unwrap();
    let before = class.tournament.clone();
    let put_back = Command::PutBack { newcomer: 0, place: 1 };
    for command in [Command::Start, Command::End, Command::Delete, Command::Remove(1), rename(1, "X"), put_back] {
        assert_eq!(class.tournament.obey(holder(0), &command, 0), Err(Refusal::NotHost));
    }
    assert_eq!(class.tournament, before);
}

#[test]
fn names_are_typed_only_if_the_host_allows_and_only_a_few_times() {
    let mut class = Class::gathered(Format::ARENA, 2, 0);
    assert_eq!(class.tournament.obey(holder(0), &rename(0, "Ken"), 0), Err(Refusal::NotAllowed));
    class.host(Command::AllowNames(true)).unwrap();
    class.host(rename(1, "Ken")).unwrap();
    let outcomes = ["You", "\u{200b}", "A", "A", "B", "ｋｅｎ", "C"]
        .map(|it| class.tournament.obey(holder(0), &rename(0, it), 0).err());
    let bad = Some(Refusal::BadName);
    assert_eq!(outcomes, [bad, bad, None, None, None, None, Some(Refusal::NotAllowed)]);
    assert_eq!(class.row(0).name, "ｋｅｎ 2");
    assert_eq!(class.tournament.obey(holder(1), &rename(1, "Rude"), 0), Err(Refusal::NotAllowed));
}

#[test]
fn a_closed_door_keeps_out_only_newcomers() {
    let mut class = Class::gathered(Format::ARENA, 1, 0);
    class.host(Command::OpenDoor(false)).unwrap();
    assert_eq!((class.admit(), class.tournament.join(holder(0), NEWCOMER, 0)), (Err(Refusal::Closed), Ok(())));
}

#[test]
fn someone_who_is_removed_forfeits_and_can_be_let_back_in() {
    let mut class = Class::started(Format::ARENA, 2, 0);
    class.host(Command::Remove(1)).unwrap();
    assert_eq!((class.tournament.ruling(&class.dealt[0]), class.view(holder(1))), (Some(Ruling::Forfeit(1)), None));
    class.host(Command::Readmit(1)).unwrap();
    assert_eq!(class.rows().len(), 2);
}

#[test]
fn a_new_device_takes_the_old_place_with_its_game() {
    let mut class = Class::started(Format::ARENA, 2, 0);
    let (name, table) = (class.row(0).name, class.dealt[0]);
    let room = StoredRoom::paired(class.tournament.pairing(&table, 1), 0).unwrap();
    class.admit().unwrap();
    for _ in 0..2 {
        class.host(Command::PutBack { newcomer: 2, place: 0 }).unwrap();
    }
    let entrants = class.tournament.entrants(&table);
    assert_eq!((&entrants[0], class.view(holder(0)), class.rows().len()), (&Entrant::Person(holder(2), name), None, 2));
    let room = room.after_ruling(None, &entrants, 0).unwrap();
    assert_eq!([0, 2].map(|it| room.seat_of(holder(it))), [None, Some(0)]);
    assert_eq!(room.after_ruling(None, &entrants, 0), None);
}

#[test]
fn those_on_a_server_that_has_died_are_soon_away() {
    let mut class = Class::gathered(Format::ARENA, 2, 0);
    class.tournament.attend(7, &[holder(0)].into(), true, 0);
    let activities = [9000, 11_000].map(|now| {
        class.tournament.attend(8, &[holder(1)].into(), true, now);
        [0, 1].map(|member| class.row(member).activity)
    });
    assert_eq!(activities, [[Activity::Waiting; 2], [Activity::Away, Activity::Waiting]]);
}

#[test]
fn a_table_is_deserted_once_no_server_has_either_player() {
    let mut class = Class::started(Format::ARENA, 2, 0);
    let table = class.dealt[0];
    let deserted = [0, 1].map(|member| {
        class.here.remove(&holder(member));
        class.pass(1);
        class.tournament.is_deserted(&table)
    });
    assert_eq!(deserted, [false, true]);
}

#[test]
fn one_wrong_digit_or_a_swap_is_caught_by_the_page() {
    let mut random = Random::new(0);
    for pin in (0..200).map(|_| Pin::new(random.next_u64())).chain([0, Pin::COUNT - 1].map(|it| Pin::new(it.into()))) {
        assert_eq!(pin.spaced().parse(), Ok(pin));
        let digits: Vec<char> = pin.as_str().chars().collect();
        for place in 0..digits.len() {
            let mut slips = vec![digits.clone(); 11];
            for (slip, digit) in slips.iter_mut().zip('0'..='9') {
                slip[place] = digit;
            }
            slips[10].swap(place, place.saturating_sub(1));
            assert!(slips.iter().all(|slip| *slip == digits || String::from_iter(slip).parse::<Pin>().is_err()));
        }
    }
}
