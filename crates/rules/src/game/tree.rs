//! The tree of actions, kept flat so that nothing recurses on a long game.

use crate::Action;

/// A node's place in its tree.
pub(crate) type NodeId = usize;

/// Actions, and which follow which. It knows no rules.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    /// The actions out of each node, the most recently preferred first.
    edges: Vec<Vec<(NodeId, Action)>>,
}

impl Default for Tree {
    fn default() -> Self {
        Tree {
            edges: vec![Vec::new()],
        }
    }
}

impl Tree {
    pub(crate) const ROOT: NodeId = 0;

    /// How many actions it holds.
    pub(crate) fn len(&self) -> usize {
        self.edges.len() - 1
    }

    pub(crate) fn children(&self, node: NodeId) -> impl Iterator<Item = (NodeId, &Action)> {
        self.edges[node]
            .iter()
            .map(|(child, action)| (*child, action))
    }

    /// The child along which a line goes on.
    pub(crate) fn preferred(&self, node: NodeId) -> Option<(NodeId, &Action)> {
        self.children(node).next()
    }

    /// The child that an action leads to, added last if it is new.
    pub(crate) fn add(&mut self, parent: NodeId, action: &Action) -> NodeId {
        if let Some((child, _)) = self.children(parent).find(|&(_, known)| known == action) {
            return child;
        }
        let child = self.edges.len();
        self.edges.push(Vec::new());
        self.edges[parent].push((child, *action));
        child
    }

    pub(crate) fn prefer(&mut self, parent: NodeId, child: NodeId) {
        if let Some(place) = self.edges[parent]
            .iter()
            .position(|&(known, _)| known == child)
        {
            self.edges[parent][..=place].rotate_right(1);
        }
    }
}
