//! A match's result, in words and as JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Match;
use super::referee::{Pair, PlayedGame, Usage};
use super::statistics::{Sprt, Tally, Verdict};

pub struct Report<'a> {
    pub contest: &'a Match<'a>,
    pub pairs: &'a [Pair],
}

impl Report<'_> {
    /// The score so far, on one line.
    pub fn standing(&self) -> String {
        let ([wins, draws, losses], tally) = (self.counts(), Tally::from(self.pairs));
        let (percent, elo, [low, high]) =
            (100.0 * tally.score(), tally.elo(), tally.elo_interval());
        let test = self.contest.sprt.map(|test| {
            let arguments = [("verdict", verdict_name(test, &tally).into())];
            let verdict = self.contest.context.language.format("match-verdict", &arguments);
            let (ratio, bound) = (test.log_likelihood_ratio(&tally), Sprt::bound());
            format!(
                ", SPRT [{}, {}] {verdict} (LLR {ratio:+.2} / ±{bound:.2})",
                test.low, test.high
            )
        });
        format!(
            "+{wins} ={draws} -{losses}, {percent:.1}%, Elo {elo:+.0} (95%: {low:+.0} … {high:+.0}){}",
            test.unwrap_or_default()
        )
    }

    pub fn text(&self) -> String {
        let (language, mut lines) = (self.contest.context.language, vec![self.contest.terms()]);
        if self.pairs.is_empty() {
            return lines.concat();
        }
        let endings = self.endings().into_iter().map(|(reason, count)| format!("{reason} {count}"));
        let endings = endings.collect::<Vec<_>>().join(", ");
        let pairs = format!("{:?}", Tally::from(self.pairs).0);
        lines.push(self.standing());
        lines.push(language.format("match-pairs", &[("counts", pairs.into())]));
        lines.push(language.format("match-endings", &[("counts", endings.into())]));
        for (seat, contestant) in self.contest.contestants.iter().enumerate() {
            let Usage { moves, nodes, wall_seconds, processor_seconds } = self.usage(seat);
            let mut line = language.format(
                "match-usage",
                &[
                    ("player", contestant.to_string().into()),
                    ("moves", moves.into()),
                    ("seconds", format!("{wall_seconds:.1}").into()),
                    ("faults", self.faults(seat).into()),
                ],
            );
            if processor_seconds > 0.0 {
                line += &format!("; CPU {processor_seconds:.1} s");
                if nodes > 0 {
                    let speed = format!("{:.2}", nodes as f64 / processor_seconds / 1e6);
                    line += ", ";
                    line += &language.format("match-speed", &[("speed", speed.into())]);
                }
            }
            lines.push(line);
        }
        lines.join("\n")
    }

    /// An Elo that has no bound is null.
    pub fn json(&self) -> Value {
        let ([wins, draws, losses], tally) = (self.counts(), Tally::from(self.pairs));
        let player = |seat: usize| {
            let mut player = json!(self.usage(seat));
            player["name"] = self.contest.contestants[seat].to_string().into();
            player["faults"] = self.faults(seat).into();
            player
        };
        json!({
            "wins": wins,
            "draws": draws,
            "losses": losses,
            "pairs": tally.0,
            "elo": tally.elo(),
            "elo_interval": tally.elo_interval(),
            "sprt": self.contest.sprt.map(|test| verdict_name(test, &tally)),
            "endings": self.endings(),
            "players": [player(0), player(1)],
        })
    }

    fn games(&self) -> impl Iterator<Item = &PlayedGame> {
        self.pairs.iter().flat_map(|pair| &pair.games)
    }

    /// The first player's wins, draws and losses.
    fn counts(&self) -> [usize; 3] {
        [2, 1, 0].map(|half_points| self.games().filter(|it| it.half_points == half_points).count())
    }

    fn endings(&self) -> BTreeMap<&str, u32> {
        let mut counts = BTreeMap::new();
        self.games().for_each(|game| *counts.entry(game.reason.as_str()).or_default() += 1);
        counts
    }

    fn usage(&self, seat: usize) -> Usage {
        self.games().map(|game| game.usage[seat]).sum()
    }

    fn faults(&self, seat: usize) -> u32 {
        self.pairs.iter().map(|pair| pair.faults[seat]).sum()
    }
}

fn verdict_name(test: Sprt, tally: &Tally) -> &'static str {
    match test.verdict(tally) {
        Some(Verdict::Passed) => "passed",
        Some(Verdict::Failed) => "failed",
        None => "undecided",
    }
}
