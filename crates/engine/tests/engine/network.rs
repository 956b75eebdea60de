//! The network's file, and its instruction sets against the plain one.

use crate::{any_position, config};
use dotbox_engine::training::layout::{MATRICES, VECTORS};
use dotbox_engine::training::{Encoder, Rest, Weights};
use dotbox_engine::{InstructionSet, Network, NetworkError, Random, bench};
use proptest::prelude::*;
use std::array::from_fn;
use std::sync::LazyLock;

fn with_each_instruction_set(file: &[u8]) -> Vec<(InstructionSet, Network)> {
    InstructionSet::available().into_iter().map(|set| (set, Network::from_bytes_for(file, set).unwrap())).collect()
}

/// Weights that training never gives, so that products and sums wrap.
fn extreme_file() -> Vec<u8> {
    let mut random = Random::new(1);
    let mut weight = |output: usize| [i8::MIN, i8::MAX, random.next_u64() as i8][output % 3];
    let matrices = (0..MATRICES).map(|_| from_fn(|_| from_fn(&mut weight))).collect();
    let vectors = (0..VECTORS).map(|_| from_fn(|_| random.next_u64() as i16)).collect();
    Weights { matrices, vectors, corrections: from_fn(|_| random.next_u64() as i16) }.to_bytes()
}

static NETWORKS: LazyLock<[Vec<(InstructionSet, Network)>; 2]> =
    LazyLock::new(|| [with_each_instruction_set(Network::FILE), with_each_instruction_set(&extreme_file())]);

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn every_instruction_set_gives_the_plain_ones_numbers(position in any_position(220), target in -110..110) {
        let Some((_, rest)) = Rest::of(&position) else { return Ok(()) };
        let features = Encoder::default().encode(&rest);
        let moves: Vec<_> = rest.moves().into_iter().map(|chosen| features.of_move(chosen)).collect();
        let numbers = |network: &Network| (network.logits(&features, target, &moves), network.odds(&features).chances);
        for networks in &*NETWORKS {
            let plain = numbers(&networks[0].1);
            for (set, network) in &networks[1..] {
                prop_assert_eq!(&numbers(network), &plain, "{}", set);
            }
        }
    }

    #[test]
    fn a_damaged_file_is_refused(at in 8..Network::FILE.len(), change in 1..=u8::MAX) {
        let mut file = Network::FILE.to_vec();
        file[at] ^= change;
        prop_assert_eq!(Network::from_bytes(&file).err(), Some(NetworkError::WrongChecksum));
        prop_assert_eq!(Network::from_bytes(&file[..at]).err(), Some(NetworkError::WrongLength(at)));
    }
}

#[test]
fn what_is_no_network_is_refused() {
    for file in [&b""[..], b"<!doctype html>", &Network::FILE[1..]] {
        assert_eq!(Network::from_bytes(file).err(), Some(NetworkError::Unknown));
    }
}

#[test]
fn the_search_has_one_signature_for_a_network() {
    let [trained, extreme] = NETWORKS
        .each_ref()
        .map(|networks| networks.iter().map(|(_, network)| bench::network_signature(network)).collect::<Vec<_>>());
    assert!(trained.iter().all(|&signature| signature == trained[0]));
    assert!(extreme.iter().all(|&signature| signature == extreme[0]));
    assert_ne!(trained[0], extreme[0]);
}

#[test]
fn the_file_is_small_enough_to_download_even_uncompressed() {
    assert!(Network::FILE.len() <= 500_000);
}
