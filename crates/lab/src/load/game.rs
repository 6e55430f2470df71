//! Two players with a socket each, who play random moves and start again when a game ends.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use futures_util::{SinkExt, TryStreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::api::{Api, PATIENCE, Socket};

/// When one table moves, counted from the start of the run.
pub struct Schedule {
    pub offset: Duration,
    pub period: Duration,
    pub length: Duration,
}

#[derive(Default)]
pub struct Played {
    /// From when each move was due until it was acknowledged and at the opponent's socket. Counting
    /// from when it was sent would hide a backlog.
    pub latencies: Vec<Duration>,
    pub games: Vec<Game>,
}

#[derive(Default)]
pub struct Game {
    id: String,
    tokens: [String; 2],
    acknowledged: Vec<String>,
    legal: Vec<String>,
}

#[derive(Deserialize)]
struct State {
    seq: usize,
    moves: Vec<String>,
    actions: Vec<String>,
}

#[derive(Deserialize)]
struct Event {
    update: Option<State>,
    game: Option<State>,
}

impl Game {
    /// How many of its acknowledged moves the server does not have.
    pub async fn count_lost(&self, api: &Api) -> Result<usize> {
        let stored: State = api.get(&format!("/{}", self.id)).await?;
        let kept = self
            .acknowledged
            .iter()
            .zip(&stored.actions)
            .take_while(|(ours, theirs)| ours == theirs);
        Ok(self.acknowledged.len() - kept.count())
    }
}

pub struct Table {
    api: Arc<Api>,
    /// White's, then Black's.
    sockets: [Socket; 2],
    game: Game,
    played: Played,
    dice: Rng,
}

impl Table {
    pub async fn open(api: Arc<Api>, seed: u64, opening_plies: u32) -> Result<Self> {
        let sockets = [api.connect().await?, api.connect().await?];
        let (game, played, dice) = (Game::default(), Played::default(), Rng::with_seed(seed));
        let mut table = Self { api, sockets, game, played, dice };
        table.start_game().await?;
        for _ in 0..table.dice.u32(..=opening_plies) {
            table.make_move().await?;
        }
        Ok(table)
    }

    pub async fn play(
        mut self,
        mut start: watch::Receiver<Option<Instant>>,
        schedule: Schedule,
    ) -> Result<Self> {
        let announced =
            async { start.wait_for(Option::is_some).await.ok().and_then(|start| *start) };
        let start = self.listening(announced).await?.context("the run never started")?;
        let (mut due, end) = (start + schedule.offset, start + schedule.length);
        while due < end && Instant::now() < end + schedule.period {
            self.listening(sleep_until(due)).await?;
            let arrived = self.make_move().await?;
            self.played.latencies.push(arrived - due);
            due += schedule.period;
        }
        Ok(self)
    }

    pub fn leave(mut self) -> Played {
        self.played.games.push(self.game);
        self.played
    }

    /// Waits while reading both sockets, which is what answers the server's pings.
    async fn listening<T>(&mut self, wait: impl Future<Output = T>) -> Result<T> {
        let [white, black] = &mut self.sockets;
        let mut wait = std::pin::pin!(wait);
        loop {
            let heard = tokio::select! {
                result = &mut wait => return Ok(result),
                heard = white.try_next() => heard,
                heard = black.try_next() => heard,
            };
            heard?.context("the server closed a socket")?;
        }
    }

    /// Gives the time at which the move had been both acknowledged and delivered.
    async fn make_move(&mut self) -> Result<Instant> {
        let game = &mut self.game;
        let action = self.dice.choice(&game.legal).context("no legal move")?.clone();
        let (seq, path) = (game.acknowledged.len(), format!("/{}/actions", game.id));
        let (token, opponent) = (&game.tokens[seq % 2], &mut self.sockets[1 - seq % 2]);
        let answer = self.api.post::<State>(&path, token, json!({ "seq": seq, "action": action }));
        let (state, _) = tokio::try_join!(
            answer,
            hear(opponent, |event| event.update.filter(|state| state.seq == seq + 1))
        )?;
        let arrived = Instant::now();

        game.acknowledged.push(action);
        game.legal = state.moves;
        if game.legal.is_empty() {
            self.start_game().await?;
        }
        Ok(arrived)
    }

    async fn start_game(&mut self) -> Result<()> {
        let clock = json!({ "initial_ms": 7_200_000, "increment_ms": 5_000 });
        let created: Value =
            self.api.post("", "", json!({ "black": "invite", "clock": clock })).await?;
        let text = |value: &Value| value.as_str().map(str::to_owned).context("a field is missing");
        let (id, invite) =
            (text(&created["id"])?, json!({ "invite": created["invites"]["black"] }));
        let joined: Value = self.api.post(&format!("/{id}/join"), "", invite).await?;
        let tokens = [text(&created["seats"]["white"])?, text(&joined["token"])?];

        let finished = std::mem::replace(&mut self.game, Game { id, tokens, ..Game::default() });
        for (socket, token) in self.sockets.iter_mut().zip(&self.game.tokens) {
            let unwatch = json!({ "type": "unwatch", "id": finished.id });
            let watch = json!({ "type": "watch", "id": self.game.id, "tokens": [token] });
            for message in [unwatch, watch] {
                socket.send(Message::text(message.to_string())).await?;
            }
            self.game.legal = hear(socket, |event| event.game).await?.moves;
        }
        self.played.games.extend((!finished.id.is_empty()).then_some(finished));
        Ok(())
    }
}

/// Reads a socket up to the event that `pick` takes.
async fn hear(socket: &mut Socket, pick: impl Fn(Event) -> Option<State>) -> Result<State> {
    while let Some(message) =
        timeout(PATIENCE, socket.try_next()).await.context("an event never came")??
    {
        if let Message::Text(text) = message
            && let Some(state) = pick(serde_json::from_str(&text)?)
        {
            return Ok(state);
        }
    }
    bail!("the server closed a socket")
}
