//! Profiles and lessons.

use damas_coach::lessons::{courses, lessons};
use damas_text::Language;
use serde_json::json;

use crate::support::{Site, text};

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

#[test]
fn a_deleted_profile_loses_its_lessons_and_hands_on_its_games() {
    let site = Site::start();
    let me = site.visitor();
    let child = text(&me.post("/api/profiles", json!({"name": " Peque "})).ok()["id"]);
    assert_eq!(me.post("/api/lessons/move/done", json!({"profile": child})).status, 204);
    let game = me.new_game(json!({"profile": child}));
    let first = json!({"id": "", "name": null, "lessons": []});
    let second = json!({"id": child, "name": "Peque", "lessons": ["move"]});
    assert_eq!(me.get("/api/profiles").ok(), json!([first, second]));
    assert_eq!(me.get("/api/games?profile=").ok(), json!([]));

    let path = format!("/api/profiles/{child}");
    site.visitor().delete(&path).refused(404, "not-found");
    assert_eq!(me.delete(&path).status, 204);
    assert_eq!(me.get("/api/profiles").ok(), json!([first]));
    assert_eq!(me.get("/api/games?profile=").ok()[0]["id"], game.id);
}

#[test]
fn bad_names_lessons_and_profiles_are_refused() {
    let site = Site::start();
    let me = site.visitor();
    assert_eq!(me.put("/api/profiles", json!({"name": "Mamá"})).status, 204);
    for name in ["  ", "mamá", "two\nlines", &"x".repeat(81)] {
        me.post("/api/profiles", json!({"name": name})).refused(422, "bad-field");
    }
    me.put("/api/profiles", json!({"profile": "nobody", "name": "Peque"}))
        .refused(404, "not-found");
    me.post("/api/lessons/chess/done", json!({})).refused(404, "not-found");
    me.post("/api/lessons/move/done", json!({"profile": "nobody"})).refused(404, "not-found");
    assert_eq!(me.get("/api/profiles").ok(), json!([{"id": "", "name": "Mamá", "lessons": []}]));
}
