//! One client's commands, and what they leave set up for the next search.

use std::ops::ControlFlow;

use damas_engine::{Engine, Level, Limits};
use damas_hub::Message;
use damas_rules::{Game, Position};

use super::fault::Fault;
use super::level::Allowance;
use super::parameters::Parameters;
use super::position::read_game;
use super::rules::RulesChoice;
use super::search::{Search, Task, answer_from_book};
use super::{parse, say};
use crate::commands::engine::resources::ready_tables;
use crate::context::Context;

pub struct Session<'a> {
    context: &'a Context,
    parameters: Parameters,
    /// `None` while a search has it, and until it is first needed with the parameters as they are.
    engine: Option<Engine>,
    search: Option<Search>,
    /// `None` after a refused position, since a move for an older one would be wrong.
    game: Option<Game>,
    allowance: Allowance,
    /// The `level` lines before one search add up. The first after it begins again.
    is_allowance_used: bool,
}

impl<'a> Session<'a> {
    pub fn new(choice: RulesChoice, context: &'a Context) -> Self {
        let parameters = Parameters::new(choice);
        Session {
            context,
            game: Some(Game::new(Position::start(parameters.rules()))),
            parameters,
            engine: None,
            search: None,
            allowance: Allowance::default(),
            is_allowance_used: false,
        }
    }

    pub fn obey(&mut self, text: &str) -> Result<ControlFlow<()>, Fault> {
        if text.split_whitespace().next() == Some("pos") {
            self.stop();
            self.game = None;
        }
        let line = &parse(text)?;
        match line.command() {
            "hub" => self.introduce(),
            "set-param" => self.set_parameter(line)?,
            "init" => self.initialise(),
            "new-game" => self.forget(),
            "pos" => self.game = Some(read_game(line, &self.parameters.choice)?),
            "level" => self.set_allowance(line)?,
            "go" => self.go(line),
            "ponder-hit" => self.ponder_hit(),
            "stop" => self.stop(),
            "ping" => say(Message::new("pong")),
            "quit" => return Ok(ControlFlow::Break(())),
            // The protocol grows by commands that older engines ignore.
            _ => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Ends the search, if there is one, once it has answered.
    pub fn stop(&mut self) {
        self.take_unsent_answer().into_iter().for_each(say);
    }

    fn take_unsent_answer(&mut self) -> Option<Message> {
        let (engine, answer) = self.search.take()?.stop();
        self.engine = Some(engine);
        answer
    }

    fn introduce(&self) {
        say(Message::new("id").with("name", "Damas").with("version", env!("CARGO_PKG_VERSION")));
        self.parameters.declarations().into_iter().for_each(say);
        say(Message::new("wait"));
    }

    fn set_parameter(&mut self, line: &Message) -> Result<(), Fault> {
        let choice_before = self.parameters.choice.clone();
        self.parameters.set(line)?;
        self.stop();
        self.engine = None;
        if self.parameters.choice != choice_before {
            self.game = Some(Game::new(Position::start(self.parameters.rules())));
        }
        Ok(())
    }

    fn initialise(&mut self) {
        self.stop();
        self.engine = Some(self.new_engine(self.parameters.table_pieces()));
        say(Message::new("ready"));
    }

    /// Waits for the tables of so many pieces. The rest join in when they are ready.
    fn new_engine(&self, awaited_pieces: u32) -> Engine {
        let mut engine = Engine::new();
        if let Err(error) = engine.try_set_hash_megabytes(self.parameters.hash_megabytes) {
            say(Fault::OutOfMemory(error).message(self.context.language));
        }
        engine.set_book(self.parameters.book);
        engine.set_threads(self.parameters.threads);
        let tables = ready_tables(self.context, &self.parameters.rules(), awaited_pieces);
        engine.set_tables(tables.up_to(self.parameters.table_pieces()));
        engine
    }

    fn forget(&mut self) {
        self.stop();
        self.engine.iter_mut().for_each(Engine::clear);
    }

    fn set_allowance(&mut self, line: &Message) -> Result<(), Fault> {
        let earlier = if self.is_allowance_used { Allowance::default() } else { self.allowance };
        (self.allowance, self.is_allowance_used) = (earlier.and(line)?, false);
        Ok(())
    }

    fn go(&mut self, line: &Message) {
        self.stop();
        self.is_allowance_used = true;
        if line.get("ponder").is_some() {
            self.start(self.allowance.for_pondering(), self.parameters.skill, true);
        } else if line.get("analyze").is_some() {
            self.start(
                self.allowance.for_analysis().lines(self.parameters.lines),
                Level::TOP,
                false,
            );
        } else {
            self.think();
        }
    }

    fn think(&mut self) {
        let game = self
            .game
            .as_ref()
            .filter(|_| self.parameters.book && self.parameters.skill == Level::TOP);
        if let Some(answer) = game.and_then(answer_from_book) {
            return say(answer);
        }
        self.start(self.allowance.for_thinking(), self.parameters.skill, false);
    }

    /// The clock starts now. The search starts again too, and soon regains its depth from memory.
    fn ponder_hit(&mut self) {
        if self.search.as_ref().is_some_and(|search| search.is_pondering) {
            self.take_unsent_answer();
            self.think();
        }
    }

    /// Every `go` gets its `done`, so that no client waits for ever.
    fn start(&mut self, limits: Limits, skill: Level, is_pondering: bool) {
        match self.game_to_search() {
            Ok(game) => {
                let engine = self.engine.take().unwrap_or_else(|| self.new_engine(0));
                self.search =
                    Some(Search::start(engine, Task { game, limits, skill, is_pondering }));
            }
            Err(fault) => {
                say(fault.message(self.context.language));
                say(Message::new("done"));
            }
        }
    }

    fn game_to_search(&self) -> Result<Game, Fault> {
        let game = self.game.clone().ok_or(Fault::NoPosition)?;
        if game.position().moves().is_empty() && !game.can_demand() {
            Err(Fault::NoMove)
        } else {
            Ok(game)
        }
    }
}
