//! `damas tables build`.

use std::fs;

use damas_engine::{Progress, Stop, Tables, TablesError};
use damas_rules::Rules;
use serde_json::json;

use super::{Arguments, failure};
use crate::context::Context;
use crate::failure::Failure;
use crate::output;

pub fn run(arguments: &Arguments, tables: &Tables, context: &Context) -> Result<(), Failure> {
    let rules = *arguments.position.position(context)?.rules();
    let pieces = arguments.pieces.unwrap_or(Tables::automatic_pieces(&rules));
    let build = |report: Report<'_>| tables.check_and_build(&rules, pieces, report, &Stop::new());
    with_progress(&rules, pieces, context, build).map_err(|error| failure(error, context))?;

    let folder = tables.folder(&rules).unwrap_or_default();
    let files = fs::read_dir(&folder).into_iter().flatten().flatten();
    let bytes: u64 = files.filter_map(|file| file.metadata().ok()).map(|facts| facts.len()).sum();
    let folder = folder.to_string_lossy();
    if arguments.json {
        return Ok(output::json(&json!({ "pieces": pieces, "folder": folder, "bytes": bytes }))?);
    }
    let megabytes = bytes.div_ceil(1_000_000) as u32;
    let facts = [
        ("pieces", pieces.into()),
        ("folder", output::printable(&folder).into()),
        ("megabytes", megabytes.into()),
    ];
    Ok(output::line(&context.language.format("tables-ready", &facts))?)
}

pub type Report<'a> = &'a mut dyn FnMut(Progress<'_>);

/// Runs a build, with a bar on a terminal and a line for each tenth elsewhere.
pub fn with_progress(
    rules: &Rules,
    pieces: u32,
    context: &Context,
    build: impl FnOnce(Report<'_>) -> Result<(), TablesError>,
) -> Result<(), TablesError> {
    let language = context.language;
    let bar = output::progress(&language.text("tables-building"), Some(100));
    let is_long = pieces > Tables::automatic_pieces(rules);
    let mut tenths_told = 0;
    let mut report = |progress: Progress<'_>| match progress {
        Progress::Solving(share) => {
            let percent = (share * 100.0) as u32;
            bar.set_position(percent.into());
            if is_long && bar.is_hidden() && percent / 10 > tenths_told {
                tenths_told = percent / 10;
                output::note(&language.format("tables-progress", &[("percent", percent.into())]));
            }
        }
        Progress::Damaged(file) => {
            let file = output::printable(&file.to_string_lossy());
            bar.suspend(|| {
                context.warn(&language.format("tables-damaged", &[("file", file.into())]))
            });
        }
        _ => {}
    };
    build(&mut report)
}
