//! Joining what two windows have done to one analysis, so that neither loses its work.

use std::collections::{HashMap, VecDeque};

use super::protocol::{Study, StudyNode};

/// The three studies, in the order of every array here.
const BASE: usize = 0;
const MINE: usize = 1;
const THEIRS: usize = 2;

/// One line of play, as each study has it. The first is the starting position.
#[derive(Default)]
struct Joined<'a> {
    parent: usize,
    nodes: [Option<&'a StudyNode>; 3],
    children: [Vec<usize>; 3],
}

/// `mine` and `theirs` both began as `base`.
pub fn merge(base: &Study, mine: &Study, theirs: &Study) -> Study {
    let tree = join([base, mine, theirs]);
    let mut is_kept: Vec<bool> = tree.iter().map(Joined::is_wanted).collect();
    for (index, joined) in tree.iter().enumerate().rev() {
        is_kept[joined.parent] |= is_kept[index];
    }
    let (mut nodes, mut waiting) = (Vec::new(), VecDeque::from([(0, None)]));
    while let Some((index, parent)) = waiting.pop_front() {
        let children = &tree[index].children;
        let leads = if children[MINE].first() == children[BASE].first() { THEIRS } else { MINE };
        for &child in [leads, MINE, THEIRS].iter().flat_map(|&study| &children[study]) {
            if std::mem::take(&mut is_kept[child])
                && let Some(node) = tree[child].merged()
            {
                waiting.push_back((child, Some(nodes.len())));
                nodes.push(StudyNode { parent, ..node });
            }
        }
    }
    Study {
        title: changed(&base.title, &mine.title, &theirs.title).clone(),
        comment: merge_text(&base.comment, &mine.comment, &theirs.comment),
        nodes,
        ..mine.clone()
    }
}

fn join(studies: [&Study; 3]) -> Vec<Joined<'_>> {
    let (mut tree, mut known) = (vec![Joined::default()], HashMap::new());
    for (which, study) in studies.into_iter().enumerate() {
        let mut places: Vec<usize> = Vec::new();
        for node in &study.nodes {
            let parent = node.parent.and_then(|parent| places.get(parent).copied()).unwrap_or(0);
            let place = *known.entry((parent, &node.action)).or_insert_with(|| {
                tree.push(Joined { parent, ..Joined::default() });
                tree.len() - 1
            });
            tree[place].nodes[which] = Some(node);
            tree[parent].children[which].push(place);
            places.push(place);
        }
    }
    tree
}

impl Joined<'_> {
    /// A move that one window cut stays if the other has written on it.
    fn is_wanted(&self) -> bool {
        match self.nodes {
            [_, None, None] => false,
            [Some(base), Some(left), None] | [Some(base), None, Some(left)] => {
                (&left.comment, &left.glyphs) != (&base.comment, &base.glyphs)
            }
            _ => true,
        }
    }

    fn merged(&self) -> Option<StudyNode> {
        let [base, Some(mine), Some(theirs)] = self.nodes else {
            return self.nodes[MINE].or(self.nodes[THEIRS]).cloned();
        };
        let (comment, glyphs) = base.map_or(("", &[][..]), |it| (&it.comment, &it.glyphs));
        Some(StudyNode {
            comment: merge_text(comment, &mine.comment, &theirs.comment),
            glyphs: changed(glyphs, &mine.glyphs, &theirs.glyphs).to_vec(),
            ..mine.clone()
        })
    }
}

fn changed<'a, T: PartialEq + ?Sized>(base: &T, mine: &'a T, theirs: &'a T) -> &'a T {
    if mine == base { theirs } else { mine }
}

/// Where both have written, their new lines follow mine.
fn merge_text(base: &str, mine: &str, theirs: &str) -> String {
    if mine == base {
        return theirs.to_owned();
    }
    let is_new = |line: &&str| !mine.contains(line) && !base.lines().any(|old| old == *line);
    mine.lines().chain(theirs.lines().filter(is_new)).collect::<Vec<_>>().join("\n")
}
