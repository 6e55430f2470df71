//! Between a [`Study`], as the browser edits it, and a PDN record.

use std::iter::successors;

use damas_pdn::{GameResult, Glyph, NodeId, Record};
use damas_rules::{Color, Game, Position};

use super::protocol::{Source, Study, StudyNode, StudyResult, StudySummary};
use crate::http::{ApiError, ApiResult};
use crate::input;

const MOST_NODES: usize = 10_000;
const DEEPEST_VARIATION: usize = 100;

impl Study {
    /// Also whether anything had to be left out.
    pub fn of(record: &Record) -> (Study, bool) {
        let mut start = *record.start();
        let (mut nodes, mut is_partial) = playable_nodes(record, start);
        // Real players often play on past a draw that the program would call.
        if is_partial
            && let Ok(lenient) = record.rules().with_house_rule("auto-draw", "no")
            && let Ok(lenient) = Position::from_pieces(lenient, start.turn(), start.pieces())
            && let (more, is_still_partial) = playable_nodes(record, lenient)
            && more.len() > nodes.len()
        {
            (start, nodes, is_partial) = (lenient, more, is_still_partial);
        }
        let rules = crate::view::rules(start.rules());
        let study = Study {
            title: None,
            variant: rules.variant.to_owned(),
            rules: rules
                .house_rules
                .into_iter()
                .map(|(key, value)| (key.into(), value.into()))
                .collect(),
            fen: start.fen(),
            tags: record.tags.iter().map(|(name, value)| (name.into(), value.into())).collect(),
            result: StudyResult::of(record.result),
            comment: comment_on(record, NodeId::ROOT),
            nodes,
            source: None,
        };
        (study, is_partial)
    }

    /// Checks all of it on the way. Call it within `App::compute`.
    pub fn record(&self) -> ApiResult<Record> {
        if self.nodes.len() > MOST_NODES {
            return Err(past_limit("analysis-too-many-moves", MOST_NODES));
        }
        if let Some(Source::Game(id) | Source::Import(id) | Source::Analysis(id)) = &self.source {
            input::label("source", Some(id))?;
        }
        let mut record = Record::new(self.start()?);
        for (name, value) in &self.tags {
            record.tags.set(name, value);
        }
        let title = input::label("title", self.title.as_deref())?;
        if let Some(title) = title.filter(|_| record.tags.get("Event").is_none()) {
            record.tags.set("Event", title);
        }
        record.result = self.result.map_or(GameResult::Unknown, Into::into);
        record.notes_mut(NodeId::ROOT).comment.clone_from(&self.comment);

        // Each node's id, and how many variations it lies within.
        let mut placed: Vec<(NodeId, usize)> = Vec::with_capacity(self.nodes.len());
        for (index, node) in self.nodes.iter().enumerate() {
            let misplaced =
                || ApiError::bad_field("analysis-bad-node", [("index", index.to_string())]);
            let (parent, depth) = match node.parent {
                None => (NodeId::ROOT, 0),
                Some(parent) => *placed.get(parent).ok_or_else(misplaced)?,
            };
            if record[parent].position().turn() != node.by.into() {
                return Err(misplaced());
            }
            let depth = depth + usize::from(record.children(parent).next().is_some());
            if depth > DEEPEST_VARIATION {
                return Err(past_limit("analysis-too-deep", DEEPEST_VARIATION));
            }
            let id = record.play_text(parent, &node.action);
            let id =
                id.map_err(|illegal| ApiError::illegal(illegal, *record[parent].position()))?;
            let notes = record.notes_mut(id);
            notes.comment.clone_from(&node.comment);
            notes.glyphs = node.glyphs.iter().copied().map(Glyph).collect();
            placed.push((id, depth));
        }
        Ok(record)
    }

    pub fn summary(&self, record: &Record) -> StudySummary {
        StudySummary {
            title: self.title.clone(),
            variant: record.rules().variant().name().to_owned(),
            rules: self.rules.clone(),
            fen: record[record.end()].position().fen(),
            moves: self.nodes.len(),
            source: self.source.clone(),
        }
    }

    /// The main line, as far as the rules let it go.
    pub fn game(&self) -> ApiResult<Game> {
        let mut game = Game::new(self.start()?);
        let child_of = |parent: Option<usize>| {
            let first = parent.map_or(0, |parent| parent + 1);
            (first..self.nodes.len()).find(|&index| self.nodes[index].parent == parent)
        };
        for index in successors(child_of(None), |&index| child_of(Some(index))) {
            game.waive_move_limit();
            if game.play_text(&self.nodes[index].action).is_err() {
                break;
            }
        }
        Ok(game)
    }

    pub fn tag(&self, name: &str) -> Option<String> {
        let (_, value) = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value.clone()).filter(|value| !value.is_empty() && value != "?")
    }

    pub fn start(&self) -> ApiResult<Position> {
        input::position(input::rules(Some(&self.variant), Some(&self.rules))?, Some(&self.fen))
    }
}

/// The nodes that a game from `start` can reach, depth first, and whether there are others.
fn playable_nodes(record: &Record, start: Position) -> (Vec<StudyNode>, bool) {
    let waiting_after = |node, index: Option<usize>, plies: usize| {
        let children: Vec<_> = record.children(node).collect();
        children.into_iter().rev().map(move |child| (child, index, plies))
    };
    let (mut game, mut nodes, mut is_partial) = (Game::new(start), Vec::new(), false);
    let mut waiting: Vec<_> = waiting_after(NodeId::ROOT, None, 0).collect();
    while let Some((node, parent, plies)) = waiting.pop() {
        while game.actions().len() > plies {
            game.undo();
        }
        game.waive_move_limit();
        let by = game.turn().into();
        let Some(action) = record[node].action().filter(|action| game.play(action).is_ok()) else {
            is_partial = true;
            continue;
        };
        waiting.extend(waiting_after(node, Some(nodes.len()), plies + 1));
        nodes.push(StudyNode {
            parent,
            action: action.notation(game.rules()),
            by,
            comment: comment_on(record, node),
            glyphs: record[node].notes().glyphs.iter().map(|glyph| glyph.0).collect(),
        });
    }
    (nodes, is_partial)
}

fn comment_on(record: &Record, node: NodeId) -> String {
    let notes = record[node].notes();
    format!("{} {}", notes.introduction, notes.comment).trim().to_owned()
}

fn past_limit(id: &'static str, limit: usize) -> ApiError {
    ApiError::bad_field(id, [("limit", limit.to_string())])
}

impl StudyResult {
    fn of(result: GameResult) -> Option<Self> {
        [Self::White, Self::Black, Self::Draw, Self::BothLost]
            .into_iter()
            .find(|&known| GameResult::from(known) == result)
    }
}

impl From<StudyResult> for GameResult {
    fn from(result: StudyResult) -> Self {
        match result {
            StudyResult::White => Self::Win(Color::White),
            StudyResult::Black => Self::Win(Color::Black),
            StudyResult::Draw => Self::Draw,
            StudyResult::BothLost => Self::BothLost,
        }
    }
}
