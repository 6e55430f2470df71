//! `damas review`: judges the moves of a file's games.

use std::io;

use damas_coach::review::{RecordReview, Reviewer, Verdict};
use damas_engine::{Engine, Stop};
use damas_pdn::Record;
use damas_rules::Color;
use damas_text::Language;
use serde::Serialize;

use crate::commands::pdn::{Destination, Input};
use crate::context::Context;
use crate::failure::Failure;
use crate::output;

#[derive(clap::Args)]
#[command(mut_arg("pdn_output", |output| output.requires("annotate")))]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[arg(long, conflicts_with_all = ["annotate", "pdn_output"])]
    json: bool,
    #[arg(long)]
    annotate: bool,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Serialize)]
struct JudgedMove {
    game: u64,
    ply: usize,
    #[serde(rename = "move")]
    played: String,
    best: String,
    verdict: Option<&'static str>,
    side: &'static str,
    /// In percentage points of the side's winning chances.
    loss: f64,
    explanation: Option<String>,
    refutation: Vec<String>,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let language = context.language;
        let mut games = self.input.games(context)?;
        let mut sink = self.destination.open(context)?;
        // With no endgame tables, which may or may not be built: a file always gets the same review.
        let mut engine = Engine::new();
        // Reading is the least of the work, so each game gets a bar in place of the file's.
        games.progress.finish_and_clear();
        while let Some((number, game)) = games.next() {
            let mut record = match game {
                Ok(record) => record,
                Err(error) => {
                    sink.leave_out();
                    output::note(&output::printable(&games.describe(&error)));
                    continue;
                }
            };
            let review = review(&mut engine, number, &record, language);
            if self.annotate {
                review.annotate(&mut record, language);
                sink.write(&record.to_string(), &games.progress)?;
            } else if self.json {
                print_json(number, &record, &review, language)?;
            } else {
                print_report(number, &record, &review, language)?;
            }
        }
        sink.finish()
    }
}

fn review(engine: &mut Engine, number: u64, record: &Record, language: Language) -> RecordReview {
    let label = language.format("review-game", &[("game", number.to_string().into())]);
    let bar = output::progress(&label, Some(record.main_line().count() as u64));
    Reviewer::new(engine, &Stop::new())
        .review_record(record, |done| bar.set_position(done as u64))
        .expect("nothing stops it")
}

fn print_json(
    game: u64,
    record: &Record,
    review: &RecordReview,
    language: Language,
) -> io::Result<()> {
    let rules = record.rules();
    for (ply, _, judgement) in review.by_ply().filter(|&(_, stands, _)| stands) {
        let explanation = judgement.fault.as_ref().map(|fault| &fault.explanation);
        let refutation = explanation.iter().flat_map(|explanation| &explanation.refutation);
        output::json(&JudgedMove {
            game,
            ply,
            played: judgement.played.notation(rules),
            best: judgement.best.notation(rules),
            verdict: judgement.verdict().map(Verdict::name),
            side: judgement.by.name(),
            loss: (judgement.loss * 1000.0).round() / 10.0,
            explanation: explanation.map(|explanation| explanation.reason.sentence(language)),
            refutation: refutation.map(|action| action.notation(rules)).collect(),
        })?;
    }
    Ok(())
}

fn print_report(
    game: u64,
    record: &Record,
    review: &RecordReview,
    language: Language,
) -> io::Result<()> {
    let rules = record.rules();
    let name = |tag, side| match record.tags.get(tag) {
        None | Some("" | "?") => language.side_name(side),
        Some(name) => output::printable(name),
    };
    output::line(&format!(
        "{}: {} – {} ({})",
        language.format("review-game", &[("game", game.to_string().into())]),
        name("White", Color::White),
        name("Black", Color::Black),
        language.variant_name(rules.variant()),
    ))?;
    // A score sheet's first column is the first mover's, whoever moves first from this position.
    let skipped = usize::from(record.start().turn() != rules.first_mover());
    for (ply, _, judgement) in review.by_ply() {
        let Some(fault) = &judgement.fault else { continue };
        let dots = if judgement.by == rules.first_mover() { "." } else { "..." };
        let (number, played) = ((ply + skipped).div_ceil(2), judgement.played.notation(rules));
        let marked = format!("{number}{dots} {played}{}", fault.verdict.glyph());
        output::line(&format!("  {marked:<16} {}", fault.comment(rules, language)))?;
    }
    let [white, black] = Color::ALL.map(|side| review.review.summary(side, language));
    output::line(&format!("  {white}\n  {black}\n"))
}
