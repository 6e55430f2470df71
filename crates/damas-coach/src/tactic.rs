//! What a side brings about in a line. Each is a claim that the line shown with it bears out.

use damas_rules::{Color, Game, Variant};
use damas_text::Language;

use crate::playout::Playout;
use crate::{Evaluation, Haul};

/// Counts are from the side of whoever carries it out, and cover the whole line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    Huff {
        takes: Haul,
    },
    Demand,
    /// Takes at once, for nothing.
    Capture {
        takes: Haul,
    },
    /// Takes for nothing, after a move that prepares it.
    Threat {
        takes: Haul,
    },
    /// Gives first, and then takes more.
    Shot {
        gives: Haul,
        takes: Haul,
    },
    /// Takes more than it gives back.
    Exchange {
        gives: Haul,
        takes: Haul,
    },
    Crowning,
    /// With `moves`, the line ends the game in so many. Without, the win is proven but too long to show.
    Win {
        moves: Option<u32>,
    },
}

/// A tactic, and how many actions of its line bring it about.
pub(crate) type Shown = (Tactic, usize);

/// Whether taking pieces is a good thing.
pub(crate) fn counts_material(game: &Game) -> bool {
    game.rules().variant() != Variant::Giveaway
}

impl Playout {
    /// How a side has come out ahead after `plies`. It first acts at `first_turn`.
    pub(crate) fn gain(&self, side: Color, plies: usize, first_turn: usize) -> Shown {
        let (takes, gives) = (self.taken(side, plies), self.taken(!side, plies));
        let tactic = match self.first_capture(plies) {
            Some((ply, _)) if gives.is_empty() && ply > first_turn => Tactic::Threat { takes },
            _ if gives.is_empty() => Tactic::Capture { takes },
            Some((ply, by)) if by != side && ply > first_turn => Tactic::Shot { gives, takes },
            _ => Tactic::Exchange { gives, takes },
        };
        (tactic, plies)
    }

    /// A side's proven win, if this line has one.
    pub(crate) fn win(&self, side: Color, evaluation: Evaluation) -> Option<Shown> {
        let Evaluation::Won { by, moves } = evaluation else { return None };
        let moves = moves.filter(|_| moves == self.moves_to_win(side));
        let plies = if moves.is_some() { self.actions().len() } else { self.telling_length() };
        (by == side).then_some((Tactic::Win { moves }, plies))
    }
}

impl Tactic {
    /// The message `VOICE-NAME`, such as `review-allows-shot` or `hint-capture`.
    pub(crate) fn sentence(self, voice: &str, language: Language) -> String {
        let nothing = Haul::default();
        let (name, gives, takes) = match self {
            Tactic::Huff { takes } => ("huff", nothing, takes),
            Tactic::Demand => ("demand", nothing, nothing),
            Tactic::Capture { takes } => ("capture", nothing, takes),
            Tactic::Threat { takes } => ("threat", nothing, takes),
            Tactic::Shot { gives, takes } => ("shot", gives, takes),
            Tactic::Exchange { gives, takes } => ("exchange", gives, takes),
            Tactic::Crowning => ("crowning", nothing, nothing),
            Tactic::Win { moves: None } => ("long-win", nothing, nothing),
            Tactic::Win { moves: Some(moves) } => {
                return language.format(&format!("{voice}-win"), &[("moves", moves.into())]);
            }
        };
        with_hauls(&format!("{voice}-{name}"), gives, takes, language)
    }
}

/// A message that names pieces: in full as `given` and `taken`, or as `gives` and `takes` where
/// the other has been named, and a bare number may do.
pub(crate) fn with_hauls(id: &str, gives: Haul, takes: Haul, language: Language) -> String {
    let number = |count: i32| language.format("review-number", &[("count", count.into())]);
    let counted = |id: &str, count: i32, rest: String| {
        let arguments =
            [("count", count.into()), ("number", number(count).into()), ("rest", rest.into())];
        language.format(id, &arguments)
    };
    let in_full = |Haul { men, kings }| {
        let crowned = counted("review-kings", kings, String::new());
        match (men, kings) {
            (_, 0) => counted("review-pieces", men, String::new()),
            (0, _) => crowned,
            _ => counted("review-men-and", men, crowned),
        }
    };
    let are_all_men = gives.kings + takes.kings == 0;
    let briefly = |haul: Haul| if are_all_men { number(haul.men) } else { in_full(haul) };
    let arguments = [
        ("given", in_full(gives).into()),
        ("taken", in_full(takes).into()),
        ("gives", briefly(gives).into()),
        ("takes", briefly(takes).into()),
    ];
    language.format(id, &arguments)
}
