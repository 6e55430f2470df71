mod completeness;
mod formatting;
