mod checkpoint;
mod node;
mod notes;
mod play;
mod result;
mod tags;

use std::iter::successors;
use std::ops::Index;

use damas_rules::{Action, Position, Rules};
pub use node::{Node, NodeId, Step};
pub use notes::{Glyph, Notes};
pub use result::GameResult;
pub use tags::Tags;

use crate::Remark;

/// One game: its tags, its result, and a tree of legal steps from a starting position.
///
/// A node's first child continues its line, and the others begin variations. Unlike a
/// [`Game`](damas_rules::Game), a record may go on past an automatic draw, as real players do.
///
/// ```
/// use damas_pdn::{NodeId, Record};
/// use damas_rules::{Position, Variant};
///
/// let mut record = Record::new(Position::start(Variant::English.into()));
/// record.play_text(NodeId::ROOT, "9-13")?;
/// let better = record.play_text(NodeId::ROOT, "11-15")?;
/// record.promote(better);
/// record.notes_mut(better).comment = "Old Faithful".into();
/// assert!(record.to_string().ends_with("1. 11-15 {Old Faithful} (1. 9-13) *\n"));
/// # Ok::<(), damas_rules::IllegalAction>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// Who played, where and when.
    pub tags: Tags,
    /// How the game ended.
    pub result: GameResult,
    pub(crate) remarks: Vec<Remark>,
    nodes: Vec<Node>,
}

impl Record {
    /// A record with no tags and no moves.
    pub fn new(start: Position) -> Record {
        Record::with_capacity(start, 0)
    }

    pub(crate) fn with_capacity(start: Position, steps: usize) -> Record {
        let mut nodes = Vec::with_capacity(steps + 1);
        nodes.push(Node::new(None, Step::Start, start));
        Record { tags: Tags::default(), result: GameResult::Unknown, remarks: Vec::new(), nodes }
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        self.start().rules()
    }

    /// The position in which it begins.
    pub fn start(&self) -> &Position {
        self[NodeId::ROOT].position()
    }

    /// What the [`Reader`](crate::Reader) had to assume or set aside.
    ///
    /// ```
    /// let record: damas_pdn::Record = "1. 32-28".parse()?;
    /// assert!(matches!(record.remarks(), [damas_pdn::Remark::VariantAssumed { .. }]));
    /// # Ok::<(), damas_pdn::ReadError>(())
    /// ```
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// The steps that may follow a node: its line's own, then each variation's first.
    ///
    /// ```
    /// let record: damas_pdn::Record = "1. 32-28 (1. 33-28) (1. 31-27)".parse()?;
    /// assert_eq!(record.children(damas_pdn::NodeId::ROOT).count(), 3);
    /// # Ok::<(), damas_pdn::ReadError>(())
    /// ```
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self[node].first_child, |&child| self[child].next_sibling)
    }

    /// The nodes after this one, to the end of its line.
    ///
    /// ```
    /// let record: damas_pdn::Record = "1. 32-28 (1. 33-28 18-23 2. 31-27)".parse()?;
    /// let variation = record.children(damas_pdn::NodeId::ROOT).last().unwrap();
    /// assert_eq!(record.line_from(variation).count(), 2);
    /// # Ok::<(), damas_pdn::ReadError>(())
    /// ```
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self[node].first_child, |&next| self[next].first_child)
    }

    /// The nodes of the game as it was played, without the root.
    ///
    /// ```
    /// let record: damas_pdn::Record = "1. 32-28 19-23 (1... 18-23)".parse()?;
    /// let actions = record.main_line().filter_map(|node| record[node].action());
    /// let moves: Vec<_> = actions.map(|action| action.notation(record.rules())).collect();
    /// assert_eq!(moves, ["32-28", "19-23"]);
    /// # Ok::<(), damas_pdn::ReadError>(())
    /// ```
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(NodeId::ROOT)
    }

    /// The last node of the main line, which is the root if there are no moves.
    ///
    /// ```
    /// let record: damas_pdn::Record = "W:W36:B1 1. 36-31 1-7".parse()?;
    /// assert_eq!(record[record.end()].position().fen(), "W:W31:B7");
    /// # Ok::<(), damas_pdn::ReadError>(())
    /// ```
    pub fn end(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// How many moves the main line has, less those undone by a demand.
    ///
    /// ```
    /// let record: damas_pdn::Record = "1. 32-28 19-23 2. 28x19 *".parse()?;
    /// assert_eq!(record.plies(), 3);
    /// # Ok::<(), damas_pdn::ReadError>(())
    /// ```
    pub fn plies(&self) -> usize {
        self.main_line().fold(0, |plies, node| match self[node].action() {
            Some(Action::Move(_)) => plies + 1,
            Some(Action::Demand) => plies - 1,
            _ => plies,
        })
    }

    /// A node's annotations, to edit.
    ///
    /// ```
    /// let mut record: damas_pdn::Record = "1. 32-28".parse()?;
    /// record.notes_mut(record.end()).comment = "The centre".into();
    /// assert!(record.to_string().ends_with("1. 32-28 {The centre} *\n"));
    /// # Ok::<(), damas_pdn::ReadError>(())
    /// ```
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.nodes[node.index()].notes.get_or_insert_default()
    }

    /// Makes a node its parent's first child, so that its variation takes the line's place.
    ///
    /// ```
    /// let mut record: damas_pdn::Record = "1. 32-28 (1. 33-28)".parse()?;
    /// record.promote(record.children(damas_pdn::NodeId::ROOT).last().unwrap());
    /// assert!(record.to_string().ends_with("1. 33-28 (1. 32-28) *\n"));
    /// # Ok::<(), damas_pdn::ReadError>(())
    /// ```
    pub fn promote(&mut self, node: NodeId) {
        self.rearrange_siblings(node, |siblings| siblings.sort_by_key(|&other| other != node));
    }

    /// Cuts a node, and all that follows it, from the tree. The root stays.
    ///
    /// ```
    /// let mut record: damas_pdn::Record = "1. 32-28 19-23".parse()?;
    /// record.remove(record.end());
    /// assert_eq!(record.plies(), 1);
    /// # Ok::<(), damas_pdn::ReadError>(())
    /// ```
    pub fn remove(&mut self, node: NodeId) {
        self.rearrange_siblings(node, |siblings| siblings.retain(|&other| other != node));
    }

    /// Adds a step that is known to be legal, as the last child.
    #[inline(always)]
    pub(crate) fn push(&mut self, parent: NodeId, step: Step, position: Position) -> NodeId {
        let node = NodeId(u32::try_from(self.nodes.len()).expect("memory runs out sooner"));
        self.nodes.push(Node::new(Some(parent), step, position));
        self.link(parent, node);
        node
    }

    fn link(&mut self, parent: NodeId, child: NodeId) {
        match self.nodes[parent.index()].last_child.replace(child) {
            Some(elder) => self.nodes[elder.index()].next_sibling = Some(child),
            None => self.nodes[parent.index()].first_child = Some(child),
        }
    }

    fn rearrange_siblings(&mut self, node: NodeId, rearrange: impl FnOnce(&mut Vec<NodeId>)) {
        let Some(parent) = self[node].parent else { return };
        let mut siblings = self.children(parent).collect();
        rearrange(&mut siblings);
        let emptied = &mut self.nodes[parent.index()];
        (emptied.first_child, emptied.last_child) = (None, None);
        for sibling in siblings {
            self.nodes[sibling.index()].next_sibling = None;
            self.link(parent, sibling);
        }
    }
}

/// Panics if the id is another record's and lies beyond this one's nodes.
impl Index<NodeId> for Record {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node.index()]
    }
}
