//! Games of the engine against itself, each position labelled with what the searches after it found.

use std::num::NonZeroUsize;
use std::thread;

use anyhow::{Context, Result};
use damas_engine::training::Evaluation;
use damas_engine::{Engine, Limits, Score, Tables, Verdict};
use damas_rules::{Game, Position, Rules};
use fastrand::Rng;

use super::sample::Sample;

#[derive(clap::Args)]
pub struct Settings {
    /// The positions in a shard.
    #[arg(long, default_value_t = 300_000)]
    positions: usize,
    /// The nodes searched for each move.
    #[arg(long, default_value_t = 400)]
    nodes: u64,
    /// How much a label owes to later searches and not to its own: the lambda of TD(lambda).
    #[arg(long, default_value_t = 0.75)]
    lambda: f32,
    /// How many games are played at once.
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
}

/// Each ply brings a result this much nearer to a draw, so that a quick win is worth more than a slow one.
const DISCOUNT: f32 = 0.998;
const LONGEST_RANDOM_OPENING: usize = 12;
/// One move in so many is random, which shows the network what mistakes lead to.
const EXPLORATION: u32 = 40;
/// One game in so many is played to its end however lopsided it is, and has blunders among its random moves.
const PLAYED_OUT: u32 = 8;
const HOPELESS: f32 = 0.47;
/// A random move may give the opponent a lead of up to this, at a glance.
const ALIVE: f32 = 0.33;
const GLANCE_NODES: u64 = 150;
/// Kings that shuffle for so many plies have drawn: soon where the game is level, later where it is not.
const LEVEL_SHUFFLE: u8 = 6;
const LONGEST_SHUFFLE: u8 = 30;
const LEVEL: f32 = 0.04;
const TABLE_WALK: usize = 16;

/// A position of a game. Leads are the mover's expected result less a half.
struct Moment {
    position: Position,
    searched_lead: Option<f32>,
    /// Whether the move made from here was the best known.
    was_best_played: bool,
}

/// Returns a shard's samples and the number of games that they came from.
pub fn play(
    rules: Rules,
    evaluation: Evaluation,
    tables: Tables,
    settings: &Settings,
    seed: u64,
) -> Result<(Vec<Sample>, usize)> {
    thread::scope(|scope| {
        let start = |thread| {
            let (evaluation, tables) = (evaluation.clone(), &tables);
            scope
                .spawn(move || play_share(rules, evaluation, tables, settings, seed | thread << 32))
        };
        let threads: Vec<_> = (0..settings.threads.get() as u64).map(start).collect();
        let (mut samples, mut games) = (Vec::new(), 0);
        for thread in threads {
            let share = thread.join().expect("self-play does not panic")?;
            samples.extend(share.0);
            games += share.1;
        }
        Ok((samples, games))
    })
}

fn play_share(
    rules: Rules,
    evaluation: Evaluation,
    tables: &Tables,
    settings: &Settings,
    seed: u64,
) -> Result<(Vec<Sample>, usize)> {
    let mut engine = Engine::new();
    engine.set_hash_megabytes(1);
    engine.set_evaluation(evaluation);
    engine.set_tables(tables.clone());
    let mut dice = Rng::with_seed(seed);
    let (mut samples, mut games) = (Vec::new(), 0);
    while samples.len() < settings.positions / settings.threads {
        let is_played_out = dice.u32(..PLAYED_OUT) == 0;
        let (moments, final_lead) =
            play_game(&mut engine, tables, rules, settings.nodes, is_played_out, &mut dice)?;
        label(&moments, final_lead, settings.lambda, &mut samples);
        if let Some(last) = moments.last() {
            wander_in_tables(tables, last.position, &mut dice, &mut samples);
        }
        games += 1;
    }
    Ok((samples, games))
}

/// Returns the game's positions, and the lead of the side to move after the last.
fn play_game(
    engine: &mut Engine,
    tables: &Tables,
    rules: Rules,
    nodes: u64,
    is_played_out: bool,
    dice: &mut Rng,
) -> Result<(Vec<Moment>, f32)> {
    let mut game = Game::new(Position::start(rules));
    let opening = dice.usize(2..=LONGEST_RANDOM_OPENING);
    let mut moments = Vec::new();
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok((
                moments,
                outcome.winner.map_or(0.0, |winner| if winner == game.turn() { 0.5 } else { -0.5 }),
            ));
        }
        let position = *game.position();
        if let Some(lead) = table_lead(tables, &position) {
            return Ok((moments, lead));
        }
        if game.moves().len() == 1 || game.actions().len() < opening {
            moments.push(Moment { position, searched_lead: None, was_best_played: true });
            venture(engine, &mut game, is_played_out, dice)?;
            continue;
        }

        let analysis = engine.analyze(&game, &Limits::default().nodes(nodes));
        let best = analysis.best().context("a game that goes on has a best move")?;
        let (lead, shuffled) = (lead_of(best.score), game.draw_counts().quiet);
        let is_decided = best.score.proven().is_some() || lead.abs() > HOPELESS;
        if shuffled
            >= if lead.abs() < LEVEL && !is_played_out { LEVEL_SHUFFLE } else { LONGEST_SHUFFLE }
        {
            return Ok((moments, if best.score.proven().is_some() { lead } else { 0.0 }));
        }
        if is_decided && !is_played_out {
            return Ok((moments, lead));
        }
        let explores = dice.u32(..EXPLORATION) == 0;
        moments.push(Moment { position, searched_lead: Some(lead), was_best_played: !explores });
        if explores {
            venture(engine, &mut game, is_played_out, dice)?;
        } else {
            game.play(&best.actions[0])?;
        }
    }
}

/// Plays a random move. Unless `is_reckless`, it is one that keeps the game alive if any does:
/// good players seldom meet the positions that follow a plain blunder.
fn venture(engine: &mut Engine, game: &mut Game, is_reckless: bool, dice: &mut Rng) -> Result<()> {
    let mut moves = game.moves();
    dice.shuffle(&mut moves);
    while let Some(played) = moves.pop() {
        game.play(&played.into())?;
        let mut is_alive = || {
            let analysis = engine.analyze(game, &Limits::default().nodes(GLANCE_NODES));
            analysis.best().is_some_and(|best| lead_of(best.score) < ALIVE)
        };
        if is_reckless || moves.is_empty() || is_alive() {
            break;
        }
        game.undo();
    }
    Ok(())
}

fn table_lead(tables: &Tables, position: &Position) -> Option<f32> {
    let entry = tables.probe(position)?;
    let win = 0.5 * DISCOUNT.powi(entry.plies.unwrap_or(0) as i32);
    Some(match entry.verdict {
        Verdict::Win => win,
        Verdict::Draw => 0.0,
        Verdict::Loss => -win,
    })
}

/// Adds a few exact labels from the ending that a game led to, for engines that have no tables.
fn wander_in_tables(
    tables: &Tables,
    mut position: Position,
    dice: &mut Rng,
    samples: &mut Vec<Sample>,
) {
    for _ in 0..TABLE_WALK {
        let Some(played) = dice.choice(position.moves()) else { return };
        position = position.play(&played);
        if let Some(lead) =
            table_lead(tables, &position).filter(|_| !position.can_capture() && dice.bool())
        {
            samples.push(Sample::new(&position, lead + 0.5));
        }
    }
}

fn lead_of(score: Score) -> f32 {
    (score.winning_chances() as f32 - 0.5) * DISCOUNT.powi(score.plies_to_end().unwrap_or(0) as i32)
}

/// Walks back from the end of a game, blending each search's result with those that followed it.
fn label(moments: &[Moment], final_lead: f32, lambda: f32, samples: &mut Vec<Sample>) {
    let mut lead = final_lead;
    for moment in moments.iter().rev() {
        lead *= -DISCOUNT;
        let Some(searched) = moment.searched_lead else { continue };
        lead = if moment.was_best_played {
            lambda * lead + (1.0 - lambda) * searched
        } else {
            searched
        };
        if !moment.position.can_capture() {
            samples.push(Sample::new(&moment.position, lead + 0.5));
        }
    }
}
