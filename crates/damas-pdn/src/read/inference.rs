//! Finding the variant of games that do not name theirs.
//!
//! A short game fits several variants, so the games ahead vote. Those with the most votes are the
//! contenders, each later game drops the ones that it rules out, and a game that rules out all of
//! them is judged alone. Among those that fit a game, its kings may still speak for one.

use damas_rules::{FenError, Rules, RulesError, Variant};

use super::draft::Draft;
use super::names::mentioned_variant;
use super::replay::Attempt;
use crate::{Fault, Record, Remark};

/// The commonest in files first. Portuguese, giveaway and breakthrough are missing, because their
/// moves are those of Spanish and International: only a tag can tell them.
const BY_LIKELIHOOD: [Variant; 14] = {
    use Variant::*;
    [
        English,
        Russian,
        Italian,
        Spanish,
        Deluxe,
        Brazilian,
        Czech,
        Pool,
        Thai,
        Turkish,
        International,
        Frisian,
        Frysk,
        Canadian,
    ]
};

/// After so many games in a row that disagree, the file is taken to have changed variant.
const DISAGREEMENTS_TO_VOTE_AGAIN: usize = 8;

/// A game that gets no further than this under the file's variant may well be of another.
const FALSE_START: usize = 4;

/// How much likelier a game must be under another variant to displace the first in the list, and
/// to displace one that a tag or the caller hints at.
const ODDS_OVER_THE_ORDER: f64 = 1.1;
const ODDS_OVER_A_HINT: f64 = 20.0;

#[derive(Default)]
pub struct Inference {
    /// `None` until the games ahead have voted.
    contenders: Option<Vec<Variant>>,
    disagreements: usize,
    /// The caller's guess, or what the latest game with a tag was.
    pub preferred: Option<Variant>,
}

impl Inference {
    pub fn needs_vote(&self) -> bool {
        self.contenders.is_none()
    }

    pub fn vote(&mut self, voters: &[&Draft]) {
        let with_moves = voters.iter().find(|draft| draft.sheet.first_move().is_some());
        let mut contenders = self.candidates(with_moves.unwrap_or(&voters[0]));
        let votes_for =
            |variant| voters.iter().filter(|draft| self.is_vote_for(draft, variant)).count();
        let votes: Vec<usize> = contenders.iter().map(|&variant| votes_for(variant)).collect();
        let most = votes.iter().copied().max().unwrap_or_default();
        let mut votes = votes.into_iter();
        contenders.retain(|_| most > 0 && votes.next() == Some(most));
        (self.contenders, self.disagreements) = (Some(contenders), 0);
    }

    pub fn read(&mut self, draft: &Draft) -> Result<Attempt, RulesError> {
        let contenders = self.contenders.clone().unwrap_or_default();
        let Some(&usual) = contenders.first() else { return Ok(self.alone(draft)?.attempt()) };
        let trial = self.trial(draft, &contenders)?;
        if !trial.fitting.is_empty() {
            (self.contenders, self.disagreements) = (Some(trial.fitting.clone()), 0);
            return Ok(trial.attempt());
        }
        if is_bad_position(draft, &trial.best) {
            return Ok(trial.best);
        }

        let alone = self.alone(draft)?;
        let Some(&found) = alone.fitting.first() else {
            let (own, other) = (trial.best.progress(), alone.best.progress());
            let is_other = own <= FALSE_START && other > own.max(1) + 1;
            return Ok(if is_other { alone.best } else { trial.best });
        };
        self.disagreements += 1;
        if self.disagreements >= DISAGREEMENTS_TO_VOTE_AGAIN {
            self.contenders = None;
        }
        let mut attempt = alone.attempt();
        attempt.remark(Remark::VariantDiffers { found, usual });
        Ok(attempt)
    }

    fn is_vote_for(&self, draft: &Draft, variant: Variant) -> bool {
        let Ok(dialect) = draft.plain_dialect(variant) else { return false };
        // Any position fits a larger board, which is no sign that it was meant for one.
        let is_too_large = draft.sheet.first_move().is_none()
            && self.preferred != Some(variant)
            && draft.fen.as_deref().is_some_and(|fen| dialect.rules.size() > smallest_board(fen));
        !is_too_large && Attempt::new(draft, dialect).fits()
    }

    fn alone(&self, draft: &Draft) -> Result<Trial, RulesError> {
        self.trial(draft, &self.candidates(draft))
    }

    fn trial(&self, draft: &Draft, variants: &[Variant]) -> Result<Trial, RulesError> {
        let (mut best, mut fitting, mut refusal) = (None::<Attempt>, Vec::new(), None);
        for &variant in variants {
            let attempt = match draft.plain_dialect(variant) {
                Ok(dialect) => Attempt::new(draft, dialect),
                Err(error) => {
                    refusal = refusal.or(Some(error));
                    continue;
                }
            };
            let is_likelier = |first: &Attempt| self.is_likelier(draft, &attempt, first);
            if attempt.fits() && best.as_ref().filter(|best| best.fits()).is_some_and(is_likelier) {
                fitting.insert(0, variant);
                best = Some(attempt);
            } else {
                fitting.extend(attempt.fits().then_some(variant));
                best = Some(attempt.unless_matched_by(best));
            }
        }
        let best = best.ok_or_else(|| refusal.expect("there is at least one variant"))?;
        Ok(Trial { best, fitting })
    }

    /// Of two variants that read a game alike, the one that gave its players fewer choices
    /// explains it better: kings that never fly probably cannot.
    fn is_likelier(&self, draft: &Draft, rival: &Attempt, first: &Attempt) -> bool {
        let (Some(rival), Some(first)) = (&rival.record, &first.record) else { return false };
        let end = |record: &Record| record[record.end()].position().pieces();
        let odds = || {
            let is_hinted = self.hints(draft).any(|hint| hint == first.rules().variant());
            if is_hinted { ODDS_OVER_A_HINT } else { ODDS_OVER_THE_ORDER }
        };
        first.plies() > 0
            && rival.rules().is_algebraic() == first.rules().is_algebraic()
            && end(rival).eq(end(first))
            && freedom(first) - freedom(rival) > odds().ln()
    }

    /// The weaker first.
    fn hints(&self, draft: &Draft) -> impl Iterator<Item = Variant> {
        let mentioned = draft.sheet.tags.get("Event").and_then(mentioned_variant);
        self.preferred.into_iter().chain(mentioned)
    }

    /// The variants that a game might be, the likeliest first.
    fn candidates(&self, draft: &Draft) -> Vec<Variant> {
        let is_algebraic = draft.is_algebraic();
        let mut variants = BY_LIKELIHOOD.to_vec();
        variants.retain(|&variant| match variant {
            Variant::Turkish => is_algebraic,
            // It differs from Frisian only at the start.
            Variant::Frysk => draft.fen.is_none(),
            _ => true,
        });
        variants.sort_by_key(|&variant| Rules::new(variant).is_algebraic() != is_algebraic);
        for hint in self.hints(draft) {
            variants.retain(|&variant| variant != hint);
            variants.insert(0, hint);
        }
        variants
    }
}

/// One game replayed under several variants.
struct Trial {
    /// The first attempt that fits, or else the one that got furthest.
    best: Attempt,
    fitting: Vec<Variant>,
}

impl Trial {
    fn attempt(mut self) -> Attempt {
        if let [assumed, others @ ..] = &self.fitting[..]
            && !others.is_empty()
        {
            self.best.remark(Remark::VariantAssumed { assumed: *assumed, others: others.to_vec() });
        }
        self.best
    }
}

/// The logarithm of the choices that the players had. Captures do not count, since people take
/// the most whether they must or not.
fn freedom(record: &Record) -> f64 {
    let positions = record.main_line().filter_map(|node| record[node].parent());
    let quiet =
        positions.map(|node| record[node].position()).filter(|before| !before.can_capture());
    quiet.map(|before| (before.moves().len().max(1) as f64).ln()).sum()
}

fn smallest_board(fen: &str) -> u8 {
    let numbers = fen.split(|letter: char| !letter.is_ascii_digit());
    match numbers.filter_map(|number| number.parse::<u8>().ok()).max() {
        Some(51..) => 12,
        Some(33..) => 10,
        _ => 8,
    }
}

/// A bare position that is on the file's board but unsound there is a mistake, not another game.
fn is_bad_position(draft: &Draft, attempt: &Attempt) -> bool {
    let fault = attempt.fault.as_ref().map(|found| &found.fault);
    draft.sheet.first_move().is_none() && !matches!(fault, Some(Fault::Fen(FenError::Square(_))))
}
