//! A hint: the action to play, and a reason that is true of its line.

use damas_engine::{Engine, Limits};
use damas_rules::{Action, Color, Game, Move, Position, Role};
use damas_text::Language;

use crate::playout::Playout;
use crate::tactic::{counts_material, with_hauls};
use crate::{Evaluation, Haul, Tactic};

/// A gain further off than this many plies is no help in finding the first move.
const IN_SIGHT: usize = 7;
const THREAT_NODES: u64 = 5_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub motive: Motive,
    /// The action, and as much of what follows as the motive tells of.
    pub line: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motive {
    /// Nothing else is legal.
    Forced,
    /// The player does this in the line.
    Achieves(Tactic),
    /// Were it the opponent's turn, they would gain by this capture, which takes these.
    Threatened { capture: Move, takes: Haul },
    /// The action is a capture, and gains nothing for good.
    Captures,
    /// The action offers an exchange, which leaves the player no poorer.
    Trades { gives: Haul, takes: Haul },
    /// The game is proven lost.
    Resists,
    /// The game is proven drawn.
    Holds,
    /// The action brings a piece nearer to the centre, and nothing is taken in reply.
    Centralises(Role),
    /// The action steps a man, and nothing is taken in reply.
    Advances,
    /// Nothing more can be said.
    Improves,
}

/// `None` once the game is over.
pub fn advise(engine: &mut Engine, game: &Game, limits: &Limits) -> Option<Advice> {
    let best = engine.analyze(game, limits).lines.into_iter().next()?;
    let evaluation = Evaluation::of_score(best.score, game.turn());
    let line = Playout::new(game, &best.actions, engine);
    let (motive, plies) = match achievement(game, &line, evaluation) {
        _ if game.legal_actions().len() == 1 => (Motive::Forced, 1),
        Some((tactic, plies)) => (Motive::Achieves(tactic), plies),
        None => {
            let motive = threat(engine, game, &line);
            (motive.unwrap_or_else(|| purpose(game, &line, evaluation)), line.first_rest())
        }
    };
    Some(Advice { motive, line: line.actions().get(..plies.max(1))?.to_vec() })
}

fn achievement(game: &Game, line: &Playout, evaluation: Evaluation) -> Option<(Tactic, usize)> {
    let player = game.turn();
    let in_sight = |&plies: &usize| plies <= IN_SIGHT && counts_material(game);
    let win = line.win(player, evaluation);
    match line.actions().first()? {
        Action::Huff(_) => Some((Tactic::Huff { takes: line.taken(player, 1) }, 1)),
        Action::Demand => Some((Tactic::Demand, 1)),
        Action::Move(_) => win
            .filter(|&(win, plies)| plies <= IN_SIGHT && win != Tactic::Win { moves: None })
            .or(line.gain_above(player, 0).filter(in_sight).map(|at| line.gain(player, at, 0)))
            .or(line.crowning(player).filter(in_sight).map(|plies| (Tactic::Crowning, plies)))
            .or(win),
    }
}

/// A capture that the opponent threatens, and that the line does something about.
fn threat(engine: &mut Engine, game: &Game, line: &Playout) -> Option<Motive> {
    let (rival, position) = (!game.turn(), game.position());
    let passed = Game::new(Position::from_pieces(*game.rules(), rival, position.pieces()).ok()?);
    if !counts_material(game) || !passed.position().can_capture() {
        return None;
    }
    let analysis = engine.analyze(&passed, &Limits::default().nodes(THREAT_NODES));
    let threat = Playout::new(&passed, &analysis.best()?.actions, engine);
    let capture = threat.actions().first()?.as_move().filter(|first| first.is_capture())?;
    let gain = threat.lead(rival, threat.first_rest());
    (gain > line.lead(rival, line.first_rest()).max(0))
        .then(|| Motive::Threatened { capture: capture.clone(), takes: threat.taken(rival, 1) })
}

fn purpose(game: &Game, line: &Playout, evaluation: Evaluation) -> Motive {
    let (player, plies): (Color, _) = (game.turn(), line.first_rest());
    let Some(Action::Move(played)) = line.actions().first() else { return Motive::Improves };
    let (gives, takes) = (line.taken(!player, plies), line.taken(player, plies));
    let from_centre = |square: damas_rules::Square| {
        let off = |along: u8| (2 * along + 1).abs_diff(game.rules().size());
        off(square.file()).max(off(square.rank()))
    };
    let is_central = from_centre(played.end()) < from_centre(played.origin())
        && from_centre(played.end()) < game.rules().size() / 2;
    match game.position().piece_at(played.origin()).map(|piece| piece.role) {
        _ if played.is_capture() => Motive::Captures,
        _ if evaluation.is_won_by(!player) => Motive::Resists,
        _ if evaluation == Evaluation::Drawn => Motive::Holds,
        _ if !counts_material(game) || line.lead(player, plies) < 0 => Motive::Improves,
        _ if !gives.is_empty() => Motive::Trades { gives, takes },
        Some(role) if is_central => Motive::Centralises(role),
        Some(Role::Man) if played.end().rank() != played.origin().rank() => Motive::Advances,
        _ => Motive::Improves,
    }
}

impl Motive {
    /// "Amenazan comerte dos fichas." It names no square, so that the move is still to be found.
    pub fn sentence(&self, language: Language) -> String {
        match *self {
            Motive::Forced => language.text("hint-forced"),
            Motive::Achieves(tactic) => tactic.sentence("hint", language),
            Motive::Threatened { takes, .. } => {
                with_hauls("hint-threatened", Haul::default(), takes, language)
            }
            Motive::Captures => language.text("hint-captures"),
            Motive::Trades { gives, takes } => with_hauls("hint-trades", gives, takes, language),
            Motive::Resists => language.text("hint-resists"),
            Motive::Holds => language.text("hint-holds"),
            Motive::Centralises(Role::Man) => language.text("hint-centre-man"),
            Motive::Centralises(Role::King) => language.text("hint-centre-king"),
            Motive::Advances => language.text("hint-advances"),
            Motive::Improves => language.text("hint-improves"),
        }
    }
}
