//! A search on a thread of its own, which leaves the session free to listen.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use damas_engine::{Analysis, Engine, Level, Limits, Score, Stop};
use damas_hub::Message;
use damas_rules::{Action, Game, Rules};

use super::say;
use crate::commands::engine::resources::fresh_seed;

/// Clients read a score of 100 men, less a hundredth for each ply, as a win in so many plies.
const WIN: i32 = 10_000;
/// They read any score beyond this one so.
const HIGHEST_WITHOUT_DISTANCE: i32 = 9_000;

pub struct Task {
    pub game: Game,
    pub limits: Limits,
    pub skill: Level,
    /// Whether `done` is kept until the search is stopped.
    pub is_pondering: bool,
}

pub struct Search {
    stop: Stop,
    thread: JoinHandle<(Engine, Option<Message>)>,
    pub is_pondering: bool,
}

impl Search {
    pub fn start(mut engine: Engine, task: Task) -> Search {
        let (stop, is_pondering) = (Stop::new(), task.is_pondering);
        let task = Task { limits: task.limits.stop(stop.clone()), ..task };
        let thread = thread::spawn(move || {
            let answer = done(&task.best_line(&mut engine), &task.game);
            if task.is_pondering {
                return (engine, Some(answer));
            }
            say(answer);
            (engine, None)
        });
        Search { stop, thread, is_pondering }
    }

    /// Gives back the engine, and the answer if it has not been sent.
    pub fn stop(self) -> (Engine, Option<Message>) {
        self.stop.stop();
        self.thread.join().unwrap_or_else(|panic| resume_unwind(panic))
    }
}

impl Task {
    fn best_line(&self, engine: &mut Engine) -> Vec<Action> {
        if self.skill < Level::TOP {
            return Vec::from_iter(engine.choose_within(
                &self.game,
                self.skill,
                fresh_seed(),
                &self.limits,
            ));
        }
        let started = Instant::now();
        let mut told = None;
        let mut tell = |analysis: &Analysis| {
            if told.as_ref() != Some(analysis) {
                infos(analysis, self.game.rules(), started).for_each(say);
                told = Some(analysis.clone());
            }
        };
        let analysis = engine.analyze_with(&self.game, &self.limits, &mut tell);
        tell(&analysis);
        analysis.lines.into_iter().next().map_or_else(Vec::new, |line| line.actions)
    }
}

/// The `done` for a move of the opening book, which needs no search.
pub fn answer_from_book(game: &Game) -> Option<Message> {
    damas_engine::book_action(game, fresh_seed()).map(|action| done(&[action], game))
}

/// The best line comes last, for the clients that keep only one.
fn infos(analysis: &Analysis, rules: &Rules, started: Instant) -> impl Iterator<Item = Message> {
    let seconds = started.elapsed().as_secs_f64().max(1e-6);
    analysis.lines.iter().enumerate().rev().map(move |(index, line)| {
        let info = Message::new("info").with("depth", analysis.depth);
        let info = if analysis.lines.len() > 1 { info.with("line", index + 1) } else { info };
        info.with("score", format_args!("{:.2}", men(line.score)))
            .with("nodes", analysis.nodes)
            .with("time", format_args!("{seconds:.3}"))
            .with("nps", format_args!("{:.1}", analysis.nodes as f64 / seconds / 1e6))
            .with("pv", damas_hub::moves_text(&line.actions, rules))
    })
}

fn men(score: Score) -> f64 {
    let hundredths = match score.plies_to_end() {
        Some(plies) => score.hundredths().signum() * (WIN - plies as i32),
        None => score.hundredths().clamp(-HIGHEST_WITHOUT_DISTANCE, HIGHEST_WITHOUT_DISTANCE),
    };
    f64::from(hundredths) / 100.0
}

fn done(line: &[Action], game: &Game) -> Message {
    let mut actions = line.to_vec();
    if actions.is_empty() {
        // Our rules call the game over, but the client's do not.
        actions.extend(game.position().moves().into_iter().next().map(Action::Move));
    }
    // After a huff, the next action may be ours again.
    let count = if matches!(actions.first(), Some(Action::Huff(_))) { 1 } else { 2 };
    let named = ["move", "ponder"].into_iter().zip(actions).take(count);
    named.fold(Message::new("done"), |done, (name, action)| {
        done.with(name, damas_hub::action_text(&action, game.rules()))
    })
}
