//! Where a game left a repertoire.

use std::collections::HashMap;

use damas_pdn::{NodeId, Record};
use damas_rules::{Game, Position};
use damas_store::library::Repertoire;

use super::lines::recommended;
use crate::coach::protocol::{Departure, Study};
use crate::library::family;

/// After the last position that both have, by whatever order of moves. `None` if they have none.
pub fn find(game: &Game, study: &Study, repertoire: Repertoire) -> Option<Departure> {
    let start = study.start().ok().filter(|it| family(it.rules()) == family(game.rules()))?;
    let mut answers: HashMap<u64, Vec<&String>> = HashMap::from([(start.key(), Vec::new())]);
    let (mut record, mut placed) = (Record::new(start), Vec::new());
    for (node, is_in) in study.nodes.iter().zip(recommended(study, repertoire.side.into())) {
        let parent =
            node.parent.map_or(Some(NodeId::ROOT), |parent| placed.get(parent).copied())?;
        let id = record.play_text(parent, &node.action).ok()?;
        placed.push(id);
        if is_in {
            answers.entry(record[id].position().key()).or_default();
            let known = answers.entry(record[parent].position().key()).or_default();
            if !known.contains(&&node.action) {
                known.push(&node.action);
            }
        }
    }

    let positions: Vec<&Position> =
        [game.start()].into_iter().chain(game.history().map(|played| played.after)).collect();
    let (ply, expected) = positions
        .iter()
        .enumerate()
        .rev()
        .find_map(|(ply, it)| Some((ply, answers.get(&it.key())?)))?;
    Some(Departure {
        analysis: repertoire.analysis,
        title: study.title.clone(),
        side: repertoire.side.into(),
        ply,
        by: positions[ply].turn().into(),
        played: game.actions().get(ply).map(|action| action.notation(game.rules())),
        expected: expected.iter().map(|&action| action.clone()).collect(),
    })
}
