//! `damas export`: every stored game, as PDN.

use damas_app::library::{Written, record_of, written};
use damas_store::library::Cursor;
use damas_store::rescue::Source;
use damas_store::{Error, Store};

use super::sink::{Destination, Sink};
use crate::context::Context;
use crate::failure::Failure;
use crate::output;
use crate::storage::{has_no_data, read_failure, tell_damage};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long)]
    played: bool,
    #[command(flatten)]
    destination: Destination,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let folder = context.data_folder()?;
        let mut sink = self.destination.open(context)?;
        if has_no_data(&folder) {
            let arguments = [("folder", folder.to_string_lossy().into())];
            context.warn(&context.language.format("pdn-nothing-to-export", &arguments));
            return sink.finish();
        }
        let (store, damage) = Source::open(&folder)
            .and_then(Source::into_store)
            .map_err(|error| read_failure(context, &error))?;
        write_played(context, &store, &mut sink)?;
        if !self.played {
            write_imported(context, &store, &mut sink)?;
        }
        let finished = sink.finish();
        match (finished, tell_damage(context, damage)) {
            (Err(first), Err(second)) => {
                first.report(context.language);
                Err(second)
            }
            (finished, told) => finished.and(told),
        }
    }
}

fn write_played(context: &Context, store: &Store, sink: &mut Sink<'_>) -> Result<(), Failure> {
    let failure = |error: Error| read_failure(context, &error);
    let ids = store.all_game_ids().map_err(failure)?;
    let label = context.language.text("pdn-exporting");
    let progress = output::progress(&label, Some(ids.len() as u64));
    for id in progress.wrap_iter(ids.iter()) {
        match store.game(id) {
            Ok(Some(game)) => {
                sink.write(&record_of(&game, context.language).to_string(), &progress)?;
            }
            // Its owner has just deleted it.
            Ok(None) => {}
            // One damaged game must not keep the others from being saved.
            Err(error) => {
                sink.leave_out();
                progress.suspend(|| failure(error).report(context.language));
            }
        }
    }
    Ok(())
}

fn write_imported(context: &Context, store: &Store, sink: &mut Sink<'_>) -> Result<(), Failure> {
    let progress = output::progress(&context.language.text("pdn-exporting"), None);
    let mut cursor = Some(Cursor::default());
    while let Some(after) = cursor {
        let (games, next) =
            store.imported_texts(after).map_err(|error| read_failure(context, &error))?;
        for Written { pdn, report } in games.iter().map(|game| written(game, context.language)) {
            sink.write(&pdn, &progress)?;
            if let Some(report) = report {
                sink.note_fault();
                progress.suspend(|| context.warn(&output::printable(&report)));
            }
        }
        cursor = next;
    }
    Ok(())
}
