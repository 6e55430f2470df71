//! The connection to the other program.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use damas_engine::Stop;
use damas_hub::dxp::Message;

use super::fault::Fault;
use crate::output;

/// In bytes. Only a chat can pass 100.
const LONGEST_MESSAGE: usize = 4096;
/// A message that has begun must end within this time.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

pub struct Link {
    stream: TcpStream,
    inbox: Receiver<Result<Message, Fault>>,
    interruption: Arc<Mutex<Stop>>,
}

impl Link {
    pub fn open(stream: TcpStream) -> std::io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(LONGEST_PAUSE))?;
        stream.set_write_timeout(Some(LONGEST_PAUSE))?;
        let mut input = BufReader::new(stream.try_clone()?);
        let ((sender, inbox), interruption) =
            (mpsc::sync_channel(16), Arc::<Mutex<Stop>>::default());
        let search = Arc::clone(&interruption);
        thread::spawn(move || {
            loop {
                let message = read(&mut input);
                if let Ok(Message::Chat(text)) = &message {
                    output::note(&format!("> {}", output::printable(text)));
                    continue;
                }
                let is_last = message.is_err();
                let is_heard = sender.send(message).is_ok();
                search.lock().unwrap_or_else(PoisonError::into_inner).stop();
                if is_last || !is_heard {
                    break;
                }
            }
        });
        Ok(Self { stream, inbox, interruption })
    }

    pub fn send(&self, message: &Message) -> Result<(), Fault> {
        (&self.stream).write_all(format!("{message}\0").as_bytes()).map_err(|_| Fault::Closed)
    }

    /// The next message that is no chat.
    pub fn receive(&self, patience: Option<Duration>) -> Result<Message, Fault> {
        let patience = patience.unwrap_or(Duration::MAX);
        self.inbox.recv_timeout(patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => Fault::Silent(patience),
            RecvTimeoutError::Disconnected => Fault::Closed,
        })?
    }

    /// A message that has come already.
    pub fn waiting(&self) -> Result<Option<Message>, Fault> {
        self.inbox.try_recv().ok().transpose()
    }

    /// A signal that the next message will raise.
    pub fn next_interruption(&self) -> Stop {
        let stop = Stop::new();
        *self.interruption.lock().unwrap_or_else(PoisonError::into_inner) = stop.clone();
        stop
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        // This ends the reader too. The other side may have closed it first.
        let _ = self.stream.shutdown(Shutdown::Both);
    }
}

fn read(input: &mut impl BufRead) -> Result<Message, Fault> {
    let mut bytes = Vec::new();
    let is_idle = |kind| matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut);
    while let Err(error) = input.take(LONGEST_MESSAGE as u64).read_until(0, &mut bytes) {
        if !(is_idle(error.kind()) && bytes.is_empty()) {
            break;
        }
    }
    let is_whole = bytes.pop_if(|last| *last == 0).is_some();
    let text = output::excerpt(&String::from_utf8_lossy(&bytes));
    match bytes.len() {
        _ if is_whole => Message::read(&bytes).map_err(|cause| Fault::Bad { text, cause }),
        0 => Err(Fault::Closed),
        LONGEST_MESSAGE => Err(Fault::TooLong { limit: LONGEST_MESSAGE }),
        _ => Err(Fault::Cut { text }),
    }
}
