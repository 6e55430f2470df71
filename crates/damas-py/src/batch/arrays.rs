//! The arrays of `damas.env.Step`, a game's row at a time.

use damas_rules::Color;
use numpy::PyReadwriteArrayDyn as Array;
use pyo3::prelude::*;

use super::encoding::{Encoding, PLANES};
use super::sitting::Sitting;

#[derive(FromPyObject)]
pub struct Arrays<'py> {
    observations: Array<'py, u8>,
    masks: Array<'py, bool>,
    players: Array<'py, u8>,
    rewards: Array<'py, f32>,
    terminated: Array<'py, bool>,
    truncated: Array<'py, bool>,
}

pub struct Row<'a> {
    planes: &'a mut [u8],
    pub mask: &'a mut [bool],
    player: &'a mut u8,
    pub reward: &'a mut f32,
    pub is_over: &'a mut bool,
    pub is_cut: &'a mut bool,
}

impl Arrays<'_> {
    pub fn rows(
        &mut self,
        encoding: &Encoding,
    ) -> PyResult<impl Iterator<Item = Row<'_>> + use<'_>> {
        let length = PLANES * encoding.size * encoding.size;
        let mut planes = self.observations.as_slice_mut()?.chunks_exact_mut(length);
        let mut masks = self.masks.as_slice_mut()?.chunks_exact_mut(encoding.actions());
        let mut players = self.players.as_slice_mut()?.iter_mut();
        let mut rewards = self.rewards.as_slice_mut()?.iter_mut();
        let mut terminated = self.terminated.as_slice_mut()?.iter_mut();
        let mut truncated = self.truncated.as_slice_mut()?.iter_mut();
        Ok(std::iter::from_fn(move || {
            Some(Row {
                planes: planes.next()?,
                mask: masks.next()?,
                player: players.next()?,
                reward: rewards.next()?,
                is_over: terminated.next()?,
                is_cut: truncated.next()?,
            })
        }))
    }
}

impl Row<'_> {
    /// The mask is clear.
    pub fn show(self, sitting: &Sitting, encoding: &Encoding) {
        sitting.observe(self.planes, encoding);
        sitting.legal.iter().for_each(|&number| self.mask[usize::from(number)] = true);
        *self.player = (sitting.game.turn() == Color::Black).into();
    }
}
