//! A game's history: every line that was tried, and a cursor on one of them.

mod notation;
mod tree;

pub use notation::MoveError;
pub(crate) use notation::{disc_tokens, read_move, read_result};
pub(crate) use tree::{NodeId, Tree};

use crate::{Action, Actor, Event, Illegal, Position, Rules, Setup};

/// A set-up, the tree of actions played from it, and a cursor on the current line.
///
/// Going back and playing something else starts a new line. The old one stays in the tree, and
/// comes back with all its continuation when its first action is played again.
///
/// Two games are equal when their set-ups, current lines and cursors are.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    start: Position,
    tree: Tree,
    line: Vec<Step>,
    ply: usize,
}

/// One action of a line, with what came of it.
#[derive(Clone, Debug)]
pub struct Step {
    node: NodeId,
    action: Action,
    actor: Actor,
    events: Vec<Event>,
    after: Position,
}

impl Step {
    /// What was played.
    pub fn action(&self) -> &Action {
        &self.action
    }

    /// Who was to act. A resignation may come from the other side.
    pub fn actor(&self) -> Actor {
        self.actor
    }

    /// What happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The position that resulted.
    pub fn after(&self) -> &Position {
        &self.after
    }
}

impl Game {
    /// A game in which nothing has been played yet.
    pub fn new(setup: Setup) -> Game {
        Game {
            start: setup.start(),
            setup,
            tree: Tree::default(),
            line: Vec::new(),
            ply: 0,
        }
    }

    /// What is being played.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        self.position_at(self.ply)
    }

    /// The position after so many actions of the current line, or its last if the line is shorter.
    pub fn position_at(&self, ply: usize) -> &Position {
        self.line[..ply.min(self.line.len())]
            .last()
            .map_or(&self.start, Step::after)
    }

    /// How many actions lie before the cursor.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The whole current line, also past the cursor.
    pub fn line(&self) -> &[Step] {
        &self.line
    }

    /// Moves the cursor along the current line, at most to its end.
    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.line.len());
    }

    /// Every action that has been played from the position at the cursor, the current line's first.
    pub fn continuations(&self) -> impl Iterator<Item = &Action> {
        self.tree
            .children(self.node_at(self.ply))
            .map(|(_, action)| action)
    }

    /// Plays an action at the cursor, makes its line the current one, and tells what happened.
    ///
    /// # Errors
    ///
    /// An illegal action leaves the game as it was.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Illegal> {
        if self
            .line
            .get(self.ply)
            .is_none_or(|next| next.action != action)
        {
            let step = self.step(self.ply, action)?;
            self.line.truncate(self.ply);
            self.line.push(step);
            self.recall_continuation();
        }
        self.ply += 1;
        Ok(self.line[self.ply - 1].events.clone())
    }

    /// A game from a tree whose every action is legal, with the cursor at the start.
    pub(crate) fn from_tree(setup: Setup, tree: Tree) -> Game {
        let mut game = Game {
            tree,
            ..Game::new(setup)
        };
        game.recall_continuation();
        game
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    fn node_at(&self, ply: usize) -> NodeId {
        self.line[..ply].last().map_or(Tree::ROOT, |step| step.node)
    }

    fn step(&mut self, ply: usize, action: Action) -> Result<Step, Illegal> {
        let mut after = self.position_at(ply).clone();
        let actor = after.actor().unwrap_or(Actor::Chance);
        let events = after.apply(&action)?;
        let node = self.tree.add(self.node_at(ply), &action);
        self.tree.prefer(self.node_at(ply), node);
        Ok(Step {
            node,
            action,
            actor,
            events,
            after,
        })
    }

    fn recall_continuation(&mut self) {
        while let Some((_, action)) = self.tree.preferred(self.node_at(self.line.len())) {
            let Ok(step) = self.step(self.line.len(), *action) else {
                break;
            };
            self.line.push(step);
        }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.setup == other.setup
            && self.ply == other.ply
            && self
                .line
                .iter()
                .map(Step::action)
                .eq(other.line.iter().map(Step::action))
    }
}
