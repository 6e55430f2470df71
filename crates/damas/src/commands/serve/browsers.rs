//! `damas browsers`: who has things in the data folder, and links that give them back.

use damas_app::keeping::protocol::Belongings;
use damas_server::{DEFAULT_PORT, PublicUrl, recovery_link, widest_url};
use damas_store::Store;
use damas_store::keeping::{Grant, Holdings};
use damas_store::rescue::Source;
use serde::Serialize;

use super::launch::public_url;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;
use crate::storage::{has_no_data, read_failure, store_failure, tell_damage};

const EVERYBODY: &str = "all";

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "ID")]
    link: Option<String>,
    #[arg(long, value_name = "URL", requires = "link")]
    public_url: Option<String>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    belongings: Belongings,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let folder = context.data_folder()?;
        if has_no_data(&folder) {
            return self.print_all(context, Vec::new());
        }
        let Some(wanted) = &self.link else {
            let failure = |error| read_failure(context, &error);
            let (store, damage) =
                Source::open(&folder).and_then(Source::into_store).map_err(failure)?;
            let all = store.browsers().map_err(failure)?;
            self.print_all(context, all.into_iter().map(|each| (each, None)).collect())?;
            return tell_damage(context, damage);
        };
        let named = self.public_url.as_deref().map(|url| public_url(context, url)).transpose()?;
        let address = named.as_ref().map(PublicUrl::to_string).or_else(|| widest_url(&folder));
        let address = address.unwrap_or_else(|| format!("http://127.0.0.1:{DEFAULT_PORT}"));
        let linked = Store::open(&folder).and_then(|store| with_links(&store, wanted, &address));
        self.print_all(context, linked.map_err(|error| store_failure(context, &error))?)
    }

    fn print_all(
        &self,
        context: &Context,
        all: Vec<(Holdings, Option<String>)>,
    ) -> Result<(), Failure> {
        let advice = match &self.link {
            Some(id) if all.is_empty() && id != EVERYBODY => {
                return Err(
                    context.refuse("browsers-unknown", &[("id", output::excerpt(id).into())])
                );
            }
            _ if all.is_empty() => "browsers-none",
            Some(_) => "browsers-links-advice",
            None => "browsers-advice",
        };
        for (holdings, link) in all {
            let line = Line { belongings: Belongings::of(holdings, context.language), link };
            if self.json { output::json(&line) } else { output::line(&text(&line)) }?;
        }
        output::note(&context.language.text(advice));
        Ok(())
    }
}

fn with_links(
    store: &Store,
    wanted: &str,
    address: &str,
) -> damas_store::Result<Vec<(Holdings, Option<String>)>> {
    let mut all = store.browsers()?;
    all.retain(|holdings| wanted == EVERYBODY || holdings.label() == wanted);
    store.atomically(|store| {
        let with_link = |holdings: Holdings| {
            let code = store.add_recovery_link(&Grant::Browser(holdings.browser.clone()))?;
            Ok((holdings, Some(recovery_link(address, &code))))
        };
        all.into_iter().map(with_link).collect()
    })
}

fn text(Line { belongings, link }: &Line) -> String {
    let Belongings { id, names, text, changed_at, .. } = belongings;
    let day = changed_at.map_or_else(|| "-".to_owned(), damas_app::keeping::day);
    let names = if names.is_empty() { String::new() } else { format!("{}: ", names.join(", ")) };
    let link = link.as_ref().map(|link| format!("\n  {link}")).unwrap_or_default();
    format!("{id}  {day:10}  {}{text}{link}", output::printable(&names))
}
