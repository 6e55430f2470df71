/// Why a change is refused. Rounds and boards in it count from 1, as people are told them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentError {
    NoName,
    /// A name or a group that is too long, or holds a control character.
    BadText(String),
    BadRating(String),
    DuplicateName(String),
    TooManyPlayers,
    TooFewPlayers,
    BadRounds {
        least: usize,
    },
    RepeatedTiebreak,
    /// The system cannot change once a round is paired.
    AlreadyBegun,
    NoSuchPlayer,
    NoSuchBoard,
    /// Only a player who was never paired can be removed.
    AlreadyPaired(String),
    RoundUnfinished {
        round: usize,
        board: usize,
    },
    NoMoreRounds,
    /// Every way to pair the round repeats a game or a bye.
    NoLegalRound,
    NotLastRound,
    /// A bye takes no result, and is none for a game.
    Bye,
    HasResult {
        board: usize,
    },
    NothingToSwap,
    AlreadyMet(String, String),
    SecondBye(String),
}
