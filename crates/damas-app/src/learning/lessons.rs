//! The built-in courses, and who has finished which lesson.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use damas_coach::lessons::{self, Course, Exercise, Lesson};
use damas_coach::{ContentError, endgames};
use damas_rules::{Action, Position, Rules};

use super::protocol::{CourseView, ExerciseView, Learner, LessonView};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller};
use crate::view;

pub async fn list() -> ApiResult<Json<Vec<CourseView>>> {
    let courses: Result<_, _> = lessons::courses().iter().map(course_view).collect();
    courses.map(Json).map_err(ApiError::busy)
}

pub async fn finish(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Body(Learner { profile }): Body<Learner>,
) -> ApiResult<StatusCode> {
    if !lessons::lessons().any(|lesson| lesson.id == id) && endgames::find(&id).is_none() {
        return Err(ApiError::not_found().saying("learn-error-unknown", []));
    }
    caller.client.spend_record()?;
    app.database.write(move |store| store.finish_lesson(&caller.browser, &profile, &id)).await??;
    Ok(StatusCode::NO_CONTENT)
}

fn course_view(course: &'static Course) -> Result<CourseView, ContentError> {
    let lessons = course.lessons.iter().map(lesson_view).collect::<Result<_, _>>()?;
    Ok(CourseView { id: &course.id, lessons })
}

fn lesson_view(lesson: &'static Lesson) -> Result<LessonView, ContentError> {
    let rules = lesson.rules()?;
    let first = lesson.exercises.first().ok_or("a lesson has no exercises")?;
    let exercises = lesson.exercises.iter().map(|exercise| exercise_view(exercise, rules));
    Ok(LessonView {
        id: &lesson.id,
        rules: view::rules(&rules),
        board: view::board(&rules),
        cover: view::pieces(&Position::from_fen(rules, &first.fen)?),
        exercises: exercises.collect::<Result<_, _>>()?,
    })
}

fn exercise_view(exercise: &'static Exercise, rules: Rules) -> Result<ExerciseView, ContentError> {
    let script = exercise.script(rules)?;
    let written =
        |actions: &[Action]| actions.iter().map(|action| action.notation(&rules)).collect();
    Ok(ExerciseView {
        id: &exercise.id,
        fen: script.start.fen(),
        intro: written(&script.intro),
        line: written(&script.line),
        also: written(&script.also),
        arrow: exercise.arrow,
    })
}
