//! A match: its status, its ending, and what it keeps through every change.

use dotbox_party::{Colour, Exit, Handicap, Match, Mover, Ordinal, PlayError, Seat, Seats, SetUp, Status, Strength};
use dotbox_rules::{Game, Player, Size};

fn among(players: usize, game: &str) -> Match {
    let seat = |&colour| Seat { colour, mover: Mover::Here, name: Some("Aiko, 2".into()) };
    Match::new(game.parse().unwrap(), 0, Seats::of(Colour::ALL[..players].iter().map(seat).collect()).unwrap())
}

#[test]
fn line_by_line_it_is_what_it_would_be_if_read_whole() {
    for players in 2..=4 {
        let set_up = SetUp { handicap: Some(Handicap { player: Player::Second, boxes: 2 }), quick: None };
        let mut played = Match::begin(Size::SMALL, set_up, 1, among(players, "3x3").seats().clone());
        while let Some(line) = played.game().position().free().first() {
            assert_eq!(played.status(), Status::GoingOn);
            played.play(line).unwrap();
            assert_eq!(played, Match::new(played.game().clone(), played.given(), played.seats().clone()));
        }
        assert_eq!((played.status(), played.set_up()), (Status::PlayedOut, set_up));
        played.rewind(0);
        assert_eq!((played.set_up(), played.sheet().played().len()), (set_up, 0));
    }
}

#[test]
fn the_computer_draws_for_a_leaver_until_one_player_stays() {
    let mut played = among(3, "3x3 b1");
    played.retire(Ordinal::Second, Exit::OutOfTime);
    assert_eq!(played.mover(), Some(Strength::Normal.mover()));
    played.retire(Ordinal::First, Exit::OutOfTime);
    played.retire(Ordinal::Third, Exit::Resigned);
    assert_eq!((played.status(), played.sheet().winner()), (Status::EndedBy(Exit::OutOfTime), Some(Ordinal::Third)));
    assert_eq!(played.play("d1".parse().unwrap()), Err(PlayError::Over));
}

#[test]
fn a_match_that_is_called_off_has_no_winner() {
    let mut played = among(2, "2x1 b1 a2 c2 b3");
    played.call_off();
    assert_eq!((played.status(), played.sheet().winners().count(), played.mover()), (Status::CalledOff, 0, None));
}

#[test]
fn an_ending_survives_json_and_new_seats_and_lines() {
    let (mut resigned, mut called_off) = (among(2, "3x3 b1"), among(4, "3x3 b1"));
    resigned.retire(Ordinal::First, Exit::Resigned);
    called_off.retire(Ordinal::Fourth, Exit::Abandoned);
    called_off.call_off();
    for played in [resigned, called_off] {
        assert_eq!(serde_json::from_str::<Match>(&serde_json::to_string(&played).unwrap()).unwrap(), played);
        assert_eq!(played.with_seats(played.seats().clone()), played);
        assert_eq!(played.with_lines(Game::new(Size::SMALL)).status(), played.status());
        assert_eq!(played.after(1).status(), Status::GoingOn);
    }
}
