//! The engine as somebody to play against.

use std::time::Duration;

use damas_rules::raw::{Bits, Goal};
use damas_rules::{Action, Color, Game};
use fastrand::Rng;

use crate::eval::material;
use crate::level::Skill;
use crate::score::MAN;
use crate::search::{Request, Whim};
use crate::{Engine, Level, Limits, Stop, book_action};

const TOP_LEVEL_TIME: Duration = Duration::from_secs(2);
/// Far more than a lower level's nodes take, unless the machine is overloaded.
const LOWER_LEVEL_TIME: Duration = Duration::from_millis(900);
/// The top level varies its first moves among those within so many hundredths of a man.
const OPENING_VARIETY: i32 = 5;
const OPENING_PLIES: usize = 8;
const LOWEST_LEVEL_WITH_BOOK: u8 = 9;
/// A heedless move is any of so many best, which are nearly always all.
const HEEDLESS_CHOICES: usize = 32;
/// A lead of up to this many hundredths of a man is within the evaluation's noise.
const NO_LEAD: i32 = 5;

impl Engine {
    /// What a player of some level does next, or `None` once the game is over.
    ///
    /// The seed varies play: give each game its own. After a huff it may be the same side's turn
    /// again. Levels below the top answer within a second, and the top level in two.
    ///
    /// ```
    /// # use damas_engine::{Engine, Level, Stop};
    /// # use damas_rules::{Game, Position, Rules};
    /// let mut game = Game::new(Position::start(Rules::default()));
    /// let (mut engine, level) = (Engine::new(), Level::new(3).expect("from 1 to 10"));
    /// while let Some(action) = engine.choose(&game, level, 42, &Stop::new()) {
    ///     game.play(&action)?;
    /// }
    /// assert!(game.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(&mut self, game: &Game, level: Level, seed: u64, stop: &Stop) -> Option<Action> {
        self.choose_within(game, level, seed, &Limits::default().stop(stop.clone()))
    }

    /// As [`choose`](Engine::choose), within further limits such as a game's [clock](Limits::clock).
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use damas_engine::{Engine, Level, Limits};
    /// # use damas_rules::{Game, Position, Rules};
    /// # let game = Game::new(Position::start(Rules::default()));
    /// let limits = Limits::default().clock(Duration::from_secs(1), Duration::ZERO, None);
    /// assert!(Engine::new().choose_within(&game, Level::TOP, 42, &limits).is_some());
    /// ```
    pub fn choose_within(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: &Limits,
    ) -> Option<Action> {
        if self.uses_book
            && level.number() >= LOWEST_LEVEL_WITH_BOOK
            && let Some(action) = book_action(game, seed)
        {
            return Some(action);
        }
        let mut dice =
            Rng::with_seed(seed ^ game.position().board().key() ^ game.actions().len() as u64);
        let is_finishing = must_finish(game);
        let skill = level.skill().map(|skill| match is_finishing {
            true => finishing(skill, game),
            false if dice.u8(..100) < skill.hasty => skill.in_haste(),
            false => skill,
        });
        if let Some(step) = skill.and_then(|skill| overlooked_capture(game, skill, &mut dice)) {
            return Some(step);
        }

        let mut limits = limits.clone().lines(1).quick_when_forced();
        limits.time =
            lower(limits.time, if skill.is_some() { LOWER_LEVEL_TIME } else { TOP_LEVEL_TIME });
        if let Some(skill) = skill {
            limits.depth = lower(limits.depth, skill.depth);
            limits.nodes = lower(limits.nodes, skill.nodes);
        }
        if skill.is_some_and(|skill| dice.u8(..100) < skill.heedless) {
            limits = limits.lines(HEEDLESS_CHOICES);
        }
        let vagueness = skill
            .map(|skill| skill.vagueness)
            .or((game.actions().len() < OPENING_PLIES).then_some(OPENING_VARIETY));
        let whim =
            vagueness.map(|hundredths| Whim { seed: dice.u64(..), spread: hundredths * MAN / 100 });
        let mut request = Request { whim, ..self.request(game, &limits) };
        if skill.is_some() {
            request.threads = 1;
            request.tables.take_if(|_| !is_finishing);
        }
        any_of(self.search(request, None).lines, &mut dice)?.actions.into_iter().next()
    }

    /// Whether `side` should take a draw: only when it stands no better.
    ///
    /// ```
    /// # use damas_engine::{Engine};
    /// # use damas_rules::{Color, Game, Position, Rules};
    /// let game = Game::new(Position::from_fen(Rules::default(), "W:W1-10:B25-32")?);
    /// assert!(Engine::new().accepts_draw(&game, Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn accepts_draw(&mut self, game: &Game, side: Color) -> bool {
        let analysis = self.analyze(game, &Limits::default().nodes(300_000).time(LOWER_LEVEL_TIME));
        analysis.best().is_some_and(|line| {
            (if side == game.turn() { line.score } else { -line.score }).hundredths() <= NO_LEAD
        })
    }
}

/// `Rng::choice` draws a `usize`, and so would choose otherwise on a 32-bit machine.
pub(crate) fn any_of<T>(items: Vec<T>, dice: &mut Rng) -> Option<T> {
    let index = dice.u64(..(items.len() as u64).max(1));
    items.into_iter().nth(index as usize)
}

fn lower<T: Ord + Copy>(given: Option<T>, own: T) -> Option<T> {
    Some(given.map_or(own, |given| given.min(own)))
}

/// A step made in place of a capture, so that a child gets to huff.
fn overlooked_capture(game: &Game, skill: Skill, dice: &mut Rng) -> Option<Action> {
    let could_offend = game.rules().allows_huff() && game.position().can_capture();
    if !could_offend || dice.u8(..100) >= skill.overlooks {
        return None;
    }
    let steps: Vec<_> = game.moves().into_iter().filter(|played| !played.is_capture()).collect();
    any_of(steps, dice).map(Action::Move)
}

/// Whether the side to move has been shuffling kings with a clear lead over a few last pieces.
fn must_finish(game: &Game) -> bool {
    let board = game.position().board();
    game.rules().goal() != Goal::FirstWithNoMove
        && game.draw_counts().quiet >= 4
        && board.kings_of(board.turn).any()
        && board.enemy().count() <= 3
        && material(game.rules().search_laws(), board) >= MAN
}

/// Nobody enjoys watching a won ending shuffled about: the longer it lasts, the harder a level tries.
fn finishing(skill: Skill, game: &Game) -> Skill {
    let idle_moves = u32::from(game.draw_counts().quiet) / 2;
    Skill {
        depth: skill.depth + 2 * idle_moves,
        nodes: skill.nodes.max(200_000),
        vagueness: 1,
        hasty: 0,
        heedless: 0,
        overlooks: 0,
    }
}
