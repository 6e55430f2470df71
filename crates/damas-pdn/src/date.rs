//! Dates as people write them, and as the standard wants them: `YYYY.MM.DD`, with `?` for what
//! is not known.

pub const DATE_TAGS: [&str; 3] = ["Date", "EventDate", "UTCDate"];

/// How the months' names begin in English, Spanish, Portuguese, Italian, French, Dutch, German
/// and Russian.
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene", "gen", "янв"],
    &["feb", "fev", "fév", "фев"],
    &["mar", "maa", "mrt", "mär", "мар"],
    &["apr", "abr", "avr", "апр"],
    &["may", "mai", "mag", "mei", "май", "мая"],
    &["jun", "giu", "juin", "июн"],
    &["jul", "lug", "juil", "июл"],
    &["aug", "ago", "aoû", "авг"],
    &["sep", "set", "сен"],
    &["oct", "out", "ott", "okt", "окт"],
    &["nov", "ноя"],
    &["dec", "dic", "dez", "déc", "дек"],
];

/// The standard form of a date that can mean only one day, month or year.
pub fn exact(date: &str) -> Option<String> {
    let fields = date.split(['.', '-', '/', ',', ' ']).filter(|field| !matches!(*field, "" | "de"));
    let is_no_month = |field: &str| field.parse().is_ok_and(|day: u8| day > 12);
    let [year, month, day] = match fields.take(4).collect::<Vec<_>>()[..] {
        [year] => [year, "?", "?"],
        [year, month] | [month, year] if is_year(year) => [year, month, "?"],
        [year, month, day] if is_year(year) => [year, month, day],
        [month, day, year] if named_month(month).is_some() || is_no_month(day) => {
            [year, month, day]
        }
        // Those who put the month first do not write dots.
        [day, month, year]
            if date.contains('.')
                || is_no_month(day)
                || named_month(month).is_some()
                || day == month =>
        {
            [year, month, day]
        }
        _ => return None,
    };
    let padded = |field: &str, most: u8| match field.parse::<u8>() {
        Ok(number) => (1..=most).contains(&number).then(|| format!("{number:02}")),
        Err(_) => matches!(field, "?" | "??").then(|| "??".to_owned()),
    };
    let month = named_month(month).map(|n| format!("{n:02}")).or_else(|| padded(month, 12))?;
    is_year(year).then_some(format!("{year}.{month}.{}", padded(day, 31)?))
}

/// What is certain of any other date: the day on which a span begins, or else its year.
pub fn approximate(date: &str) -> String {
    let first_day = date.split([' ', 'T']).next().and_then(exact);
    first_day.unwrap_or_else(|| {
        let mut numbers = date.split(|letter: char| !letter.is_ascii_digit());
        format!("{}.??.??", numbers.find(|number| is_year(number)).unwrap_or("????"))
    })
}

fn is_year(field: &str) -> bool {
    field == "????" || (field.len() == 4 && field.bytes().all(|byte| byte.is_ascii_digit()))
}

fn named_month(field: &str) -> Option<usize> {
    let name = field.starts_with(char::is_alphabetic).then(|| field.to_lowercase())?;
    Some(1 + MONTHS.iter().position(|starts| starts.iter().any(|start| name.starts_with(start)))?)
}
