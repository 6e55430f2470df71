//! A slow, obvious generator over coordinates, sharing nothing with the bitboards: the oracle.

use std::collections::BTreeSet;

use damas_rules::{Color, HouseRule, Piece, Position, Role, Square, Variant};

type Cell = (i8, i8);

/// A route, its victims in order, and whether it crowns.
pub type Route = (Vec<Square>, Vec<Square>, bool);

#[derive(Clone)]
struct Run {
    path: Vec<Cell>,
    victims: Vec<Cell>,
    as_king: bool,
}

pub struct Naive<'a>(pub &'a Position);

fn square((file, rank): Cell) -> Option<Square> {
    Square::new(file.try_into().ok()?, rank.try_into().ok()?)
}

impl Naive<'_> {
    pub fn routes(&self, capture_rule: &str) -> BTreeSet<Route> {
        let own = self.0.pieces().filter(|(_, piece)| piece.color == self.0.turn());
        let starts: Vec<Run> = own
            .map(|(at, piece)| Run {
                path: vec![(at.file() as i8, at.rank() as i8)],
                victims: vec![],
                as_king: piece.role == Role::King,
            })
            .collect();
        let mut runs: Vec<Run> = starts
            .iter()
            .flat_map(|start| self.captures(start, capture_rule != "forced"))
            .collect();
        if capture_rule == "forced" {
            let best = runs.iter().map(|run| self.rank(run)).max();
            runs.retain(|run| Some(self.rank(run)) == best);
        }
        if runs.is_empty() || matches!(capture_rule, "huff" | "optional") {
            runs.extend(starts.iter().flat_map(|start| self.steps(start)));
        }
        let squares = |cells: &[Cell]| cells.iter().map(|&cell| square(cell).unwrap()).collect();
        let crowns = |run: &Run| {
            !self.is_king(run.path[0])
                && (run.as_king || self.is_far_row(*run.path.last().unwrap()))
        };
        runs.iter().map(|run| (squares(&run.path), squares(&run.victims), crowns(run))).collect()
    }

    fn variant(&self) -> Variant {
        self.0.rules().variant()
    }

    fn rule(&self, rule: HouseRule) -> &str {
        self.0.rules().house_rule(rule).unwrap_or("its own")
    }

    fn piece(&self, cell: Cell) -> Option<Piece> {
        self.0.piece_at(square(cell)?)
    }

    fn is_king(&self, cell: Cell) -> bool {
        self.piece(cell).unwrap().role == Role::King
    }

    fn forward(&self) -> i8 {
        if self.0.turn() == Color::White { 1 } else { -1 }
    }

    fn is_far_row(&self, (_, rank): Cell) -> bool {
        !(0..self.0.rules().size() as i8).contains(&(rank + self.forward()))
    }

    fn is_free(&self, run: &Run, cell: Cell) -> bool {
        let lifted = matches!(self.variant(), Variant::Thai | Variant::Turkish)
            && run.victims.contains(&cell);
        self.piece(cell).is_none() || cell == run.path[0] || lifted
    }

    fn ray(&self, from: Cell, (right, up): Cell) -> Vec<Cell> {
        let cells = (1..12).map(|distance| (from.0 + right * distance, from.1 + up * distance));
        cells
            .take_while(|&cell| {
                square(cell).is_some_and(|square| self.0.rules().is_playable(square))
            })
            .collect()
    }

    fn directions(&self, capturing: bool, backward: bool) -> Vec<Cell> {
        let diagonal = [(1, 1), (-1, 1), (1, -1), (-1, -1)];
        let mut all = match self.variant() {
            Variant::Turkish => vec![(1, 0), (-1, 0), (0, 1), (0, -1)],
            Variant::Frisian | Variant::Frysk if capturing => {
                [diagonal, [(2, 0), (-2, 0), (0, 2), (0, -2)]].concat()
            }
            _ => diagonal.to_vec(),
        };
        all.retain(|(_, up)| backward || up * self.forward() >= 0);
        all
    }

    fn steps(&self, start: &Run) -> Vec<Run> {
        let reach =
            if start.as_king && self.rule(HouseRule::Kings).starts_with("flying") { 12 } else { 1 };
        let rays = self
            .directions(false, start.as_king)
            .into_iter()
            .map(|direction| self.ray(start.path[0], direction));
        let ends = rays.flat_map(|ray| {
            ray.into_iter().take(reach).take_while(|&cell| self.is_free(start, cell))
        });
        ends.map(|end| Run { path: vec![start.path[0], end], ..start.clone() }).collect()
    }

    fn captures(&self, run: &Run, may_stop: bool) -> Vec<Run> {
        let at = *run.path.last().unwrap();
        let kings = if run.as_king { self.rule(HouseRule::Kings) } else { "short" };
        let mut found = vec![];
        for direction in
            self.directions(true, run.as_king || self.rule(HouseRule::MenCaptureBackward) == "yes")
        {
            let ray = self.ray(at, direction);
            if self.variant() == Variant::Turkish
                && run.victims.last().is_some_and(|last| ray.contains(last))
            {
                continue;
            }
            let gap = ray.iter().take_while(|&&cell| self.is_free(run, cell)).count();
            let Some(&victim) = ray.get(gap) else { continue };
            let is_immune =
                self.variant() == Variant::Italian && !run.as_king && self.is_king(victim);
            let is_own = self.piece(victim).unwrap().color == self.0.turn();
            if gap > 0 && kings == "short" || is_own || is_immune || run.victims.contains(&victim) {
                continue;
            }
            let reach = if matches!(kings, "flying" | "long-capture") { 12 } else { 1 };
            let landings =
                ray[gap + 1..].iter().take(reach).take_while(|&&cell| self.is_free(run, cell));
            let stops: Vec<Run> = landings
                .map(|&landing| Run {
                    path: [&run.path[..], &[landing]].concat(),
                    victims: [&run.victims[..], &[victim]].concat(),
                    as_king: run.as_king
                        || self.variant() == Variant::Russian && self.is_far_row(landing),
                })
                .collect();
            let longer: Vec<Run> =
                stops.iter().flat_map(|stop| self.captures(stop, may_stop)).collect();
            if longer.is_empty() || may_stop {
                found.extend(stops);
            }
            found.extend(longer);
        }
        found
    }

    fn rank(&self, run: &Run) -> Vec<usize> {
        let order: Vec<usize> =
            run.victims.iter().map(|&victim| self.is_king(victim).into()).collect();
        let (pieces, kings, by_king) =
            (order.len(), order.iter().sum::<usize>(), self.is_king(run.path[0]).into());
        match (self.rule(HouseRule::Priority), self.variant()) {
            ("free", _) => vec![],
            ("most", _) => vec![pieces],
            ("most-then-kings", _) => vec![pieces, kings],
            (_, Variant::Czech) => vec![by_king],
            (_, Variant::Italian) => [vec![pieces, by_king, kings], order].concat(),
            _ => vec![1000 * (pieces - kings) + 1999 * kings, by_king],
        }
    }
}
