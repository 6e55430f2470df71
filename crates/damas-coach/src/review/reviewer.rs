use damas_engine::{Engine, Limits, Stop};
use damas_rules::{Action, Color, Game, Move};

use super::explanation::Comparison;
use super::{Fault, HOPELESS, Judgement, Review, Verdict};
use crate::Evaluation;

// Nodes and not time, so that a game gets the same review on every machine.
const FIRST_LOOK: u64 = 100_000;
/// An action that seems to lose this much gets a second look, twice as long.
const SUSPICIOUS_LOSS: f64 = Verdict::Inaccuracy.least_loss() * 0.7;

/// Where a line of play leads.
#[derive(Clone)]
pub(super) struct Outlook {
    pub evaluation: Evaluation,
    pub line: Vec<Action>,
}

impl Outlook {
    /// The same outlook from before an action.
    fn preceded_by(&self, action: &Action, by: Color) -> Outlook {
        let evaluation = match self.evaluation {
            Evaluation::Won { by: winner, moves } if winner == by => {
                Evaluation::Won { by, moves: moves.map(|moves| moves + 1) }
            }
            other => other,
        };
        Outlook { evaluation, line: [action].into_iter().chain(&self.line).cloned().collect() }
    }
}

pub struct Reviewer<'a> {
    engine: &'a mut Engine,
    stop: Stop,
    nodes: u64,
}

impl<'a> Reviewer<'a> {
    pub fn new(engine: &'a mut Engine, stop: &Stop) -> Self {
        Reviewer { engine, stop: stop.clone(), nodes: FIRST_LOOK }
    }

    /// A reviewer that looks at so many nodes a position, in place of the usual.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Reviewer { nodes, ..self }
    }

    /// Tells `progress` how many actions are judged so far. `None` if it was stopped.
    pub fn review(&mut self, game: &Game, mut progress: impl FnMut(usize)) -> Option<Review> {
        self.engine.clear();
        let mut game = game.clone();
        let mut judgements = Vec::new();
        // Backwards, so that the engine remembers what each position led to.
        let mut outlook = self.look(&game, self.nodes)?;
        while let Some(played) = game.undo() {
            let judgement;
            (judgement, outlook) = self.weigh(&mut game, &played, outlook)?;
            judgements.push(judgement);
            progress(judgements.len());
        }
        judgements.reverse();
        Some(Review { start: outlook.evaluation, judgements })
    }

    /// Judges a game's last action alone. `None` if it has none, or if it was stopped.
    pub fn judge_last(&mut self, game: &Game) -> Option<Judgement> {
        self.engine.clear();
        let after = self.look(game, self.nodes)?;
        let mut game = game.clone();
        let played = game.undo()?;
        self.weigh(&mut game, &played, after).map(|(judgement, _)| judgement)
    }

    /// Judges an action in the game's position, given the outlook after it. Also gives the
    /// outlook before it.
    fn weigh(
        &mut self,
        game: &mut Game,
        played: &Action,
        mut after: Outlook,
    ) -> Option<(Judgement, Outlook)> {
        let by = game.turn();
        let shortfall = |best: &Outlook, actual: &Outlook| {
            best.evaluation.chances(by) - actual.evaluation.chances(by)
        };
        game.waive_move_limit();
        let was_forced = game.legal_actions().len() == 1;
        let mut rival = if was_forced { None } else { Some(self.look(game, self.nodes)?) };
        rival.take_if(|rival| is_same(&rival.line[0], played));
        if let Some(rival) = &mut rival
            && shortfall(rival, &after) >= SUSPICIOUS_LOSS
        {
            // Both get the same search, or the played action would be blamed for a trouble that
            // lies just past the horizon of the other.
            after = self.look_after(game, played)?;
            *rival = self.look_after(game, &rival.line[0])?.preceded_by(&rival.line[0], by);
        }

        let actual = after.preceded_by(played, by);
        let rank = |outlook: &Outlook| outlook.evaluation.rank(by);
        let chances = actual.evaluation.chances(by);
        let loss = rival.as_ref().map_or(0.0, |rival| shortfall(rival, &actual).max(0.0));
        let (mut fault, mut remark) = (None, None);
        if let Some(rival) = &rival {
            // In a lost game the scores tell little; in a won one a sacrifice may be the quickest way.
            let is_decided = chances + loss <= HOPELESS
                || chances >= 1.0 - HOPELESS && rank(rival) > rank(&actual);
            let mut compare = || Comparison::new(game, &actual, rival, self.engine);
            match Verdict::of_loss(loss) {
                Some(verdict) => fault = Some(Fault { verdict, explanation: compare().explain() }),
                None if is_decided && may_be_taken(&actual) => remark = compare().giveaway(),
                None => {}
            }
        }
        let best = rival.filter(|rival| remark.is_some() || rank(rival) > rank(&actual));
        let judgement = Judgement {
            by,
            played: played.clone(),
            best: best.as_ref().map_or(played, |best| &best.line[0]).clone(),
            was_forced,
            loss,
            after: after.evaluation,
            fault,
            remark,
        };
        Some((judgement, best.filter(|best| rank(best) > rank(&actual)).unwrap_or(actual)))
    }

    fn look_after(&mut self, game: &Game, action: &Action) -> Option<Outlook> {
        let mut later = game.clone();
        later.play(action).ok()?;
        self.look(&later, 2 * self.nodes)
    }

    fn look(&mut self, game: &Game, nodes: u64) -> Option<Outlook> {
        if let Some(outcome) = game.outcome() {
            let evaluation = Evaluation::of_finished_game(outcome.winner);
            return Some(Outlook { evaluation, line: Vec::new() });
        }
        let analysis =
            self.engine.analyze(game, &Limits::default().nodes(nodes).stop(self.stop.clone()));
        let best = analysis.lines.into_iter().next().filter(|_| !self.stop.is_stopped())?;
        Some(Outlook {
            evaluation: Evaluation::of_score(best.score, game.turn()),
            line: best.actions,
        })
    }
}

/// Whether the answer to a line's first action is anything but a step.
fn may_be_taken(outlook: &Outlook) -> bool {
    outlook.line.get(1).is_some_and(|answer| answer.as_move().is_none_or(Move::is_capture))
}

fn is_same(one: &Action, other: &Action) -> bool {
    match (one, other) {
        (Action::Move(one), Action::Move(other)) => one.is_same_move(other),
        _ => one == other,
    }
}
