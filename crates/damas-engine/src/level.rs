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
    /// Under the huff, the percentage of captures that it fails to see.
    pub overlooks: u8,
}

const fn skill(depth: u32, nodes: u64, vagueness: i32, overlooks: u8) -> Skill {
    Skill { depth, nodes, vagueness, overlooks }
}

const SKILLS: [Skill; 9] = [
    skill(1, 5_000, 3_000, 25),
    skill(1, 5_000, 400, 15),
    skill(1, 5_000, 150, 5),
    skill(2, 5_000, 90, 0),
    skill(3, 10_000, 50, 0),
    skill(4, 20_000, 30, 0),
    skill(6, 40_000, 18, 0),
    skill(9, 100_000, 10, 0),
    skill(13, 400_000, 6, 0),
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
