//! A match's result in words.

use std::collections::BTreeMap;
use std::fmt;

use super::Args;
use super::referee::{Pair, Record, Usage};
use super::statistics::{Sprt, Tally, Verdict};

pub struct Report<'a> {
    pub args: &'a Args,
    pub pairs: &'a [Pair],
}

impl Report<'_> {
    /// The score so far, on one line.
    pub fn standing(&self) -> String {
        let count = |half_points| self.games().filter(|it| it.half_points == half_points).count();
        let [wins, draws, losses] = [2, 1, 0].map(count);
        let tally = Tally::from(self.pairs);
        let (percent, elo, [low, high]) =
            (100.0 * tally.score(), tally.elo(), tally.elo_interval());
        let test = self.args.sprt.map(|test| progress_of(test, &tally)).unwrap_or_default();
        format!(
            "+{wins} ={draws} -{losses}, {percent:.1}%, \
             Elo {elo:+.0} (95%: {low:+.0} to {high:+.0}){test}"
        )
    }

    fn games(&self) -> impl Iterator<Item = &Record> {
        self.pairs.iter().flat_map(|pair| &pair.games)
    }

    fn endings(&self) -> String {
        let mut counts = BTreeMap::<_, u32>::new();
        self.games().for_each(|game| *counts.entry(&game.reason).or_default() += 1);
        let counts: Vec<_> = counts.iter().map(|(reason, n)| format!("{reason} {n}")).collect();
        counts.join(", ")
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.args.terms())?;
        if self.pairs.is_empty() {
            return write!(f, "No games");
        }
        writeln!(f, "{}", self.standing())?;
        writeln!(f, "Pairs worth 0, ½, 1, 1½ and 2 points: {:?}", Tally::from(self.pairs).0)?;
        writeln!(f, "Endings: {}", self.endings())?;

        let usage = [0, 1].map(|seat| self.games().map(|game| game.usage[seat]).sum::<Usage>());
        for (seat, name) in ["First", "Second"].into_iter().enumerate() {
            let faults: u32 = self.pairs.iter().map(|pair| pair.faults[seat]).sum();
            writeln!(f, "{name}: {}; {faults} faults replayed", usage[seat])?;
        }
        let [first, second] = usage;
        write!(f, "Time, first to second: wall {:.2}", first.wall_seconds / second.wall_seconds)?;
        if second.processor_seconds > 0.0 {
            write!(f, ", processor {:.2}", first.processor_seconds / second.processor_seconds)?;
        }
        Ok(())
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Usage { moves, nodes, wall_seconds, processor_seconds } = *self;
        write!(f, "{moves} moves in {wall_seconds:.1} s")?;
        if processor_seconds > 0.0 {
            write!(f, ", {processor_seconds:.1} s on a processor")?;
            if nodes > 0 {
                write!(f, " at {:.2} M nodes/s", nodes as f64 / processor_seconds / 1e6)?;
            }
        }
        Ok(())
    }
}

fn progress_of(test: Sprt, tally: &Tally) -> String {
    let verdict = match test.verdict(tally) {
        Some(Verdict::Passed) => "passed",
        Some(Verdict::Failed) => "failed",
        None => "undecided",
    };
    let (ratio, bound) = (test.log_likelihood_ratio(tally), Sprt::bound());
    format!(", SPRT [{}, {}] {verdict} (LLR {ratio:+.2} of ±{bound:.2})", test.low, test.high)
}
