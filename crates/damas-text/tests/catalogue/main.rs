mod completeness;
mod formatting;
mod wording;
