//! The queue of strangers.

use crate::tournaments::{NEWCOMER, holder};
use dotbox_engine::{Random, ladder::Rung};
use dotbox_party::meeting::*;
use dotbox_party::tournament::{Newcomer, Refusal};
use dotbox_rules::Size;

const CALLED: ToPage = ToPage::Called { has_accepted: false };

fn wish(rung: u8, size: Option<Size>) -> Wish {
    Wish { ticket: 1, size, newcomer: Newcomer { rung: Rung::new(rung).unwrap(), ..NEWCOMER } }
}

fn queue_of(wishes: &[Wish]) -> Queue {
    let mut queue = Queue::default();
    for (index, &wish) in wishes.iter().enumerate() {
        queue.enter(holder(index), wish, None, 0).unwrap();
    }
    queue.advance(|_, _| true, 0);
    queue
}

#[test]
fn the_first_to_come_is_called_with_the_nearest_who_suits() {
    let queue =
        queue_of(&[wish(9, Some(Size::SMALL)), wish(1, Some(Size::SMALL)), wish(9, Some(Size::LARGE)), wish(7, None)]);
    let waiting = ToPage::Waiting { others: 1 };
    assert_eq!([0, 1, 2, 3].map(|it| queue.report(holder(it), 1)), [CALLED, waiting, waiting, CALLED]);
}

#[test]
fn someone_who_does_not_answer_is_dropped_and_the_other_waits_on() {
    let mut queue = queue_of(&[wish(1, None); 2]);
    queue.accept(holder(0), 1);
    queue.advance(|_, _| true, CALL);
    assert_eq!([0, 1].map(|it| queue.report(holder(it), 1)), [ToPage::Waiting { others: 0 }, ToPage::Dropped]);
}

#[test]
fn two_meet_only_if_both_have_answered_and_neither_avoids_the_other() {
    let mut meetings = 0;
    for seed in 0..50 {
        let (mut queue, mut random, mut has_answered) = (Queue::default(), Random::new(seed), [false; 6]);
        for now in (0..200).map(|second| second * 1000) {
            let who = random.below(6) as usize;
            match (random.below(4), queue.report(holder(who), 1)) {
                (0, _) => queue.leave(holder(who), 1),
                (_, ToPage::Dropped) => {
                    queue.enter(holder(who), wish(1, None), Some(holder((who + 1) % 6)), now).unwrap();
                    has_answered[who] = false;
                }
                (_, CALLED) => {
                    queue.accept(holder(who), 1);
                    has_answered[who] = true;
                }
                _ => {}
            }
            let before = queue.clone();
            queue.advance(|it, _| before.meeting(it, 1).is_none(), now);
            for own in (0..6).map(holder).filter(|&it| before.meeting(it, 1).is_none()) {
                let Some(meeting) = queue.meeting(own, 1) else { continue };
                let [one, other] = meeting.0.map(|(holder, _)| holder.0 as usize);
                assert!(has_answered[one] && has_answered[other] && (2..5).contains(&one.abs_diff(other)));
                assert!([one, other].iter().all(|&it| queue.meeting(holder(it), 1) == Some(meeting)));
                meetings += 1;
            }
        }
    }
    assert!(meetings > 100);
}

#[test]
fn a_full_queue_refuses() {
    let mut queue = queue_of(&[wish(1, None); MOST_WAITING]);
    assert_eq!(queue.enter(holder(MOST_WAITING), wish(1, None), None, 0), Err(Refusal::Full));
}

#[test]
fn the_stored_form_is_read() {
    let queue = Queue::read(include_str!("../fixtures/queue-v1.json")).unwrap();
    assert_eq!(queue.report(holder(1), 1), ToPage::Waiting { others: 0 });
}
