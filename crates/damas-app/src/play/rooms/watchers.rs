//! The sockets that follow a game.

use std::sync::Arc;

use damas_rules::{ByColor, Color};
use tokio::sync::{Notify, mpsc};

use crate::http::JsonText;
use crate::protocol::ServerMessage;

/// A socket this many messages behind is dropped, and comes back to a snapshot.
const LONGEST_BACKLOG: usize = 256;

/// Where a socket's messages wait to be written. Sending never waits.
#[derive(Clone)]
pub struct Outbox {
    queue: mpsc::Sender<JsonText>,
    overflow: Arc<Notify>,
}

impl Outbox {
    pub fn new() -> (Self, mpsc::Receiver<JsonText>) {
        let (queue, messages) = mpsc::channel(LONGEST_BACKLOG);
        (Self { queue, overflow: Arc::default() }, messages)
    }

    pub fn send(&self, message: &ServerMessage) {
        self.send_text(JsonText::of(message));
    }

    /// Waits until a message has been lost.
    pub async fn overflowed(&self) {
        self.overflow.notified().await;
    }

    fn send_text(&self, text: JsonText) {
        if self.queue.try_send(text).is_err() {
            self.overflow.notify_one();
        }
    }
}

struct Watcher {
    outbox: Outbox,
    plays: ByColor<bool>,
}

#[derive(Default)]
pub struct Watchers(Vec<Watcher>);

impl Watchers {
    pub fn add(&mut self, outbox: &Outbox, plays: ByColor<bool>) {
        self.0.push(Watcher { outbox: outbox.clone(), plays });
    }

    pub fn remove(&mut self, outbox: &Outbox) {
        self.0.retain(|watcher| !watcher.outbox.queue.same_channel(&outbox.queue));
    }

    /// Whoever played that side now only watches.
    pub fn unseat(&mut self, side: Color) {
        self.0.iter_mut().for_each(|watcher| watcher.plays[side] = false);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn connected(&self) -> ByColor<bool> {
        ByColor::from_fn(|side| self.0.iter().any(|watcher| watcher.plays[side]))
    }

    pub fn spectators(&self) -> usize {
        self.0.iter().filter(|watcher| watcher.plays == ByColor::default()).count()
    }

    pub fn tell(&self, message: &ServerMessage) {
        self.tell_all_but(None, message);
    }

    pub fn tell_all_but(&self, spared: Option<&Outbox>, message: &ServerMessage) {
        let is_spared =
            |outbox: &Outbox| spared.is_some_and(|spared| spared.queue.same_channel(&outbox.queue));
        let mut text = None;
        for Watcher { outbox, .. } in self.0.iter().filter(|watcher| !is_spared(&watcher.outbox)) {
            outbox.send_text(text.get_or_insert_with(|| JsonText::of(message)).clone());
        }
    }
}
