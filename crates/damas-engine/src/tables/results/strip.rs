//! Sixty-four enemy armies, one to a lane: what they block, where they can be jumped, and what is then left.

use damas_rules::raw::{Bits, Removal};

use super::Atlas;
use crate::tables::army::Army;
use crate::tables::lanes::{LANES, Lanes};
use crate::tables::paths::Jump;
use crate::tables::steps::Lists;

#[derive(Clone, Copy, Default)]
pub(super) struct Chance {
    /// The lanes in which a jump can be made.
    pub open: Lanes,
    /// Those among them that need the move generator, mostly because the capture may go on.
    pub tangled: Lanes,
}

/// Lanes whose armies, less one piece, lie in one word of a smaller slice and in the same order.
#[derive(Clone, Copy)]
pub(super) struct Remains {
    pub lanes: Lanes,
    pub strip: u32,
    /// Turning that word left by this brings them to these lanes.
    pub rotation: u8,
    pub lost_a_king: bool,
}

pub(super) struct Strip {
    /// Turned to face the mover.
    pub armies: Vec<Army<u64>>,
    pub possible: Lanes,
    /// By path, the lanes in which an enemy stands on it.
    pub blocked: Vec<Lanes>,
    /// By jump.
    pub chances: Vec<Chance>,
    /// By the victim's square.
    pub remains: Lists<Remains>,
}

impl Strip {
    pub fn new(atlas: &Atlas, armies: &[Army<u64>]) -> Strip {
        let geometry = atlas.key.laws.geometry;
        let turned: Vec<_> = armies.iter().map(|army| army.turned(geometry)).collect();
        let lanes_where = |test: &dyn Fn(&Army<u64>) -> bool| {
            turned.iter().rev().fold(0, |lanes, army| lanes << 1 | Lanes::from(test(army)))
        };
        let (possible, blocked) =
            (lanes_where(&|army| army.is_possible()), atlas.paths.blocked_by(&turned));

        let (mut remains, mut kings_on) = (Lists::default(), [0; 64]);
        for square in 0..=geometry.last_index() {
            let victim = u64::only(geometry.last_index() - square);
            for lane in (blocked[usize::from(square)] & possible).indices() {
                let army = armies[usize::from(lane)];
                let left = Army { men: army.men & !victim, kings: army.kings & !victim, ..army };
                let (number, lost_a_king) = (atlas.index.number(left).1, left.men == army.men);
                kings_on[usize::from(square)] |= Lanes::from(lost_a_king) << lane;
                let (strip, rotation) =
                    ((number / LANES) as u32, lane.wrapping_sub(number as u8) % LANES as u8);
                match remains.last_of_open_list() {
                    Some(Remains { lanes, strip: s, rotation: r, lost_a_king: k })
                        if (*s, *r, *k) == (strip, rotation, lost_a_king) =>
                    {
                        *lanes |= 1 << lane
                    }
                    _ => remains.push(Remains { lanes: 1 << lane, strip, rotation, lost_a_king }),
                }
            }
            remains.end_list();
        }
        let chances =
            atlas.paths.jumps.iter().map(|jump| chance(atlas, jump, &blocked, &kings_on)).collect();
        Strip { armies: turned, possible, blocked, chances, remains }
    }
}

/// `tangled` may have too many lanes, which costs only time.
fn chance(atlas: &Atlas, jump: &Jump, blocked: &[Lanes], kings_on: &[Lanes; 64]) -> Chance {
    let (laws, paths) = (atlas.key.laws, &atlas.paths);
    let on = |path| blocked[usize::from(path)];
    let open = on(jump.victim) & !on(jump.path);
    if open == 0 {
        return Chance::default();
    }
    let is_forbidden_kings = !jump.by_king && !laws.men_capture_kings;
    let mut tangled = if is_forbidden_kings { kings_on[usize::from(jump.victim)] } else { 0 };
    // A king's jumps include a man's, so they serve whether or not it crowns at once.
    let onward = paths.nearest_jumps(jump.played.to, jump.by_king || jump.played.crowns);
    for next in onward.filter(|next| next.victim != jump.victim) {
        if (paths.squares_of(next.path) & jump.played.captured).is_empty() {
            tangled |= on(next.victim) & !on(next.path);
        } else if laws.removal != Removal::AfterTheMove {
            tangled |= on(next.victim);
        }
    }
    Chance { open, tangled: tangled & open }
}
