//! A tournament's games as PDN, and its standings as CSV.

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use damas_pdn::{GameResult, Record};
use damas_rules::{Color, Position};
use damas_tournament::{BoardResult, Pairing};
use serde::Deserialize;

use super::{ledger, view};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Caller, Query};
use crate::library::{pdn_file, record_of};

/// Every board that has a result or moves. One that was played on wood has its result alone.
pub async fn games(
    State(app): State<App>,
    Path(id): Path<String>,
    Caller { language, .. }: Caller,
) -> ApiResult<Response> {
    let ledger = ledger::load(&app, &id).await?.ledger;
    let (start, players) = (Position::start(ledger.terms.rules()?), ledger.tournament.players());
    let mut pdn = String::new();
    for (round, boards) in (1..).zip(ledger.tournament.rounds()) {
        for (number, board) in (1..).zip(boards) {
            let Some(black) = board.black else { continue };
            let played = match board.game.clone() {
                Some(id) => {
                    let read = move |game: damas_store::Record| record_of(&game, language);
                    app.database.read(move |store| Ok(store.game(&id)?.map(read))).await?
                }
                None => None,
            };
            let mut record = played.unwrap_or_else(|| Record::new(start));
            if board.result().is_none() && record.plies() == 0 {
                continue;
            }
            record.tags.set("Event", &ledger.name);
            record.tags.set("Round", format!("{round}"));
            record.tags.set("Board", format!("{number}"));
            record.tags.set("White", &players[board.white].name);
            record.tags.set("Black", &players[black].name);
            set_official_result(&mut record, board);
            pdn += &format!("{record}\n");
        }
    }
    Ok(pdn_file(&ledger.name, pdn))
}

fn set_official_result(record: &mut Record, board: &Pairing) {
    let Some(result) = board.result() else { return };
    record.result = match result {
        BoardResult::White | BoardResult::WhiteByForfeit => GameResult::Win(Color::White),
        BoardResult::Black | BoardResult::BlackByForfeit => GameResult::Win(Color::Black),
        BoardResult::Draw => GameResult::Draw,
        BoardResult::DoubleForfeit | BoardResult::Bye => GameResult::BothLost,
    };
    if !result.was_played() {
        record.tags.set("Termination", "forfeit");
    } else if board.reported != Some(result) && (record.plies() > 0 || board.reported.is_some()) {
        record.tags.set("Termination", "adjudication");
    }
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Decimal {
    #[default]
    Point,
    /// Spreadsheets that write "2,5" part their columns with semicolons.
    Comma,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CsvStyle {
    decimal: Decimal,
}

pub async fn standings(
    State(app): State<App>,
    Path(id): Path<String>,
    Caller { language, .. }: Caller,
    Query(style): Query<CsvStyle>,
) -> ApiResult<Response> {
    let tournament = ledger::load(&app, &id).await?.ledger.tournament;
    let (separator, decimal) =
        if style.decimal == Decimal::Comma { (b';', ",") } else { (b',', ".") };
    // The mark tells Excel that the file is UTF-8.
    let mut csv = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::from("\u{feff}"));

    let columns = ["place", "name", "group", "points"].map(|it| format!("tournament-column-{it}"));
    let tiebreaks = tournament.format().tiebreaks.iter().map(|tiebreak| {
        format!("tiebreak-{}", serde_json::json!(tiebreak).as_str().unwrap_or_default())
    });
    let headings = columns.into_iter().chain(tiebreaks).map(|id| language.text(&id));
    csv.write_record(headings).map_err(ApiError::busy)?;
    for row in app.compute(move || Ok(view::standings(&tournament))).await? {
        let texts = [row.name, row.group.unwrap_or_default()].map(as_text);
        let numbers = [row.points].into_iter().chain(row.tiebreaks);
        let numbers = numbers.map(|number| number.to_string().replace('.', decimal));
        let cells = [row.place.to_string()].into_iter().chain(texts).chain(numbers);
        csv.write_record(cells).map_err(ApiError::busy)?;
    }
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment"),
    ];
    Ok((headers, csv.into_inner().map_err(ApiError::busy)?).into_response())
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date. One
/// goes after each separator too, in case the file is opened with the other kind.
fn as_text(text: String) -> String {
    let starts_a_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    let is_number = text.starts_with(|letter: char| letter.is_ascii_digit())
        && !text.contains(|it: char| it.is_alphabetic() && !"eE".contains(it));
    let parts = text.split_inclusive([',', ';']);
    let guarded = parts.flat_map(|part| [if starts_a_formula(part) { "'" } else { "" }, part]);
    [if is_number { "'" } else { "" }].into_iter().chain(guarded).collect()
}
