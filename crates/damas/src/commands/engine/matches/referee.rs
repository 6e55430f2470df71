//! Playing games out under the rules, and keeping the players' time.

use std::iter::Sum;
use std::ops::AddAssign;
use std::time::{Duration, Instant};

use damas_rules::{ByColor, Color, Game};
use serde::{Deserialize, Serialize};

use super::Match;
use super::fault::Fault;
use super::openings::Opening;
use super::player::Player;

/// Some variants have no rule that ends every game. One this long is a draw.
const LONGEST_GAME: usize = 2_000;
const TRIES_FOR_A_GAME: usize = 3;

/// One opening's two games. Its arrays, and theirs, list the first player and then the second.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pair {
    pub opening: usize,
    /// By who had White.
    pub games: [PlayedGame; 2],
    /// The games played again because that player crashed, hung or broke the rules.
    pub faults: [u32; 2],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayedGame {
    /// The first player's: 2 for a win, 1 for a draw.
    pub half_points: usize,
    pub reason: String,
    pub usage: [Usage; 2],
    pub moves: String,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub moves: u64,
    pub nodes: u64,
    pub wall_seconds: f64,
    /// 0 where the system does not say.
    pub processor_seconds: f64,
}

impl AddAssign for Usage {
    fn add_assign(&mut self, more: Usage) {
        self.moves += more.moves;
        self.nodes += more.nodes;
        self.wall_seconds += more.wall_seconds;
        self.processor_seconds += more.processor_seconds;
    }
}

impl Sum for Usage {
    fn sum<I: Iterator<Item = Usage>>(parts: I) -> Usage {
        let mut total = Usage::default();
        parts.for_each(|part| total += part);
        total
    }
}

/// A failure of the player in some seat: 0 for the first, 1 for the second.
struct Lapse {
    seat: usize,
    cause: Fault,
}

pub struct Referee<'a> {
    contest: &'a Match<'a>,
    players: [Box<dyn Player>; 2],
}

impl<'a> Referee<'a> {
    pub fn new(contest: &'a Match<'a>) -> Result<Self, Fault> {
        let start = |seat: usize| contest.contestants[seat].start(contest.rules, contest.effort);
        Ok(Referee { contest, players: [start(0)?, start(1)?] })
    }

    /// `None` if one of the games fails every time.
    pub fn play_pair(&mut self, opening: &Opening) -> Result<Option<Pair>, Fault> {
        let mut faults = [0; 2];
        let mut play = |white, black| self.insist(opening, ByColor { white, black }, &mut faults);
        let (Some(as_white), Some(as_black)) = (play(0, 1)?, play(1, 0)?) else { return Ok(None) };
        Ok(Some(Pair { opening: opening.number, games: [as_white, as_black], faults }))
    }

    /// Plays a game, and plays it again with a new process for a player that fails.
    fn insist(
        &mut self,
        opening: &Opening,
        seats: ByColor<usize>,
        faults: &mut [u32; 2],
    ) -> Result<Option<PlayedGame>, Fault> {
        for _ in 0..TRIES_FOR_A_GAME {
            let Lapse { seat, cause } = match self.play_game(opening, seats) {
                Ok(record) => return Ok(Some(record)),
                Err(lapse) => lapse,
            };
            let Match { context, contestants, rules, effort, .. } = self.contest;
            let fault = Fault::new("match-player-failed").with("opening", opening.number);
            context.warn(
                &fault.with("player", &contestants[seat]).because(cause).wording(context.language),
            );
            faults[seat] += 1;
            self.players[seat] = contestants[seat].start(*rules, *effort)?;
        }
        Ok(None)
    }

    fn play_game(&mut self, opening: &Opening, seats: ByColor<usize>) -> Result<PlayedGame, Lapse> {
        for (seat, player) in self.players.iter_mut().enumerate() {
            let seed = (opening.number * 4 + seats.white * 2 + seat) as u64;
            player.begin_game(seed).map_err(|cause| Lapse { seat, cause })?;
        }
        let (mut game, mut usage) = (opening.game.clone(), [Usage::default(); 2]);
        while game.outcome().is_none() && game.actions().len() < LONGEST_GAME {
            let seat = seats[game.turn()];
            usage[seat] += take_turn(&mut *self.players[seat], &mut game)
                .map_err(|cause| {
                    Fault::new("match-at-position")
                        .with("fen", game.position().fen())
                        .because(cause)
                })
                .map_err(|cause| Lapse { seat, cause })?;
        }

        let winner: Option<Color> = game.outcome().and_then(|outcome| outcome.winner);
        let moves: Vec<_> = game.actions().iter().map(|it| it.notation(game.rules())).collect();
        Ok(PlayedGame {
            half_points: winner.map_or(1, |winner| if seats[winner] == 0 { 2 } else { 0 }),
            reason: game.outcome().map_or("too-long", |outcome| outcome.reason.name()).to_owned(),
            usage,
            moves: moves.join(" "),
        })
    }
}

fn take_turn(player: &mut dyn Player, game: &mut Game) -> Result<Usage, Fault> {
    let (processor_before, started) = (player.processor_time(), Instant::now());
    let (rules, reply) = (*game.rules(), player.reply(game)?);
    let wall_seconds = started.elapsed().as_secs_f64();
    let processor = (player.processor_time().zip(processor_before))
        .map_or(Duration::ZERO, |(now, before)| now.saturating_sub(before));
    let illegal = |_| Fault::new("match-illegal-move").with("move", reply.action.notation(&rules));
    game.play(&reply.action).map_err(illegal)?;
    Ok(Usage {
        moves: 1,
        nodes: reply.nodes,
        wall_seconds,
        processor_seconds: processor.as_secs_f64(),
    })
}
