//! Why a move is illegal: found by asking which law would have to go for it to be legal.

use std::cmp::Ordering;

use super::resolve::Attempt;
use super::{Position, one_route_each};
use crate::illegal::distinct;
use crate::raw::{Bits, Duty, Kings, Laws, Priority};
use crate::{CaptureLaw, IllegalAction, Move, Role, Square};

impl Position {
    pub(super) fn diagnose(&self, laws: Laws, attempt: &Attempt) -> IllegalAction {
        let (origin, turn) = (attempt.origin(), self.turn());
        let role = match self.piece_at(origin) {
            None => return IllegalAction::EmptySquare { square: origin, turn },
            Some(piece) if piece.color != turn => {
                return IllegalAction::NotYourPiece { square: origin, turn };
            }
            Some(piece) => piece.role,
        };
        if let Some(whole) = self.any_fit(Laws { priority: Priority::Free, ..laws }, attempt) {
            let legal = one_route_each(&self.rules, self.routes_under(laws));
            return IllegalAction::Outranked {
                law: self.deciding_law(laws.priority, &whole, &legal[0]),
                legal,
            };
        }
        let loose = Laws { duty: Duty::Optional, ..laws };
        let loose_fit = self.any_fit(loose, attempt);
        if let Some(capture) = loose_fit.as_ref().filter(|fit| fit.is_capture()) {
            return self.stopped_short(laws, capture);
        }
        let fault =
            if loose_fit.is_none() { self.fault_of_the_piece(loose, attempt, role) } else { None };
        fault.unwrap_or_else(|| {
            if laws.duty != Duty::Optional && self.can_capture() {
                IllegalAction::MustCapture {
                    pieces: distinct(self.routes_under(laws).iter().map(Move::origin)),
                }
            } else {
                let unreachable = IllegalAction::Unreachable { from: origin, to: attempt.end() };
                self.obstacle(attempt).unwrap_or(unreachable)
            }
        })
    }

    /// What bars the way, if the attempt's last hop follows a line of the board.
    fn obstacle(&self, attempt: &Attempt) -> Option<IllegalAction> {
        let &[.., from, to] = &attempt.squares[..] else { return None };
        let piece = attempt.origin();
        let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
        let has_diagonals = !self.rules.squares().any(|square| {
            Square::new(square.file() + 1, square.rank())
                .is_some_and(|next| self.rules.is_playable(next))
        });
        let is_line = if has_diagonals { files == ranks } else { files == 0 || ranks == 0 };
        let toward = |start: u8, end: u8, steps: u8| match start.cmp(&end) {
            Ordering::Less => start + steps,
            Ordering::Equal => start,
            Ordering::Greater => start - steps,
        };
        let way: Vec<Square> = (1..files.max(ranks))
            .filter(|_| is_line)
            .filter_map(|steps| {
                let file = toward(from.file(), to.file(), steps);
                Square::new(file, toward(from.rank(), to.rank(), steps))
            })
            .collect();
        let holder = |square| self.piece_at(square).filter(|_| square != piece).map(|it| it.color);
        if let Some(&square) = way.iter().find(|&&square| holder(square) == Some(self.turn())) {
            return Some(IllegalAction::OwnPieceInTheWay { piece, square });
        }
        let pair =
            way.windows(2).find(|pair| pair.iter().all(|&square| holder(square).is_some()))?;
        Some(IllegalAction::TwoInARow { piece, squares: [pair[0], pair[1]] })
    }

    fn any_fit(&self, laws: Laws, attempt: &Attempt) -> Option<Move> {
        match self.find(laws, attempt) {
            Ok(found) => found,
            Err(IllegalAction::Ambiguous { moves }) => moves.into_iter().next(),
            Err(_) => None,
        }
    }

    fn deciding_law(&self, priority: Priority, tried: &Move, legal: &Move) -> CaptureLaw {
        let tally = |capture: &Move| {
            let raw = capture.raw(&self.rules);
            (
                raw.captured.count(),
                (raw.captured & self.board.kings).count(),
                self.board.kings.has(raw.from),
            )
        };
        let ((pieces, kings, by_king), (legal_pieces, legal_kings, legal_by_king)) =
            (tally(tried), tally(legal));
        match priority {
            Priority::KingFirst => CaptureLaw::WithKing,
            Priority::Frisian if (pieces, kings) == (legal_pieces, legal_kings) => {
                CaptureLaw::WithKing
            }
            Priority::Frisian => CaptureLaw::HighestValue,
            _ if pieces != legal_pieces => CaptureLaw::MostPieces,
            Priority::Italian if by_king != legal_by_king => CaptureLaw::WithKing,
            _ if kings != legal_kings => CaptureLaw::MostKings,
            _ => CaptureLaw::KingsEarliest,
        }
    }

    fn stopped_short(&self, laws: Laws, capture: &Move) -> IllegalAction {
        let (piece, jumps) = (capture.origin(), capture.captured().len());
        let whole = self.routes_under(Laws { priority: Priority::Free, ..laws });
        let same_way = whole.iter().filter(|route| {
            route.route().starts_with(&capture.route()[..jumps])
                && route.captured().starts_with(capture.captured())
        });
        let landings = distinct(same_way.map(|route| route.route()[jumps]));
        if landings.is_empty() || landings.contains(&capture.end()) {
            IllegalAction::CaptureUnfinished { piece, at: capture.end() }
        } else {
            IllegalAction::MustLandToGoOn { piece, landings }
        }
    }

    /// What is wrong with a move that no freedom about capturing would allow.
    fn fault_of_the_piece(
        &self,
        loose: Laws,
        attempt: &Attempt,
        role: Role,
    ) -> Option<IllegalAction> {
        let piece = attempt.origin();
        let fits = |laws| self.any_fit(laws, attempt).is_some();
        if let Some(&square) = attempt
            .squares
            .iter()
            .find(|&&square| square != piece && self.piece_at(square).is_some())
        {
            return Some(IllegalAction::Occupied { square });
        }
        let as_step = Attempt { squares: attempt.squares.clone(), is_capture: false };
        if self.any_fit(loose, &as_step).is_some() {
            return Some(IllegalAction::NothingToCapture { from: piece, to: attempt.end() });
        }
        match role {
            Role::Man if fits(Laws { men_capture_backward: true, ..loose }) => {
                Some(IllegalAction::ManCapturesForward { piece })
            }
            Role::Man if fits(Laws { men_capture_kings: true, ..loose }) => {
                Some(IllegalAction::ManCannotTakeKing { piece })
            }
            Role::Man => {
                let mut crowned = self.board;
                crowned.kings |= u128::only(self.rules.index_of(piece));
                let as_king = self
                    .with_board(crowned)
                    .any_fit(Laws { kings: Kings::Short, ..loose }, attempt);
                as_king
                    .filter(|fit| !fit.is_capture())
                    .map(|_| IllegalAction::ManMovesForward { piece })
            }
            Role::King if fits(Laws { limits_king_streak: false, ..loose }) => {
                Some(IllegalAction::KingMustRest { piece })
            }
            Role::King => {
                fits(Laws { kings: Kings::Flying, ..loose }).then_some(match loose.kings {
                    Kings::FlyingStop => IllegalAction::KingLandsBehindVictim { piece },
                    _ => IllegalAction::KingDoesNotFly { piece },
                })
            }
        }
    }
}
