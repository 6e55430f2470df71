//! What the server's own handlers share.

use std::sync::Arc;

use damas_app::App;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::health::Health;
use crate::quota::Clients;
use crate::reach::Reach;

#[derive(Clone)]
pub struct Site {
    pub app: App,
    pub reach: Arc<Reach>,
    pub clients: Arc<Clients>,
    pub health: Health,
    /// What is given a moment to finish when the server stops.
    pub tasks: TaskTracker,
    /// Takes each socket that the server is to answer at, and what closes it.
    pub listeners: mpsc::UnboundedSender<(TcpListener, CancellationToken)>,
}
