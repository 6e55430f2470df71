use damas_rules::{Action, Position};

use super::Notes;

/// Names a node of one [`Record`](crate::Record), for as long as that record lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    /// The starting position.
    pub const ROOT: NodeId = NodeId(0);

    /// A small number that no other node of the record has, and that is greater than its parent's.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// How a node's position came about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The game begins here.
    Start,
    /// A move, a huff or a demand.
    Action(Action),
    /// The pieces were set up anew.
    SetUp,
}

/// One position in a record's tree, with the step that led to it.
#[derive(Clone, Debug)]
pub struct Node {
    pub(super) step: Step,
    pub(super) position: Position,
    /// Boxed, since most moves have none.
    pub(super) notes: Option<Box<Notes>>,
    pub(super) parent: Option<NodeId>,
    pub(super) first_child: Option<NodeId>,
    pub(super) last_child: Option<NodeId>,
    pub(super) next_sibling: Option<NodeId>,
}

impl Node {
    pub(super) fn new(parent: Option<NodeId>, step: Step, position: Position) -> Node {
        Node {
            step,
            position,
            notes: None,
            parent,
            first_child: None,
            last_child: None,
            next_sibling: None,
        }
    }

    /// What led here.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// The action that led here, if one did.
    pub fn action(&self) -> Option<&Action> {
        match &self.step {
            Step::Action(action) => Some(action),
            Step::Start | Step::SetUp => None,
        }
    }

    /// The position after the step.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The node before, which only the root lacks.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// The step's annotations. The root's comment is the one that opens the game.
    pub fn notes(&self) -> &Notes {
        self.notes.as_deref().unwrap_or(Notes::NONE)
    }
}
