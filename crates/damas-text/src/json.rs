//! Turns Fluent messages into the JSON that the browser formats.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use serde_json::{Map, Value, json};

/// A message's id and JSON form, or why the browser could not format it.
pub type Converted = Result<(String, Value), String>;

/// Converts a file's entry, unless it is a comment.
pub fn entry(entry: &Entry<&str>) -> Option<Converted> {
    let (id, converted) = match entry {
        Entry::Message(message) if message.attributes.is_empty() => {
            (message.id.name, message.value.as_ref().and_then(pattern))
        }
        Entry::Message(message) => (message.id.name, None),
        Entry::Term(term) => (term.id.name, None),
        _ => return None,
    };
    Some(match converted {
        Some(value) => Ok((id.to_owned(), value)),
        None => Err(format!("{id}: use only text, variables and selects on a variable")),
    })
}

fn pattern(pattern: &Pattern<&str>) -> Option<Value> {
    let parts = pattern.elements.iter().map(part).collect::<Option<Vec<_>>>()?;
    let plain_text = parts.iter().map(Value::as_str).collect::<Option<String>>();
    Some(plain_text.map_or_else(|| Value::Array(parts), Value::String))
}

fn part(element: &PatternElement<&str>) -> Option<Value> {
    use InlineExpression::{StringLiteral, VariableReference};
    match element {
        PatternElement::TextElement { value } => Some(json!(value)),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(VariableReference { id }) => Some(json!({ "var": id.name })),
            Expression::Inline(StringLiteral { value }) => {
                Some(json!(fluent_syntax::unicode::unescape_unicode_to_string(value)))
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                select(id.name, variants)
            }
            _ => None,
        },
    }
}

fn select(variable: &str, variants: &[Variant<&str>]) -> Option<Value> {
    let default = key(variants.iter().find(|variant| variant.default)?);
    let variants = variants
        .iter()
        .map(|variant| Some((key(variant), pattern(&variant.value)?)))
        .collect::<Option<Map<_, _>>>()?;
    Some(json!({ "select": variable, "variants": variants, "default": default }))
}

fn key(variant: &Variant<&str>) -> String {
    match variant.key {
        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
            key.into()
        }
    }
}
