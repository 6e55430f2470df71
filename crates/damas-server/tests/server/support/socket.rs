use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::{Game, Visitor};

pub struct Socket(pub WebSocket<TcpStream>);

impl Visitor {
    /// Opens the WebSocket, or gives the status that refused it.
    pub fn connect(&self) -> Result<Socket, u16> {
        let address = self.url.trim_start_matches("http://");
        let mut request = format!("ws://{address}/api/live").into_client_request().unwrap();
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }
}

impl Game {
    /// A socket that watches as these sides, and its snapshot.
    pub fn watch(&self, sides: &[&str]) -> (Socket, Value) {
        let tokens: Vec<_> = sides.iter().map(|&side| &self.seats[side]).collect();
        let mut socket = self.creator.connect().unwrap();
        socket.send(json!({ "type": "watch", "id": self.id, "tokens": tokens }));
        let snapshot = socket.next("snapshot")["game"].take();
        (socket, snapshot)
    }
}

impl Socket {
    pub fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    #[track_caller]
    pub fn message(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                return serde_json::from_str(&text).unwrap();
            }
        }
    }

    /// The next message of a type, passing over any others.
    #[track_caller]
    pub fn next(&mut self, kind: &str) -> Value {
        loop {
            let message = self.message();
            if message["type"] == kind {
                return message;
            }
        }
    }

    /// Reads to the end, and gives the code that the server closed with, if it said one.
    pub fn closing_code(&mut self) -> Option<u16> {
        loop {
            match self.0.read() {
                Ok(Message::Close(frame)) => return frame.map(|frame| frame.code.into()),
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                    panic!("the socket was left open")
                }
                Err(_) => return None,
            }
        }
    }
}
