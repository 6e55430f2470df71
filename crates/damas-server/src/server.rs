//! Starting and stopping.

use std::fs::{File, TryLockError};
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use damas_app::{App, ServiceTime, play};
use damas_store::Store;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;

use crate::config::{Config, DEFAULT_PORT};
use crate::health::Health;
use crate::host::Threads;
use crate::quota::Clients;
use crate::reach::Reach;
use crate::site::Site;
use crate::{address, lan, listener, routes};

const LOCK_FILE: &str = "server.lock";
/// How long requests under way are given to finish.
const GRACE: Duration = Duration::from_secs(3);
const TIDYING_PERIOD: Duration = Duration::from_secs(1);
/// A restart lets the home network in again if a game was being played this recently.
const LAN_MEMORY: Duration = Duration::from_secs(12 * 60 * 60);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("another server is using the data folder")]
    AlreadyRunning { url: Option<String> },
    #[error("cannot listen on port {port}: {cause}")]
    Port { port: u16, cause: io::Error },
    #[error(transparent)]
    Store(#[from] damas_store::Error),
}

impl From<io::Error> for StartError {
    fn from(error: io::Error) -> Self {
        Self::Store(error.into())
    }
}

/// A running server, on threads of its own. Dropping it stops it cleanly.
pub struct Server {
    // Dropped in this order: the tasks, then the database, and only then the folder's lock.
    runtime: Runtime,
    site: Site,
    interruption: Option<tokio::task::JoinHandle<()>>,
    _lock: File,
}

impl Server {
    pub fn start(config: Config) -> Result<Self, StartError> {
        let folder = config.data_folder.clone();
        damas_store::create_folder(&folder)?;
        let lock = lock_folder(&folder)?;
        let store = Store::open(&folder)?;
        if let Some(bytes) = config.limits.database_bytes {
            store.limit_size(bytes)?;
        }
        // Damaged games must not keep the sound ones from being served.
        let home = store.home_network_in_use(SystemTime::now() - LAN_MEMORY).unwrap_or_default();
        // Each socket is a file, and macOS starts a process with room for 256.
        if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
            tracing::warn!(%error, "the limit on open files stays as it was");
        }

        let runtime = Runtime::new()?;
        let _context = runtime.enter();
        let socket = listen(&config)?;
        let time = Arc::new(ServiceTime::resume(store.service_time()?, config.stopwatch.clone()));
        if home.is_none() {
            // A full disk must not keep anybody from looking at their games.
            let _ = store.set_home_network(None);
        }
        let site = open_site(config, socket, store, time)?;
        lan::start(&site, home.filter(|_| site.reach.config.public_url.is_none()));
        let server = Self { runtime, site, interruption: None, _lock: lock };
        address::note_own(&folder, Some(&server.url()));
        tracing::info!(port = server.port(), "started");
        Ok(server)
    }

    pub fn port(&self) -> u16 {
        self.site.reach.port
    }

    /// The address on this computer.
    pub fn url(&self) -> String {
        format!("http://{}:{}", Ipv4Addr::LOCALHOST, self.port())
    }

    /// The address for other devices, if they are let in.
    pub fn share_url(&self) -> Option<String> {
        self.site.reach.share_url()
    }

    /// Whether `lan` has opened it to more than a private network.
    pub fn is_on_a_public_address(&self) -> bool {
        self.site.reach.home.lock().opening.as_ref().is_some_and(|open| !open.network.is_private())
    }

    /// Whether it would have let the home network in again, were this computer on it.
    pub fn is_away_from_home(&self) -> bool {
        let home = self.site.reach.home.lock();
        home.approved.is_some() && home.opening.is_none()
    }

    /// From now on, Ctrl-C or SIGTERM only ends [`Self::wait_for_signal`].
    pub fn catch_signals(&mut self) -> io::Result<()> {
        let _context = self.runtime.enter();
        self.interruption = Some(tokio::spawn(interruption()?));
        Ok(())
    }

    /// Serves until a signal is caught, then stops.
    pub fn wait_for_signal(mut self) {
        if let Some(interruption) = self.interruption.take() {
            let _ = self.runtime.block_on(interruption);
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let Site { app, reach, tasks, .. } = &self.site;
        tasks.close();
        self.runtime.block_on(async {
            app.stop().await;
            let _ = tokio::time::timeout(GRACE, tasks.wait()).await;
        });
        address::note_own(&reach.config.data_folder, None);
        address::note_shared(&reach.config.data_folder, None);
        tracing::info!("stopped");
    }
}

/// Starts the application, and answers at `socket`.
fn open_site(
    config: Config,
    socket: TcpListener,
    store: Store,
    time: Arc<ServiceTime>,
) -> io::Result<Site> {
    let (clients, tasks) = (Arc::new(Clients::new(config.limits)), TaskTracker::new());
    let reach = Arc::new(Reach::new(config, socket.local_addr()?.port()));
    let host = Threads::start(Arc::clone(&reach), tasks.clone(), store, Arc::clone(&time))?;
    let (listeners, sockets) = mpsc::unbounded_channel();
    let app = App::new(host, time);
    listeners.send((socket, app.stopping.clone())).map_err(io::Error::other)?;
    let site = Site { health: Health::watch(&app), app, reach, clients, tasks, listeners };
    damas_app::start(&site.app);
    tokio::spawn(listener::serve(site.clone(), routes::router(&site), sockets));
    tokio::spawn(keep_tidy(site.clone()));
    Ok(site)
}

async fn keep_tidy(site: Site) {
    loop {
        tokio::time::sleep(TIDYING_PERIOD).await;
        play::drop_idle_rooms(&site.app, site.reach.config.limits.idle_time);
        site.clients.forget_idle();
    }
}

/// The system releases the lock however the process ends.
fn lock_folder(folder: &Path) -> Result<File, StartError> {
    let file =
        File::options().write(true).create(true).truncate(false).open(folder.join(LOCK_FILE))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::Error(error)) => Err(error.into()),
        Err(TryLockError::WouldBlock) => {
            Err(StartError::AlreadyRunning { url: address::own_url(folder) })
        }
    }
}

fn listen(config: &Config) -> Result<TcpListener, StartError> {
    let address = if config.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let bind = |port| {
        listener::bind(SocketAddr::from((address, port)))
            .map_err(|cause| StartError::Port { port, cause })
    };
    match config.port {
        Some(port) => bind(port),
        // Its neighbours first, so that a restart is likely to find the same one.
        None => (DEFAULT_PORT..DEFAULT_PORT + 10)
            .find_map(|port| bind(port).ok())
            .map_or_else(|| bind(0), Ok),
    }
}

#[cfg(unix)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
