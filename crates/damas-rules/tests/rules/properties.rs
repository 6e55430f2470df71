use std::collections::BTreeSet;

use damas_rules::{Action, Color, Game, HouseRule, Move, Piece, Position, Role, Rules, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::naive::{Naive, Route};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Half are Deluxe; each house rule is set or left alone.
fn any_rules() -> impl Strategy<Value = Rules> {
    let choices: Vec<_> =
        HouseRule::ALL.iter().map(|rule| proptest::option::of(select(rule.values()))).collect();
    (prop_oneof![Just(Variant::Deluxe), select(Variant::ALL)], choices).prop_map(
        |(variant, values)| {
            HouseRule::ALL.iter().zip(values).fold(Rules::new(variant), |rules, (rule, value)| {
                value
                    .and_then(|value| rules.with_house_rule(rule.key(), value).ok())
                    .unwrap_or(rules)
            })
        },
    )
}

fn any_position() -> impl Strategy<Value = Position> {
    let pieces = proptest::collection::vec(
        (any::<Index>(), any::<bool>(), proptest::bool::weighted(0.25)),
        2..26,
    );
    (any_rules(), pieces, select(&Color::ALL[..])).prop_filter_map(
        "too many routes",
        |(rules, pieces, turn)| {
            let mut free: Vec<_> = rules.squares().collect();
            let placed = pieces.into_iter().map(|(place, is_white, is_king)| {
                let square = free.swap_remove(place.index(free.len()));
                let (color, far_row) =
                    if is_white { (Color::White, rules.size() - 1) } else { (Color::Black, 0) };
                (
                    square,
                    Piece {
                        color,
                        role: if is_king || square.rank() == far_row {
                            Role::King
                        } else {
                            Role::Man
                        },
                    },
                )
            });
            Position::from_pieces(rules, turn, placed).ok()
        },
    )
}

fn described(route: &Move) -> Route {
    (route.route().to_vec(), route.captured().to_vec(), route.crowns())
}

fn identity((route, victims, crowns): &Route) -> Route {
    let victims = victims.iter().copied().collect::<BTreeSet<_>>().into_iter().collect();
    (vec![route[0], route[route.len() - 1]], victims, *crowns)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_generator_agrees_with_the_naive_one(position in any_position()) {
        let expected = Naive(&position).routes(position.rules().house_rule(HouseRule::Capture).unwrap());
        let routes = position.routes();
        prop_assert_eq!(routes.len(), expected.len());
        prop_assert_eq!(&routes.iter().map(described).collect::<BTreeSet<_>>(), &expected);

        let distinct = expected.iter().map(identity).collect::<BTreeSet<_>>().len();
        prop_assert_eq!(position.moves().len(), distinct);
        prop_assert_eq!(position.perft(1), Ok(distinct as u64));
        let replies: usize = position.moves().iter().map(|played| position.play(played).moves().len()).sum();
        prop_assert_eq!(position.perft(2), Ok(replies as u64));
    }

    #[test]
    fn a_step_is_found_between_two_squares_just_where_one_is_listed(position in any_position()) {
        let listed: BTreeSet<_> = position.moves().iter().filter(|it| !it.is_capture()).map(described).collect();
        let pairs = position.pieces().flat_map(|(from, _)| position.rules().squares().map(move |to| (from, to)));
        let found = pairs.filter_map(|(from, to)| position.step_between(from, to));
        prop_assert_eq!(found.map(|step| described(&step)).collect::<BTreeSet<_>>(), listed);
    }

    #[test]
    fn notation_round_trips(position in any_position()) {
        prop_assert_eq!(Position::from_fen(*position.rules(), &position.fen()), Ok(position));
        for route in position.routes().into_iter().take(40) {
            prop_assert_eq!(position.resolve(&route.notation(position.rules()).parse().unwrap()), Ok(route));
        }
    }

    #[test]
    fn an_offence_is_what_forced_capture_would_refuse(position in any_position(), choice: Index) {
        let Ok(rules) = position.rules().with_house_rule("capture", "huff") else { return Ok(()) };
        let mut game = Game::new(Position::from_pieces(rules, position.turn(), position.pieces()).unwrap());
        if game.outcome().is_none() {
            let played = choice.get(&game.routes()).clone();
            let allowed: BTreeSet<Route> = Naive(&position).routes("forced").iter().map(identity).collect();
            game.play(&played.clone().into()).unwrap();
            if game.outcome().is_none() {
                prop_assert_eq!(game.can_demand(), !allowed.contains(&identity(&described(&played))));
            }
            if game.play(&Action::Demand).is_ok() {
                prop_assert_eq!(game.moves().iter().map(|due| identity(&described(due))).collect::<BTreeSet<_>>(), allowed);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_game_replays_from_its_notation_and_undoes_to_its_start(
        rules in any_rules(),
        choices in proptest::collection::vec(any::<Index>(), 200),
    ) {
        let mut game = Game::new(Position::start(rules));
        let mut replay = game.clone();
        for choice in choices {
            let actions = game.legal_actions();
            prop_assert_eq!(actions.is_empty(), game.outcome().is_some());
            if !actions.is_empty() {
                let action = choice.get(&actions);
                game.play(action).unwrap();
                prop_assert_eq!(&replay.play_text(&action.notation(&rules)).unwrap(), action);
            }
        }
        prop_assert_eq!(&game, &replay);
        while game.undo().is_some() {}
        prop_assert_eq!(game, Game::new(Position::start(rules)));
    }
}
