//! The server's calls. Requests share a pool of connections, as they would behind a proxy.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use http_body_util::{BodyExt, Full};
use hyper::Request;
use hyper::body::Bytes;
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

/// The longest wait for anything, so that a run always ends.
pub const PATIENCE: Duration = Duration::from_secs(60);
const CONNECTIONS: usize = 512;

pub type Socket = WebSocketStream<TcpStream>;

pub struct Api {
    address: SocketAddr,
    client: Client<HttpConnector, Full<Bytes>>,
    connections: Semaphore,
}

impl Api {
    pub fn new(address: SocketAddr) -> Self {
        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        let client =
            Client::builder(TokioExecutor::new()).pool_idle_timeout(PATIENCE).build(connector);
        Self { address, client, connections: Semaphore::new(CONNECTIONS) }
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        self.call(Request::get(self.url(path)).body(Full::default())?).await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        token: &str,
        body: Value,
    ) -> Result<T> {
        let request =
            Request::post(self.url(path)).header("authorization", format!("Bearer {token}"));
        self.call(request.body(body.to_string().into())?).await
    }

    pub async fn connect(&self) -> Result<Socket> {
        let stream = TcpStream::connect(self.address).await?;
        let url = format!("ws://{}/api/live", self.address);
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let handshake = tokio_tungstenite::client_async_with_config(url, stream, Some(config));
        Ok(tokio::time::timeout(PATIENCE, handshake).await??.0)
    }

    fn url(&self, path: &str) -> String {
        format!("http://{}/api/games{path}", self.address)
    }

    async fn call<T: DeserializeOwned>(&self, request: Request<Full<Bytes>>) -> Result<T> {
        let _connection = self.connections.acquire().await?;
        let exchange = async {
            let (head, body) = self.client.request(request).await?.into_parts();
            let body = body.collect().await?.to_bytes();
            ensure!(
                head.status.is_success(),
                "{}: {}",
                head.status,
                String::from_utf8_lossy(&body)
            );
            Ok(serde_json::from_slice(&body)?)
        };
        tokio::time::timeout(PATIENCE, exchange).await.context("the server did not answer")?
    }
}
