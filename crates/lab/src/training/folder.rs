//! The files of a training run. Each appears whole or not at all, so a run survives being stopped.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use damas_engine::training::Evaluation;

use super::model::Model;
use super::sample::Sample;
use crate::files::write_whole;

const MODEL: &str = "model.f32";
const NETWORK: &str = "latest.net";

pub struct Folder(PathBuf);

impl Folder {
    pub fn open(path: PathBuf) -> Result<Folder> {
        fs::create_dir_all(&path).with_context(|| format!("creating {}", path.display()))?;
        Ok(Folder(path))
    }

    pub fn tables(&self) -> PathBuf {
        self.0.join("tables")
    }

    pub fn shard_count(&self) -> usize {
        (0..).take_while(|&shard| self.0.join(shard_name(shard)).exists()).count()
    }

    pub fn add_shard(&self, samples: &[Sample]) -> Result<()> {
        self.write(&shard_name(self.shard_count()), bytemuck::cast_slice(samples))
    }

    pub fn shard(&self, shard: usize) -> Result<Vec<Sample>> {
        let bytes = self.read(&shard_name(shard))?;
        ensure!(
            bytes.len().is_multiple_of(size_of::<Sample>()),
            "{} is not a shard",
            shard_name(shard)
        );
        Ok(bytemuck::pod_collect_to_vec(&bytes))
    }

    pub fn model(&self) -> Result<Option<Box<Model>>> {
        if !self.0.join(MODEL).exists() {
            return Ok(None);
        }
        let (bytes, mut model) = (self.read(MODEL)?, bytemuck::zeroed_box::<Model>());
        ensure!(bytes.len() == size_of::<Model>(), "{MODEL} is of a network of another shape");
        bytemuck::bytes_of_mut(&mut *model).copy_from_slice(&bytes);
        Ok(Some(model))
    }

    pub fn save_model(&self, model: &Model) -> Result<()> {
        self.write(MODEL, bytemuck::bytes_of(model))?;
        self.write(NETWORK, &model.quantised().to_bytes())
    }

    /// The network so far; the hand-written terms play the first games.
    pub fn evaluation(&self) -> Result<Evaluation> {
        Ok(self
            .model()?
            .map_or(Evaluation::Handwritten, |model| Evaluation::Network(model.quantised().into())))
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        fs::read(self.0.join(name))
            .with_context(|| format!("reading {name} in {}", self.0.display()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        write_whole(&self.0.join(name), bytes)
    }
}

fn shard_name(shard: usize) -> String {
    format!("shard-{shard:04}.bin")
}
