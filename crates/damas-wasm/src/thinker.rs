//! An engine in a worker of its own. A search cannot wait for the browser, so the worker's script
//! first asks what a job lacks, and brings it.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use damas_app::job::Work;
use damas_app::protocol::JsonText;
use damas_engine::{Engine, Limits, Stop, Storage, Tables, data};
use damas_rules::Rules;
use js_sys::Function;
use parking_lot::Mutex;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A global of the worker's. The bytes are lent only for the call.
    #[wasm_bindgen(js_name = keepSolvedTable)]
    fn keep_solved_table(name: &str, bytes: &[u8]);

    /// Another global: a table was asked for that had not been given.
    #[wasm_bindgen(js_name = noteMissingTable)]
    fn note_missing_table();
}

/// Tables' files on their way in from the browser.
#[derive(Clone, Default)]
struct Tray(Arc<Mutex<HashMap<String, Vec<u8>>>>);

impl Storage for Tray {
    fn load(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let file = self.0.lock().remove(name);
        if file.is_none() {
            note_missing_table();
        }
        Ok(file)
    }

    fn save(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        keep_solved_table(name, bytes);
        Ok(())
    }
}

#[wasm_bindgen]
pub struct Assignment(Work);

#[wasm_bindgen]
impl Assignment {
    #[wasm_bindgen(constructor)]
    pub fn new(work: &str) -> Result<Self, JsError> {
        Ok(Self(serde_json::from_str(work)?))
    }

    /// The networks and books that must be given to `supplyData` first.
    #[wasm_bindgen(js_name = missingData)]
    pub fn missing_data(&self) -> Vec<String> {
        data::missing(self.rules()).into_iter().map(str::to_owned).collect()
    }

    /// Of a new engine's search of the game, to compare with the native build's.
    #[wasm_bindgen(js_name = countNodes)]
    pub fn count_nodes(&self, depth: u32) -> f64 {
        Engine::new().analyze(self.0.game(), &Limits::default().depth(depth)).nodes as f64
    }

    /// Of the work's rules, without the memory that an engine takes.
    #[wasm_bindgen(js_name = solveTables)]
    pub fn solve_tables(&self) {
        Tables::in_storage(Tray::default()).prepare(self.rules());
    }

    fn rules(&self) -> &Rules {
        self.0.game().rules()
    }
}

#[wasm_bindgen(js_name = supplyData)]
pub fn supply_data(name: &str, bytes: &[u8]) -> Result<(), JsError> {
    Ok(data::supply(name, bytes)?)
}

#[wasm_bindgen]
pub struct Thinker {
    engine: Engine,
    tables: Tables,
    tray: Tray,
}

#[wasm_bindgen]
impl Thinker {
    pub fn start() -> Self {
        let (mut engine, tray) = (Engine::new(), Tray::default());
        let tables = Tables::in_storage(tray.clone());
        engine.set_tables(tables.clone());
        Self { engine, tables, tray }
    }

    /// The files of the tables that the search would use, unless it has them.
    #[wasm_bindgen(js_name = missingTables)]
    pub fn missing_tables(&self, assignment: &Assignment) -> Vec<String> {
        let (rules, position) = (assignment.rules(), assignment.0.game().position());
        let are_missing = Tables::are_in_sight(position) && !self.tables.is_ready(rules);
        if are_missing { Tables::file_names(rules) } else { Vec::new() }
    }

    #[wasm_bindgen(js_name = giveTable)]
    pub fn give_table(&self, name: String, bytes: Vec<u8>) {
        self.tray.0.lock().insert(name, bytes);
    }

    /// Reads the files that were given, and says whether they were all there and sound.
    #[wasm_bindgen(js_name = loadTables)]
    pub fn load_tables(&self, assignment: &Assignment) -> bool {
        self.tables.load(assignment.rules())
    }

    /// Only ending the worker stops it.
    pub fn think(&mut self, assignment: Assignment, report: &Function) -> Result<String, JsError> {
        let report = |line: JsonText| drop(report.call1(&JsValue::NULL, &(*line.0).into()));
        let output = damas_app::think(assignment.0, &mut self.engine, &Stop::new(), &report);
        output.map(|output| output.0.to_string()).map_err(|error| JsError::new(&error.to_string()))
    }
}
