//! Which column holds what: by the headings, or else by what the cells look like.

use std::collections::HashSet;

use super::rows::{Row, TOP};
use super::words;
use crate::entrant::excerpt;
use crate::{Entrant, TournamentError};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    Name,
    Surname,
    Rating,
    Group,
}

#[rustfmt::skip]
const HEADINGS: [(Heading, &[&str]); 4] = [
    (Heading::Rating, &["elo", "rating", "ranking", "puntuacion", "puntaje", "valoracion"]),
    (Heading::Group, &[
        "grupo", "group", "clase", "class", "curso", "grado", "grade", "form", "aula", "categoria",
        "category", "club", "equipo", "team", "colegio", "escuela", "school", "seccion",
    ]),
    (Heading::Surname, &["apellido", "apellidos", "surname", "last", "family", "lastname"]),
    (Heading::Name, &[
        "nombre", "nombres", "name", "names", "firstname", "jugador", "jugadora", "jugadores",
        "player", "players", "alumno", "alumna", "alumnos", "alumnado", "estudiante", "estudiantes",
        "student", "students", "pupil", "pupils", "participante", "participantes", "participant",
    ]),
];

/// The other words of headings such as "Nombre completo del alumno/a".
#[rustfmt::skip]
const FILLERS: [&str; 19] = [
    "y", "de", "del", "la", "a", "as", "s", "completo", "primer", "segundo", "paterno", "materno",
    "lista", "and", "of", "full", "first", "given", "list",
];

/// What people write for a player who has no rating.
const UNRATED: [&str; 7] = ["", "se", "sinelo", "na", "nd", "nr", "unrated"];

#[derive(Default)]
pub struct Columns {
    /// Joined in this order.
    name: Vec<usize>,
    rating: Option<usize>,
    group: Option<usize>,
}

impl Columns {
    /// With the index of the first row that is a player.
    pub fn of(rows: &[Row]) -> (Self, usize) {
        if let Some(at) = rows.iter().take(TOP).position(|row| is_heading_row(&row.cells)) {
            return (Self::from_headings(&rows[at], &rows[at + 1..]), at + 1);
        }
        let has_title = rows.first().is_some_and(|row| row.cell(0).ends_with(':'));
        (Self::from_cells(&rows[usize::from(has_title)..]), has_title.into())
    }

    fn from_headings(headings: &Row, rows: &[Row]) -> Self {
        let headed = |wanted| {
            let cells = headings.cells.iter().enumerate();
            cells.filter(move |(_, cell)| heading(cell) == Some(wanted)).map(|(column, _)| column)
        };
        // A lone title such as "Jugadores" says nothing about the columns under it.
        if headings.cells.iter().filter(|cell| !cell.is_empty()).count() == 1 {
            return Self::from_cells(rows);
        }
        // "Alumno" may head the pupils' numbers.
        let names = headed(Heading::Name).find(|&column| !is_numeric(&filled(rows, column)));
        Self {
            name: names.into_iter().chain(headed(Heading::Surname)).collect(),
            rating: headed(Heading::Rating).next(),
            group: headed(Heading::Group).next(),
        }
    }

    fn from_cells(rows: &[Row]) -> Self {
        let mut columns = Self::default();
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        for column in 0..width {
            let cells = filled(rows, column);
            let is_rating = |cell: &&str| number(cell).is_some_and(|value| value >= 100);
            let follows_name = columns.name.last().is_some_and(|&last| last + 1 == column);
            if cells.is_empty() || cells.iter().all(|cell| cell.contains('@') && column > 0) {
                continue;
            } else if columns.name.is_empty() {
                // Numbers and bullets before the names only count the rows.
                columns.name.extend((!is_numeric(&cells)).then_some(column));
            } else if is_numeric(&cells) && cells.iter().any(is_rating) {
                columns.rating.get_or_insert(column);
            } else if follows_name && are_surnames(&cells) {
                columns.name.push(column);
            } else {
                columns.group.get_or_insert(column);
            }
        }
        if columns.name.is_empty() {
            columns.name.push(0);
        }
        columns
    }

    pub fn entrant(&self, row: &Row) -> Result<Entrant, TournamentError> {
        let parts: Vec<_> = self.name.iter().map(|&column| row.cell(column)).collect();
        let rating = self.rating.map(|column| row.cell(column));
        let rating = rating.filter(|cell| !UNRATED.contains(&words(cell).concat().as_str()));
        let rating = rating.map(|cell| {
            let value = number(cell).and_then(|value| u16::try_from(value).ok());
            value.ok_or_else(|| TournamentError::BadRating(excerpt(cell)))
        });
        Ok(Entrant {
            rating: rating.transpose()?.filter(|&rating| rating > 0),
            group: self.group.map(|column| row.cell(column).to_owned()),
            ..Entrant::named(without_bullet(&parts.join(" ")))
        })
    }
}

pub fn is_heading_row(cells: &[String]) -> bool {
    cells.iter().any(|cell| matches!(heading(cell), Some(Heading::Name | Heading::Surname)))
        && !cells.iter().any(|cell| number(cell).is_some_and(|value| value >= 100))
}

fn heading(cell: &str) -> Option<Heading> {
    let words = words(cell);
    let kind_of = |word: &String| HEADINGS.iter().find(|(_, known)| known.contains(&word.as_str()));
    let kind = HEADINGS.iter().find(|entry| words.iter().any(|it| kind_of(it) == Some(entry)))?.0;
    // "Jugador 1" and "Ana Alumna" are names, but "Apellido 1" and "Elo FMJD" are headings.
    let is_expected = |word: &String| {
        kind_of(word).is_some()
            || FILLERS.contains(&word.as_str())
                && (word.len() > 1 || words.len() > 2 || cell.contains(['/', '(']))
            || kind == Heading::Surname && number(word).is_some()
    };
    (matches!(kind, Heading::Rating | Heading::Group) || words.iter().all(is_expected))
        .then_some(kind)
}

fn filled(rows: &[Row], column: usize) -> Vec<&str> {
    rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
}

/// Whether at least half of the cells are numbers, or mere marks.
fn is_numeric(cells: &[&str]) -> bool {
    let is_wordless = |cell: &&&str| {
        !cell.contains(char::is_alphabetic) || UNRATED.contains(&words(cell).concat().as_str())
    };
    2 * cells.iter().filter(is_wordless).count() >= cells.len()
}

/// Groups repeat, are short or have digits. Surnames seldom do.
fn are_surnames(cells: &[&str]) -> bool {
    let is_word = |cell: &&str| cell.chars().count() > 1 && !cell.contains(char::is_numeric);
    cells.iter().all(is_word) && 3 * cells.iter().collect::<HashSet<_>>().len() > 2 * cells.len()
}

/// "1500", "1.500", "1,500", "1 500" and "1500,0" are the same: no rating has three decimals.
pub fn number(cell: &str) -> Option<u32> {
    let whole = match cell.rsplit_once(['.', ',']) {
        Some((whole, decimals)) if decimals.len() < 3 => {
            decimals.bytes().all(|byte| byte.is_ascii_digit()).then_some(whole)?
        }
        _ => cell,
    };
    whole.replace(['.', ',', ' '], "").parse().ok()
}

/// "1. Ana", "2) Ana", "3.- Ana", "4 Ana" and "• Ana" are all Ana.
fn without_bullet(name: &str) -> &str {
    let name = name.trim();
    let marks = ['.', ')', '-', '–', '—', '*', '•', '·', '◦', '▪', '●', ':', ' '];
    let unnumbered = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = unnumbered.trim_start_matches(marks);
    let is_marked = rest.len() < unnumbered.len() && rest.starts_with(char::is_alphabetic);
    if is_marked { rest } else { name }
}
