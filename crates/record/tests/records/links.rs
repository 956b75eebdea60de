//! Links carry any game, survive chat apps, and show damage.

use crate::{games, seeded};
use dotbox_record::{Envelope, LinkError, compact, expand, read};
use dotbox_rules::{Game, Player, Size};
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn envelopes() -> impl Strategy<Value = Envelope> {
    (any::<(u32, Index)>(), select(Player::BOTH.to_vec()), "\\PC{0,24}", games()).prop_map(
        |((id, given), sender, name, game)| Envelope {
            id,
            sender,
            name,
            given: given.index(game.moves().len() + 1) / 2,
            game,
        },
    )
}

/// Links that people hold must open in every later release.
#[test]
fn version_1_stays_as_it_is() {
    let token = "caa55ln655bqcbxdqgbohamkcccwdnogne";
    let envelope = Envelope {
        id: 0xdead_beef,
        sender: Player::Second,
        name: "あお".into(),
        game: "4x3 b1 i6".parse().unwrap(),
        given: 0,
    };
    assert_eq!(envelope.to_string(), token);
    assert_eq!(token.parse(), Ok(envelope));
}

#[test]
fn a_token_is_not_mistaken_for_a_size() {
    let envelope =
        |id| Envelope { id, sender: Player::First, name: String::new(), game: Game::new(Size::SMALL), given: 0 };
    let tokens = (0..).map(|n: u32| envelope(n << 12).to_string());
    let like_a_size =
        |token: &String| token.as_bytes().windows(4).any(|w| matches!(w, [b'2'..=b'7', b'b', b'y', b'2'..=b'7']));
    for token in tokens.filter(like_a_size).take(3) {
        assert_eq!(read(&format!("#/friend/{token}"), None), Ok(Game::new(Size::SMALL)), "{token}");
    }
}

#[test]
fn the_longest_envelope_fits() {
    for size in [Size::LARGE, Size::LARGEST] {
        let game = Game::from_lines(size, size.lines()).unwrap();
        let envelope = Envelope { id: 0, sender: Player::First, name: "😀".repeat(100), game, given: 0 };
        assert_eq!(
            envelope.to_string().parse(),
            Ok(Envelope { name: "😀".repeat(Envelope::LONGEST_NAME), ..envelope })
        );
    }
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
    fn an_envelope_survives_what_is_added_to_it(envelope in envelopes(), added in "\\PC{0,8}", wrap: Index) {
        let mut token = envelope.to_string();
        prop_assert_eq!(format!("{}{added}", token.to_uppercase()).parse(), Ok(envelope.clone()));
        prop_assert_eq!(read(&format!("Your move (https://example.org/#/friend/{token})!"), None), Ok(envelope.game.clone()));
        token.insert_str(wrap.index(token.len()), "\r\n");
        prop_assert_eq!(token.parse(), Ok(envelope));
    }

    #[test]
    fn a_cut_or_changed_envelope_is_refused(envelope in envelopes(), place: Index, other in "[a-z2-7]") {
        let mut token = envelope.to_string();
        prop_assert_eq!(token[..place.index(token.len())].parse::<Envelope>(), Err(LinkError::Damaged));
        // The last character may end in spare bits, which say nothing.
        let place = place.index(token.len() - 1);
        prop_assume!(token[place..=place] != other);
        token.replace_range(place..=place, &other);
        prop_assert_eq!(token.parse::<Envelope>(), Err(LinkError::Damaged));
    }
}

#[test]
fn version_2_stays_as_it_is() {
    let game = "3x3 b1 d1 f1".parse().unwrap();
    let envelope = Envelope { id: 7, sender: Player::First, name: String::new(), game, given: 2 };
    let token = "bqbaeaaaaadtgaaacayfbtw3k7oq";
    assert_eq!(envelope.to_string(), token);
    assert_eq!(token.parse(), Ok(envelope));
}

#[test]
fn version_3_stays_as_it_is() {
    let game = "10x9 b1 u18 t19 a2 k10".parse().unwrap();
    let envelope = Envelope { id: 0x79c3_df24, sender: Player::First, name: "あお".into(), game, given: 2 };
    let token = "cabqe6od34sksaag4oayfy4bricyseqevic67hwfmarfzfgzge";
    assert_eq!(envelope.to_string(), token);
    assert_eq!(token.parse(), Ok(envelope));
}

proptest! {
    #![proptest_config(seeded(64))]

    /// With an address of 50 bytes and a name of six kana, that is a QR code of 69 modules.
    #[test]
    fn a_token_is_of_the_oldest_version_that_fits_and_is_short(envelope in envelopes(), lines in Just(Vec::from_iter(Size::LARGEST.lines())).prop_shuffle()) {
        let (size, token) = (envelope.game.size(), envelope.to_string());
        let version = base32::decode(base32::Alphabet::Rfc4648Lower { padding: false }, &token).unwrap()[1];
        prop_assert_eq!(version, if size.width().max(size.height()) > 7 { 3 } else { 1 + u8::from(envelope.given > 0) });
        let game = Game::from_lines(Size::LARGEST, lines).unwrap();
        let full = Envelope { game, name: "あ".repeat(6), ..envelope };
        prop_assert!(full.to_string().len() <= 341);
    }
}
