//! Profiles and lessons.

use damas_coach::lessons::{courses, lessons};
use damas_server::learning::declarations;
use damas_server::protocol::typescript::is_current;
use damas_text::Language;

#[test]
fn the_committed_typescript_is_current() {
    assert!(
        is_current("learning/protocol.d.ts", &declarations()).unwrap(),
        "run again with UPDATE_TYPES=1"
    );
}

#[test]
fn all_lessons_have_their_words() {
    let mut ids = Vec::new();
    for course in courses() {
        ids.extend(["", "-lead"].map(|part| format!("course-{}{part}", course.id)));
    }
    for lesson in lessons() {
        ids.push(format!("lesson-{}", lesson.id));
        for exercise in &lesson.exercises {
            ids.extend(
                ["", "-done"].map(|part| format!("lesson-{}-{}{part}", lesson.id, exercise.id)),
            );
        }
    }
    ids.retain(|id| Language::ALL.iter().any(|language| language.lookup(id).is_none()));
    assert_eq!(ids, [""; 0]);
}
