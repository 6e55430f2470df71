//! `damas tables probe`.

use damas_engine::{Entry, Stop, Tables, TablesError, Verdict};
use damas_rules::{Action, Color, Game, Move, Position};
use damas_text::Language;
use serde::Serialize;

use super::{Arguments, build, failure};
use crate::context::Context;
use crate::failure::{Failure, io_cause};
use crate::output;

#[derive(Serialize)]
struct Answer {
    result: &'static str,
    plies: Option<u32>,
}

pub fn run(arguments: &Arguments, tables: Tables, context: &Context) -> Result<(), Failure> {
    let position = arguments.position.position(context)?;
    let tables = prepare(tables, &position, arguments.pieces, context)?;
    let pieces = position.pieces().count() as u32;
    let damaged = || context.refuse("tables-page-damaged", &[("pieces", pieces.into())]);
    let look_up = |position: &Position| tables.probe(position).ok_or_else(damaged);
    let entry = look_up(&position)?;
    if arguments.json {
        return Ok(output::json(&Answer { result: entry.verdict.name(), plies: entry.plies })?);
    }

    let (language, game) = (context.language, Game::new(position));
    output::line(&describe(entry, position.turn(), 0, language))?;
    if tables.probe_game(&game).is_some_and(|limited| limited.verdict != entry.verdict) {
        output::line(&language.text("tables-too-slow"))?;
    }
    let mut moves: Vec<_> = game
        .moves()
        .iter()
        .filter(|played| !is_offence(&game, played))
        .map(|played| Ok((played.notation(position.rules()), look_up(&position.play(played))?)))
        .collect::<Result<_, Failure>>()?;
    moves.sort_by_key(|(_, reply)| {
        let plies = i64::from(reply.plies.unwrap_or(u32::MAX));
        (reply.verdict, if reply.verdict == Verdict::Win { -plies } else { plies })
    });
    let width = moves.iter().map(|(notation, _)| notation.len()).max().unwrap_or(0);
    for (notation, reply) in moves {
        output::line(&format!(
            "  {notation:width$}  {}",
            describe(reply, !position.turn(), 1, language)
        ))?;
    }
    Ok(())
}

/// The tables that a position needs. Larger ones than the automatic must be saved already, or asked for.
fn prepare(
    tables: Tables,
    position: &Position,
    allowed: Option<u32>,
    context: &Context,
) -> Result<Tables, Failure> {
    let (rules, pieces) = (position.rules(), position.pieces().count().max(2) as u32);
    let most = Tables::most_pieces(rules);
    let refuse = |id, most: u32| {
        Err(context.refuse(id, &[("pieces", pieces.into()), ("most", most.into())]))
    };
    match allowed {
        _ if pieces > most => return refuse("tables-beyond-any", most),
        Some(allowed) if pieces > allowed => return refuse("tables-beyond-option", allowed),
        Some(_) => {}
        None => {
            let at_hand = tables.pieces_at_hand(rules);
            if pieces > at_hand {
                return refuse("tables-not-built", at_hand);
            }
        }
    }
    let built = |tables: Tables| {
        let build = |report: build::Report<'_>| tables.build(rules, pieces, report, &Stop::new());
        build::with_progress(rules, pieces, context, build).map(|()| tables.up_to(pieces))
    };
    match built(tables) {
        Err(TablesError::Write { path, source }) => {
            let (file, cause) =
                (output::printable(&path.to_string_lossy()), io_cause(&source, context.language));
            context.warn(
                &context
                    .language
                    .format("tables-unsaved", &[("file", file.into()), ("cause", cause.into())]),
            );
            built(Tables::in_memory())
        }
        other => other,
    }
    .map_err(|error| failure(error, context))
}

/// The tables know only the forced game, which a demand would restore.
fn is_offence(game: &Game, played: &Move) -> bool {
    let mut game = game.clone();
    game.play(&Action::Move(played.clone())).is_ok() && game.can_demand()
}

/// An entry for the side `to_move`, counting its plies from so many `earlier`.
fn describe(entry: Entry, to_move: Color, earlier: u32, language: Language) -> String {
    let winner = match entry.verdict {
        Verdict::Draw => return language.text("tables-draw"),
        Verdict::Win => ("winner", to_move.name().into()),
        Verdict::Loss => ("winner", (!to_move).name().into()),
    };
    match entry.plies.map(|plies| plies + earlier) {
        None | Some(0) => language.format("tables-win", &[winner]),
        Some(plies) => language.format("tables-win-in", &[winner, ("plies", plies.into())]),
    }
}
