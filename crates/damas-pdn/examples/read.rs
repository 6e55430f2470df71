//! Lists the games of a PDN file: `cargo run -p damas-pdn --example read FILE`.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write, stdout};

use damas_pdn::Reader;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a PDN file")?;
    let mut out = BufWriter::new(stdout().lock());
    for game in Reader::new(File::open(path)?) {
        match game {
            Ok(record) => {
                let player = |side| record.tags.get(side).unwrap_or("?");
                let (rules, plies) = (record.rules(), record.plies());
                write!(out, "{:?} - {:?}: ", player("White"), player("Black"))?;
                writeln!(
                    out,
                    "{}, {plies} plies, {}",
                    rules.variant(),
                    record.result.score(rules)
                )?;
            }
            Err(error) => eprintln!("{error}"),
        }
    }
    Ok(out.flush()?)
}
