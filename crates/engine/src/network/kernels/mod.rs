//! Matrix products for each instruction set. All give exactly the same numbers.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod plain;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;

use super::features::Features;
use super::file::{Matrix, Weights};
use super::forward::{MoveQuery, Packed};
use super::layout::{INPUT_ONE, SUM_ONE, WEIGHT_ONE, WIDTH};
use bytemuck::{Pod, Zeroable};
use std::{fmt, sync::Arc};

/// From a product's scale to a sum's.
const PRODUCT_SHIFT: u32 = (WEIGHT_ONE * INPUT_ONE / SUM_ONE).ilog2();
const ROUNDING: i32 = 1 << (PRODUCT_SHIFT - 1);

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Lanes<T>(pub [T; WIDTH]);

// SAFETY: 64 numbers fill a multiple of 64 bytes, so there is no padding, and any bits are valid for them.
unsafe impl<T: Pod> Zeroable for Lanes<T> {}
// SAFETY: as above.
unsafe impl<T: Pod> Pod for Lanes<T> {}

pub(super) type Row = Lanes<i16>;

/// A value of this type is proof that the processor has its instructions.
pub(super) trait Kernel: Copy + Send + Sync + 'static {
    type Input: Copy + Default;
    type Matrix: Send + Sync;

    fn pack(matrix: &Matrix) -> Self::Matrix;

    /// How it likes a number from -127 to 127.
    fn input(number: i16) -> Self::Input;

    /// Multiplies each input by the matrix, rounds to a sum's scale and saturates. If `ADD`, adds that to what is in
    /// `sums`, wrapping.
    fn multiply<const ADD: bool>(self, matrix: &Self::Matrix, inputs: &[Lanes<Self::Input>], sums: &mut [Row]);

    /// [`Packed::forward`], compiled for these instructions.
    fn forward(packed: &Packed<Self>, features: &Features, query: MoveQuery) -> [i16; WIDTH] {
        packed.forward(features, query)
    }
}

/// A [`Packed`] network, whatever its kernel.
pub(super) trait Evaluate: Send + Sync {
    fn logits(&self, features: &Features, query: MoveQuery) -> [i16; WIDTH];
}

impl<K: Kernel> Evaluate for Packed<K> {
    fn logits(&self, features: &Features, query: MoveQuery) -> [i16; WIDTH] {
        K::forward(self, features, query)
    }
}

/// A way to evaluate a network on this processor. They differ only in speed.
#[derive(Clone, Copy)]
pub struct InstructionSet {
    name: &'static str,
    pub(super) pack: fn(&Weights) -> Arc<dyn Evaluate>,
}

impl InstructionSet {
    const PLAIN: InstructionSet =
        InstructionSet { name: "plain", pack: |weights| Arc::new(Packed::new(plain::Plain, weights)) };

    /// Those that this processor has, from the plain one to the fastest.
    pub fn available() -> Vec<InstructionSet> {
        let sets = [
            Some(InstructionSet::PLAIN),
            #[cfg(target_arch = "x86_64")]
            avx2::detect(),
            #[cfg(target_arch = "x86_64")]
            avx512::detect(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Some(neon::SET),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(wasm::SET),
        ];
        sets.into_iter().flatten().collect()
    }

    pub fn fastest() -> InstructionSet {
        InstructionSet::available().pop().unwrap_or(InstructionSet::PLAIN)
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
