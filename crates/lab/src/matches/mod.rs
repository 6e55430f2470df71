//! Matches between two players. Each opening is played twice, with the colours swapped.

mod contestant;
mod hub_player;
mod local_player;
mod openings;
mod player;
mod referee;
mod report;
mod results;
mod statistics;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Result, ensure};

use contestant::Contestant;
use openings::Opening;
use player::Effort;
use referee::{Pair, Referee};
use report::Report;
use results::Results;
use statistics::Sprt;

use crate::rules::RulesArgs;

const PAIRS_BETWEEN_NOTES: usize = 25;

#[derive(clap::Args)]
#[command(after_help = contestant::HELP)]
pub struct Args {
    /// The player whose score is reported.
    first: Contestant,
    /// Its opponent.
    second: Contestant,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    openings: openings::Settings,
    /// Stops once the first player's lead is shown to be nearer one Elo than the other, as in 0,10.
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Keeps every game in this file, and plays only the pairs that it lacks.
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    /// How many games are played at once.
    #[arg(long, default_value = "1")]
    concurrency: NonZeroUsize,
}

pub fn run(args: Args) -> Result<()> {
    let results = args.play()?;
    println!("{}", Report { args: &args, pairs: results.pairs() });
    let missing = args.openings.count().saturating_sub(results.pairs().len());
    ensure!(missing == 0 || args.is_decided(&results), "{missing} pairs could not be played");
    Ok(())
}

impl Args {
    fn contestants(&self) -> [&Contestant; 2] {
        [&self.first, &self.second]
    }

    /// All that must stay the same for a match to be resumed.
    fn terms(&self) -> String {
        let Args { first, second, rules, effort, openings, .. } = self;
        format!("{first} against {second}; {rules}; {effort}; {openings}")
    }

    fn is_decided(&self, results: &Results) -> bool {
        self.sprt.is_some_and(|test| test.verdict(&results.pairs().into()).is_some())
    }

    fn play(&self) -> Result<Results> {
        let mut results = Results::open(self.results.as_deref(), &self.terms())?;
        if self.is_decided(&results) {
            return Ok(results);
        }
        let played = results.opening_numbers();
        let openings = self.openings.deal(self.rules.rules()?)?;
        let waiting = Mutex::new(
            openings.filter(|dealt| !dealt.as_ref().is_ok_and(|it| played.contains(&it.number))),
        );
        let next_opening = || waiting.lock().expect("dealing does not panic").next();

        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for _ in 0..self.concurrency.get() {
                let sender = sender.clone();
                scope.spawn(move || {
                    if let Err(error) = self.play_pairs(next_opening, &sender) {
                        let _ = sender.send(Err(error));
                    }
                });
            }
            drop(sender);
            for pair in finished {
                results.add(pair?)?;
                if self.is_decided(&results) {
                    break;
                }
                if results.pairs().len().is_multiple_of(PAIRS_BETWEEN_NOTES) {
                    eprintln!("{}", Report { args: self, pairs: results.pairs() }.standing());
                }
            }
            Ok(results)
        })
    }

    /// Plays until the openings run out or nobody listens.
    fn play_pairs(
        &self,
        next_opening: impl Fn() -> Option<Result<Opening>>,
        finished: &mpsc::Sender<Result<Pair>>,
    ) -> Result<()> {
        let mut referee = Referee::new(self.contestants(), self.rules.rules()?, self.effort)?;
        while let Some(opening) = next_opening() {
            if let Some(pair) = referee.play_pair(&opening?)?
                && finished.send(Ok(pair)).is_err()
            {
                break;
            }
        }
        Ok(())
    }
}
