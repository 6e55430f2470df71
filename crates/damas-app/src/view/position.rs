use damas_rules::{Action, ByColor, Game, HouseRule, Move, Outcome, Position, Rules, Square};

use super::{board, rules, square_names};
use crate::protocol::{
    self, Entry, PieceKind, Pieces, PositionView, RouteView, Setting, Standing, State, Step,
    StepKind,
};

pub fn position(game: &Game) -> PositionView {
    PositionView { setting: setting(game), standing: standing(game, game.outcome(), 0) }
}

pub fn setting(game: &Game) -> Setting {
    Setting {
        rules: rules(game.rules()),
        board: board(game.rules()),
        start_fen: game.start().fen(),
        start_turn: game.start().turn().into(),
        start_pieces: pieces(game.start()),
    }
}

/// What `damas show --json` prints.
pub fn state(game: &Game) -> State {
    state_ending(game, game.outcome())
}

/// `ending` may be one that the board does not show, such as a resignation.
pub fn standing(game: &Game, ending: Option<Outcome>, history_from: usize) -> Standing {
    let rules = game.rules();
    let routes = if ending.is_none() { game.routes() } else { Vec::new() };
    let steps = game.history().enumerate().skip(history_from).map(|(index, played)| {
        let (kind, route) = route(rules, played.action, game.actions()[..index].last());
        Step {
            kind,
            by: played.by.into(),
            route,
            fen: played.after.fen(),
            pieces: pieces(played.after),
        }
    });
    Standing {
        state: state_ending(game, ending),
        actions: game.actions().iter().map(|action| action.notation(rules)).collect(),
        pieces: pieces(game.position()),
        legal: routes.iter().map(|legal| route_of_move(rules, legal)).collect(),
        entry: entry(game),
        lost: lost(game).into(),
        history_from,
        history: steps.collect(),
    }
}

pub fn pieces(position: &Position) -> Pieces {
    let named = position
        .pieces()
        .map(|(square, piece)| (position.rules().square_name(square), piece.into()));
    Pieces(named.collect())
}

pub fn outcome(outcome: Outcome) -> protocol::Outcome {
    protocol::Outcome { winner: outcome.winner.map(Into::into), reason: outcome.reason.name() }
}

/// How an action looks on the board. A demand retraces `previous`, the action before it.
pub fn route(rules: &Rules, action: &Action, previous: Option<&Action>) -> (StepKind, RouteView) {
    let (kind, path) = match (action, previous) {
        (Action::Move(played), _) => return (StepKind::Move, route_of_move(rules, played)),
        (Action::Demand, Some(Action::Move(offence))) => (StepKind::Demand, offence.route()),
        (Action::Demand, _) => (StepKind::Demand, &[][..]),
        (Action::Huff(_), _) => (StepKind::Huff, &[][..]),
    };
    let route = RouteView {
        notation: action.notation(rules),
        path: path.iter().rev().map(|&square| rules.square_name(square)).collect(),
        captured: square_names(rules, victims(action)),
        crowns: false,
    };
    (kind, route)
}

fn route_of_move(rules: &Rules, played: &Move) -> RouteView {
    RouteView {
        notation: played.notation(rules),
        path: square_names(rules, played.route()),
        captured: square_names(rules, played.captured()),
        crowns: played.crowns(),
    }
}

fn state_ending(game: &Game, ending: Option<Outcome>) -> State {
    let rules = game.rules();
    let notations = |moves: Vec<Move>| moves.iter().map(|legal| legal.notation(rules)).collect();
    let in_play = ending.is_none();
    State {
        fen: game.position().fen(),
        turn: game.turn().into(),
        moves: if in_play { notations(game.moves()) } else { Vec::new() },
        routes: if in_play { notations(game.routes()) } else { Vec::new() },
        huffs: if in_play { square_names(rules, &game.huffs()) } else { Vec::new() },
        can_demand: in_play && game.can_demand(),
        outcome: ending.map(outcome),
    }
}

/// How the next move is to be entered.
pub fn entry(game: &Game) -> Entry {
    match game.rules().house_rule(HouseRule::Capture) {
        _ if game.is_demanded() => Entry::Guided,
        Some("huff") => Entry::Blind,
        Some("may-stop" | "optional") => Entry::MayStop,
        _ => Entry::Guided,
    }
}

fn victims(action: &Action) -> &[Square] {
    match action {
        Action::Move(played) => played.captured(),
        Action::Huff(culprit) => std::slice::from_ref(culprit),
        Action::Demand => &[],
    }
}

fn lost(game: &Game) -> ByColor<Vec<PieceKind>> {
    let mut lost = ByColor::<Vec<_>>::default();
    for (index, played) in game.history().enumerate() {
        let was_taken_back = game.actions().get(index + 1) == Some(&Action::Demand);
        let victims = victims(played.action).iter().filter(|_| !was_taken_back);
        for piece in victims.filter_map(|&square| played.before.piece_at(square)) {
            lost[piece.color].push(piece.into());
        }
    }
    lost
}
