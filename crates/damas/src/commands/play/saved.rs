//! The terminal's games in the store.

use damas_rules::Color;
use damas_store::{Filter, Holder, Listed, Record, Store};
use damas_table::Event;

use super::narration;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;
use crate::storage::{open_store, store_failure};

/// Enough of an id to tell one household's games apart, and to type.
pub fn short_id(id: &str) -> &str {
    id.get(..6).unwrap_or(id)
}

pub struct SavedGames {
    store: Store,
    context: Context,
}

impl SavedGames {
    pub fn open(context: &Context) -> Result<Self, Failure> {
        Ok(Self { store: open_store(context)?, context: context.clone() })
    }

    /// Stores `event`, which turned `before` into `after`. A game is stored with its first event,
    /// so that opening the program and leaving keeps nothing.
    pub fn append(&self, before: &Record, after: &Record, event: &Event) -> Result<(), Failure> {
        self.worded(self.store.atomically(|store| {
            if before.table.seq() == 0 {
                store.create_game(before, &Holder::terminal())?;
            }
            store.append(after, event)
        }))
    }

    /// The game whose id begins so, or else the unfinished one last played.
    pub fn find(&self, id: Option<&str>) -> Result<Record, Failure> {
        let listed = self.all()?.into_iter().find(|game| match id {
            Some(id) => game.id.starts_with(id),
            None => game.outcome.is_none(),
        });
        let record = listed.map(|game| self.worded(self.store.game(&game.id))).transpose()?;
        record.flatten().ok_or_else(|| match id {
            Some(id) => {
                self.context.refuse("play-no-such-game", &[("id", output::excerpt(id).into())])
            }
            None => self.context.refuse("play-nothing-to-resume", &[]),
        })
    }

    /// Prints a line a game, last played first.
    pub fn list(&self) -> Result<(), Failure> {
        let language = self.context.language;
        let games = self.all()?;
        if games.is_empty() {
            output::note(&language.text("play-no-games"));
        }
        for Listed { id, players, position, plies, outcome, .. } in games {
            let names = Color::ALL.map(|side| narration::player(players, side, language));
            let standing = match outcome {
                Some(outcome) => language.outcome(outcome, position.rules()),
                None => narration::turn(position.turn(), language),
            };
            let fields = [
                language.rules_name(position.rules()),
                names.join(" – "),
                language.format("play-plies", &[("count", plies.into())]),
                standing,
            ];
            output::line(&format!("{}  {}", short_id(&id), fields.join(" · ")))?;
        }
        Ok(())
    }

    fn all(&self) -> Result<Vec<Listed>, Failure> {
        self.worded(self.store.games_of(Holder::TERMINAL, &Filter::default()))
    }

    fn worded<T>(&self, result: damas_store::Result<T>) -> Result<T, Failure> {
        result.map_err(|error| store_failure(&self.context, &error))
    }
}
