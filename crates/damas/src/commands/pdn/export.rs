//! `damas export`: every stored game, as PDN.

use damas_app::library::record_of;
use damas_store::library::Cursor;
use damas_store::{DATABASE_FILE, Error, Store};

use super::sink::Destination;
use crate::commands::serve::store_failure;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;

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
        if !folder.join(DATABASE_FILE).exists() {
            let arguments = [("folder", folder.to_string_lossy().into())];
            context.warn(&context.language.format("pdn-nothing-to-export", &arguments));
            return sink.finish();
        }
        let failure = |error: Error| store_failure(context, &error);
        let store = Store::open(&folder).map_err(failure)?;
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
                Err(error @ Error::Damaged(_)) => {
                    sink.leave_out();
                    progress.suspend(|| failure(error).report(context.language));
                }
                Err(error) => return Err(failure(error)),
            }
        }

        let progress = output::progress(&label, None);
        let mut cursor = (!self.played).then(Cursor::default);
        while let Some(after) = cursor {
            let (games, next) = store.imported_pdn(&Default::default(), after).map_err(failure)?;
            games.iter().try_for_each(|pdn| sink.write(pdn, &progress))?;
            cursor = next;
        }
        sink.finish()
    }
}
