//! The pairs played so far. Their file has the match's terms on its first line, then a pair a line in JSON.

use std::collections::HashSet;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use super::fault::Fault;
use super::referee::Pair;

#[derive(Default)]
pub struct Results {
    pairs: Vec<Pair>,
    file: Option<(PathBuf, File)>,
}

impl Results {
    pub fn open(path: Option<&Path>, terms: &str) -> Result<Results, Fault> {
        let Some(path) = path else { return Ok(Results::default()) };
        let failed = |error| Fault::file(path.display(), error);
        let refusal = |id| Fault::new(id).with("path", path.display());
        let mut file =
            File::options().read(true).append(true).create(true).open(path).map_err(failed)?;
        file.try_lock().map_err(|_| refusal("match-results-in-use"))?;
        let (heading, mut text) =
            (serde_json::json!({ "match": terms }).to_string(), String::new());
        if file.read_to_string(&mut text).map_err(failed)? == 0 {
            text = format!("{heading}\n");
            file.write_all(text.as_bytes()).map_err(failed)?;
        }

        // A match stopped in mid-line leaves a piece of one.
        let whole_lines = text.rfind('\n').map_or("", |end| &text[..=end]);
        let mut lines = whole_lines.lines();
        let found = lines.next().unwrap_or_default();
        if found != heading {
            return Err(refusal("match-results-other").with("found", format_args!("{found:.300}")));
        }
        let read = |(number, line): (usize, _)| {
            read_pair(line).ok_or_else(|| refusal("match-results-damaged").with("line", number))
        };
        let pairs = (2..).zip(lines).map(read).collect::<Result<_, _>>()?;
        file.set_len(whole_lines.len() as u64).map_err(failed)?;
        Ok(Results { pairs, file: Some((path.to_owned(), file)) })
    }

    pub fn add(&mut self, pair: Pair) -> Result<(), Fault> {
        if let Some((path, file)) = &mut self.file {
            let line = format!("{}\n", serde_json::json!(pair));
            file.write_all(line.as_bytes()).map_err(|error| Fault::file(path.display(), error))?;
        }
        self.pairs.push(pair);
        Ok(())
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    pub fn opening_numbers(&self) -> HashSet<usize> {
        self.pairs.iter().map(|pair| pair.opening).collect()
    }
}

fn read_pair(line: &str) -> Option<Pair> {
    let pair: Pair = serde_json::from_str(line).ok()?;
    pair.games.iter().all(|game| game.half_points <= 2).then_some(pair)
}
