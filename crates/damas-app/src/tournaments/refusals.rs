//! The tournament's refusals, in words.

use axum::http::StatusCode;
use damas_tournament::{LONGEST_NAME, MOST_PLAYERS, MOST_SWISS_ROUNDS, TournamentError};

use crate::http::ApiError;

pub fn no_such_tournament() -> ApiError {
    ApiError::not_found().saying("tournament-missing", [])
}

impl From<TournamentError> for ApiError {
    fn from(error: TournamentError) -> Self {
        use TournamentError::*;
        let refusal = |code| ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, code);
        let number = |name, value: usize| (name, value.to_string());
        let bad_swap = refusal("bad-swap");
        match error {
            NoName => Self::bad_field("tournament-no-name", []),
            BadText(text) => {
                Self::bad_field("http-bad-label", [("field", text), number("limit", LONGEST_NAME)])
            }
            BadRating(text) => Self::bad_field("tournament-bad-rating", [("text", text)]),
            DuplicateName(name) => {
                refusal("duplicate-name").saying("tournament-duplicate-name", [("name", name)])
            }
            TooManyPlayers => {
                Self::bad_field("tournament-too-many-players", [number("limit", MOST_PLAYERS)])
            }
            TooFewPlayers => refusal("too-few-players").saying("tournament-too-few-players", []),
            BadRounds { least } => Self::bad_field(
                "tournament-bad-rounds",
                [number("least", least), number("most", MOST_SWISS_ROUNDS)],
            ),
            RepeatedTiebreak => Self::bad_field("tournament-repeated-tiebreak", []),
            AlreadyBegun => Self::bad_field("tournament-already-begun", []),
            NoSuchPlayer => Self::not_found().saying("tournament-no-such-player", []),
            NoSuchBoard => Self::not_found().saying("tournament-no-such-board", []),
            AlreadyPaired(name) => {
                refusal("already-paired").saying("tournament-already-paired", [("name", name)])
            }
            RoundUnfinished { round, board } => refusal("round-unfinished").saying(
                "tournament-round-unfinished",
                [number("round", round), number("board", board)],
            ),
            NoMoreRounds => refusal("no-more-rounds").saying("tournament-no-more-rounds", []),
            NoLegalRound => refusal("no-legal-round").saying("tournament-no-legal-round", []),
            NotLastRound => refusal("not-last-round").saying("tournament-not-last-round", []),
            Bye => Self::bad_field("tournament-bye-has-no-result", []),
            HasResult { board } => {
                bad_swap.saying("tournament-has-result", [number("board", board)])
            }
            NothingToSwap => bad_swap.saying("tournament-nothing-to-swap", []),
            AlreadyMet(one, other) => {
                bad_swap.saying("tournament-already-met", [("one", one), ("other", other)])
            }
            SecondBye(name) => bad_swap.saying("tournament-second-bye", [("name", name)]),
        }
    }
}
