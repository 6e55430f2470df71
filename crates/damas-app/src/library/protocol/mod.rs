//! The JSON of `docs/programmers/http.md`.

mod imports;
mod questions;

pub use imports::*;
pub use questions::*;

/// The text of `web/library/protocol.d.ts`.
#[rustfmt::skip]
pub fn declarations() -> String {
    let types = crate::declare_types![
        ImportView, ListedImport, ImportLimits, ImportProgress, GameText, GameHeading, Annotation,
        ImportedGame, Source, Wanted, Filter, Tally, ExploredMove, Exploration, Order, Material,
        SearchRequest, FoundGame, Page, NamedPlayer, FavouriteLine, SideRecord, PlayerPage,
    ];
    format!("import type {{ PieceKind, Setting, Side, Sides, Step }} from \"../protocol\";\n\n{types}")
}
