//! The table, and what each command does to it.

use std::time::Duration;

use damas_rules::{Action, ByColor, Color, Game, Outcome, Reason};

use crate::{Clock, Command, Event, MAX_EVENTS, Mode, Player, Refusal, Setup};

#[derive(Clone, Debug)]
pub struct Table {
    setup: Setup,
    game: Game,
    clock: Option<Clock>,
    /// The `seq` at which each side sat down.
    seated_at: ByColor<Option<u32>>,
    draw_offer: Option<Color>,
    takeback_offer: Option<Color>,
    /// An ending that the board does not show: resignation, agreement or time.
    pub(crate) verdict: Option<Outcome>,
    last_event: Option<Event>,
}

impl Table {
    /// A table at which all but the invited are seated. Without invitations, the clock is running.
    pub fn new(setup: Setup) -> Self {
        let seated_at = setup.players.map(|player| (player != Player::Invited).then_some(0));
        let mut clock = setup.clock.map(|control| Clock::new(control, setup.at));
        if let Some(clock) = clock.as_mut().filter(|_| Mode::of(setup.players) != Mode::Link) {
            clock.start();
        }
        let mut table = Self {
            game: Game::new(setup.start),
            setup,
            clock,
            seated_at,
            draw_offer: None,
            takeback_offer: None,
            verdict: None,
            last_event: None,
        };
        table.run_clock();
        table
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn mode(&self) -> Mode {
        Mode::of(self.setup.players)
    }

    /// The board and its history. For the ending, ask [`Self::outcome`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.verdict.or_else(|| self.game.outcome())
    }

    /// The side whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Color> {
        self.draw_offer
    }

    /// The side that is asking to take back.
    pub fn takeback_offer(&self) -> Option<Color> {
        self.takeback_offer
    }

    pub fn last_event(&self) -> Option<&Event> {
        self.last_event.as_ref()
    }

    /// How many events there have been.
    pub fn seq(&self) -> u32 {
        self.last_event.as_ref().map_or(0, |event| event.seq)
    }

    /// The last time that the table was told. Counting on from it charges a break to nobody.
    pub fn time(&self) -> Duration {
        self.last_event.as_ref().map_or(self.setup.at, |event| event.at)
    }

    /// The `seq` at which `side` sat down, unless their invitation is still open.
    pub fn seated_at(&self, side: Color) -> Option<u32> {
        self.seated_at[side]
    }

    /// Seats an invited player as of `seq`. With both seated, the next move starts the clock.
    pub fn seat(&mut self, side: Color, seq: u32) {
        self.seated_at[side] = Some(seq);
    }

    /// Carries out a command, or leaves the table as it was.
    pub fn submit(
        &mut self,
        by: Color,
        command: &Command,
        now: Duration,
    ) -> Result<Event, Refusal> {
        self.check(by, command, now)?;
        self.perform(by, command, now)
    }

    /// [`Self::submit`] for a command's notation.
    pub fn submit_text(&mut self, by: Color, text: &str, now: Duration) -> Result<Event, Refusal> {
        let command = match Command::parse(text.trim())? {
            Some(command) => command,
            None => {
                self.check_turn(by, now)?;
                Command::Play(self.game.parse_action(text)?)
            }
        };
        self.submit(by, &command, now)
    }

    /// Pauses a clock that has just been set, so that it starts with the first move.
    pub fn hold_clock(&mut self) -> Result<Event, Refusal> {
        if self.seq() > 0 || self.clock.as_ref().and_then(Clock::running).is_none() {
            return Err(Refusal::BadClock);
        }
        self.perform(self.game.turn(), &Command::Pause, self.time())
    }

    /// Pauses the clock if it is running against `side`, who has lost their seat.
    pub fn wait_for(&mut self, side: Color, now: Duration) -> Option<Event> {
        let is_charged = self.clock.as_ref()?.running() == Some(side);
        let can_pause = self.out_of_time(now).is_none() && self.seq() < MAX_EVENTS;
        (is_charged && can_pause).then(|| self.perform(side, &Command::Pause, now).ok())?
    }

    /// Resumes the clock if it was waiting for `side`, who is seated again.
    pub fn welcome_back(&mut self, side: Color, now: Duration) -> Option<Event> {
        let is_waiting = self.clock.as_ref()?.is_paused() && self.check_turn(side, now).is_ok();
        is_waiting.then(|| self.perform(side, &Command::Resume, now).ok())?
    }

    /// Undoes the action that `by` has just made, which the caller knows that nobody has seen.
    pub fn withdraw(&mut self, by: Color, now: Duration) -> Result<Event, Refusal> {
        let last = self.game.actions().last().map(|action| action.notation(self.game.rules()));
        match self.last_event() {
            _ if self.outcome().is_some() => Err(Refusal::GameOver),
            Some(event) if event.by == by && Some(&event.action) == last.as_ref() => {
                self.perform(by, &Command::Undo, now)
            }
            _ => Err(Refusal::NothingToUndo),
        }
    }

    /// Ends the game if the running side's time is up.
    pub fn call_flag(&mut self, now: Duration) -> Option<Event> {
        let loser = self.out_of_time(now)?;
        self.perform(loser, &Command::Flag, now).ok()
    }

    /// Applies a recorded event. It was allowed at the time, so that is not judged again.
    pub fn replay(&mut self, event: &Event) -> Result<(), Refusal> {
        let command = match Command::parse(&event.action)? {
            Some(command) => command,
            None => {
                self.game.waive_move_limit();
                self.run_clock();
                Command::Play(self.game.parse_action(&event.action)?)
            }
        };
        self.perform(event.by, &command, event.at).map(drop)
    }

    /// Keeps a recorded ending, even if today's rules would end the game otherwise or not at all.
    pub fn uphold(&mut self, outcome: Outcome) {
        if self.outcome() != Some(outcome) {
            self.verdict = Some(outcome);
            let time = self.time();
            self.with_clock(|clock| clock.stop(time));
        }
    }

    /// The side whose flag is due to be called.
    pub fn out_of_time(&self, now: Duration) -> Option<Color> {
        let clock = self.clock.as_ref()?;
        clock.running().filter(|&side| clock.remaining(side, now).is_zero())
    }

    /// The length of the history just before `side`'s last action.
    pub(crate) fn before_last_action_of(&self, side: Color) -> Option<usize> {
        self.game.history().rposition(|played| played.by == side)
    }

    /// The length of the history that an undo by `side` leaves.
    pub(crate) fn undo_target(&self, side: Color) -> Option<usize> {
        match self.mode() {
            Mode::OneScreen => self.game.actions().len().checked_sub(1),
            Mode::Computer | Mode::Link => self.before_last_action_of(side),
        }
    }

    fn perform(&mut self, by: Color, command: &Command, now: Duration) -> Result<Event, Refusal> {
        // Whole milliseconds are what is stored, and a replay must agree with what happened.
        let at = Duration::from_millis(now.as_millis() as u64).max(self.time());
        self.with_clock(|clock| clock.stop(at));
        let effect = self.take_effect(by, command);
        if self.outcome().is_some() {
            (self.draw_offer, self.takeback_offer) = (None, None);
        }
        self.run_clock();
        effect?;
        let action = command.notation(self.game.rules());
        let event = Event { seq: self.seq() + 1, by, action, at };
        self.last_event = Some(event.clone());
        Ok(event)
    }

    fn take_effect(&mut self, by: Color, command: &Command) -> Result<(), Refusal> {
        let ending = |winner, reason| Some(Outcome { winner, reason });
        match *command {
            Command::Play(ref action) => self.play(by, action)?,
            Command::Resign => self.verdict = ending(Some(!by), Reason::Resignation),
            Command::Flag => self.verdict = ending(Some(!by), Reason::Time),
            Command::OfferDraw if self.draw_offer != Some(!by) => self.draw_offer = Some(by),
            Command::OfferDraw | Command::AcceptDraw => {
                self.verdict = ending(None, Reason::Agreement);
            }
            Command::DeclineDraw => self.draw_offer = None,
            Command::Undo => self.take_back(self.undo_target(by))?,
            Command::OfferTakeback => self.takeback_offer = Some(by),
            Command::AcceptTakeback => self.take_back(self.before_last_action_of(!by))?,
            Command::DeclineTakeback => self.takeback_offer = None,
            Command::Pause => self.with_clock(|clock| clock.set_paused(true)),
            Command::Resume => self.with_clock(|clock| clock.set_paused(false)),
            Command::AdjustClock { side, millis } => {
                self.with_clock(|clock| clock.adjust(side, millis));
            }
        }
        Ok(())
    }

    fn play(&mut self, by: Color, action: &Action) -> Result<(), Refusal> {
        let answers_demand = self.game.is_demanded();
        self.game.play(action)?;
        self.takeback_offer = None;
        self.draw_offer = self.draw_offer.filter(|&offerer| offerer == by);

        // One increment a turn: a demand and the move that it forces only redo the last one.
        let ends_a_turn = self.game.turn() != by && *action != Action::Demand && !answers_demand;
        self.with_clock(|clock| clock.press(ends_a_turn.then_some(by)));
        let is_seated = |side| self.seated_at[side].is_some_and(|seq| seq <= self.seq());
        if Color::ALL.into_iter().all(is_seated) {
            self.with_clock(Clock::start);
        }
        Ok(())
    }

    fn take_back(&mut self, target: Option<usize>) -> Result<(), Refusal> {
        let actions = target.ok_or(Refusal::NothingToUndo)?;
        while self.game.actions().len() > actions {
            self.game.undo();
        }
        (self.draw_offer, self.takeback_offer) = (None, None);
        self.with_clock(|clock| clock.wind_back(actions));
        Ok(())
    }

    fn run_clock(&mut self) {
        if self.outcome().is_none() {
            let turn = self.game.turn();
            self.with_clock(|clock| clock.run(turn));
        }
    }

    fn with_clock(&mut self, change: impl FnOnce(&mut Clock)) {
        if let Some(clock) = &mut self.clock {
            change(clock);
        }
    }
}
