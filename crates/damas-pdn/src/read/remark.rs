use damas_rules::{Color, Variant};

use crate::GameResult;

/// Something that the reader had to assume or set aside in a game that it did read.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Remark {
    #[error("nothing settles the variant: read as {assumed}, though {others:?} fit too")]
    VariantAssumed { assumed: Variant, others: Vec<Variant> },
    #[error("read as {found}, since it does not fit {usual} as the rest of the file does")]
    VariantDiffers { found: Variant, usual: Variant },
    #[error("the FEN does not say who is to move: {assumed} is assumed")]
    TurnAssumed { assumed: Color },
    #[error("line {line}: {text} fits several captures that come to the same: read as {assumed}")]
    RouteAssumed { line: u64, text: String, assumed: String },
    #[error("line {line}: {text:?} is not a move, and is kept as a comment")]
    TextKept { line: u64, text: String },
    #[error("line {line}: a variation cannot be played, and is kept as a comment")]
    VariationKept { line: u64 },
    #[error("line {line}: {text} is not a legal move, and is taken for the score")]
    ScoreAssumed { line: u64, text: String },
    #[error("line {line}: dashes stand for moves that were not recorded")]
    MovesMissing { line: u64 },
    #[error("line {line}: {text:?} is not a tag, and is kept as a comment")]
    TagKept { line: u64, text: String },
    #[error("the result is written {written:?}, but the final position makes it {}", result.name())]
    ResultOverruled { written: String, result: GameResult },
    #[error("the result is written both {taken:?} and {other:?}: the first is taken")]
    ResultsDiffer { taken: String, other: String },
    #[error("the file does not name its encoding: read as {encoding}")]
    EncodingAssumed { encoding: &'static str },
    #[error("some letters are not in {encoding}, and could not be read")]
    LettersLost { encoding: &'static str },
}
