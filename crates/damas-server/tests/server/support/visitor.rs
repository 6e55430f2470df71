use std::sync::{Arc, Mutex};

use serde_json::Value;
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

/// A browser. Its clones share its cookie.
#[derive(Clone)]
pub struct Visitor {
    pub url: String,
    agent: Agent,
    cookie: Arc<Mutex<Option<String>>>,
    pub(super) headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    pub bytes: Vec<u8>,
}

impl Visitor {
    pub fn new(url: String) -> Self {
        // A server that refuses before it has read a body may close the connection unannounced.
        let agent = Agent::config_builder()
            .max_idle_connections(0)
            .http_status_as_error(false)
            .proxy(None)
            .build()
            .into();
        Self { url, agent, cookie: Arc::default(), headers: Vec::new() }
    }

    /// The same browser, sending one more header.
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut visitor = self.clone();
        visitor.headers.push((name, value.to_owned()));
        visitor
    }

    pub fn bearing(&self, token: &str) -> Self {
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body.to_string())
    }

    pub fn put(&self, path: &str, body: Value) -> Reply {
        self.send("PUT", path, body.to_string())
    }

    pub fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, "")
    }

    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Reply {
        let cookie = self.cookie.lock().unwrap().clone().map(|cookie| ("cookie", cookie));
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let headers = self.headers.iter().cloned().chain(cookie);
        let request = headers.fold(request, |request, (name, value)| request.header(name, value));
        let response = self.agent.run(request.body(body.as_ref()).unwrap()).unwrap();
        let (head, mut body) = response.into_parts();
        if let Some(cookie) = head.headers.get("set-cookie") {
            *self.cookie.lock().unwrap() =
                cookie.to_str().unwrap().split(';').next().map(str::to_owned);
        }
        let bytes = body.read_to_vec().unwrap();
        Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            body: String::from_utf8_lossy(&bytes).into_owned(),
            bytes,
        }
    }
}

impl Reply {
    /// The JSON body, after checking for success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!((200..300).contains(&self.status), "{self:#?}");
        if self.body.is_empty() { Value::Null } else { serde_json::from_str(&self.body).unwrap() }
    }

    /// The error's message, after checking its status and code.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> String {
        let body: Value = serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{self:#?}"));
        assert_eq!(
            (self.status, body["error"]["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.body
        );
        let message = super::text(&body["error"]["message"]);
        assert!(message.contains(' '), "{message} is an id, not a message");
        message
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
