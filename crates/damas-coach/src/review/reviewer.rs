use damas_engine::{Engine, Limits, Stop};
use damas_rules::{Action, Color, Game};

use super::explanation::explain;
use super::{Fault, Judgement, Review, Verdict};
use crate::Evaluation;

// Nodes and not time, so that a game gets the same review on every machine.
const FIRST_LOOK: u64 = 100_000;
const CLOSER_LOOK: u64 = 200_000;
/// An action that seems to lose this much gets the closer look.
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
}

impl<'a> Reviewer<'a> {
    pub fn new(engine: &'a mut Engine, stop: &Stop) -> Self {
        Reviewer { engine, stop: stop.clone() }
    }

    /// Tells `progress` how many actions are judged so far. `None` if it was stopped.
    pub fn review(&mut self, game: &Game, mut progress: impl FnMut(usize)) -> Option<Review> {
        self.engine.clear();
        let mut game = game.clone();
        let mut judgements = Vec::new();
        // Backwards, so that the engine remembers what each position led to.
        let mut outlook = self.look(&game, FIRST_LOOK)?;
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
        let after = self.look(game, FIRST_LOOK)?;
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
        let mut rival = if was_forced { None } else { Some(self.look(game, FIRST_LOOK)?) };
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
        let best = rival.filter(|rival| shortfall(rival, &actual) > 0.0).unwrap_or(actual.clone());
        let loss = shortfall(&best, &actual);
        let judgement = Judgement {
            by,
            played: played.clone(),
            best: best.line[0].clone(),
            was_forced,
            loss,
            after: after.evaluation,
            fault: Verdict::of_loss(loss)
                .map(|verdict| Fault { verdict, explanation: explain(game, &actual, &best) }),
        };
        Some((judgement, best))
    }

    fn look_after(&mut self, game: &mut Game, action: &Action) -> Option<Outlook> {
        game.waive_move_limit();
        game.play(action).ok()?;
        let outlook = self.look(game, CLOSER_LOOK);
        game.undo();
        outlook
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

fn is_same(one: &Action, other: &Action) -> bool {
    match (one, other) {
        (Action::Move(one), Action::Move(other)) => one.is_same_move(other),
        _ => one == other,
    }
}
