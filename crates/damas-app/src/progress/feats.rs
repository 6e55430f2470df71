//! The things worth learning that a game shows its player to have done.

use damas_rules::raw::Goal;
use damas_rules::{Action, Color, Game, Move, Piece, Played, Position, Reason, Role};
use damas_table::{Mode, Table};

/// Fewer plies than this are a false start, and not a game.
const SHORTEST_GAME: usize = 10;

type Feat<T> = (&'static str, fn(&T, Color) -> bool);

/// Done on the board, whatever the result.
const DEEDS: &[Feat<Game>] = &[
    ("crown", |game, side| moves(game, side).any(|(_, played)| played.crowns())),
    ("double", |game, side| biggest_capture(game, side) >= 2),
    ("triple", |game, side| biggest_capture(game, side) >= 3),
    ("quadruple", |game, side| biggest_capture(game, side) >= 4),
    ("king-hunter", |game, side| {
        moves(game, side).any(|(step, _)| kings(step.after, !side) < kings(step.before, !side))
    }),
    ("crowning-capture", |game, side| {
        moves(game, side).any(|(_, played)| played.crowns() && played.is_capture())
    }),
    ("three-kings", |game, side| game.history().any(|step| kings(step.after, side) >= 3)),
    ("shot", plays_a_shot),
    ("huff", |game, side| {
        game.history().any(|step| step.by == side && matches!(step.action, Action::Huff(_)))
    }),
];

/// Ways to win, where pieces are worth having.
const WINS: &[Feat<Table>] = &[
    ("block", |table, _| table.outcome().is_some_and(|outcome| outcome.reason == Reason::Blocked)),
    ("comeback", |table, side| was_behind(table.game(), side)),
    ("fortress", |table, side| {
        is_played_out(table) && !moves(table.game(), !side).any(|(_, played)| played.crowns())
    }),
    ("rout", |table, side| {
        let (start, end) = (table.game().start(), table.game().position());
        is_played_out(table) && 3 * pieces_of(end, side) >= 2 * pieces_of(start, side)
    }),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    let others = ["second-mover", "clock", "together"];
    let listed = DEEDS.iter().map(|feat| feat.0).chain(WINS.iter().map(|feat| feat.0));
    ["first-game", "first-win"].into_iter().chain(listed).chain(others)
}

/// Whoever played both `sides` did the deeds of both, and beat nobody.
pub fn of(table: &Table, sides: &[Color]) -> Vec<&'static str> {
    let game = table.game();
    let deeds = DEEDS.iter().filter(|(_, did)| sides.iter().any(|&side| did(game, side)));
    let mut feats: Vec<_> = deeds.map(|feat| feat.0).collect();
    if game.actions().len() < SHORTEST_GAME {
        return feats;
    }
    feats.push("first-game");
    feats.extend((table.mode() != Mode::Computer).then_some("together"));
    let winner = table.outcome().and_then(|outcome| outcome.winner);
    if let Some(side) = winner.filter(|&winner| sides == [winner]) {
        feats.push("first-win");
        feats.extend((game.start().turn() != side).then_some("second-mover"));
        feats.extend(table.clock().map(|_| "clock"));
        if game.rules().goal() != Goal::FirstWithNoMove {
            feats.extend(WINS.iter().filter(|(_, did)| did(table, side)).map(|feat| feat.0));
        }
    }
    feats
}

pub fn pieces_of(position: &Position, side: Color) -> usize {
    position.pieces().filter(|(_, piece)| piece.color == side).count()
}

/// How many more pieces `side` has.
pub fn lead(position: &Position, side: Color) -> isize {
    pieces_of(position, side) as isize - pieces_of(position, !side) as isize
}

fn kings(position: &Position, color: Color) -> u32 {
    position.count(Piece { color, role: Role::King })
}

fn moves(game: &Game, side: Color) -> impl Iterator<Item = (Played<'_>, &Move)> {
    let own = game.history().filter(move |step| step.by == side);
    own.filter_map(|step| Some((step, step.action.as_move()?)))
}

fn haul(action: &Action) -> usize {
    action.as_move().map_or(0, |played| played.captured().len())
}

fn biggest_capture(game: &Game, side: Color) -> usize {
    moves(game, side).map(|(step, _)| haul(step.action)).max().unwrap_or(0)
}

/// A step, the opponent's capture, and then a bigger capture of one's own.
fn plays_a_shot(game: &Game, side: Color) -> bool {
    let steps: Vec<_> = game.history().collect();
    steps.windows(3).any(|three| {
        let [offered, given, taken] = [0, 1, 2].map(|index| haul(three[index].action));
        three.iter().map(|step| step.by).eq([side, !side, side])
            && three[0].action.as_move().is_some()
            && (offered == 0 && 0 < given && given < taken)
    })
}

/// Two pieces down when the side to move took nothing, and so not in the midst of an exchange.
fn was_behind(game: &Game, side: Color) -> bool {
    moves(game, side).any(|(step, played)| !played.is_capture() && lead(step.before, side) <= -2)
}

/// Won on the board, and not by an early resignation or a flag.
fn is_played_out(table: &Table) -> bool {
    table.outcome().is_some_and(|end| matches!(end.reason, Reason::NoPieces | Reason::Blocked))
}
