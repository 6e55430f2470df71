use damas_rules::Color;

use super::{Judgement, Review};

/// A move's mark halves each time that it loses this much of the winning chances.
const HALVING_LOSS: f64 = 0.08;
const WEIGHT_ONCE_DECIDED: f64 = 0.1;

impl Review {
    /// From 0 to 100, or `None` for a side that never had a choice.
    pub fn accuracy(&self, side: Color) -> Option<u8> {
        let choices = || self.judgements_of(side).filter(|judgement| !judgement.was_forced);
        let whole: f64 = choices().map(weight).sum();
        let earned: f64 = choices().map(|choice| weight(choice) * mark(choice)).sum();
        (whole > 0.0).then(|| (100.0 * earned / whole).round() as u8)
    }
}

fn mark(judgement: &Judgement) -> f64 {
    0.5_f64.powf(judgement.loss / HALVING_LOSS)
}

/// In a decided game no move loses anything, so a long defeat must not pass for accurate play.
fn weight(judgement: &Judgement) -> f64 {
    let after = judgement.after.chances(judgement.by);
    let nearest_to_even = 0.5_f64.clamp(after, after + judgement.loss);
    (4.0 * nearest_to_even * (1.0 - nearest_to_even)).max(WEIGHT_ONCE_DECIDED)
}
