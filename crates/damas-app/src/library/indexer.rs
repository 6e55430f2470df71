//! Indexing games that are stored already: older imports, those of an archive, and mended ones.

use std::ops::Range;

use damas_store::library::{BLOCK, Game};
use damas_store::{Result, Store};
use tokio::sync::Mutex;

use super::index::{Builder, Digest};
use crate::app::App;
use crate::http::ApiResult;

const BATCH: u32 = 128;

/// Held while a block is indexed, so that indexing takes one core and no block is done twice.
#[derive(Default)]
struct Turn(Mutex<()>);

/// Indexes all that one browser's library lacks, or everybody's.
pub async fn catch_up(app: App, browser: Option<String>) -> ApiResult<()> {
    let turn = app.state::<Turn>();
    let blocks = app.database.read(move |store| store.unindexed_blocks(browser.as_deref())).await?;
    for (import, block) in blocks {
        let _turn = turn.0.lock().await;
        let work = app.stopping.run_until_cancelled(index_block(&app, import, block));
        work.await.transpose()?;
    }
    Ok(())
}

async fn index_block(app: &App, import: i64, block: u32) -> ApiResult<()> {
    let begun = app.database.write(move |store| store.begin_segment(import, block)).await?;
    let Some(segment) = begun else { return Ok(()) };
    let mut builder = Builder::default();
    for numbers in batches(block) {
        let games = app.database.read(move |store| store.games_in_import(import, numbers)).await?;
        builder = app.compute(move || Ok(with_games(builder, &games))).await?;
    }
    for piece in app.compute(move || Ok(builder.into_pieces())).await? {
        app.database.write(move |store| store.add_to_segment(segment, &piece)).await?;
    }
    Ok(())
}

/// [`catch_up`] for a command, which has the store to itself.
pub fn index_now(store: &Store, browser: &str) -> Result<()> {
    for (import, block) in store.unindexed_blocks(Some(browser))? {
        let Some(segment) = store.begin_segment(import, block)? else { continue };
        let mut builder = Builder::default();
        for numbers in batches(block) {
            builder = with_games(builder, &store.games_in_import(import, numbers)?);
        }
        builder.into_pieces().iter().try_for_each(|piece| store.add_to_segment(segment, piece))?;
    }
    Ok(())
}

/// The numbers of a block's games, a few at a time.
pub fn batches(block: u32) -> impl Iterator<Item = Range<u32>> {
    let firsts = (0..BLOCK / BATCH).map(move |batch| block * BLOCK + batch * BATCH + 1);
    firsts.map(|first| first..first + BATCH)
}

fn with_games(mut builder: Builder, games: &[Game]) -> Builder {
    for game in games {
        let pdn = game.pdn.as_deref().filter(|_| game.heading.fault.is_none());
        let record = pdn.and_then(|pdn| pdn.parse().ok());
        builder.add(game.heading.number, Digest::of_imported(game, record.as_ref()));
    }
    builder
}
