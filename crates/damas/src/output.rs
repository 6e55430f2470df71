//! Results go to standard output; messages and progress go to standard error.

use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

/// Prints a result, which may have several lines.
pub fn line(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable_lines(text))
}

/// Prints a result as one line of JSON.
pub fn json(value: &impl Serialize) -> io::Result<()> {
    let text = serde_json::to_string(value)?;
    // serde_json escapes only the controls below U+0020.
    let text = escape_controls(&text, |c| format!("\\u{:04x}", u32::from(c)));
    writeln!(io::stdout(), "{text}")
}

/// Prints a message.
pub fn note(text: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{}", printable_lines(text));
}

/// `text` on one line, with all that a terminal would obey spelt out instead.
pub fn printable(text: &str) -> String {
    escape_controls(text, |c| c.escape_default().to_string())
}

/// The start of somebody's text, short enough to quote.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text),
    }
}

fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

fn escape_controls(text: &str, escape: impl Fn(char) -> String) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders_text {
            escaped.push_str(&escape(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// A bar of `length` steps, or a spinner where the length is unknown. It shows only on a terminal,
/// and clears itself when dropped.
pub fn progress(label: &str, length: Option<u64>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "{msg} {wide_bar} {percent}% {elapsed}"),
        None => (ProgressBar::new_spinner(), "{spinner} {msg} {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are constants");
    let bar =
        bar.with_style(style).with_message(printable(label)).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
