//! The native half of the Python package: a thin layer over the three libraries, with no rules of
//! its own. `python/damas/_damas.pyi` has the types and `docs/programmers/python.md` the manual.
#![cfg(feature = "python")]

mod batch;
mod board;
mod engine;
mod errors;
mod interrupt;
mod moves;
mod pdn;
mod setup;

#[pyo3::pymodule]
mod _damas {
    #[pymodule_export]
    use crate::batch::Games;
    #[pymodule_export]
    use crate::board::{Board, Outcome};
    #[pymodule_export]
    use crate::engine::{Analysis, Engine, Line, TableEntry, Tables};
    #[pymodule_export]
    use crate::errors::{
        DamasError, FenError, IllegalMoveError, PdnError, RulesError, set_language,
    };
    #[pymodule_export]
    use crate::moves::{Move, restore_move};
    #[pymodule_export]
    use crate::pdn::{Reader, Record};
    #[pymodule_export]
    use crate::setup::variants;
}
