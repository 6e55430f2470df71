//! Playing on in a record, and going between records and games.

use std::iter::successors;

use damas_rules::{Action, Game, IllegalAction, Move, MoveText, Position, SquareName};

use super::{GameResult, NodeId, Record, Step};

impl Record {
    /// Plays an action after a node: as its line's next step if it has none, else as a variation.
    /// If the action is already there, returns that node.
    ///
    /// ```
    /// use damas_pdn::{NodeId, Record};
    /// use damas_rules::{Position, Variant};
    ///
    /// let mut record = Record::new(Position::start(Variant::Deluxe.into()));
    /// for opening in record.start().moves() {
    ///     record.play(NodeId::ROOT, &opening.into())?;
    /// }
    /// assert_eq!(record.children(NodeId::ROOT).count(), 7);
    /// # Ok::<(), damas_rules::IllegalAction>(())
    /// ```
    pub fn play(&mut self, after: NodeId, action: &Action) -> Result<NodeId, IllegalAction> {
        let known = self.children(after).find(|&child| self[child].action() == Some(action));
        known.map_or_else(|| self.push_checked(after, action.clone()), Ok)
    }

    /// Reads a move, `huff:SQUARE` or `demand`, and [plays](Record::play) it.
    ///
    /// ```
    /// let mut record: damas_pdn::Record = "1. 32-28 19-23".parse()?;
    /// assert!(record.play_text(record.end(), "31-27").is_err(), "White must capture");
    /// record.play_text(record.end(), "28x19")?;
    /// assert_eq!(record.plies(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_text(&mut self, after: NodeId, text: &str) -> Result<NodeId, IllegalAction> {
        let action = match text.trim().parse() {
            Ok(written) if !self.is_demanded(after) => {
                self[after].position.resolve(&written)?.into()
            }
            _ => self.recent_game(after).parse_action(text)?,
        };
        self.play(after, &action)
    }

    /// The game as it stands at a node, to play on from or to analyse.
    ///
    /// Its history goes back to the start, or else to the latest set-up or the latest position
    /// in which the players went on although the rules had ended the game.
    ///
    /// ```
    /// let record: damas_pdn::Record = "1. 11-15 23-19 2. 8-11 *".parse()?;
    /// assert_eq!(record.game_at(record.end()).actions().len(), 3);
    /// # Ok::<(), damas_pdn::ReadError>(())
    /// ```
    pub fn game_at(&self, node: NodeId) -> Game {
        self.game_through(self.ancestry(node).collect())
    }

    pub(crate) fn push_checked(
        &mut self,
        after: NodeId,
        action: Action,
    ) -> Result<NodeId, IllegalAction> {
        let position = self.position_after(after, &action)?;
        Ok(self.push(after, Step::Action(action), position))
    }

    /// For a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn push_move(&mut self, after: NodeId, played: Move) -> NodeId {
        let position = self[after].position.play(&played);
        self.push(after, Step::Action(Action::Move(played)), position)
    }

    /// Whether a demand obliges the next move to capture in full.
    pub(crate) fn is_demanded(&self, node: NodeId) -> bool {
        matches!(self[node].action(), Some(Action::Demand))
    }

    pub(crate) fn position_after(
        &self,
        node: NodeId,
        action: &Action,
    ) -> Result<Position, IllegalAction> {
        let position = &self[node].position;
        match action {
            Action::Move(played) if !self.is_demanded(node) => {
                let route = played.route().iter().copied().map(SquareName::Algebraic);
                if position.resolve(&MoveText::new(route, played.is_capture())?)? == *played {
                    Ok(position.play(played))
                } else {
                    Err(IllegalAction::Unreachable { from: played.origin(), to: played.end() })
                }
            }
            _ => {
                let mut game = self.recent_game(node);
                game.play(action).map(|()| *game.position())
            }
        }
    }

    /// Just enough history to judge a huff or a demand, and too little for a draw to interfere.
    pub(crate) fn recent_game(&self, node: NodeId) -> Game {
        // A move made under a demand is no offence, so the demand need not be seen behind it.
        let steps = if self.is_demanded(node) { 2 } else { 1 };
        self.game_through(self.ancestry(node).take(steps + 1).collect())
    }

    fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&later| self[later].parent)
    }

    fn game_through(&self, mut latest_first: Vec<NodeId>) -> Game {
        let first = latest_first.pop().expect("an ancestry begins with its node");
        let mut game = Game::new(self[first].position);
        for node in latest_first.into_iter().rev().map(|id| &self[id]) {
            if game.outcome().is_some() {
                game = Game::new(*game.position());
            }
            if node.action().is_none_or(|action| game.play(action).is_err()) {
                game = Game::new(node.position);
            }
        }
        game
    }
}

/// The game's actions as the main line, huffs and demands included, and its outcome as the result.
///
/// ```
/// use damas_rules::{Game, Position, Variant};
///
/// let mut game = Game::new(Position::start(Variant::Russian.into()));
/// game.play_text("c3-d4")?;
/// assert!(damas_pdn::Record::from(&game).to_string().ends_with("1. c3-d4 *\n"));
/// # Ok::<(), damas_rules::IllegalAction>(())
/// ```
impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        let mut record = Record::with_capacity(*game.start(), game.actions().len());
        game.history().fold(NodeId::ROOT, |node, played| {
            record.push(node, Step::Action(played.action.clone()), *played.after)
        });
        record.result = game.outcome().map_or(GameResult::Unknown, GameResult::from);
        record
    }
}
