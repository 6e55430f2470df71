//! Fitting the network to self-play, by Adam on the squared error of the expected result.

use std::time::Instant;

use anyhow::{Result, ensure};
use damas_engine::training::View;
use damas_rules::Rules;
use damas_rules::raw::cpu::{Avx2, Avx512, Baseline, Cpu};
use fastrand::Rng;

use super::folder::Folder;
use super::model::{LARGEST_WEIGHT, Model};
use super::sample::Sample;

#[derive(clap::Args)]
#[group(id = "fit-settings")]
pub struct Settings {
    /// The batches of 2,048 positions to learn from.
    #[arg(long, default_value_t = 1500)]
    batches: usize,
    /// The learning rate at the start; it falls evenly to nothing.
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// The share of the shards, latest first, to draw positions from.
    #[arg(long, default_value_t = 0.6)]
    window: f32,
}

const BATCH: usize = 2048;
const WEIGHT_DECAY: f32 = 0.01;
const WARM_UP_BATCHES: f32 = 50.0;
/// The end of the latest shard is kept out, to measure the error on games not yet seen.
const HELD_OUT: usize = 10;

pub fn fit(rules: Rules, folder: &Folder, settings: &Settings) -> Result<()> {
    let (started, shards) = (Instant::now(), folder.shard_count());
    ensure!(shards > 0, "the folder has no shards: generate some first");
    let mut samples = folder.shard(shards - 1)?;
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
    for shard in (shards as f32 * (1.0 - settings.window)) as usize..shards - 1 {
        samples.extend(folder.shard(shard)?);
    }
    ensure!(!held_out.is_empty(), "the latest shard is too small");

    let mut dice = Rng::with_seed(shards as u64);
    let mut model = folder.model()?.unwrap_or_else(|| Model::random(&mut dice));
    let view = View::of(&rules);
    let before = error(&model, view, &held_out);
    match (Avx512::detect(), Avx2::detect()) {
        (Some(cpu), _) => descend(cpu, &mut model, view, &samples, settings, &mut dice),
        (_, Some(cpu)) => descend(cpu, &mut model, view, &samples, settings, &mut dice),
        _ => descend(Baseline, &mut model, view, &samples, settings, &mut dice),
    }
    let (after, seen) =
        (error(&model, view, &held_out), error(&model, view, &samples[..held_out.len()]));
    eprintln!(
        "fitted {} positions in {:.0?}: error {before:.5} to {after:.5} ({seen:.5} on those seen)",
        samples.len(),
        started.elapsed()
    );
    model.forget_unused(view, &samples);
    folder.save_model(&model)
}

fn error(model: &Model, view: View, samples: &[Sample]) -> f64 {
    let squared = samples
        .iter()
        .map(|sample| f64::from(model.forward(view, sample).prediction - sample.target).powi(2));
    squared.sum::<f64>() / samples.len() as f64
}

fn descend(
    cpu: impl Cpu,
    model: &mut Model,
    view: View,
    samples: &[Sample],
    settings: &Settings,
    dice: &mut Rng,
) {
    let (mut gradient, mut adam) = (bytemuck::zeroed_box::<Model>(), Adam::default());
    for step in 0..settings.batches {
        let batch: Vec<Sample> = (0..BATCH).map(|_| samples[dice.usize(..samples.len())]).collect();
        let warmth = (step as f32 / WARM_UP_BATCHES).min(1.0);
        let rate = settings.rate * warmth * (1.0 - step as f32 / settings.batches as f32);
        cpu.run(
            #[inline(always)]
            || {
                for sample in &batch {
                    model.backward(&model.forward(view, sample), sample.target, &mut gradient);
                }
                adam.step(model.weights_mut(), gradient.weights_mut(), rate);
            },
        );
    }
}

/// Running averages of each weight's slope and of its square.
#[derive(Default)]
struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    /// Moves the weights, and clears the gradient.
    #[inline(always)]
    fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: f32) {
        // Keeps the averages of inputs that never occur from decaying into slow denormal numbers.
        const FLOOR: f32 = 1e-12;
        self.means.resize(weights.len(), 0.0);
        self.squares.resize(weights.len(), 0.0);
        for (((weight, slope), mean), square) in
            weights.iter_mut().zip(gradient).zip(&mut self.means).zip(&mut self.squares)
        {
            let slope = std::mem::take(slope) + FLOOR;
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            let change = *mean / (square.sqrt() + 1e-6) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}
