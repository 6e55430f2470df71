use std::fmt;

/// How well the computer plays, from 1, which a small child can beat, to 10, full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What holds a level back. Depth and nodes, never time, so that it plays alike on every machine.
#[derive(Clone, Copy)]
pub(crate) struct Skill {
    pub depth: u32,
    pub nodes: u64,
    /// How far it may misjudge a move, in hundredths of a man.
    pub vagueness: i32,
    /// The percentage of moves that it makes after one glance, which misses any shot.
    pub hasty: u8,
    /// The percentage of moves that it makes with no thought for the answer, as a beginner does.
    pub heedless: u8,
    /// Under the huff, the percentage of captures that it fails to see.
    pub overlooks: u8,
}

impl Skill {
    /// How any level judges a move that it makes in haste.
    pub fn in_haste(self) -> Skill {
        Skill { depth: 1, vagueness: self.vagueness.max(60), ..self }
    }
}

const STEADY: Skill =
    Skill { depth: 1, nodes: 5_000, vagueness: 100, hasty: 0, heedless: 0, overlooks: 0 };

// Lapses, and not a steady haze, set the levels apart: they leave the weaker side real chances,
// and so ten levels reach from chance to full strength in even steps.
const SKILLS: [Skill; 9] = [
    Skill { heedless: 96, overlooks: 25, ..STEADY },
    Skill { heedless: 52, overlooks: 15, ..STEADY },
    Skill { vagueness: 90, heedless: 23, overlooks: 5, ..STEADY },
    Skill { depth: 2, vagueness: 45, hasty: 85, heedless: 7, ..STEADY },
    Skill { depth: 3, vagueness: 20, hasty: 52, heedless: 1, ..STEADY },
    Skill { depth: 4, vagueness: 11, hasty: 28, ..STEADY },
    Skill { depth: 6, vagueness: 6, hasty: 10, ..STEADY },
    Skill { depth: 9, nodes: 12_000, vagueness: 4, hasty: 3, ..STEADY },
    Skill { depth: 20, nodes: 50_000, vagueness: 3, ..STEADY },
];

impl Level {
    /// Full strength.
    pub const TOP: Level = Level(10);

    /// Every level, weakest first.
    pub const ALL: [Level; 10] = [
        Level(1),
        Level(2),
        Level(3),
        Level(4),
        Level(5),
        Level(6),
        Level(7),
        Level(8),
        Level(9),
        Level::TOP,
    ];

    /// The level with a number from 1 to 10.
    pub const fn new(number: u8) -> Option<Level> {
        if 1 <= number && number <= Level::TOP.0 { Some(Level(number)) } else { None }
    }

    /// Its number, from 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// `None` at the top level, which nothing holds back.
    pub(crate) fn skill(self) -> Option<Skill> {
        SKILLS.get(usize::from(self.0) - 1).copied()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
