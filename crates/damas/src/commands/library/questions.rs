//! `damas library explore` and `damas library search`.

use std::collections::BTreeMap;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use damas_app::library::protocol::{
    Filter, FoundGame, Material, Order, SearchRequest, Source, Tally, Wanted,
};
use damas_app::library::{self, Sieve};
use damas_app::protocol::{PieceKind, Side};
use damas_rules::Game;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::Library;
use crate::failure::Failure;
use crate::output;
use crate::position::{PositionArguments, RulesArguments};

/// Reads one of the words that the HTTP calls take.
fn one_of<T>(words: &[&'static str]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words.to_vec()).try_map(|word: String| -> Result<T, value::Error> {
        T::deserialize(word.into_deserializer())
    })
}

#[derive(clap::Args)]
struct FilterArguments {
    #[arg(long = "played")]
    own_games: bool,
    #[arg(long = "import", value_name = "ID", conflicts_with = "own_games")]
    one_import: Option<String>,
    #[arg(long = "player", value_name = "NAME")]
    player_words: Option<String>,
    #[arg(long = "name", value_name = "NAME")]
    player_name: Option<String>,
    #[arg(long = "color", value_name = "SIDE", value_parser = one_of::<Side>(&["white", "black"]))]
    player_color: Option<Side>,
    #[arg(long = "event", value_name = "NAME")]
    event_words: Option<String>,
    #[arg(long = "result", value_name = "RESULT")]
    #[arg(value_parser = one_of::<Wanted>(&["white", "black", "draw", "other", "faulty"]))]
    game_result: Option<Wanted>,
    #[arg(long = "from", value_name = "DATE")]
    from_date: Option<String>,
    #[arg(long = "to", value_name = "DATE")]
    to_date: Option<String>,
}

impl FilterArguments {
    fn filter(self, library: &Library<'_>) -> Result<Filter, Failure> {
        let imports = library.stored(|store| store.imports_of(&library.browser))?;
        if let Some(id) =
            self.one_import.as_ref().filter(|&id| imports.iter().all(|it| it.id != *id))
        {
            return Err(library.no_such_import(id));
        }
        Ok(Filter {
            source: self.own_games.then_some(Source::Played),
            import: self.one_import,
            player: self.player_words,
            name: self.player_name,
            color: self.player_color,
            event: self.event_words,
            result: self.game_result,
            from: self.from_date,
            to: self.to_date,
            ..Filter::default()
        })
    }
}

#[derive(clap::Args)]
pub struct Explore {
    #[command(flatten)]
    position: PositionArguments,
    #[command(flatten)]
    filter: FilterArguments,
    #[arg(long)]
    json: bool,
    #[arg(value_name = "ACTION")]
    actions: Vec<String>,
}

impl Explore {
    pub fn run(self, library: &Library<'_>) -> Result<(), Failure> {
        let context = library.context;
        let mut game = Game::new(self.position.position(context)?);
        crate::commands::show::play_all(&mut game, &self.actions, context)?;
        let filter = self.filter.filter(library)?;
        let sieve = Sieve::new(&filter).map_err(|error| library.refusal(error))?;
        let shelf = library.shelf(&filter)?;
        let found = library.stored(|it| library::explore(it, &shelf, &sieve, game.position()))?;
        if self.json {
            return Ok(output::json(&found)?);
        } else if found.total.games == 0 {
            let variant = context.language.rules_name(game.rules());
            return library.say("shelf-unexplored", &[("variant", variant.into())]);
        }
        let title =
            |column: &str| context.language.format("shelf-column", &[("column", column.into())]);
        let counts = |it: Tally| [it.games, it.white, it.draws, it.black].map(|it| it.to_string());
        let moves = found.moves.into_iter().map(|it| (it.r#move, counts(it.tally)));
        let head = (title("move"), ["games", "white", "draws", "black"].map(title));
        for (name, [games, white, draws, black]) in
            [head].into_iter().chain(moves).chain([(title("total"), counts(found.total))])
        {
            output::line(&format!("{name:<14} {games:>9} {white:>9} {draws:>9} {black:>9}"))?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Search {
    #[command(flatten)]
    rules: RulesArguments,
    #[arg(long, conflicts_with_all = ["white", "black", "empty", "turn"])]
    fen: Option<String>,
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    white: Vec<String>,
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    black: Vec<String>,
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    empty: Vec<String>,
    #[arg(long, value_name = "N")]
    white_men: Option<u8>,
    #[arg(long, value_name = "N")]
    white_kings: Option<u8>,
    #[arg(long, value_name = "N")]
    black_men: Option<u8>,
    #[arg(long, value_name = "N")]
    black_kings: Option<u8>,
    #[arg(long, value_name = "SIDE", value_parser = one_of::<Side>(&["white", "black"]))]
    turn: Option<Side>,
    #[arg(long)]
    swap: bool,
    #[command(flatten)]
    filter: FilterArguments,
    #[arg(long, value_name = "ORDER")]
    #[arg(value_parser = one_of::<Order>(&["newest", "oldest", "longest", "shortest"]))]
    sort: Option<Order>,
    #[arg(long, value_name = "N")]
    offset: Option<u32>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=100))]
    limit: Option<u32>,
    #[arg(long)]
    json: bool,
}

impl Search {
    pub fn run(self, library: &Library<'_>) -> Result<(), Failure> {
        let (as_json, language) = (self.json, library.context.language);
        let request = self.request(library)?;
        let mut search = library::Search::new(&request).map_err(|error| library.refusal(error))?;
        let shelf = library.shelf(&request.filter)?;
        while !search.is_complete(&shelf) {
            library.stored(|store| search.advance(store, &shelf))?;
        }
        let page = library.stored(|store| search.page(store, &shelf, language))?;
        if as_json {
            return Ok(output::json(&page)?);
        }
        for FoundGame { heading, ply } in &page.games {
            let [white, black, event, date] =
                [&heading.white, &heading.black, &heading.event, &heading.date]
                    .map(|label| label.as_deref().unwrap_or("?"));
            let ply = ply.map(|ply| language.format("shelf-at-ply", &[("ply", ply.into())]));
            let (id, score, ply) = (&heading.id, &heading.score, ply.unwrap_or_default());
            let line = format!("{id}  {white} – {black}  {score}  {event}  {date}  {ply}");
            output::line(&output::printable(line.trim_end()))?;
        }
        output::note(&language.format("library-found", &[("count", page.total.into())]));
        Ok(())
    }

    fn request(self, library: &Library<'_>) -> Result<SearchRequest, Failure> {
        let pattern = self.pattern(library)?;
        let rules = self.rules.rules(library.context)?;
        let variant = (!self.rules.is_empty()).then(|| rules.variant().name().to_owned());
        let material = Material {
            white_man: self.white_men,
            white_king: self.white_kings,
            black_man: self.black_men,
            black_king: self.black_kings,
        };
        Ok(SearchRequest {
            filter: Filter { variant, ..self.filter.filter(library)? },
            rules: Some(rules.house_settings()).filter(|house: &BTreeMap<_, _>| !house.is_empty()),
            fen: self.fen,
            pattern: Some(pattern).filter(|pattern| !pattern.is_empty()),
            material: Some(material).filter(|it| it.counts().next().is_some()),
            turn: self.turn,
            swap: Some(self.swap),
            sort: self.sort,
            offset: self.offset,
            limit: self.limit,
            quick: None,
        })
    }

    /// As in a FEN, a king's square has a K before it.
    fn pattern(
        &self,
        library: &Library<'_>,
    ) -> Result<BTreeMap<String, Option<PieceKind>>, Failure> {
        let lists = [
            (&self.white, [PieceKind::WhiteMan, PieceKind::WhiteKing].map(Some)),
            (&self.black, [PieceKind::BlackMan, PieceKind::BlackKing].map(Some)),
            (&self.empty, [None; 2]),
        ];
        let mut pattern = BTreeMap::new();
        for (names, [man, king]) in lists {
            for name in names {
                let (square, content) =
                    name.strip_prefix('K').map_or((&**name, man), |it| (it, king));
                if pattern.insert(square.to_owned(), content).is_some() {
                    let arguments = [("square", output::excerpt(square).into())];
                    return Err(library.context.refuse("library-square-twice", &arguments));
                }
            }
        }
        Ok(pattern)
    }
}
