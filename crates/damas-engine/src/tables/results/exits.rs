//! The first look at a block: what captures, and steps that leave it, decide.

use std::collections::HashMap;
use std::sync::Arc;

use damas_rules::raw::{Bits, Board, Duty, Goal, MoveStack, Priority};

use super::Atlas;
use super::band::{Band, Departure};
use super::planes::Planes;
use super::slice::Slice;
use super::strip::Strip;
use crate::tables::Entry;
use crate::tables::army::Class;
use crate::tables::exit::{Exit, best_exit};
use crate::tables::lanes::{LANES, Lanes, Results};

/// The finished slices that a pair [leads to](Slice::exits).
pub(super) struct Solved(Vec<Option<Arc<Planes>>>);

impl Solved {
    pub fn new(planes: HashMap<Slice, Arc<Planes>>) -> Solved {
        let mut solved = Solved(vec![None; Slice::COUNT]);
        for (slice, planes) in planes {
            solved.0[slice.index()] = Some(planes);
        }
        solved
    }

    #[inline(always)]
    fn get(&self, slice: Slice) -> Option<&Planes> {
        self.0[slice.index()].as_deref()
    }
}

/// What is known of one mover against a strip of enemies, before any step within the block.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub decided: Results,
    /// The undecided lanes in which a step may be played.
    pub stepping: Lanes,
    /// The lanes with an exit that does not lose.
    pub holding: Lanes,
    /// The lanes that are positions, and have no compulsory capture.
    pub quiet: Lanes,
}

/// The lanes in which some of a set of moves can be played, in which one wins, and in which one does not lose.
#[derive(Clone, Copy, Default)]
struct Tally {
    any: Lanes,
    won: Lanes,
    holding: Lanes,
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, lanes: Lanes, reply: Results) {
        self.any |= lanes;
        self.won |= lanes & reply.lost;
        self.holding |= lanes & !reply.won;
    }

    #[inline(always)]
    fn within(self, lanes: Lanes) -> Tally {
        Tally { any: self.any & lanes, won: self.won & lanes, holding: self.holding & lanes }
    }
}

pub(super) struct Exits<'a> {
    atlas: &'a Atlas,
    solved: &'a Solved,
    /// Where a step leads, by whether it crowns.
    stepped: [Option<&'a Planes>; 2],
    /// Where one jump leads, by whether it crowns and whether it takes a king. `None` if no enemy is left.
    jumped: [[Option<&'a Planes>; 2]; 2],
    /// The lanes in which the game may be over although the mover has a move.
    may_be_over: Lanes,
    /// The lanes in which a choice of single jumps may be narrowed by the law.
    may_be_ranked: Lanes,
}

impl<'a> Exits<'a> {
    /// `replies` is the reversed slice, which must be known beyond the block.
    pub fn new(atlas: &'a Atlas, slice: Slice, solved: &'a Solved, replies: &'a Planes) -> Self {
        let Slice { mover, enemy } = slice;
        let reply = |left: Option<Class>, after: Option<Class>| {
            solved.get(Slice { mover: left?, enemy: after? })
        };
        let losses = [false, true].map(|is_king| enemy.less_one(is_king));
        let all_if = |condition| if condition { Lanes::MAX } else { 0 };
        Exits {
            atlas,
            solved,
            stepped: [Some(replies), reply(Some(enemy), mover.crowned())],
            jumped: [Some(mover), mover.crowned()]
                .map(|after| losses.map(|left| reply(left, after))),
            may_be_over: all_if(slice.pieces() == 2 || atlas.key.goal == Goal::FirstKing),
            may_be_ranked: all_if(!matches!(
                atlas.key.laws.priority,
                Priority::Free | Priority::Most
            )),
        }
    }

    #[inline(always)]
    pub fn outlook(
        &self,
        movers: &Band,
        mover: usize,
        enemies: &Band,
        strip: usize,
        stack: &mut MoveStack<u64>,
    ) -> Outlook {
        let (army, strip_number) = (movers.armies[mover], enemies.numbers.start / LANES + strip);
        let strip = &enemies.strips[strip];
        let on = |path| strip.blocked[usize::from(path)];
        let clashing = army.squares().indices().fold(0, |lanes, bit| lanes | on(bit.into()));
        let positions = if army.is_possible() { strip.possible & !clashing } else { 0 };
        if positions == 0 {
            return Outlook { decided: Results::default(), stepping: 0, holding: 0, quiet: 0 };
        }

        let mut steps = Tally::default();
        for step in movers.outer.of(mover) {
            let replies = self.stepped[usize::from(step.crowns)].expect("only a man crowns");
            steps.add(!on(step.by), replies.word(strip_number, step.army as usize));
        }
        let can_step =
            movers.inner.of(mover).iter().fold(steps.any, |lanes, step| lanes | !on(step.path));
        let (jumps, tangled) = self.single_jumps(movers.jumps.of(mover), strip, positions);

        let doubtful = positions & (tangled | self.may_be_over | !(can_step | jumps.any));
        let (mut exits, mut over) = (jumps.within(!doubtful), 0);
        for index in doubtful.indices() {
            let (board, lane) = (army.facing(strip.armies[usize::from(index)]), Lanes::only(index));
            let look_up = |board: &Board<u64>| self.look_up(board);
            if let Some((exit, entry)) =
                best_exit(&self.atlas.key, &self.atlas.generator, &board, stack, look_up)
            {
                exits.add(lane, Results::only(lane, -entry.verdict));
                over |= if exit == Exit::GameOver { lane } else { 0 };
            }
        }

        let forced = if self.atlas.key.laws.duty == Duty::Optional { over } else { exits.any };
        let (stepping, steps) = (positions & !forced, steps.within(positions & !forced));
        let (won, holding) = (exits.won | steps.won, exits.holding | steps.holding);
        Outlook {
            decided: Results { won, lost: forced & !holding },
            stepping: stepping & !won,
            holding,
            quiet: stepping | over,
        }
    }

    /// What captures of one piece lead to, and the lanes in which they are not the whole story.
    #[inline(always)]
    fn single_jumps(&self, jumps: &[Departure], strip: &Strip, positions: Lanes) -> (Tally, Lanes) {
        let (mut tally, mut tangled) = (Tally::default(), 0);
        for departure in jumps {
            let chance = strip.chances[usize::from(departure.by)];
            let open = chance.open & positions;
            if open == 0 {
                continue;
            }
            let jump = &self.atlas.paths.jumps[usize::from(departure.by)];
            tangled |= chance.tangled;
            tangled |= if jump.is_nearest { open & tally.any & self.may_be_ranked } else { 0 };
            for remains in strip.remains.of(jump.victim.into()) {
                let reply = match self.jumped[usize::from(departure.crowns)]
                    [usize::from(remains.lost_a_king)]
                {
                    Some(planes) => planes.word(remains.strip as usize, departure.army as usize),
                    None => Results::only(Lanes::MAX, self.atlas.key.when_stuck()),
                };
                tally.add(
                    open & remains.lanes,
                    reply.map(|lanes| lanes.rotate_left(remains.rotation.into())),
                );
            }
        }
        (tally, tangled)
    }

    #[inline(always)]
    fn look_up(&self, board: &Board<u64>) -> Entry {
        self.atlas.key.plainly_over(board).unwrap_or_else(|| {
            let (slice, mover, enemy) = self.atlas.index.locate(board);
            let planes = self.solved.get(slice).expect("every exit is solved first");

            Entry::without_distance(planes.get(mover, enemy))
        })
    }
}
