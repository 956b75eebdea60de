//! What training needs in order to go on, as a safetensors file.

use crate::optimiser::Optimiser;
use crate::parameters::Parameters;
use anyhow::{Context, ensure};
use dotbox_engine::Random;
use dotbox_engine::training::layout::WIDTH;
use safetensors::tensor::{Dtype, SafeTensors, TensorView};
use std::{fs, path::Path};

const TENSORS: [&str; 4] = ["parameters", "average", "gradient_mean", "gradient_mean_square"];
const STEPS: &str = "steps";

pub struct Checkpoint {
    pub parameters: Parameters,
    /// A running mean of the parameters, which plays better than any one step's.
    pub average: Parameters,
    pub optimiser: Optimiser,
}

impl Checkpoint {
    pub fn new(seed: u64) -> Checkpoint {
        Checkpoint::of(Parameters::random(&mut Random::new(seed)))
    }

    pub fn of(parameters: Parameters) -> Checkpoint {
        Checkpoint { average: parameters.clone(), parameters, optimiser: Optimiser::new() }
    }

    pub fn read(path: &Path) -> anyhow::Result<Checkpoint> {
        let read = || {
            let (bytes, mut checkpoint) = (fs::read(path)?, Checkpoint::new(0));
            let file = SafeTensors::deserialize(&bytes)?;
            let Checkpoint { parameters, average, optimiser: Optimiser { mean, mean_square, steps } } = &mut checkpoint;
            for (name, rows) in TENSORS.into_iter().zip([parameters, average, mean, mean_square]) {
                let (stored, wanted) = (file.tensor(name)?, bytemuck::cast_slice_mut(&mut rows.0));
                ensure!(stored.data().len() == wanted.len(), "`{name}` is for a network of another shape");
                wanted.copy_from_slice(stored.data());
            }
            *steps = u32::from_le_bytes(file.tensor(STEPS)?.data().try_into()?);
            Ok(checkpoint)
        };
        read().with_context(|| format!("cannot read the checkpoint {}", path.display()))
    }

    pub fn write(&self, path: &Path) -> anyhow::Result<()> {
        let Checkpoint { parameters, average, optimiser: Optimiser { mean, mean_square, steps } } = self;
        let steps = steps.to_le_bytes();
        let mut tensors = vec![(STEPS, TensorView::new(Dtype::U32, vec![], &steps)?)];
        for (name, rows) in TENSORS.into_iter().zip([parameters, average, mean, mean_square]) {
            let bytes = bytemuck::cast_slice(&rows.0);
            tensors.push((name, TensorView::new(Dtype::F32, vec![rows.0.len(), WIDTH], bytes)?));
        }
        replace_file(path, &safetensors::serialize(tensors, None)?)
    }
}

/// Writes beside the file first, so that an interrupted run leaves the old one whole.
pub fn replace_file(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let draft = path.with_extension("part");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
