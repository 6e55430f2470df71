//! `bindgen MODULE FOLDER` writes `damas.js`, its types and `damas_bg.wasm`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: bindgen MODULE FOLDER") };
    Bindgen::new()
        .input_path(module)
        .out_name("damas")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
