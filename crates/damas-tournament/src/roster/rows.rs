//! From pasted text to rows of cells.

use super::columns::{is_heading_row, number};
use crate::entrant::tidy;

/// Headings are looked for in so many rows.
pub const TOP: usize = 6;
const MOST_COLUMNS: usize = 64;

pub struct Row {
    /// From 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// Without the rows that say nothing.
pub fn split(text: &str) -> Vec<Row> {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{2028}'], "\n");
    let lines: Vec<_> = (1..).zip(text.lines()).filter(|(_, it)| !tidy(it).is_empty()).collect();
    let mut rows = match (&lines[..], separator(&text)) {
        (&[(line, only)], _) if is_list_of_names(only) => {
            names_in(only).map(|name| Row { line, cells: vec![name] }).collect()
        }
        (_, Some(separator)) => table(&text, separator),
        (_, None) => lines.iter().map(|&(line, text)| Row { line, cells: typed(text) }).collect(),
    };
    // Class lists often end in rows that have only their number, or a rule.
    let is_rule = |cell: &str| cell.chars().all(|mark| "-_=`*—".contains(mark));
    let says_something = |cell: &String| !is_rule(cell) && number(cell).is_none();
    let has_names = rows.iter().any(|row: &Row| row.cells.iter().any(says_something));
    rows.retain(|row| match &row.cells[..] {
        [first, rest @ ..] if rest.iter().all(String::is_empty) => {
            says_something(first) || !(has_names || first.is_empty())
        }
        _ => true,
    });
    rows
}

/// A comma alone proves nothing, since "García, Ana" is one name.
fn separator(text: &str) -> Option<u8> {
    let has_columns = |line: &str| {
        let cells: Vec<_> = line.split(',').map(|cell| tidy(&cell.replace('"', ""))).collect();
        match &cells[..] {
            [first, second] => {
                number(first).is_some() || second.starts_with(|it: char| it.is_ascii_digit())
            }
            _ => cells.len() > 2 && !cells[2].is_empty() || line.ends_with(",,"),
        }
    };
    let has_headings = |line: &str| {
        let cells: Vec<_> = line.split(',').map(tidy).collect();
        cells.len() > 1 && is_heading_row(&cells)
    };
    let is_csv = || text.lines().any(has_columns) || text.lines().take(TOP).any(has_headings);
    let lines_with = |mark: u8| text.lines().filter(|line| line.contains(char::from(mark))).count();
    let commas = if is_csv() { lines_with(b',') } else { 0 };
    // A stray tab or semicolon in a few names does not outweigh the commas of every line.
    let plain = [b'\t', b';'].into_iter().find(|&mark| 2 * lines_with(mark) > commas);
    plain.or((commas > 0).then_some(b','))
}

fn table(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    // A quote that never closes would swallow every row after it.
    let has_whole_quotes = text.matches('"').count().is_multiple_of(2);
    reader.delimiter(separator).has_headers(false).flexible(true).quoting(has_whole_quotes);
    let records = reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    let row = |record: csv::StringRecord| {
        // The reader counts a record from before the empty lines above it.
        let (line, start) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let empty = text.as_bytes()[start as usize..].iter().take_while(|&&it| it == b'\n').count();
        let cells = record.iter().take(MOST_COLUMNS).map(tidy).collect();
        Row { line: line as usize + empty, cells }
    };
    records.map(row).collect()
}

/// "Ana, Luis y Marta", or a spreadsheet's row of names.
fn is_list_of_names(line: &str) -> bool {
    !line.contains(|letter: char| letter.is_ascii_digit())
        && !is_heading_row(&names_in(line).collect::<Vec<_>>())
        && (names_in(line).count() > 2 || line.contains(';') && names_in(line).count() > 1)
}

fn names_in(line: &str) -> impl Iterator<Item = String> {
    let separator = ['\t', ';'].into_iter().find(|&it| line.contains(it)).unwrap_or(',');
    let mut names: Vec<_> = line.trim().trim_end_matches('.').split(separator).collect();
    if let [_, .., last] = names[..]
        && let Some((one, other)) =
            [" y ", " e ", " and "].iter().find_map(|it| last.split_once(it))
    {
        names.pop();
        names.extend([one, other]);
    }
    names.into_iter().map(tidy).filter(|name| !name.is_empty())
}

/// A typed line: a name, and perhaps a rating after it, as in "Ana 1500" or "Ana (1500)".
fn typed(line: &str) -> Vec<String> {
    let line = tidy(line);
    let line = line.trim_end_matches(',');
    let unquoted = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let line = unquoted.filter(|inner| !inner.contains('"')).unwrap_or(line);
    let rated = line.rsplit_once(' ').and_then(|(name, last)| {
        let rating = last.trim_matches(['(', ')']);
        // Smaller numbers tell pupils apart: "Jugador 101".
        let is_rating = number(rating).is_some_and(|value| (500..=3500).contains(&value));
        is_rating
            .then(|| vec![name.trim_end_matches([' ', '-', ':']).to_owned(), rating.to_owned()])
    });
    rated.unwrap_or_else(|| vec![line.to_owned()])
}
