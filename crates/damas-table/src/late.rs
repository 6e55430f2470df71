//! What becomes of a command that was on its way while other things happened.

use damas_rules::Color;

use crate::{Command, Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Late {
    /// It has already taken effect, and only its answer was lost.
    Repeat,
    /// It was chosen for a position that is gone.
    Overtaken,
    StillMeant,
}

impl Late {
    /// Judges a command's notation by the events `since` it was chosen.
    pub fn judge(by: Color, text: &str, since: &[Event]) -> Self {
        if since.iter().any(|event| event.by == by && event.action == text) {
            return Self::Repeat;
        }
        let changes =
            |side| since.iter().filter(|event| event.by == side && changes_board(event)).count();
        // One move of the player's own may have been waiting ahead of it.
        let (most_own, most_others) = match Command::parse(text) {
            Ok(None) | Err(_) => (0, 0),
            Ok(Some(Command::Resign | Command::Undo | Command::Pause)) => (1, usize::MAX),
            Ok(Some(_)) => (1, 0),
        };
        let is_meant = changes(by) <= most_own && changes(!by) <= most_others;
        if is_meant { Self::StillMeant } else { Self::Overtaken }
    }
}

fn changes_board(event: &Event) -> bool {
    matches!(
        Command::parse(&event.action),
        Ok(None | Some(Command::Undo | Command::AcceptTakeback))
    )
}
