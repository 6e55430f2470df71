use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Cursor, Read};
use std::path::PathBuf;

use damas_pdn::{GameResult, NodeId};
use damas_rules::Color;
use parking_lot::Mutex;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyMappingProxy};

use crate::board::Board;
use crate::errors::{PdnError, bad_argument, language};
use crate::moves::Move;
use crate::setup;

const RESULTS: [(&str, GameResult); 4] = [
    ("white", GameResult::Win(Color::White)),
    ("black", GameResult::Win(Color::Black)),
    ("draw", GameResult::Draw),
    ("both-lost", GameResult::BothLost),
];

/// The games of a file or of some bytes. A faulty one raises `PdnError`, and the rest can still
/// be read.
#[pyclass(frozen, module = "damas.pdn")]
pub struct Reader(Mutex<damas_pdn::Reader<Box<dyn Read + Send>>>);

#[pymethods]
impl Reader {
    #[new]
    #[pyo3(signature = (source, *, variant = None, encoding = None))]
    fn new(
        source: &Bound<'_, PyAny>,
        variant: Option<&str>,
        encoding: Option<&str>,
    ) -> PyResult<Self> {
        let input: Box<dyn Read + Send> = match source.cast::<PyBytes>() {
            Ok(bytes) => Box::new(Cursor::new(bytes.as_bytes().to_vec())),
            Err(_) => {
                let path: PathBuf = source.extract()?;
                let naming = |error: std::io::Error| {
                    std::io::Error::new(error.kind(), format!("{}: {error}", path.display()))
                };
                Box::new(File::open(&path).map_err(naming)?)
            }
        };
        let mut reader = damas_pdn::Reader::new(input);
        if let Some(name) = variant {
            reader = reader.with_variant(setup::variant(name)?);
        }
        if let Some(label) = encoding {
            let unknown = |_| bad_argument("encoding", "utf-8, windows-1252, koi8-r…");
            reader = reader.with_encoding(label).map_err(unknown)?;
        }
        Ok(Self(Mutex::new(reader)))
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self) -> PyResult<Option<Record>> {
        let game = self.0.lock().next().transpose();
        game.map(|game| game.map(Record))
            .map_err(|error| PdnError::new_err(language().pdn_error(&error)))
    }
}

/// A game with its tags, comments and variations. `str` writes it as PDN.
#[pyclass(module = "damas.pdn")]
pub struct Record(damas_pdn::Record);

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (board, tags = None))]
    fn new(board: &Board, tags: Option<BTreeMap<String, String>>) -> PyResult<Self> {
        let mut record = Self(damas_pdn::Record::from(&board.game));
        tags.into_iter().flatten().try_for_each(|(name, value)| record.set_tag(&name, value))?;
        Ok(record)
    }

    /// To read only: `set_tag` changes one.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        Ok(PyMappingProxy::new(py, self.0.tags.iter().into_py_dict(py)?.as_mapping()))
    }

    fn set_tag(&mut self, name: &str, value: String) -> PyResult<()> {
        let is_word = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        if !is_word || !name.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
            return Err(bad_argument("name", "[A-Za-z][A-Za-z0-9_]*"));
        }
        self.0.tags.set(name, value);
        Ok(())
    }

    /// "white", "black", "draw", "both-lost", or `None` if it is not known.
    #[getter]
    fn result(&self) -> Option<&'static str> {
        RESULTS.iter().find(|(_, result)| *result == self.0.result).map(|&(name, _)| name)
    }

    #[setter]
    fn set_result(&mut self, name: Option<&str>) -> PyResult<()> {
        let named = RESULTS.iter().find(|(each, _)| Some(*each) == name).map(|&(_, result)| result);
        let result = named.or(name.is_none().then_some(GameResult::Unknown));
        self.0.result =
            result.ok_or_else(|| bad_argument("result", "white, black, draw, both-lost, None"))?;
        Ok(())
    }

    /// What the reader had to assume or set aside.
    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.0.remarks().iter().map(|remark| language().pdn_remark(remark)).collect()
    }

    /// The starting position.
    fn board(&self) -> Board {
        self.0.game_at(NodeId::ROOT).into()
    }

    /// The board at the end of the main line.
    fn end(&self) -> Board {
        self.0.game_at(self.0.end()).into()
    }

    fn mainline_moves(&self) -> Vec<Move> {
        let moves = self.0.main_line().filter_map(|id| {
            let node = &self.0[id];
            Some(Move::new(node.action()?.clone(), self.0[node.parent()?].position()))
        });
        moves.collect()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}
