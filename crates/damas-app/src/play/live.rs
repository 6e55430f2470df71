//! One client following games, over whatever carries its messages.

use std::collections::HashSet;

use tokio::sync::mpsc;

use super::rooms::{self, Outbox};
use crate::app::App;
use crate::protocol::{ClientMessage, JsonText, ServerMessage};

const MOST_GAMES: usize = 200;

pub struct Session {
    app: App,
    outbox: Outbox,
    watched: HashSet<String>,
}

impl Session {
    /// With the messages that are to go to the client.
    pub fn open(app: &App) -> (Self, mpsc::Receiver<JsonText>) {
        let (outbox, messages) = Outbox::new();
        (Self { app: app.clone(), outbox, watched: HashSet::new() }, messages)
    }

    /// Do not cancel this: it enters rooms.
    pub async fn obey(&mut self, message: &str) {
        match serde_json::from_str(message) {
            Ok(ClientMessage::Watch { id, tokens }) => {
                self.watch(id, &tokens.unwrap_or_default()).await
            }
            Ok(ClientMessage::Unwatch { id }) => self.unwatch(&id).await,
            Ok(ClientMessage::Ping) => self.outbox.send(&ServerMessage::Pong),
            Err(_) => self.answer_error("bad-request"),
        }
    }

    pub fn answer_error(&self, code: &'static str) {
        self.outbox.send(&ServerMessage::Error { code });
    }

    /// Waits until a message has been lost, after which the client must connect again.
    pub async fn overflowed(&self) {
        self.outbox.overflowed().await;
    }

    pub async fn close(mut self) {
        for id in self.watched.clone() {
            self.unwatch(&id).await;
        }
    }

    async fn watch(&mut self, id: String, tokens: &[String]) {
        if self.watched.len() >= MOST_GAMES && !self.watched.contains(&id) {
            return self.answer_error("too-many");
        }
        match rooms::enter(&self.app, &id).await {
            Ok(mut room) => {
                room.watch(&self.app, &self.outbox, tokens);
                self.watched.insert(id);
            }
            Err(error) if error.status.is_client_error() => {
                self.outbox.send(&ServerMessage::Gone { id })
            }
            Err(error) => self.answer_error(error.code),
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
