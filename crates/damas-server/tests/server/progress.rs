use std::time::Duration;

use damas_rules::{Action, ByColor, Color, Game as Board, Position, Reason, Rules};
use damas_store::{DATABASE_FILE, Holder, Record, Store};
use damas_table::{Player, Setup};

use crate::support::*;

/// A browser whose games were stored before anybody asked for its progress.
struct Veteran {
    site: Site,
    visitor: Visitor,
    browser: String,
    profile: Option<String>,
}

impl Veteran {
    fn new() -> Self {
        let site = Site::start();
        let visitor = site.visitor();
        visitor.new_game(json!({}));
        let database = rusqlite::Connection::open(site.folder.path().join(DATABASE_FILE)).unwrap();
        let browser = database.query_row("SELECT browser FROM holders", [], |row| row.get(0));
        Self { site, visitor, browser: browser.unwrap(), profile: None }
    }

    fn store(&self) -> Store {
        Store::open(self.site.folder.path()).unwrap()
    }

    /// Stores `game`, as White against `level`, and then some commands.
    fn played(&self, level: u8, game: &Board, commands: &[(Color, &str)]) -> String {
        let players = ByColor { white: Player::Human, black: Player::Computer { level } };
        let mut record = Record::new(Setup { players, ..Setup::new(*game.start()) });
        let holder = Holder {
            browser: self.browser.clone(),
            plays: ByColor { white: true, black: false },
            is_creator: true,
            profile: self.profile.clone(),
        };
        let moves = game.history().map(|step| (step.by, step.action.notation(game.rules())));
        let texts = moves.chain(commands.iter().map(|&(by, text)| (by, text.to_owned())));
        let write = |store: &Store| {
            store.create_game(&record, &holder)?;
            for (by, text) in texts {
                let event = record.table.submit_text(by, &text, Duration::ZERO).unwrap();
                store.append(&record, &event)?;
            }
            Ok(())
        };
        self.store().atomically(write).unwrap();
        record.id
    }

    fn reward(&self, game: &str) -> Value {
        self.visitor.get(&format!("/api/progress/games/{game}")).ok()
    }

    fn progress(&self) -> Value {
        let profile = self.profile.as_deref().unwrap_or_default();
        self.visitor.get(&format!("/api/progress?profile={profile}")).ok()
    }
}

const WINS: &[(Color, &str)] = &[(Color::Black, "resign")];
const LOSES: &[(Color, &str)] = &[(Color::White, "resign")];

fn random_game(start: Position, mut seed: u64, plies: usize) -> Board {
    let mut game = Board::new(start);
    while game.outcome().is_none() && game.actions().len() < plies {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let actions = game.legal_actions();
        game.play(&actions[(seed >> 33) as usize % actions.len()]).unwrap();
    }
    game
}

fn opening() -> Board {
    random_game(Position::start(Rules::default()), 1, 12)
}

fn game_where(rules: Rules, is_wanted: impl Fn(&Board) -> bool) -> Board {
    let mut games = (0..5000).map(|seed| random_game(Position::start(rules), seed, 400));
    games.find(|game| game.outcome().is_some() && is_wanted(game)).unwrap()
}

fn has(reward: &Value, medal: &str) -> bool {
    reward["medals"].as_array().unwrap().contains(&json!(medal))
}

#[test]
fn a_win_has_fewer_stars_with_help_and_then_no_rating() {
    let veteran = Veteran::new();
    for (hints, stars) in [(0, 3), (1, 2), (3, 2), (4, 1)] {
        let game = veteran.played(2, &opening(), WINS);
        for seq in (0..hints).chain(0..hints) {
            veteran.store().note_help(&game, seq).unwrap();
        }
        let reward = veteran.reward(&game);
        assert_eq!((&reward["stars"], reward["rating"].is_null()), (&json!(stars), hints > 0));
    }
    let undone = veteran.played(5, &opening(), &[(Color::White, "undo"), WINS[0]]);
    assert_eq!(veteran.reward(&undone)["stars"], 2);

    let progress = veteran.progress();
    let tally = json!({ "wins": 4, "draws": 0, "losses": 0 });
    assert_eq!(progress["rivals"][1], json!({ "level": 2, "stars": 3, "tally": tally }));
    assert_eq!(progress["next_rival"], 6);
    assert_eq!(progress["variants"][0]["rated_games"], 1);
}

#[test]
fn a_hint_that_was_asked_for_counts_as_help() {
    let veteran = Veteran::new();
    let game = veteran.visitor.new_game(json!({ "black": { "level": 1 } }));
    game.player("white").post(&game.path("/hint"), json!({})).ok();
    game.play("10-14");
    game.state_at(2);
    game.act("white", "resign").ok();
    let reward = veteran.reward(&game.id);
    assert_eq!((&reward["helps"], &reward["rating"]), (&json!(1), &Value::Null));
}

#[test]
fn opening_a_game_for_analysis_is_help_until_it_is_over() {
    let veteran = Veteran::new();
    let game = veteran.visitor.new_game(json!({ "black": { "level": 1 } }));
    let open = || veteran.visitor.post("/api/analysis/open", json!({ "game": game.id })).ok();
    game.play("10-14");
    game.state_at(2);
    open();
    game.act("white", "resign").ok();
    open();
    assert_eq!(veteran.reward(&game.id)["helps"], 1);
}

#[test]
fn a_head_start_is_worth_one_star_and_a_set_up_position_none() {
    let veteran = Veteran::new();
    let cases = [
        ("W:W1-12:B21-30", "handicap", 1),
        ("W:W3-12:B21-32", "handicap", 3),
        ("W:W1-12:B32", "set-up", 0),
        ("W:WK1,K2:B31,32", "set-up", 0),
    ];
    for (fen, start, stars) in cases {
        let game = random_game(Position::from_fen(Rules::default(), fen).unwrap(), 1, 2);
        let reward = veteran.reward(&veteran.played(10, &game, WINS));
        assert_eq!((&reward["start"], &reward["stars"]), (&json!(start), &json!(stars)), "{fen}");
        assert_eq!(reward["rating"], Value::Null);
    }
}

#[test]
fn the_rating_settles_between_the_level_beaten_and_the_level_that_wins() {
    let veteran = Veteran::new();
    for _ in 0..12 {
        veteran.played(6, &opening(), WINS);
        veteran.played(8, &opening(), LOSES);
    }
    let variants = veteran.progress()["variants"].take();
    let (deluxe, spanish) = (&variants[0], &variants[1]);
    // Level 2 scores 76% against level 1, which is 200 points.
    assert_eq!((&deluxe["levels"][0], &deluxe["levels"][1]), (&json!(400), &json!(600)));
    let rating = deluxe["history"][23]["rating"].as_u64();
    assert!(deluxe["levels"][5].as_u64() < rating && rating < deluxe["levels"][7].as_u64());
    assert_eq!(deluxe["closest_level"], 7);
    assert_eq!((&spanish["rated_games"], &spanish["closest_level"]), (&json!(0), &json!(3)));
}

#[test]
fn a_loss_stays_when_its_game_is_deleted_and_goes_with_its_profile() {
    let mut veteran = Veteran::new();
    let profile = veteran.visitor.post("/api/profiles", json!({ "name": "Ana" })).ok();
    veteran.profile = Some(text(&profile["id"]));
    let lost = veteran.played(3, &opening(), LOSES);
    veteran.played(1, &opening(), WINS);
    let before = veteran.progress();
    veteran.visitor.delete(&format!("/api/games/{lost}")).ok();
    assert_eq!(veteran.progress(), before);
    assert_eq!(before["variants"][0]["tally"], json!({ "wins": 1, "draws": 0, "losses": 1 }));

    let profile = veteran.profile.take().unwrap();
    veteran.visitor.delete(&format!("/api/profiles/{profile}")).ok();
    assert_eq!(veteran.progress()["next_rival"], 1);
    veteran.visitor.get(&format!("/api/progress?profile={profile}")).refused(404, "not-found");
    veteran.site.visitor().get(&format!("/api/progress/games/{lost}")).refused(404, "not-found");
}

#[test]
fn a_medal_is_won_once_and_only_by_the_side_that_did_it() {
    let triples = |game: &Board, side| {
        let mut own = game.history().filter(|step| step.by == side);
        own.any(|step| step.action.notation(game.rules()).matches('x').count() >= 3)
    };
    let rules = Rules::default();
    let veteran = Veteran::new();
    let theirs =
        game_where(rules, |game| triples(game, Color::Black) && !triples(game, Color::White));
    let mine = game_where(rules, |game| triples(game, Color::White));
    for (game, is_new) in [(&theirs, false), (&mine, true), (&mine, false)] {
        assert_eq!(has(&veteran.reward(&veteran.played(1, game, &[])), "triple"), is_new);
    }

    let veteran = Veteran::new();
    let block = game_where(rules, |game| {
        game.outcome()
            .is_some_and(|end| end.reason == Reason::Blocked && end.winner == Some(Color::White))
    });
    let reward = veteran.reward(&veteran.played(1, &block, &[]));
    assert!(has(&reward, "block") && has(&reward, "first-win") && !has(&reward, "huff"));
    let huff = game_where(rules.with_house_rule("capture", "huff").unwrap(), |game| {
        game.history().any(|step| step.by == Color::White && matches!(step.action, Action::Huff(_)))
    });
    assert!(has(&veteran.reward(&veteran.played(1, &huff, &[])), "huff"));
}
