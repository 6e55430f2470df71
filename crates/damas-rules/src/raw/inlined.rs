//! The generator as part of its caller, which is then compiled once for each preset.

use std::marker::PhantomData;

use super::cpu::Cpu;
use super::generator::{for_mover, push_moves};
use super::laws::{English, International, Preset, Spanish};
use super::{Board, Generate, Laws, MoveStack, can_capture, can_step};
use crate::Color;

/// Work that is worth compiling again for the commonest laws.
pub trait Job {
    type Output;

    fn run(self, generator: impl Generate) -> Self::Output;
}

/// Runs a job with the generator inlined, or gives it back if these laws have no preset.
pub fn run_inlined<J: Job>(laws: Laws, cpu: impl Cpu, job: J) -> Result<J::Output, J> {
    match laws {
        Laws::ENGLISH => Ok(job.run(Inlined(cpu, PhantomData::<English>))),
        Laws::SPANISH => Ok(job.run(Inlined(cpu, PhantomData::<Spanish>))),
        Laws::INTERNATIONAL => Ok(job.run(Inlined(cpu, PhantomData::<International>))),
        _ => Err(job),
    }
}

#[derive(Clone, Copy)]
struct Inlined<C, P>(C, PhantomData<P>);

impl<C: Cpu, P: Preset> Generate for Inlined<C, P> {
    type Bits = u64;

    #[inline(always)]
    fn laws(&self) -> Laws {
        P::laws(&Laws::ENGLISH)
    }

    #[inline(always)]
    fn push_moves(&self, board: &Board<u64>, stack: &mut MoveStack<u64>) {
        for_mover!(board => push_moves::<u64, P>(&self.laws(), board, stack));
    }

    #[inline(always)]
    fn can_capture(&self, board: &Board<u64>) -> bool {
        for_mover!(board => can_capture(self.laws(), board))
    }

    #[inline(always)]
    fn can_step(&self, board: &Board<u64>) -> bool {
        for_mover!(board => can_step(self.laws(), board))
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.run(work)
    }
}
