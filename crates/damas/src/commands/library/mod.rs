//! `damas library`: the same imports, explorer and searches as in the browser.

mod import;
mod questions;

use std::sync::Arc;

use damas_app::http::ApiError;
use damas_app::library::protocol::Filter;
use damas_app::library::{Owner, Shelf, Shelves, index_now};
use damas_store::Store;
use damas_text::Value;

use crate::context::Context;
use crate::failure::Failure;
use crate::output;
use crate::storage::{open_store, store_failure};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, global = true, value_name = "ID")]
    browser: Option<String>,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Import(import::Arguments),
    List {
        #[arg(long)]
        json: bool,
    },
    Remove {
        #[arg(value_name = "ID")]
        import: String,
    },
    Explore(Box<questions::Explore>),
    Search(Box<questions::Search>),
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let store = open_store(context)?;
        let browser = match &self.browser {
            Some(id) => store.browser_called(id),
            None => store.owners_browser().map(Some),
        };
        let browser =
            browser.map_err(|error| store_failure(context, &error))?.ok_or_else(|| {
                let id = output::excerpt(self.browser.as_deref().unwrap_or_default());
                context.refuse("browsers-unknown", &[("id", id.into())])
            })?;
        let library = &Library { context, store, browser, shelves: Shelves::default() };
        match self.command {
            Command::Import(arguments) => arguments.run(library),
            Command::List { json } => library.list(json),
            Command::Remove { import } => library.remove(&import),
            Command::Explore(arguments) => arguments.run(library),
            Command::Search(arguments) => arguments.run(library),
        }
    }
}

/// One browser's library.
struct Library<'a> {
    context: &'a Context,
    store: Store,
    browser: String,
    shelves: Shelves,
}

impl Library<'_> {
    fn stored<T>(&self, work: impl FnOnce(&Store) -> damas_store::Result<T>) -> Result<T, Failure> {
        work(&self.store).map_err(|error| store_failure(self.context, &error))
    }

    fn refusal(&self, error: ApiError) -> Failure {
        Failure::Input(error.detail(self.context.language).message)
    }

    fn say(&self, id: &str, arguments: &[(&str, Value<'_>)]) -> Result<(), Failure> {
        Ok(output::line(&output::printable(&self.context.language.format(id, arguments)))?)
    }

    fn shelf(&self, filter: &Filter) -> Result<Arc<Shelf>, Failure> {
        let _spinner = output::progress(&self.context.language.text("shelf-indexing"), None);
        self.stored(|store| index_now(store, &self.browser))?;
        let owner = Owner::new(&self.browser, filter, self.context.language);
        self.stored(|store| self.shelves.get(store, &owner))
    }

    fn list(&self, as_json: bool) -> Result<(), Failure> {
        self.shelf(&Filter::default())?.imports().into_iter().try_for_each(|listed| match as_json {
            true => Ok(output::json(&listed)?),
            false => import::describe(self, &listed),
        })
    }

    fn remove(&self, id: &str) -> Result<(), Failure> {
        let key = self.stored(|store| store.unlist_import(&self.browser, id))?;
        self.erase(key.ok_or_else(|| self.no_such_import(id))?)
    }

    fn no_such_import(&self, id: &str) -> Failure {
        self.context.refuse("shelf-no-such-import", &[("id", output::excerpt(id).into())])
    }

    fn erase(&self, key: i64) -> Result<(), Failure> {
        let _spinner = output::progress(&self.context.language.text("shelf-removing"), None);
        while !self.stored(|store| store.shrink_import(key))? {}
        Ok(())
    }
}
