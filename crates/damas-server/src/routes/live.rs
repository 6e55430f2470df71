//! The WebSocket.

use std::collections::HashSet;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use crate::app::App;
use crate::http::{ApiResult, Caller, JsonText};
use crate::protocol::{ClientMessage, ServerMessage};
use crate::quota::Allowance;
use crate::rooms::{self, Outbox};

const LARGEST_FRAME: usize = 4096;
/// The default, 128 KiB a socket, would be most of the server's memory.
const READ_BUFFER: usize = 512;
const MOST_GAMES: usize = 200;
const MESSAGES_A_MINUTE: u32 = 1200;
/// A socket that is silent from one ping to the next is closed.
const PING_PERIOD: Duration = Duration::from_secs(20);
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);

pub async fn connect(
    State(app): State<App>,
    caller: Caller,
    upgrade: WebSocketUpgrade,
) -> ApiResult<Response> {
    let permit = caller.client.open_socket()?;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(LARGEST_FRAME)
        .max_message_size(LARGEST_FRAME);
    Ok(upgrade.on_upgrade(async move |socket| {
        let _held = (permit, app.tasks.token());
        let (outbox, messages) = Outbox::new();
        let allowance = Allowance::new(MESSAGES_A_MINUTE, Duration::from_secs(60));
        let mut session = Session { app, outbox, watched: HashSet::new(), allowance };
        session.converse(socket, messages).await;
        for id in session.watched.clone() {
            session.unwatch(&id).await;
        }
    }))
}

struct Session {
    app: App,
    outbox: Outbox,
    watched: HashSet<String>,
    allowance: Allowance,
}

impl Session {
    /// Returns when the socket is to be closed. What the client sends is read only when all that
    /// it is owed has been written, so it cannot pile answers up.
    async fn converse(&mut self, mut socket: WebSocket, mut messages: mpsc::Receiver<JsonText>) {
        let mut pings = interval_at(Instant::now() + PING_PERIOD, PING_PERIOD);
        let mut has_spoken = true;
        loop {
            let outgoing = tokio::select! {
                biased;
                () = self.outbox.overflowed() => farewell(close_code::AGAIN),
                Some(JsonText(text)) = messages.recv() => Message::Text(text),
                () = self.app.stopping.cancelled() => farewell(close_code::RESTART),
                incoming = socket.recv() => {
                    has_spoken = true;
                    match incoming {
                        None | Some(Err(_)) => return,
                        Some(Ok(_)) if !self.allowance.spend() => farewell(close_code::POLICY),
                        Some(Ok(message)) => {
                            self.obey(message).await;
                            continue;
                        }
                    }
                }
                _ = pings.tick() => match std::mem::take(&mut has_spoken) {
                    true => Message::Ping(Default::default()),
                    false => return,
                },
            };
            let is_last = matches!(outgoing, Message::Close(_));
            let is_sent = tokio::select! {
                biased;
                sent = timeout(WRITE_TIMEOUT, socket.send(outgoing)) => matches!(sent, Ok(Ok(()))),
                () = self.outbox.overflowed() => false,
            };
            if is_last || !is_sent {
                return;
            }
        }
    }

    async fn obey(&mut self, message: Message) {
        let request = match message {
            Message::Text(text) => serde_json::from_str(&text).ok(),
            Message::Binary(_) => None,
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return,
        };
        match request {
            Some(ClientMessage::Watch { id, tokens }) => {
                self.watch(id, &tokens.unwrap_or_default()).await
            }
            Some(ClientMessage::Unwatch { id }) => self.unwatch(&id).await,
            Some(ClientMessage::Ping) => self.outbox.send(&ServerMessage::Pong),
            None => self.outbox.send(&ServerMessage::Error { code: "bad-request" }),
        }
    }

    async fn watch(&mut self, id: String, tokens: &[String]) {
        if self.watched.len() >= MOST_GAMES && !self.watched.contains(&id) {
            return self.outbox.send(&ServerMessage::Error { code: "too-many" });
        }
        match rooms::enter(&self.app, &id).await {
            Ok(mut room) => {
                room.watch(&self.app, &self.outbox, tokens);
                self.watched.insert(id);
            }
            Err(error) if error.status.is_client_error() => {
                self.outbox.send(&ServerMessage::Gone { id })
            }
            Err(error) => self.outbox.send(&ServerMessage::Error { code: error.code }),
        }
    }

    async fn unwatch(&mut self, id: &str) {
        if self.watched.remove(id)
            && let Ok(mut room) = rooms::enter(&self.app, id).await
        {
            room.unwatch(&self.outbox);
        }
    }
}

fn farewell(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: Default::default() }))
}
