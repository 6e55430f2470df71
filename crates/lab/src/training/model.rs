//! The engine's network in floating point, with its gradient.

use bytemuck::{Pod, Zeroable};
use damas_engine::training::network::{
    HIDDEN, HIDDEN_CEILING, HIDDEN_WEIGHT_ONE, INPUTS, PHASES, PRODUCTS, SUMS,
};
use damas_engine::training::{LOGIT, View};
use damas_rules::raw::Bits;
use fastrand::Rng;

use super::sample::Sample;

/// Also the shape of a gradient, and of the optimiser's averages.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Model {
    pub input_weights: [[f32; SUMS]; INPUTS],
    pub input_biases: [f32; SUMS],
    pub heads: [Head; PHASES],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Head {
    pub hidden_weights: [[f32; PRODUCTS]; HIDDEN],
    pub hidden_biases: [f32; HIDDEN],
    pub output_weights: [f32; HIDDEN],
}

/// Every weight stays within this, so that a hidden weight fits a byte and a sum of inputs fits 16 bits.
pub const LARGEST_WEIGHT: f32 = 127.0 / HIDDEN_WEIGHT_ONE as f32;

/// One position on its way through the network.
pub struct Pass {
    phase: usize,
    inputs: [u16; 64],
    input_count: usize,
    clipped: [f32; SUMS],
    products: [f32; PRODUCTS],
    hidden: [f32; HIDDEN],
    /// The mover's expected result.
    pub prediction: f32,
}

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32; N], term: &[f32; N], scale: f32) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += term * scale);
}

/// Sums in sixteen lanes, an order that the compiler may not choose by itself.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        (0..16).for_each(|lane| lanes[lane] += left[lane] * right[lane]);
    }
    // Kept opaque, or the folding below tempts the compiler into narrow vectors above.
    let mut lanes = std::hint::black_box(lanes);
    for width in [8, 4, 2, 1] {
        (0..width).for_each(|lane| lanes[lane] += lanes[lane + width]);
    }
    lanes[0]
}

impl Model {
    pub fn random(dice: &mut Rng) -> Box<Model> {
        let mut model = bytemuck::zeroed_box::<Model>();
        let mut scatter = |weights: &mut [f32], spread: f32| {
            weights.fill_with(|| (2.0 * dice.f32() - 1.0) * spread)
        };
        scatter(model.input_weights.as_flattened_mut(), 0.08);
        model.input_biases.fill(0.3);
        let head = &mut model.heads[0];
        scatter(head.hidden_weights.as_flattened_mut(), 0.15);
        head.hidden_biases.fill(0.3);
        head.output_weights = std::array::from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 });
        model.heads = [*head; PHASES];
        model
    }

    /// Clears the inputs that no sample turns on, so that the weights file leaves them out.
    pub fn forget_unused(&mut self, view: View, samples: &[Sample]) {
        let mut is_used = [false; INPUTS];
        samples.iter().for_each(|sample| sample.sight(view).inputs(|input| is_used[input] = true));
        let unused = self.input_weights.iter_mut().zip(is_used).filter(|(_, is_used)| !is_used);
        unused.for_each(|(row, _)| row.fill(0.0));
    }

    pub fn weights_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    #[inline(always)]
    pub fn forward(&self, view: View, sample: &Sample) -> Pass {
        let sight = sample.sight(view);
        let head = &self.heads[sight.phase];
        let (mut inputs, mut input_count) = ([0; 64], 0);
        sight.inputs(|input| {
            inputs[input_count] = input as u16;
            input_count += 1;
        });
        let mut clipped = self.input_biases;
        for &input in &inputs[..input_count] {
            add_scaled(&mut clipped, &self.input_weights[usize::from(input)], 1.0);
        }
        clipped.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, 1.0));
        let mut products = [0.0; PRODUCTS];
        (0..PRODUCTS)
            .for_each(|index| products[index] = clipped[index] * clipped[index + PRODUCTS]);
        let mut hidden = head.hidden_biases;
        for (unit, weights) in hidden.iter_mut().zip(&head.hidden_weights) {
            *unit = (*unit + dot(weights, &products)).clamp(0.0, HIDDEN_CEILING as f32);
        }
        let logit = dot(&hidden, &head.output_weights) + sight.material as f32 / LOGIT as f32;
        Pass {
            phase: sight.phase,
            inputs,
            input_count,
            clipped,
            products,
            hidden,
            prediction: 1.0 / (1.0 + (-logit).exp()),
        }
    }

    /// Adds the gradient of a pass's squared error.
    #[inline(always)]
    pub fn backward(&self, pass: &Pass, target: f32, gradient: &mut Model) {
        let by_logit = (pass.prediction - target) * pass.prediction * (1.0 - pass.prediction);
        // Nothing to learn, and denormal numbers are slow.
        if by_logit.abs() < 1e-7 {
            return;
        }
        let (head, by_head) = (&self.heads[pass.phase], &mut gradient.heads[pass.phase]);
        add_scaled(&mut by_head.output_weights, &pass.hidden, by_logit);
        let mut by_product = [0.0; PRODUCTS];
        let live_units = (0..HIDDEN).fold(0u32, |live, unit| {
            live | u32::from(
                (pass.hidden[unit] > 0.0) & (pass.hidden[unit] < HIDDEN_CEILING as f32),
            ) << unit
        });
        for unit in u64::from(live_units).indices().map(usize::from) {
            let by_unit = by_logit * head.output_weights[unit];
            by_head.hidden_biases[unit] += by_unit;
            add_scaled(&mut by_head.hidden_weights[unit], &pass.products, by_unit);
            add_scaled(&mut by_product, &head.hidden_weights[unit], by_unit);
        }
        let mut by_sum = [0.0; SUMS];
        let if_unclipped =
            |sum: f32, slope: f32| if (sum > 0.0) & (sum < 1.0) { slope } else { 0.0 };
        for index in 0..PRODUCTS {
            let (left, right) = (pass.clipped[index], pass.clipped[index + PRODUCTS]);
            by_sum[index] = if_unclipped(left, by_product[index] * right);
            by_sum[index + PRODUCTS] = if_unclipped(right, by_product[index] * left);
        }
        add_scaled(&mut gradient.input_biases, &by_sum, 1.0);
        for &input in &pass.inputs[..pass.input_count] {
            add_scaled(&mut gradient.input_weights[usize::from(input)], &by_sum, 1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use damas_rules::{Position, Rules};

    use super::*;

    fn setting() -> (Box<Model>, View, Sample) {
        let position = Position::from_fen(Rules::default(), "B:W1,6,K19,11:B22,K9,30").unwrap();
        (
            Model::random(&mut Rng::with_seed(3)),
            View::of(position.rules()),
            Sample::new(&position, 0.9),
        )
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_error() {
        let (mut model, view, sample) = setting();
        let mut gradient = bytemuck::zeroed_box::<Model>();
        model.backward(&model.forward(view, &sample), sample.target, &mut gradient);
        let steep =
            gradient.weights_mut().iter().enumerate().filter(|(_, slope)| slope.abs() > 1e-3);
        assert!(steep.clone().count() > 100);
        for (index, slope) in steep.step_by(37) {
            let mut error_after = |nudge: f32| {
                model.weights_mut()[index] += nudge;
                (model.forward(view, &sample).prediction - sample.target).powi(2) / 2.0
            };
            let measured = (error_after(0.002) - error_after(-0.004)) / 0.004;
            error_after(0.002);
            assert!(
                (measured / slope - 1.0).abs() < 0.1,
                "weight {index}: {measured} against {slope}"
            );
        }
    }
}
