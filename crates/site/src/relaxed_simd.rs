//! The worker for browsers with wasm's relaxed SIMD, and the one for those without, from one compilation.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use walrus::ir::BinaryOp::I16x8RelaxedDotI8x16I7x16S as RelaxedDot;
use walrus::ir::{BinaryOp, Binop, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{FunctionBuilder, Module};

use crate::wasm::walrus_config;

/// Copies the module to `relaxed`, and takes its one relaxed instruction out of the original. The engine then finds that it gives
/// the wrong answer, and multiplies without it.
pub fn split(module: &Path, relaxed: &Path) -> Result<()> {
    fs::copy(module, relaxed)?;
    let (mut wasm, mut swap) = (walrus_config().parse_file(module)?, Swap { count: 0 });
    for (_, function) in wasm.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut swap, function, function.entry_block());
    }
    ensure!(swap.count > 0, "the worker was compiled without relaxed SIMD");
    wasm.emit_wasm_file(module)
}

/// In Base64, a module that is valid just where the relaxed worker is.
pub fn probe() -> String {
    let mut wasm = Module::with_config(walrus_config());
    let mut function = FunctionBuilder::new(&mut wasm.types, &[], &[]);
    function.func_body().const_(Value::V128(0)).const_(Value::V128(0)).binop(RelaxedDot).drop();
    function.finish(Vec::new(), &mut wasm.funcs);
    BASE64_STANDARD.encode(wasm.emit_wasm())
}

struct Swap {
    count: usize,
}

impl VisitorMut for Swap {
    fn visit_binop_mut(&mut self, instruction: &mut Binop) {
        if matches!(instruction.op, RelaxedDot) {
            instruction.op = BinaryOp::I16x8Add;
            self.count += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_copy_keeps_the_instruction() {
        let folder = tempfile::tempdir().unwrap();
        let [plain, relaxed, spare] = ["plain", "relaxed", "spare"].map(|name| folder.path().join(name));
        fs::write(&plain, BASE64_STANDARD.decode(probe()).unwrap()).unwrap();
        split(&plain, &relaxed).unwrap();
        assert!(split(&plain, &spare).is_err() && split(&relaxed, &spare).is_ok());
    }
}
