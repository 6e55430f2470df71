use damas_rules::{IllegalAction, Position};

use super::Replay;
use crate::read::dialect::Dialect;
use crate::read::draft::Draft;
use crate::read::error::Located;
use crate::{Fault, Limit, Record, Remark};

/// What came of reading a game in one dialect.
pub struct Attempt {
    pub dialect: Dialect,
    /// As far as it got, or `None` if the starting position is unsound.
    pub record: Option<Record>,
    pub fault: Option<Located>,
}

impl Attempt {
    pub fn new(draft: &Draft, dialect: Dialect) -> Attempt {
        let (start, remark) = match start(draft, &dialect) {
            Ok(found) => found,
            Err(fault) => {
                let line = draft.sheet.fen_line.unwrap_or(draft.sheet.line);
                return Attempt { dialect, record: None, fault: Some(Located { line, fault }) };
            }
        };
        let mut record = Record::with_capacity(start, draft.sheet.items.len());
        record.remarks.extend(remark);
        let mut replay = Replay { draft, dialect, record, guesses: Limit::Guesses.most() };
        let fault = replay.main_line().err();
        Attempt { dialect, record: Some(replay.record), fault }
    }

    /// Whether the rules allowed every move, even if one of them cannot be told from another.
    pub fn fits(&self) -> bool {
        self.fault.as_ref().is_none_or(|found| {
            matches!(found.fault, Fault::Illegal { cause: IllegalAction::Ambiguous { .. }, .. })
        })
    }

    /// How far it got: 0 for an unsound start, and one more for each move.
    pub fn progress(&self) -> usize {
        self.record.as_ref().map_or(0, |record| 1 + record.plies())
    }

    /// The better of two attempts, and the earlier if they are as good.
    pub fn unless_matched_by(self, earlier: Option<Attempt>) -> Attempt {
        let is_as_good = |earlier: &Attempt| {
            earlier.fits() || (!self.fits() && earlier.progress() >= self.progress())
        };
        earlier.filter(is_as_good).unwrap_or(self)
    }

    pub fn remark(&mut self, remark: Remark) {
        if let Some(record) = &mut self.record {
            record.remarks.insert(0, remark);
        }
    }
}

fn start(draft: &Draft, dialect: &Dialect) -> Result<(Position, Option<Remark>), Fault> {
    let Some(fen) = &draft.fen else { return Ok((Position::start(dialect.rules), None)) };
    let Some(pieces) = fen.strip_prefix('?') else {
        return Ok((dialect.position(fen).map_err(Fault::Fen)?, None));
    };
    let [white, black] = ["W", "B"].map(|turn| dialect.position(&format!("{turn}{pieces}")));
    let mut either = [white.map_err(Fault::Fen)?, black.map_err(Fault::Fen)?];
    either.sort_by_key(|position| position.turn() != dialect.rules.first_mover());
    let Some(first_move) = draft.sheet.first_move() else {
        return Ok((either[0], Some(Remark::TurnAssumed { assumed: either[0].turn() })));
    };
    let can_play = |position: &&Position| !dialect.readings(first_move, position).is_empty();
    Ok((*either.iter().find(can_play).unwrap_or(&either[0]), None))
}
