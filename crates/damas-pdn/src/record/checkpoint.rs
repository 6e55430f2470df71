//! Trying a variation, and taking it back.

use super::{NodeId, Record};

/// A record as it was before a variation was added at one node.
pub(crate) struct Checkpoint {
    parent: NodeId,
    last_child: NodeId,
    nodes: usize,
    remarks: usize,
}

impl Record {
    /// `None` if the node has no step for a variation to stand beside.
    pub(crate) fn checkpoint(&self, parent: NodeId) -> Option<Checkpoint> {
        let last_child = self[parent].last_child?;
        Some(Checkpoint {
            parent,
            last_child,
            nodes: self.nodes.len(),
            remarks: self.remarks.len(),
        })
    }

    pub(crate) fn has_grown(&self, since: &Checkpoint) -> bool {
        self.nodes.len() > since.nodes
    }

    pub(crate) fn roll_back(&mut self, to: Checkpoint) {
        self.nodes.truncate(to.nodes);
        self.remarks.truncate(to.remarks);
        self.nodes[to.parent.index()].last_child = Some(to.last_child);
        self.nodes[to.last_child.index()].next_sibling = None;
    }
}
