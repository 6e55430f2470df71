//! `damas match`: two players, each opening played twice with the colours swapped.

mod contestant;
mod fault;
mod hub_player;
mod local_player;
mod openings;
mod player;
mod referee;
mod report;
mod results;
mod statistics;

use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;

use damas_pdn::{GameResult, Record};
use damas_rules::{ByColor, Color, Game, Position, Rules};

use self::contestant::Contestant;
use self::fault::Fault;
use self::openings::Opening;
use self::player::Effort;
use self::referee::{Pair, Referee};
use self::report::Report;
use self::results::Results;
use self::statistics::Sprt;
use super::game_file::GameFile;
use super::resources::THREADS;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;
use crate::position::RulesArguments;
use crate::usage::number_in;

const PAIRS_BETWEEN_NOTES: usize = 25;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "PLAYER")]
    first: String,
    #[arg(value_name = "OPPONENT")]
    second: String,
    #[command(flatten)]
    rules: RulesArguments,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    openings: openings::Settings,
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<String>,
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pdn: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = number_in(THREADS))]
    concurrency: Option<usize>,
    #[arg(long)]
    json: bool,
}

struct Match<'a> {
    context: &'a Context,
    contestants: [Contestant; 2],
    rules: Rules,
    effort: Effort,
    openings: openings::Settings,
    sprt: Option<Sprt>,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let misused = |fault: Fault| Failure::Usage(fault.wording(context.language));
        let contest = Match {
            context,
            contestants: [
                self.first.parse().map_err(misused)?,
                self.second.parse().map_err(misused)?,
            ],
            rules: self.rules.rules(context)?,
            effort: self.effort,
            openings: self.openings,
            sprt: self.sprt.map(|text| text.parse()).transpose().map_err(misused)?,
        };
        let mut file = GameFile::create(context, self.pdn.as_deref())?;
        let results = Results::open(self.results.as_deref(), &contest.terms());
        let mut results = results.map_err(|fault| contest.failure(fault))?;
        results.pairs().iter().try_for_each(|pair| contest.write(pair, &mut file))?;
        if !contest.is_decided(&results) {
            contest.play(&mut results, &mut file, self.concurrency.unwrap_or(1))?;
        }

        let report = Report { contest: &contest, pairs: results.pairs() };
        if self.json {
            output::json(&report.json())?
        } else {
            output::line(&report.text())?
        }
        let missing = contest.openings.count().saturating_sub(results.pairs().len());
        if missing > 0 && !contest.is_decided(&results) {
            return Err(context.refuse("match-pairs-missing", &[("count", missing.into())]));
        }
        Ok(())
    }
}

impl Match<'_> {
    /// All that must stay the same for a match to be resumed, as arguments.
    fn terms(&self) -> String {
        let Self { contestants: [first, second], rules, effort, openings, .. } = self;
        let house = rules.house_rules().into_iter();
        let house: String = house.map(|(rule, value)| format!(" --rule {rule}={value}")).collect();
        format!("{first} – {second} --variant {}{house}{effort}{openings}", rules.variant())
    }

    fn failure(&self, fault: Fault) -> Failure {
        Failure::Input(fault.wording(self.context.language))
    }

    fn is_decided(&self, results: &Results) -> bool {
        self.sprt.is_some_and(|test| test.verdict(&results.pairs().into()).is_some())
    }

    fn play(
        &self,
        results: &mut Results,
        file: &mut GameFile<'_>,
        threads: usize,
    ) -> Result<(), Failure> {
        let played = results.opening_numbers();
        let openings = self.openings.deal(self.rules).map_err(|fault| self.failure(fault))?;
        let waiting = Mutex::new(
            openings.filter(|dealt| !dealt.as_ref().is_ok_and(|it| played.contains(&it.number))),
        );
        let next_opening = || waiting.lock().expect("dealing does not panic").next();
        let label = self.context.language.text("match-playing");
        let progress = output::progress(&label, Some(self.openings.count() as u64));

        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for _ in 0..threads {
                let sender = sender.clone();
                scope.spawn(move || {
                    if let Err(fault) = self.play_pairs(next_opening, &sender) {
                        let _ = sender.send(Err(fault));
                    }
                });
            }
            drop(sender);
            for pair in finished {
                let pair = pair.map_err(|fault| self.failure(fault))?;
                self.write(&pair, file)?;
                results.add(pair).map_err(|fault| self.failure(fault))?;
                let pairs = results.pairs();
                progress.set_position(pairs.len() as u64);
                if self.is_decided(results) {
                    break;
                }
                if pairs.len().is_multiple_of(PAIRS_BETWEEN_NOTES) {
                    progress.suspend(|| output::note(&Report { contest: self, pairs }.standing()));
                }
            }
            Ok(())
        })
    }

    /// Plays until the openings run out or nobody listens.
    fn play_pairs(
        &self,
        next_opening: impl Fn() -> Option<Result<Opening, Fault>>,
        finished: &mpsc::Sender<Result<Pair, Fault>>,
    ) -> Result<(), Fault> {
        let mut referee = Referee::new(self)?;
        while let Some(opening) = next_opening() {
            if let Some(pair) = referee.play_pair(&opening?)?
                && finished.send(Ok(pair)).is_err()
            {
                break;
            }
        }
        Ok(())
    }

    fn write(&self, pair: &Pair, file: &mut GameFile<'_>) -> Result<(), Failure> {
        for (index, (played, first_side)) in pair.games.iter().zip(Color::ALL).enumerate() {
            let mut game = Game::new(Position::start(self.rules));
            for text in played.moves.split_whitespace() {
                let damaged = |_| Fault::new("match-results-illegal").with("opening", pair.opening);
                game.play_text(text).map_err(damaged).map_err(|fault| self.failure(fault))?;
            }
            let mut record = Record::from(&game);
            // A game that was too long is a draw that the rules do not know of.
            record.result = game.outcome().map_or(GameResult::Draw, GameResult::from);
            let names = ByColor::from_fn(|side| {
                self.contestants[usize::from(side != first_side)].to_string()
            });
            let names = ByColor::from_fn(|side| names[side].as_str());
            file.add(record, format!("{}.{}", pair.opening, index + 1), names, &played.reason)?;
        }
        Ok(())
    }
}
