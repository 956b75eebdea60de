//! Matrix products for each instruction set. All give exactly the same numbers.
//!
//! A product is added up in 16 bits, which is twice as fast as in 32. It wraps beyond 16.0 either way, which a trained
//! network stays clear of.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(any(target_arch = "x86_64", all(target_arch = "wasm32", feature = "relaxed-simd")))]
mod bytes;
mod plain;
#[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
mod relaxed;

use super::features::Features;
use super::file::{Matrix, Weights};
use super::forward::{Packed, Query};
use super::layout::{INPUT_ONE, SUM_ONE, WEIGHT_ONE, WIDTH};
use bytemuck::{Pod, Zeroable};
use std::{fmt, sync::Arc};

/// From a product's scale to a sum's.
const PRODUCT_SHIFT: u32 = (WEIGHT_ONE * INPUT_ONE / SUM_ONE).ilog2();
const ROUNDING: i16 = 1 << (PRODUCT_SHIFT - 1);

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

    /// How it likes a number from -63 to 63.
    fn input(number: i16) -> Self::Input;

    /// Multiplies each input by the matrix, and rounds to a sum's scale. If `ADD`, adds that to what is in `sums`.
    fn multiply<const ADD: bool>(self, matrix: &Self::Matrix, inputs: &[Lanes<Self::Input>], sums: &mut [Row]);

    /// [`Packed::forward`], compiled for these instructions.
    fn forward(packed: &Packed<Self>, features: &Features, query: Query) {
        packed.forward(features, query)
    }
}

/// A [`Packed`] network, whatever its kernel.
pub(super) trait Evaluate: Send + Sync {
    fn answer(&self, features: &Features, query: Query);
}

impl<K: Kernel> Evaluate for Packed<K> {
    fn answer(&self, features: &Features, query: Query) {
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
            #[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
            relaxed::detect(),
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
