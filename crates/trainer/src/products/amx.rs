//! Products in AMX's tiles, which multiply blocks of 16-bit floats several times faster than AVX-512 does.
//!
//! Stable Rust has no intrinsics for tiles, so they are in assembly. The compiler never uses one itself.

use super::bf16::{self, PAIRS, Pair, pair_up, rounded_row};
use crate::row::{Matrix, Row};
use dotbox_engine::training::layout::WIDTH;
use std::arch::asm;
use std::arch::x86_64::*;
use std::cell::RefCell;
use std::sync::LazyLock;

/// A tile has this many rows, each as long as a register.
const TILE: usize = 16;

/// For each of a tile's sums, what it multiplies each of a tile's pairs of rows by.
type Factors = [__m512i; TILE];

/// Proof that the processor has tiles, and that the system lets this process use them.
#[derive(Clone, Copy)]
pub struct Detected(bf16::Detected);

pub struct Factor(bf16::Factor);

impl Detected {
    pub fn new() -> Option<Detected> {
        static ALLOWED: LazyLock<bool> = LazyLock::new(|| {
            const ARCH_REQ_XCOMP_PERM: libc::c_long = 0x1023;
            const XFEATURE_XTILEDATA: libc::c_long = 18;
            // SAFETY: the call takes no pointer. It asks Linux for the tiles, and fails if there are none.
            unsafe { libc::syscall(libc::SYS_arch_prctl, ARCH_REQ_XCOMP_PERM, XFEATURE_XTILEDATA) == 0 }
        });
        bf16::Detected::new().filter(|_| *ALLOWED).map(Detected)
    }

    pub fn factor(self, matrix: &Matrix) -> Factor {
        Factor(self.0.factor(matrix))
    }

    pub fn add_outer(self, sum: &mut Matrix, left: &[Row], right: &[Row]) {
        // SAFETY: `self` exists, so the instructions do.
        TILES.with_borrow_mut(|tiles| unsafe { tiles.add_outer(sum, left, right) })
    }
}

impl Factor {
    pub fn add_to(&self, sums: &mut [Row], inputs: &[Row]) {
        // SAFETY: only a `Detected` makes a `Factor`.
        TILES.with_borrow_mut(|tiles| unsafe { tiles.add_products(&self.0.0, sums, inputs) })
    }
}

thread_local! {
    // SAFETY: only a `Detected` and its `Factor` come here.
    static TILES: RefCell<Box<Tiles>> = RefCell::new(unsafe { Tiles::configured() });
}

/// A thread's tiles, and the memory that they are loaded from.
#[derive(bytemuck::Zeroable)]
struct Tiles {
    /// For each tile of sums, the factors of each tile of pairs.
    factors: [[Factors; PAIRS / TILE]; WIDTH / TILE],
    lefts: [Pair; PAIRS],
    rights: [Pair; PAIRS],
    last_sums: [Row; TILE],
}

impl Tiles {
    /// # Safety
    /// A [`Detected`] must exist.
    unsafe fn configured() -> Box<Tiles> {
        let mut shapes = [0_u8; 64];
        shapes[0] = 1;
        for tile in 0..8 {
            (shapes[16 + 2 * tile], shapes[48 + tile]) = (size_of::<__m512i>() as u8, TILE as u8);
        }
        // SAFETY: it reads these 64 bytes: the palette, and each tile's bytes in a row and rows.
        unsafe { asm!("ldtilecfg [{}]", in(reg) &shapes, options(nostack, readonly)) };
        bytemuck::zeroed_box()
    }

    #[target_feature(enable = "avx512bf16,avx512bw")]
    fn add_products(&mut self, matrix: &[Pair; PAIRS], sums: &mut [Row], inputs: &[Row]) {
        for (sums, inputs) in sums.chunks_mut(WIDTH).zip(inputs.chunks(WIDTH)) {
            for (row, input) in inputs.iter().enumerate() {
                let [first, second] = &mut self.factors[row / TILE];
                [first[row % TILE], second[row % TILE]] = rounded_row(input);
            }
            let (whole, last) = sums.as_chunks_mut();
            for (sums, factors) in whole.iter_mut().zip(&self.factors) {
                multiply(sums, factors, matrix.as_chunks().0);
            }
            if !last.is_empty() {
                self.last_sums[..last.len()].copy_from_slice(last);
                multiply(&mut self.last_sums, &self.factors[whole.len()], matrix.as_chunks().0);
                last.copy_from_slice(&self.last_sums[..last.len()]);
            }
        }
    }

    #[target_feature(enable = "avx512bf16,avx512bw")]
    fn add_outer(&mut self, sum: &mut Matrix, left: &[Row], right: &[Row]) {
        for (left, right) in left.chunks(WIDTH).zip(right.chunks(WIDTH)) {
            let (pairs, tiles) = (left.len().div_ceil(2), left.len().div_ceil(2 * TILE));
            for (rows, paired) in [(left, &mut self.lefts), (right, &mut self.rights)] {
                pair_up(rows, paired);
                paired[pairs..tiles * TILE].fill([_mm512_setzero_si512(); 4]);
            }
            for (tile, lefts) in self.lefts.as_chunks::<TILE>().0[..tiles].iter().enumerate() {
                for (register, factors) in self.factors.iter_mut().enumerate() {
                    factors[tile] = transposed(std::array::from_fn(|pair| lefts[pair][register]));
                }
            }
            for (sums, factors) in sum.as_chunks_mut().0.iter_mut().zip(&self.factors) {
                multiply(sums, factors, &self.rights.as_chunks().0[..tiles]);
            }
        }
    }
}

/// To each sum, adds every pair of rows times its factors. Only the methods of [`Tiles`] call it.
#[inline]
fn multiply(sums: &mut [Row; TILE], factors: &[Factors], pairs: &[[Pair; TILE]]) {
    // SAFETY: this thread's tiles are configured, and each load and store covers exactly the array that it is given.
    unsafe {
        asm!(
            "tileloadd tmm0, [{sums} + {row}]",
            "tileloadd tmm1, [{sums} + {row} + 64]",
            "tileloadd tmm2, [{sums} + {row} + 128]",
            "tileloadd tmm3, [{sums} + {row} + 192]",
            sums = in(reg) sums.as_ptr(), row = in(reg) size_of::<Row>(), options(nostack, readonly),
        );
        for (factors, pairs) in factors.iter().zip(pairs) {
            asm!(
                "tileloadd tmm4, [{factors} + {register}]",
                "tileloadd tmm5, [{pairs} + {pair}]",
                "tdpbf16ps tmm0, tmm4, tmm5",
                "tileloadd tmm6, [{pairs} + {pair} + 64]",
                "tdpbf16ps tmm1, tmm4, tmm6",
                "tileloadd tmm7, [{pairs} + {pair} + 128]",
                "tdpbf16ps tmm2, tmm4, tmm7",
                "tileloadd tmm5, [{pairs} + {pair} + 192]",
                "tdpbf16ps tmm3, tmm4, tmm5",
                factors = in(reg) factors.as_ptr(), register = in(reg) size_of::<__m512i>(),
                pairs = in(reg) pairs.as_ptr(), pair = in(reg) size_of::<Pair>(), options(nostack, readonly),
            );
        }
        asm!(
            "tilestored [{sums} + {row}], tmm0",
            "tilestored [{sums} + {row} + 64], tmm1",
            "tilestored [{sums} + {row} + 128], tmm2",
            "tilestored [{sums} + {row} + 192], tmm3",
            sums = in(reg) sums.as_mut_ptr(), row = in(reg) size_of::<Row>(), options(nostack),
        );
    }
}

/// Sixteen rows of sixteen 32-bit numbers, as columns. Each round interleaves the first half with the second.
#[inline]
#[target_feature(enable = "avx512bf16,avx512bw")]
fn transposed(mut rows: [__m512i; TILE]) -> [__m512i; TILE] {
    let low = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    let orders = [low, _mm512_add_epi32(low, _mm512_set1_epi32(8))];
    for _ in 0..TILE.ilog2() {
        let before = rows;
        for (at, row) in rows.iter_mut().enumerate() {
            *row = _mm512_permutex2var_epi32(before[at / 2], orders[at % 2], before[at / 2 + TILE / 2]);
        }
    }
    rows
}
