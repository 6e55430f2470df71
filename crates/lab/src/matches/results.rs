//! The pairs played so far. Their file has the match's terms on its first line, then a pair a line in JSON.

use std::collections::HashSet;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::referee::Pair;

#[derive(Default)]
pub struct Results {
    pairs: Vec<Pair>,
    file: Option<File>,
}

impl Results {
    pub fn open(path: Option<&Path>, terms: &str) -> Result<Results> {
        let Some(path) = path else { return Ok(Results::default()) };
        Results::resume(path, terms).with_context(|| format!("opening {}", path.display()))
    }

    fn resume(path: &Path, terms: &str) -> Result<Results> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().context("another match is using it")?;
        let (heading, mut text) =
            (serde_json::json!({ "match": terms }).to_string(), String::new());
        if file.read_to_string(&mut text)? == 0 {
            text = format!("{heading}\n");
            file.write_all(text.as_bytes())?;
        }

        // A match stopped in mid-line leaves a piece of one.
        let whole_lines = text.rfind('\n').map_or("", |end| &text[..=end]);
        let mut lines = whole_lines.lines();
        let found = lines.next().unwrap_or_default();
        ensure!(found == heading, "it holds another match: {found:.300}");
        let pairs = (2..)
            .zip(lines)
            .map(|(number, line)| read_pair(line).with_context(|| format!("line {number}")))
            .collect::<Result<_>>()?;
        file.set_len(whole_lines.len() as u64)?;
        Ok(Results { pairs, file: Some(file) })
    }

    pub fn add(&mut self, pair: Pair) -> Result<()> {
        if let Some(file) = &mut self.file {
            let line = serde_json::to_string(&pair)? + "\n";
            file.write_all(line.as_bytes()).context("saving a pair of games")?;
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

fn read_pair(line: &str) -> Result<Pair> {
    let pair: Pair = serde_json::from_str(line)?;
    ensure!(pair.games.iter().all(|game| game.half_points <= 2), "a game is worth one point");
    Ok(pair)
}
