//! A study in a link or in the store: `1`, and then its tree and seats as JSON, compressed with zlib, in base 32.

use super::Study;
use crate::route::LONGEST_TREE;
use base32::Alphabet;
use dotbox_party::Seats;
use dotbox_record::{Node, Record};
use dotbox_rules::Player;
use miniz_oxide::{deflate, inflate};

const VERSION: char = '1';
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
const MOST_BYTES: usize = 1_000_000;
/// More would make the move list slow on a phone.
pub(crate) const MOST_MOVES: usize = 2000;

fn count_moves(node: &Node) -> usize {
    node.children().iter().map(|(_, child)| 1 + count_moves(child)).sum()
}

impl Study {
    /// `None` if the study is too large.
    pub fn token(&self) -> Option<String> {
        let seats = Player::BOTH.map(|player| self.seats[player].to_string());
        let json = serde_json::to_vec(&(&self.record, seats)).ok()?;
        let is_small = json.len() <= MOST_BYTES && count_moves(self.record.root()) <= MOST_MOVES;
        let token = is_small
            .then(|| format!("{VERSION}{}", base32::encode(ALPHABET, &deflate::compress_to_vec_zlib(&json, 9))));
        token.filter(|token| token.len() <= LONGEST_TREE)
    }

    /// At the start. `None` if the token is damaged, which zlib's checksum shows.
    pub fn of_token(token: &str) -> Option<Study> {
        let bytes = base32::decode(ALPHABET, &token.strip_prefix(VERSION)?.to_ascii_lowercase())?;
        let json = inflate::decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES).ok()?;
        let (record, [first, second]): (Record, [String; 2]) = serde_json::from_slice(&json).ok()?;
        let seats = Some(Seats::new(first.parse().ok()?, second.parse().ok()?)).filter(Seats::are_sound)?;
        (count_moves(record.root()) <= MOST_MOVES).then_some(Study { record, seats, path: Vec::new(), is_own: false })
    }
}
