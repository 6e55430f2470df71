//! Value parsers whose complaints can be worded in any language.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Parses a number within `range`: `#[arg(value_parser = number_in(1..=10u8))]`.
pub fn number_in<N>(range: RangeInclusive<N>) -> impl Fn(&str) -> Result<N, OutOfRange> + Clone
where
    N: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| OutOfRange {
            least: range.start().to_string(),
            most: range.end().to_string(),
        })
    }
}

#[derive(Debug)]
pub struct OutOfRange {
    pub least: String,
    pub most: String,
}

impl Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "not in {}..={}", self.least, self.most)
    }
}

impl std::error::Error for OutOfRange {}
