//! Links carry any game, survive chat apps, and show damage.

use crate::{games, seeded};
use dotbox_record::{Letter, LinkError, compact, expand, read};
use dotbox_rules::{Game, Player, Size};
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn letters() -> impl Strategy<Value = Letter> {
    (any::<u32>(), select(Player::BOTH.to_vec()), "\\PC{0,24}", games()).prop_map(|(id, sender, name, game)| Letter {
        id,
        sender,
        name,
        game,
    })
}

/// Links that people hold must open in every later release.
#[test]
fn version_1_stays_as_it_is() {
    let token = "caa55ln655bqcbxdqgbohamkcccwdnogne";
    let letter =
        Letter { id: 0xdead_beef, sender: Player::Second, name: "あお".into(), game: "4x3 b1 i6".parse().unwrap() };
    assert_eq!(letter.to_string(), token);
    assert_eq!(token.parse(), Ok(letter));
}

#[test]
fn a_token_is_not_mistaken_for_a_size() {
    let letter = |id| Letter { id, sender: Player::First, name: String::new(), game: Game::new(Size::SMALL) };
    let tokens = (0..).map(|n: u32| letter(n << 12).to_string());
    let like_a_size =
        |token: &String| token.as_bytes().windows(4).any(|w| matches!(w, [b'2'..=b'7', b'b', b'y', b'2'..=b'7']));
    for token in tokens.filter(like_a_size).take(3) {
        assert_eq!(read(&format!("#/friend/{token}"), None), Ok(Game::new(Size::SMALL)), "{token}");
    }
}

#[test]
fn the_longest_letter_fits() {
    let game = Game::from_lines(Size::LARGE, Size::LARGE.lines()).unwrap();
    let letter = Letter { id: 0, sender: Player::First, name: "😀".repeat(100), game };
    assert_eq!(letter.to_string().parse(), Ok(Letter { name: "😀".repeat(Letter::LONGEST_NAME), ..letter }));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_game_reads_back(game in games()) {
        prop_assert_eq!(read(&game.to_string(), None), Ok(game.clone()));
        prop_assert_eq!(expand(&compact(&game)), Ok(game.clone()));
        prop_assert_eq!(read(&format!("https://example.org/#/game/{}", compact(&game)), None), Ok(game));
    }

    #[test]
    fn a_letter_survives_what_is_added_to_it(letter in letters(), added in "\\PC{0,8}", wrap: Index) {
        let mut token = letter.to_string();
        prop_assert_eq!(format!("{}{added}", token.to_uppercase()).parse(), Ok(letter.clone()));
        prop_assert_eq!(read(&format!("Your move (https://example.org/#/friend/{token})!"), None), Ok(letter.game.clone()));
        token.insert_str(wrap.index(token.len()), "\r\n");
        prop_assert_eq!(token.parse(), Ok(letter));
    }

    #[test]
    fn a_cut_or_changed_letter_is_refused(letter in letters(), place: Index, other in "[a-z2-7]") {
        let mut token = letter.to_string();
        prop_assert_eq!(token[..place.index(token.len())].parse::<Letter>(), Err(LinkError::Damaged));
        // The last character may end in spare bits, which say nothing.
        let place = place.index(token.len() - 1);
        prop_assume!(token[place..=place] != other);
        token.replace_range(place..=place, &other);
        prop_assert_eq!(token.parse::<Letter>(), Err(LinkError::Damaged));
    }
}

#[test]
fn version_2_stays_as_it_is() {
    let letter = Letter { id: 7, sender: Player::First, name: String::new(), game: "3x3 b1 d1 f1".parse().unwrap() };
    let (envelope, token) = (dotbox_record::Envelope::new(letter, 2), "bqbaeaaaaadtgaaacayfbtw3k7oq");
    assert_eq!(envelope.to_string(), token);
    assert_eq!(token.parse(), Ok(envelope));
}

#[test]
fn a_game_of_more_than_two_is_read_only_when_asked_for() {
    use dotbox_record::{ReadError, Reader};

    let asked = |text: &str| Reader::new().more_players(true).read(text.as_bytes()).map_err(|refusal| refusal.cause);
    for text in ["#/game/3x3/b1?first=,blue,here&second=,red,here&third=,green,here", "[Players \"3\"]\n3x3 b1"] {
        assert_eq!(read(text, None), Err(ReadError::MorePlayers));
        assert!(asked(text).is_ok());
    }
    assert_eq!(asked("[Players \"4\"]\n[Size \"3\"]\n1. b1 {a note} *"), Err(ReadError::MorePlayers));
    assert!(matches!(asked("[Players \"9\"]\n3x3 b1"), Err(ReadError::Tag { .. })));
    assert!(["2", "Ann and Bo"].iter().all(|value| read(&format!("[Players \"{value}\"]\n3x3 b1"), None).is_ok()));
}
