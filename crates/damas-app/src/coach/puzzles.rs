//! Offering puzzles, and keeping score.

use std::collections::HashMap;

use axum::Json;
use axum::extract::{Path, State};
use damas_coach::puzzles::{self, FIRST_RATING, Puzzle, Theme};
use damas_store::Store;
use damas_store::coach::Attempt;
use damas_store::learning::ProfileRefusal;
use web_time::{SystemTime, UNIX_EPOCH};

use super::protocol::{
    AttemptRequest, PuzzleQuery, PuzzleToSolve, PuzzleView, PuzzlesOverview, SolverView,
    ThemeProgress,
};
use crate::app::App;
use crate::http::{ApiError, ApiResult, Body, Caller, Query};
use crate::{input, view};

const USUAL_SHEET: usize = 12;
const LONGEST_SHEET: usize = 60;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

pub async fn overview(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<PuzzleQuery>,
) -> ApiResult<Json<PuzzlesOverview>> {
    let solver = Solver::load(&app, caller, &query).await?;
    app.compute(move || {
        let set = query.set()?;
        let progress = |theme| {
            let fitting = || set.iter().filter(move |puzzle| puzzle.themes.contains(&theme));
            let solved = fitting().filter(|puzzle| solver.result(puzzle) == Some(true)).count();
            ThemeProgress { theme, count: fitting().count(), solved }
        };
        let daily = puzzles::of_the_day(set, query.day.unwrap_or_else(today));
        Ok(Json(PuzzlesOverview {
            variants: damas_rules::Variant::ALL.iter().map(|variant| variant.name()).collect(),
            solver: solver.view(),
            count: set.len(),
            themes: Theme::ALL.map(progress).into(),
            daily: daily.map(puzzle_view),
            has_tried_daily: daily.is_some_and(|daily| solver.result(daily).is_some()),
            has_solved_daily: daily.is_some_and(|daily| solver.result(daily) == Some(true)),
        }))
    })
    .await
}

/// The untried puzzle nearest to the profile's rating; once there are none, any.
pub async fn next(
    State(app): State<App>,
    caller: Caller,
    Query(query): Query<PuzzleQuery>,
) -> ApiResult<Json<PuzzleToSolve>> {
    let solver = Solver::load(&app, caller, &query).await?;
    app.compute(move || {
        let untried = query.fitting()?.filter(|puzzle| solver.result(puzzle).is_none());
        let any = puzzles::sample(query.fitting()?, 1, rand::random()).pop();
        let puzzle = puzzles::nearest(untried, solver.rating()).or(any);
        Ok(Json(solver.offer(puzzle.ok_or_else(|| not_found("puzzles-none-fit"))?)))
    })
    .await
}

pub async fn show(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Query(query): Query<PuzzleQuery>,
) -> ApiResult<Json<PuzzleToSolve>> {
    let puzzle = find(&app, id).await?;
    Ok(Json(Solver::load(&app, caller, &query).await?.offer(puzzle)))
}

pub async fn sheet(
    State(app): State<App>,
    Query(query): Query<PuzzleQuery>,
) -> ApiResult<Json<Vec<PuzzleView>>> {
    let count = query.count.unwrap_or(USUAL_SHEET);
    if !(1..=LONGEST_SHEET).contains(&count) {
        return Err(ApiError::bad_field("sheet-bad-count", [("limit", LONGEST_SHEET.to_string())]));
    }
    app.compute(move || {
        let drawn = puzzles::sample(query.fitting()?, count, query.seed);
        Ok(Json(drawn.into_iter().map(puzzle_view).collect()))
    })
    .await
}

pub async fn attempt(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Body(AttemptRequest { profile, solved }): Body<AttemptRequest>,
) -> ApiResult<Json<SolverView>> {
    let puzzle = find(&app, id).await?;
    caller.client.spend_record()?;
    let record = move |store: &Store| {
        let browser = &caller.browser;
        if !store.ensure_profile(browser, &profile)? {
            return Ok(Err(ProfileRefusal::Unknown));
        }
        let before = Solver::read(store, browser, &profile)?;
        let tried = before.attempts.len() as u32;
        let rating = puzzles::next_rating(before.rating(), tried, puzzle.rating, solved);
        store.add_attempt(browser, &profile, &Attempt { puzzle: puzzle.id(), solved, rating })?;
        Ok(Ok(Solver::read(store, browser, &profile)?.view()))
    };
    Ok(Json(app.database.write(record).await??))
}

/// Within `App::compute`, as the first call for a variant replays its whole set.
async fn find(app: &App, id: String) -> ApiResult<&'static Puzzle> {
    app.compute(move || puzzles::find(&id).ok_or_else(|| not_found("puzzles-not-found"))).await
}

fn not_found(id: &'static str) -> ApiError {
    ApiError::not_found().saying(id, [])
}

pub fn today() -> u32 {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    (since_1970.as_secs() / SECONDS_A_DAY) as u32
}

fn puzzle_view(puzzle: &Puzzle) -> PuzzleView {
    PuzzleView {
        id: puzzle.id(),
        rating: puzzle.rating,
        difficulty: puzzle.difficulty(),
        themes: puzzle.themes.clone(),
        solution: view::position(&puzzle.game()),
    }
}

impl PuzzleQuery {
    fn set(&self) -> ApiResult<&'static [Puzzle]> {
        Ok(puzzles::of(input::rules(self.variant.as_deref(), None)?.variant()))
    }

    fn fitting(&self) -> ApiResult<impl Iterator<Item = &'static Puzzle>> {
        Ok(self.set()?.iter().filter(|puzzle| puzzle.fits(self.theme, self.difficulty)))
    }
}

/// All that a profile has tried.
struct Solver {
    attempts: Vec<Attempt>,
    results: HashMap<String, bool>,
}

impl Solver {
    async fn load(app: &App, caller: Caller, query: &PuzzleQuery) -> ApiResult<Self> {
        let profile = query.profile.clone();
        Ok(app.database.read(move |store| Self::read(store, &caller.browser, &profile)).await?)
    }

    fn read(store: &Store, browser: &str, profile: &str) -> damas_store::Result<Self> {
        let attempts = store.attempts(browser, profile)?;
        let results = attempts.iter().map(|each| (each.puzzle.clone(), each.solved)).collect();
        Ok(Self { attempts, results })
    }

    fn rating(&self) -> u16 {
        self.attempts.last().map_or(FIRST_RATING, |last| last.rating)
    }

    /// Whether the puzzle was solved, if it was tried.
    fn result(&self, puzzle: &Puzzle) -> Option<bool> {
        self.results.get(&puzzle.id()).copied()
    }

    fn view(&self) -> SolverView {
        let streaks = || self.attempts.split(|attempt| !attempt.solved).map(<[_]>::len);
        SolverView {
            rating: self.rating(),
            streak: streaks().next_back().unwrap_or(0),
            best_streak: streaks().max().unwrap_or(0),
            solved: streaks().sum(),
        }
    }

    fn offer(&self, puzzle: &Puzzle) -> PuzzleToSolve {
        let is_new = self.result(puzzle).is_none();
        PuzzleToSolve { puzzle: puzzle_view(puzzle), solver: self.view(), is_new }
    }
}
