//! Holds every exercise to the rules: its line is legal, does what its words ask whatever the
//! opponent answers, and no other answer that does so would be called wrong.

use std::collections::BTreeSet;

use damas_rules::{Action, Color, Game, Move, Rules};

use super::{Exercise, Goal, lessons};

/// Judges play from the moment that the learner takes over.
struct Judge {
    goal: Goal,
    learner: Color,
    outset: Game,
}

impl Judge {
    /// Every action with which the learner is sure to reach the goal in `plies`, this one included.
    fn right_answers(&self, game: &Game, plies: usize) -> Vec<Action> {
        let mut actions = game.legal_actions();
        actions.retain(|action| self.is_sure(&after(game, action), plies - 1));
        actions
    }

    fn is_sure(&self, game: &Game, plies: usize) -> bool {
        if plies == 0 || game.outcome().is_some() {
            return self.is_reached(game);
        }
        let right = self.right_answers(game, plies).len();
        if game.turn() == self.learner { right > 0 } else { right == game.legal_actions().len() }
    }

    fn is_reached(&self, game: &Game) -> bool {
        let played = game.history().skip(self.outset.actions().len());
        let mut own = played.filter(|played| played.by == self.learner).map(|played| played.action);
        let winner = game.outcome().map(|outcome| outcome.winner);
        match self.goal {
            Goal::Move => own.any(|action| action.as_move().is_some()),
            Goal::Capture(count) => {
                own.filter_map(Action::as_move).flat_map(Move::captured).count() >= count
            }
            Goal::Crown => own.filter_map(Action::as_move).any(Move::crowns),
            Goal::StaySafe => !game.moves().iter().any(Move::is_capture),
            Goal::Gain(count) => self.settled_lead(game) - self.lead(&self.outset) >= count,
            Goal::Win => winner == Some(Some(self.learner)),
            Goal::Draw => winner == Some(None),
            Goal::Huff => own.any(|action| matches!(action, Action::Huff(_))),
            Goal::Demand => own.any(|action| *action == Action::Demand),
            Goal::Best => unreachable!("`tests/coach/strategy.rs` asks the engine"),
        }
    }

    fn lead(&self, game: &Game) -> i32 {
        let pieces = game.position().pieces();
        pieces.map(|(_, piece)| if piece.color == self.learner { 1 } else { -1 }).sum()
    }

    fn settled_lead(&self, game: &Game) -> i32 {
        let captures = game.moves().into_iter().filter(Move::is_capture);
        let leads = captures.map(|capture| self.settled_lead(&after(game, &capture.into())));
        let best = if game.turn() == self.learner { leads.max() } else { leads.min() };
        best.unwrap_or_else(|| self.lead(game))
    }
}

fn after(game: &Game, action: &Action) -> Game {
    let mut next = game.clone();
    next.play(action).unwrap();
    next
}

fn check(exercise: &Exercise, rules: Rules) -> Result<(), crate::ContentError> {
    let script = exercise.script(rules)?;
    let mut game =
        script.intro.iter().fold(Game::new(script.start), |game, action| after(&game, action));
    let judge = Judge { goal: exercise.goal, learner: game.turn(), outset: game.clone() };
    let written = |actions: &[Action]| -> BTreeSet<String> {
        actions.iter().map(|action| action.notation(&rules)).collect()
    };
    for (index, action) in script.line.iter().enumerate() {
        let plies = script.line.len() - index;
        if game.turn() == judge.learner {
            let mut accepted = vec![action.clone()];
            accepted.extend(script.also.iter().filter(|_| plies == 1).cloned());
            let (accepted, right) =
                (written(&accepted), written(&judge.right_answers(&game, plies)));
            if accepted != right {
                return Err(format!("accepts {accepted:?}, but {right:?} reach the goal").into());
            }
        }
        game.play(action)?;
    }
    if judge.is_reached(&game) { Ok(()) } else { Err("the line misses the goal".into()) }
}

#[test]
fn every_exercise_accepts_exactly_the_answers_that_reach_its_goal() {
    let mut faults = Vec::new();
    for lesson in lessons() {
        assert!(!lesson.exercises.is_empty(), "{} is empty", lesson.id);
        for exercise in lesson.exercises.iter().filter(|it| !matches!(it.goal, Goal::Best)) {
            if let Err(fault) = check(exercise, lesson.rules().unwrap()) {
                faults.push(format!("{}/{}: {fault}", lesson.id, exercise.id));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_check_finds_each_kind_of_fault() {
    for (fields, expected) in [
        (r#""line": ["d3-d4"], "goal": "move""#, "d4"),
        (r#""line": ["d3-c4"], "goal": "move""#, "reach the goal"),
        (r#""line": ["d3-e4"], "goal": "stay-safe""#, "reach the goal"),
        (r#""line": [], "goal": "crown""#, "misses the goal"),
    ] {
        let text = format!(r#"{{"id": "faulty", "fen": "W:Wd3:Bf5", {fields}}}"#);
        let fault = check(&serde_json::from_str(&text).unwrap(), Rules::default()).unwrap_err();
        assert!(fault.to_string().contains(expected), "{fields}: {fault}");
    }
}

#[test]
fn no_two_lessons_share_an_id() {
    let ids: BTreeSet<_> = lessons().map(|lesson| &lesson.id).collect();
    assert_eq!(ids.len(), lessons().count());
}
