//! Between the model's floating point and the engine's integers.

use damas_engine::training::LOGIT;
use damas_engine::training::network::{
    HIDDEN_WEIGHT_ONE, Network, OUTPUT_WEIGHT_ONE, PRODUCT_ONE, Row, SUM_ONE, SUMS,
};

use super::model::Model;

impl Model {
    pub fn quantised(&self) -> Box<Network> {
        let whole = |weight: f32, one: i32| (weight * one as f32).round() as i32;
        let row =
            |weights: &[f32; SUMS]| Row(weights.map(|weight| whole(weight, SUM_ONE.into()) as i16));
        let mut network = bytemuck::zeroed_box::<Network>();
        network
            .input_weights
            .iter_mut()
            .zip(&self.input_weights)
            .for_each(|(whole, weights)| *whole = row(weights));
        network.input_biases = row(&self.input_biases);
        for (to, from) in network.heads.iter_mut().zip(&self.heads) {
            for (unit, weights) in from.hidden_weights.iter().enumerate() {
                for (product, &weight) in weights.iter().enumerate() {
                    to.hidden_weights[product / 4][unit][product % 4] =
                        whole(weight, HIDDEN_WEIGHT_ONE) as i8;
                }
            }
            to.hidden_biases =
                from.hidden_biases.map(|bias| whole(bias, PRODUCT_ONE * HIDDEN_WEIGHT_ONE));
            to.output_weights =
                from.output_weights.map(|weight| whole(weight, LOGIT * OUTPUT_WEIGHT_ONE));
        }
        network
    }

    /// A model to train further from a shipped network.
    pub fn from_network(network: &Network) -> Box<Model> {
        let real = |weight: i32, one: i32| weight as f32 / one as f32;
        let row = |row: &Row| row.0.map(|weight| real(weight.into(), SUM_ONE.into()));
        let mut model = bytemuck::zeroed_box::<Model>();
        model
            .input_weights
            .iter_mut()
            .zip(&network.input_weights)
            .for_each(|(real, weights)| *real = row(weights));
        model.input_biases = row(&network.input_biases);
        for (to, from) in model.heads.iter_mut().zip(&network.heads) {
            for (unit, weights) in to.hidden_weights.iter_mut().enumerate() {
                for (product, weight) in weights.iter_mut().enumerate() {
                    *weight = real(
                        from.hidden_weights[product / 4][unit][product % 4].into(),
                        HIDDEN_WEIGHT_ONE,
                    );
                }
            }
            to.hidden_biases =
                from.hidden_biases.map(|bias| real(bias, PRODUCT_ONE * HIDDEN_WEIGHT_ONE));
            to.output_weights =
                from.output_weights.map(|weight| real(weight, LOGIT * OUTPUT_WEIGHT_ONE));
        }
        model
    }
}

#[cfg(test)]
mod tests {
    use damas_engine::training::View;
    use damas_rules::{Position, Rules};
    use fastrand::Rng;

    use super::super::sample::Sample;
    use super::*;

    #[test]
    fn the_engine_computes_what_the_model_does() {
        let position = Position::from_fen(Rules::default(), "B:W1,6,K19,11:B22,K9,30,31").unwrap();
        let view = View::of(position.rules());
        let mut model = Model::random(&mut Rng::with_seed(3));
        model.heads.iter_mut().for_each(|head| head.output_weights.fill(0.5));
        let prediction = model.forward(view, &Sample::new(&position, 0.5)).prediction;
        let expected = (prediction / (1.0 - prediction)).ln() * LOGIT as f32;
        let value = model.quantised().evaluate(&view.sight(position.board()));
        assert!(
            expected > 100.0 && (value as f32 - expected).abs() < 6.0,
            "{value} against {expected}"
        );
    }

    #[test]
    fn a_network_comes_back_unchanged_from_its_file_and_its_model() {
        let mut model = Model::random(&mut Rng::with_seed(4));
        model.input_weights[7].fill(0.0);
        let bytes = model.quantised().to_bytes();
        let network = Network::from_bytes(&bytes).unwrap();
        assert!(Model::from_network(&network).quantised().to_bytes() == bytes);
        assert!(Network::from_bytes(&bytes[1..]).is_none());
    }
}
