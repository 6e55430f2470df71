//! Holds the coach's sentences to the lines shown with them, in thousands of generated positions.
//! The counting here is from the positions alone, and shares nothing with the coach's.

use std::collections::BTreeMap;

use damas_coach::advice::{Advice, Motive, advise};
use damas_coach::review::{Explanation, Reason, Reviewer};
use damas_coach::{Haul, Tactic};
use damas_engine::{Engine, Limits, Stop, Tables, Verdict};
use damas_rules::{Action, Color, Game, Piece, Position, Role, Rules};
use damas_text::Language;
use fastrand::Rng;

use crate::{rules, tables};

/// Each with whether its endings are played with the tables.
const SETTINGS: [(&str, bool); 12] = [
    ("deluxe", true),
    ("deluxe capture=huff", true),
    ("deluxe capture=huff huff-uses-turn=yes", true),
    ("deluxe capture=optional", false),
    ("english", true),
    ("spanish", true),
    ("spanish capture=huff", true),
    ("international", true),
    ("russian", false),
    ("frisian", false),
    ("turkish", false),
    ("giveaway", false),
];
const NODES: u64 = 600;

/// What a line does, for one side.
struct Account {
    takes: Haul,
    gives: Haul,
    crowns: bool,
    /// Who makes the first capture, and at which action.
    opener: Option<(Color, usize)>,
    moves: u32,
    end: Game,
}

fn account(game: &Game, line: &[Action], side: Color) -> Account {
    let mut end = game.clone();
    line.iter().for_each(|action| end.play(action).unwrap());
    let nothing = Haul::default();
    let (mut takes, mut gives, mut crowns, mut opener, mut moves) =
        (nothing, nothing, false, None, 0);
    for (index, played) in end.history().skip(game.actions().len()).enumerate() {
        moves += u32::from(played.by == side);
        if *played.action == Action::Demand || line.get(index + 1) == Some(&Action::Demand) {
            continue;
        }
        let change = |color, role| {
            let piece = Piece { color, role };
            played.before.count(piece) as i32 - played.after.count(piece) as i32
        };
        let haul = if played.by == side { &mut takes } else { &mut gives };
        let (men, kings) = (change(!played.by, Role::Man), change(!played.by, Role::King));
        *haul = Haul { men: haul.men + men, kings: haul.kings + kings };
        opener = opener.or((men + kings > 0).then_some((played.by, index)));
        crowns |= played.by == side && change(side, Role::King) < 0;
    }
    Account { takes, gives, crowns, opener, moves, end }
}

impl Account {
    /// What it nets, if a king is worth so many men.
    fn net(&self, king: f32) -> f32 {
        (self.takes.men - self.gives.men) as f32
            + king * (self.takes.kings - self.gives.kings) as f32
    }

    fn may_be_a_gain(&self) -> bool {
        self.net(1.4) > 0.0 || self.net(2.6) > 0.0
    }

    /// Whether the line leaves no capture to be made. Where capturing is optional, one may be declined.
    fn is_settled(&self) -> bool {
        let is_optional = self.end.rules().house_rules().iter().any(|(_, it)| *it == "optional");
        self.end.outcome().is_some() || !self.end.position().can_capture() || is_optional
    }

    fn nets(&self, gives: Haul, takes: Haul) -> bool {
        (self.gives, self.takes) == (gives, takes) && self.is_settled()
    }
}

/// `side` first acts at `first_turn` of the line.
fn bears_out(tactic: Tactic, game: &Game, line: &[Action], side: Color, first_turn: usize) -> bool {
    let (it, nothing) = (account(game, line, side), Haul::default());
    match tactic {
        Tactic::Huff { takes } => {
            matches!(line[first_turn], Action::Huff(_))
                && account(game, &line[..=first_turn], side).takes == takes
        }
        Tactic::Demand => line[first_turn] == Action::Demand,
        Tactic::Capture { takes } => {
            it.nets(nothing, takes) && it.opener == Some((side, first_turn))
        }
        Tactic::Threat { takes } => it.nets(nothing, takes) && !takes.is_empty(),
        Tactic::Shot { gives, takes } => {
            it.nets(gives, takes) && it.may_be_a_gain() && it.opener.unwrap().0 != side
        }
        Tactic::Exchange { gives, takes } => {
            it.nets(gives, takes) && it.may_be_a_gain() && !gives.is_empty()
        }
        Tactic::Crowning => it.crowns && it.is_settled(),
        Tactic::Win { moves: Some(moves) } => {
            it.moves == moves && it.end.outcome().is_some_and(|end| end.winner == Some(side))
        }
        Tactic::Win { moves: None } => it.end.outcome().is_none_or(|end| end.winner == Some(side)),
    }
}

fn is_true(explanation: &Explanation, game: &Game, played: &Action, tables: &Tables) -> bool {
    let (player, better) = (game.turn(), &explanation.better);
    let actual: Vec<_> = [played].into_iter().chain(&explanation.refutation).cloned().collect();
    let (own, missed) = (account(game, &actual, player), account(game, better, player));
    let may_be_won = |line: &[Action], side| {
        let next = account(game, &line[..1], side).end;
        let wanted = if next.turn() == side { Verdict::Win } else { Verdict::Loss };
        tables.probe_game(&next).is_none_or(|entry| entry.verdict == wanted)
    };
    match explanation.reason {
        Reason::Allows(tactic) => {
            bears_out(tactic, game, &actual, !player, 1)
                && (!matches!(tactic, Tactic::Win { .. }) || may_be_won(&actual, !player))
        }
        Reason::Misses(tactic) => {
            bears_out(tactic, game, better, player, 0)
                && match tactic {
                    Tactic::Huff { .. } => !matches!(played, Action::Huff(_)),
                    Tactic::Demand => *played != Action::Demand,
                    Tactic::Crowning => !own.crowns,
                    Tactic::Win { .. } => may_be_won(better, player),
                    Tactic::Capture { .. } | Tactic::Threat { .. } => own.takes.is_empty(),
                    _ => own.net(1.4).min(own.net(2.6)) <= 0.0,
                }
        }
        Reason::FallsShort { gives, takes } => {
            missed.nets(gives, takes) && [1.4, 2.6].iter().any(|&it| missed.net(it) > own.net(it))
        }
        Reason::Trades { gives, takes } => {
            own.nets(gives, takes) && !takes.is_empty() && own.net(1.4).max(own.net(2.6)) >= 0.0
        }
        Reason::Draws => own.end.outcome().is_some_and(|end| end.winner.is_none()),
        Reason::Drifts => own.gives.is_empty() && own.is_settled(),
        Reason::Worsens => true,
    }
}

fn is_sound(Advice { motive, line }: &Advice, game: &Game) -> bool {
    let (player, it) = (game.turn(), account(game, line, game.turn()));
    let mover = || game.position().piece_at(line[0].as_move().unwrap().origin()).unwrap().role;
    match *motive {
        Motive::Forced => game.legal_actions().len() == 1,
        Motive::Achieves(tactic) => bears_out(tactic, game, line, player, 0),
        Motive::Threatened { ref capture, takes } => {
            let passed = Position::from_pieces(*game.rules(), !player, game.position().pieces());
            account(&Game::new(passed.unwrap()), &[capture.clone().into()], !player).takes == takes
        }
        Motive::Captures => it.opener == Some((player, 0)),
        Motive::Trades { gives, takes } => it.nets(gives, takes) && !takes.is_empty(),
        Motive::Centralises(role) => it.gives.is_empty() && it.is_settled() && mover() == role,
        Motive::Advances => it.gives.is_empty() && it.is_settled() && mover() == Role::Man,
        Motive::Resists | Motive::Holds | Motive::Improves => it.opener != Some((player, 0)),
    }
}

/// A few careless actions from an even ending, or from some way into a careless game.
fn careless_game(rules: Rules, rng: &mut Rng) -> Game {
    let play_on = |mut game: Game, actions: usize, rng: &mut Rng| {
        for _ in 0..actions {
            let Some(action) = rng.choice(game.legal_actions()) else { break };
            game.play(&action).unwrap();
        }
        game
    };
    let mut squares: Vec<_> = rules.squares().collect();
    rng.shuffle(&mut squares);
    let piece = |index: usize| Piece {
        color: Color::ALL[index % 2],
        role: if rng.usize(..4) == 0 { Role::King } else { Role::Man },
    };
    let count = 4 + squares[0].file() as usize % 7;
    let ending = squares.into_iter().zip((0..count).map(piece)).collect::<Vec<_>>();
    let start = match Position::from_pieces(rules, Color::White, ending) {
        Ok(ending) => ending,
        Err(_) => *play_on(Game::new(Position::start(rules)), rng.usize(4..14), rng).position(),
    };
    play_on(Game::new(start), 6, rng)
}

/// Gives `check` careless games, until it has counted so many in each setting.
fn survey(each: usize, mut check: impl FnMut(&mut Engine, &Tables, Game) -> usize) {
    let mut rng = Rng::with_seed(12);
    for (setting, has_tables) in SETTINGS {
        let (rules, mut engine, mut counted) = (rules(setting), Engine::new(), 0);
        let tables = if has_tables { tables(&rules) } else { Tables::in_memory() };
        engine.set_hash_megabytes(1);
        engine.set_tables(tables.clone());
        while counted < each {
            counted += check(&mut engine, &tables, careless_game(rules, &mut rng));
        }
    }
}

/// Counts a claim under the names in its debug form, such as `Allows Shot`.
fn note(seen: &mut BTreeMap<String, usize>, claim: &impl std::fmt::Debug, words: [String; 2]) {
    for sentence in words {
        assert!(sentence.ends_with('.') && !sentence.contains(['{', '-']), "{sentence}");
        assert!(!sentence.contains(" 0"), "{sentence}");
    }
    let text = format!("{claim:?}");
    let kind = text.split(['{', ')']).next().unwrap().trim().replace('(', " ");
    *seen.entry(kind).or_default() += 1;
}

#[test]
fn every_fault_is_explained_by_what_its_lines_show() {
    let mut seen = BTreeMap::new();
    survey(250, |engine, tables, mut game| {
        let mut reviewer = Reviewer::new(engine, &Stop::new()).with_nodes(NODES);
        let review = reviewer.review(&game, |_| {}).unwrap();
        for judgement in review.judgements.iter().rev() {
            game.undo();
            let fault = judgement.fault.as_ref().map(|fault| &fault.explanation);
            let Some(explanation) = fault.or(judgement.remark.as_ref()) else { continue };
            assert!(
                is_true(explanation, &game, &judgement.played, tables),
                "{:?}: {judgement:?}",
                game.position()
            );
            assert_eq!(explanation.better[0], judgement.best);
            let reason = explanation.reason;
            note(&mut seen, &reason, Language::ALL.map(|language| reason.sentence(language)));
            if let [Some(es), Some(en)] = Language::ALL.map(|language| reason.warning(language)) {
                note(&mut BTreeMap::new(), &reason, [es, en]);
            }
        }
        review.judgements.iter().filter(|judgement| judgement.fault.is_some()).count()
    });
    assert!(seen.len() >= 18, "some kind of sentence was never checked: {seen:#?}");
}

#[test]
fn every_hint_gives_a_reason_that_its_line_shows() {
    let mut seen = BTreeMap::new();
    survey(100, |engine, _, game| {
        let Some(advice) = advise(engine, &game, &Limits::default().nodes(NODES)) else { return 0 };
        assert!(is_sound(&advice, &game), "{:?}: {advice:?}", game.position());
        note(&mut seen, &advice.motive, Language::ALL.map(|it| advice.motive.sentence(it)));
        1
    });
    assert!(seen.len() >= 17, "some kind of sentence was never checked: {seen:#?}");
}

#[test]
fn a_hint_names_the_threat_that_it_answers() {
    let game = crate::game("deluxe", "W:W1,4,6,8,9,14:B19,23,28,29,30,31", "");
    let advice = advise(&mut Engine::new(), &game, &Limits::default().nodes(50_000)).unwrap();
    assert_eq!(advice.motive.sentence(Language::Spanish), "Amenazan comerte dos fichas.");
}
