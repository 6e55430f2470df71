//! The WebSocket.

use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use damas_app::App;
use damas_app::http::{ApiResult, Caller, JsonText};
use damas_app::play::Session;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use crate::quota::Allowance;
use crate::site::Site;

const LARGEST_FRAME: usize = 4096;
/// The default, 128 KiB a socket, would be most of the server's memory.
const READ_BUFFER: usize = 512;
const MESSAGES_A_MINUTE: u32 = 1200;
/// A socket that is silent from one ping to the next is closed.
const PING_PERIOD: Duration = Duration::from_secs(20);
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);

pub async fn connect(
    State(site): State<Site>,
    caller: Caller,
    upgrade: WebSocketUpgrade,
) -> ApiResult<Response> {
    let permit = caller.client.open_socket()?;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(LARGEST_FRAME)
        .max_message_size(LARGEST_FRAME);
    Ok(upgrade.on_upgrade(async move |socket| {
        let _held = (permit, site.tasks.token());
        let (mut session, messages) = Session::open(&site.app);
        converse(&site.app, &mut session, socket, messages).await;
        session.close().await;
    }))
}

/// Returns when the socket is to be closed. What the client sends is read only when all that it is
/// owed has been written, so it cannot pile answers up.
async fn converse(
    app: &App,
    session: &mut Session,
    mut socket: WebSocket,
    mut messages: mpsc::Receiver<JsonText>,
) {
    let mut allowance = Allowance::new(MESSAGES_A_MINUTE, Duration::from_secs(60));
    let mut pings = interval_at(Instant::now() + PING_PERIOD, PING_PERIOD);
    let mut has_spoken = true;
    loop {
        let outgoing = tokio::select! {
            biased;
            () = session.overflowed() => farewell(close_code::AGAIN),
            Some(JsonText(text)) = messages.recv() => Message::text(&*text),
            () = app.stopping.cancelled() => farewell(close_code::RESTART),
            incoming = socket.recv() => {
                has_spoken = true;
                match incoming {
                    None | Some(Err(_)) => return,
                    Some(Ok(_)) if !allowance.spend() => farewell(close_code::POLICY),
                    Some(Ok(message)) => {
                        obey(session, message).await;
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
            () = session.overflowed() => false,
        };
        if is_last || !is_sent {
            return;
        }
    }
}

async fn obey(session: &mut Session, message: Message) {
    match message {
        Message::Text(text) => session.obey(&text).await,
        Message::Binary(_) => session.answer_error("bad-request"),
        Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
    }
}

fn farewell(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: Default::default() }))
}
