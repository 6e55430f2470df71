//! What the server's own handlers share.

use std::sync::Arc;

use damas_app::App;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;

use crate::quota::Clients;
use crate::reach::Reach;

#[derive(Clone)]
pub struct Site {
    pub app: App,
    pub reach: Arc<Reach>,
    pub clients: Arc<Clients>,
    /// What is given a moment to finish when the server stops.
    pub tasks: TaskTracker,
    /// Takes each socket that the server is to answer at.
    pub listeners: mpsc::UnboundedSender<TcpListener>,
}
