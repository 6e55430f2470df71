//! The lessons that only an engine can confirm.

use damas_coach::lessons::{Goal, lessons};
use damas_engine::{Engine, Limits};
use damas_rules::Game;

const NODES: u64 = 400_000;
/// In hundredths of a man.
const CLEAR_LEAD: i32 = 25;

#[test]
fn the_engine_finds_each_answer_clearly_better_than_any_other() {
    let (mut confirmed, mut doubts) = (0, Vec::new());
    for lesson in lessons() {
        let best: Vec<_> =
            lesson.exercises.iter().filter(|it| matches!(it.goal, Goal::Best)).collect();
        confirmed += usize::from(!best.is_empty());
        for exercise in best {
            let script = exercise.script(lesson.rules().unwrap()).unwrap();
            assert!(script.intro.is_empty() && script.also.is_empty());
            let mut game = Game::new(script.start);
            for action in &script.line {
                // The replies are forced, and so leave the learner nothing else to meet.
                assert!(game.turn() == script.start.turn() || game.legal_actions().len() == 1);
                let lines =
                    Engine::new().analyze(&game, &Limits::default().nodes(NODES).lines(2)).lines;
                let lead =
                    lines.get(1).map(|next| lines[0].score.hundredths() - next.score.hundredths());
                if lines[0].actions[0] != *action || lead.is_some_and(|lead| lead < CLEAR_LEAD) {
                    doubts.push(format!(
                        "{}/{}: {:?} by {lead:?}",
                        lesson.id, exercise.id, lines[0].actions[0]
                    ));
                }
                game.play(action).unwrap();
            }
        }
    }
    assert!(doubts.is_empty(), "{doubts:#?}");
    assert!(confirmed >= 8);
}
