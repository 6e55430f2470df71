//! Sets the engine a PDN file of problems, and compares its verdicts with the file's results.

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use damas_engine::{Engine, Limits, Score, Stop, Tables, Verdict};
use damas_pdn::{GameResult, Reader};
use damas_rules::{Game, Variant};

/// With no proof, a lead of so many hundredths of a man is taken for a win, and one below
/// `LEVEL` for a draw.
const WINNING: i32 = 100;
const LEVEL: i32 = 10;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long)]
    variant: Variant,
    #[arg(long, default_value_t = 1000)]
    time_ms: u64,
    /// A folder of endgame tables, all of which are used. Otherwise the automatic ones are built.
    #[arg(long)]
    tables: Option<PathBuf>,
    /// Only the problems with these numbers in the file.
    #[arg(long, value_delimiter = ',')]
    only: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Finding {
    Proven,
    Judged,
    Unsettled,
    Doubted,
    Disproven,
}

impl Finding {
    const ALL: [Finding; 5] =
        [Self::Proven, Self::Judged, Self::Unsettled, Self::Doubted, Self::Disproven];

    fn of(score: Score, book: Verdict) -> Finding {
        let lead = score.hundredths();
        let guess = match lead.abs() {
            WINNING.. => Some(if lead > 0 { Verdict::Win } else { Verdict::Loss }),
            ..LEVEL => Some(Verdict::Draw),
            _ => None,
        };
        match (score.proven(), guess) {
            (Some(proven), _) if proven == book => Finding::Proven,
            (Some(_), _) => Finding::Disproven,
            (_, Some(guess)) if guess == book => Finding::Judged,
            (_, Some(_)) => Finding::Doubted,
            _ => Finding::Unsettled,
        }
    }
}

pub fn run(args: Args) -> Result<()> {
    let rules = args.variant.into();
    let tables = args.tables.map_or_else(Tables::in_memory, Tables::in_folder);
    tables.build(&rules, tables.pieces_at_hand(&rules), |_| {}, &Stop::new())?;
    let mut engine = Engine::new();
    engine.set_tables(tables.clone());
    let limits = Limits::default().time(Duration::from_millis(args.time_ms));

    let file =
        File::open(&args.file).with_context(|| format!("opening {}", args.file.display()))?;
    let mut findings = Vec::new();
    for (number, record) in (1..).zip(Reader::new(file).with_variant(args.variant)) {
        if !args.only.is_empty() && !args.only.contains(&number) {
            continue;
        }
        let Ok(record) = record.inspect_err(|error| eprintln!("{error}")) else { continue };
        let game = Game::new(*record.start());
        let book = match record.result {
            GameResult::Win(side) if side == game.turn() => Verdict::Win,
            GameResult::Win(_) => Verdict::Loss,
            GameResult::Draw => Verdict::Draw,
            _ => continue,
        };
        engine.clear();
        // Books know no move limits, and so the tables' own word comes first.
        let (finding, lead) = match tables.probe(game.position()) {
            Some(entry) if entry.verdict == book => {
                (Finding::Proven, entry.verdict.name().to_owned())
            }
            Some(entry) => (Finding::Disproven, entry.verdict.name().to_owned()),
            None => {
                let analysis = engine.analyze(&game, &limits);
                let score =
                    analysis.best().with_context(|| format!("problem {number} is over"))?.score;
                (Finding::of(score, book), score.hundredths().to_string())
            }
        };
        let (name, fen) = (record.tags.get("Event").unwrap_or_default(), game.position().fen());
        println!("{number}\t{name:?}\t{fen}\t{}\t{lead}\t{finding:?}", book.name());
        findings.push(finding);
    }
    for kind in Finding::ALL {
        eprintln!("{kind:?}: {}", findings.iter().filter(|&&finding| finding == kind).count());
    }
    Ok(())
}
