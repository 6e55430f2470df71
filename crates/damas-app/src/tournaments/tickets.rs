//! Boards that are played on screens. A board gets its game when its tickets are first asked for.

use axum::Json;
use axum::extract::{Path, State};
use damas_rules::Color;
use damas_tournament::TournamentError;

use super::edit::{Edit, Part, index};
use super::organiser::Organiser;
use super::protocol::{Ticket, TicketRequest};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, JsonText};
use crate::play::rooms;
use crate::protocol::Side;

pub async fn issue(
    State(app): State<App>,
    organiser: Organiser,
    Path((_, round)): Path<(String, usize)>,
    Body(request): Body<TicketRequest>,
) -> ApiResult<Json<Vec<Ticket>>> {
    let mut edit = Edit::begin(&app, &organiser, Part::Tickets).await?;
    edit.require_up_to_date()?;
    let boards = edit.ledger.tournament.rounds().get(index(round));
    let boards = (1..).zip(boards.ok_or(TournamentError::NoSuchBoard)?);
    let open = boards.filter(|(_, board)| board.result().is_none()).map(|(number, _)| number);
    let mut numbers = request.boards.unwrap_or_else(|| open.collect());
    numbers.sort_unstable();
    numbers.dedup();

    let mut games = Vec::new();
    for board in numbers {
        games.push((board, game_of(&app, &organiser, &mut edit, round, board)?));
    }
    edit.store(&app).await?;
    let mut issued = Vec::new();
    for (board, game) in games {
        issued.extend(tickets(board, &rooms::enter(&app, &game).await?));
    }
    Ok(Json(issued))
}

/// The id of a board's game, which is added to `edit` if it is new.
fn game_of(
    app: &App,
    organiser: &Organiser,
    Edit { ledger, new_games, .. }: &mut Edit,
    round: usize,
    board: usize,
) -> ApiResult<String> {
    let pairing = ledger.tournament.board_mut(index(round), index(board))?.clone();
    if let Some(game) = pairing.game {
        return Ok(game);
    }
    organiser.caller.client.spend_record()?;
    let mut record = ledger.terms.new_game(app)?;
    record.event = Some(ledger.name.clone());
    for (side, player) in Color::ALL.into_iter().zip(pairing.players()) {
        record.seats[side].name = Some(ledger.tournament.players()[player].name.clone());
    }
    let id = record.id.clone();
    ledger.tournament.board_mut(index(round), index(board))?.game = Some(id.clone());
    new_games.push(record);
    Ok(id)
}

fn tickets(board: usize, room: &rooms::Entered) -> [Ticket; 2] {
    Color::ALL.map(|side| {
        let (game, seat) = (room.record().id.clone(), &room.record().seats[side]);
        let invite = seat.invite.clone().filter(|_| seat.token.is_none());
        Ticket { board, side: side.into(), game, invite }
    })
}

/// After a flat battery or a wrong ticket. Answers the board's tickets.
pub async fn free_seat(
    State(app): State<App>,
    organiser: Organiser,
    Path((_, round, board, side)): Path<(String, usize, usize, Side)>,
) -> ApiResult<Json<[Ticket; 2]>> {
    let mut edit = Edit::begin(&app, &organiser, Part::Board { round, board }).await?;
    edit.require_up_to_date()?;
    let game = edit.ledger.tournament.board_mut(index(round), index(board))?.game.clone();
    let mut room = rooms::enter(&app, &game.ok_or_else(ApiError::no_such_game)?).await?;
    room.free_seat(&app, side.into()).await?;
    Ok(Json(tickets(board, &room)))
}

/// The board can then be played on wood, or get new tickets.
pub async fn cancel_game(
    State(app): State<App>,
    organiser: Organiser,
    Path((_, round, board)): Path<(String, usize, usize)>,
) -> ApiResult<JsonText> {
    let mut edit = Edit::begin(&app, &organiser, Part::Board { round, board }).await?;
    let pairing = edit.ledger.tournament.board_mut(index(round), index(board))?;
    (pairing.game, pairing.awaited_game, pairing.reported) = (None, None, None);
    edit.finish(&app).await
}
