use damas_coach::diagram::Diagram;
use damas_rules::{Color, Position, Variant};

use crate::game;

/// Where the piece on a square is drawn.
fn centre(svg: &str, square: &str) -> (u32, u32) {
    let piece =
        svg.lines().find(|line| line.contains(&format!("data-square=\"{square}\""))).unwrap();
    let number = |name: &str| piece.split(name).nth(1).unwrap().split('"').nth(1).unwrap().parse();
    (number("cx=").unwrap(), number("cy=").unwrap())
}

#[test]
fn every_variant_shows_all_its_pieces_and_names() {
    for &variant in Variant::ALL {
        let start = Position::start(variant.into());
        let (rules, svg) = (start.rules(), Diagram::of(&start).svg());
        assert_eq!(svg.matches("-man\"").count(), start.pieces().count(), "{variant}");
        let names = if rules.is_algebraic() {
            2 * usize::from(rules.size())
        } else {
            rules.squares().len()
        };
        assert_eq!(svg.matches("<text").count(), names, "{variant}");
        assert!(!Diagram::of(&start).numbered(false).svg().contains("<text"));
    }
}

#[test]
fn the_board_turns_and_kings_are_two_discs() {
    let game = game("russian", "W:WKa1,c1:Bh8", "");
    let diagram = Diagram::of(game.position());
    let [white, black] = Color::ALL.map(|bottom| diagram.seen_by(bottom).svg());
    assert_eq!((centre(&white, "c1"), centre(&white, "h8")), ((142, 383), (382, 47)));
    assert_eq!((centre(&black, "c1"), centre(&black, "h8")), ((286, 47), (46, 383)));
    let discs =
        |kind| white.lines().find(|line| line.contains(kind)).unwrap().matches("<path").count();
    assert_eq!((discs("white-king"), discs("white-man")), (2, 1));
}

#[test]
fn each_variant_has_its_own_corner_dark() {
    let is_bottom_left_dark = |variant: Variant| {
        Diagram::of(&Position::start(variant.into())).svg().contains("M22 358h48")
    };
    assert!(is_bottom_left_dark(Variant::English) && is_bottom_left_dark(Variant::Spanish));
    assert!(!is_bottom_left_dark(Variant::Deluxe) && !is_bottom_left_dark(Variant::Italian));
}
