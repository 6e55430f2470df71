//! Accepting connections.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use crate::site::Site;

/// Room for everybody coming back at once after a restart.
const BACKLOG: u32 = 4096;
/// A connection that sends no whole request head for so long is closed.
const HEAD_TIMEOUT: Duration = Duration::from_secs(75);
/// Left to itself, the system would hold megabytes for each client that stops reading.
const SEND_BUFFER: u32 = 128 * 1024;
const LARGEST_HEAD: usize = 64 * 1024;

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a restart take its port back at once. On Windows it would steal a port in use.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Answers at each listener that comes, until its token is cancelled.
pub async fn serve(
    site: Site,
    router: Router,
    mut listeners: mpsc::UnboundedReceiver<(TcpListener, CancellationToken)>,
) {
    while let Some((listener, stopping)) = listeners.recv().await {
        tokio::spawn(accept(site.clone(), router.clone(), listener, stopping));
    }
}

async fn accept(site: Site, router: Router, listener: TcpListener, stopping: CancellationToken) {
    while let Some(accepted) = stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                site.tasks.spawn(converse(stream, peer, router.clone(), stopping.clone()));
            }
            Err(error) => {
                // Most likely out of files, which only time can mend.
                tracing::warn!(%error, "a connection was not accepted");
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    stopping: CancellationToken,
) {
    // A move is one small packet, which must not wait for another.
    let _ = stream.set_nodelay(true);
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.clone().oneshot(request)
    });
    let mut connection = std::pin::pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_TIMEOUT)
            .max_buf_size(LARGEST_HEAD)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        // A connection that breaks is the client's loss alone.
        let _ = connection.await;
    }
}
