//! A match through PGN and back.

use dotbox_engine::Random;
use dotbox_party::{Exit, Handicap, Match, Ordinal, QuickStart, Seats, SetUp, Status};
use dotbox_record::{Reader, Record};
use dotbox_rules::{Player, Size};

fn read(pgn: &str) -> Record {
    Reader::new().more_players(true).read(pgn.as_bytes()).expect(pgn).remove(0)
}

fn random_match(seed: u64) -> Match {
    let mut random = Random::new(seed);
    let mut below = |count: usize| random.below(count as u32) as usize;
    let seats = ["Aoi, \"A\",blue,here", ",red,hard", "れん,green,live", ",purple,rung7"];
    let seats = Seats::of(seats[..2 + below(3)].iter().map(|seat| seat.parse().unwrap()).collect()).unwrap();
    let seats = (0..below(4)).fold(seats, |seats, _| seats.rotated());
    let handicap = (seats.count() == 2).then(|| Handicap { player: Player::BOTH[below(2)], boxes: below(3) });
    let set_up = SetUp { handicap, quick: QuickStart::ALL.get(below(4)).copied() };
    let mut played = Match::begin(Size::SMALL, set_up, seed, seats);
    for _ in 0..below(40) {
        let free: Vec<_> = played.game().position().free().iter().collect();
        match below(50) {
            _ if played.is_over() => break,
            0 => played.call_off(),
            4 => played.agree_to_draw(),
            1..=3 => played.retire(Ordinal::ALL[below(played.seats().count())], Exit::ALL[below(3)]),
            _ => _ = played.play(free[below(free.len())]).unwrap(),
        }
    }
    played
}

#[test]
fn any_match_comes_back_whole_and_is_scored_as_it_was() {
    for played in (0..400).map(random_match) {
        let pgn = Record::from(&played).to_pgn();
        let (record, sheet) = (read(&pgn), played.sheet());
        assert_eq!(Match::try_from(&record).as_ref(), Ok(&played), "{pgn}");
        assert!(sheet.players().map(|player| sheet.boxes(player)).eq(record.boxes()), "{pgn}");
        assert!(sheet.winners().map(|player| player as usize).eq(record.winners()), "{pgn}");
    }
}

#[test]
fn another_programs_game_opens_as_it_ended() {
    let status = |end: &str| Match::try_from(&read(&format!("[Size \"3\"]\n{end}"))).unwrap().status();
    assert_eq!(status("1. b1 a2 0-1"), Status::EndedBy(Exit::Resigned));
    assert_eq!(status("[Termination \"time forfeit\"]\n1. b1 a2 0-1"), Status::EndedBy(Exit::OutOfTime));
    assert_eq!(status("1. b1 a2 *"), Status::GoingOn);
    assert_eq!(status("1. b1 a2 1/2-1/2"), Status::Drawn);
}

#[test]
fn the_first_releases_colours_and_a_start_position_are_read() {
    let played = Match::try_from(&read("[FirstColour \"red\"]\n[FEN \"3x3 b1,a2 1 0-0\"]\n1. d1 *")).unwrap();
    assert_eq!((played.seats(), played.given()), (&Seats::nameless().rotated(), 2));
    assert!(Match::try_from(&read("3x3 b1,a2 2 0-0")).is_err());
}
