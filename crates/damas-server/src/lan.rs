//! Letting the home network in: the one that was approved, and only while this computer is on it.

use std::io;
use std::net::SocketAddr;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use crate::network::{self, Network};
use crate::reach::{Home, Opening};
use crate::site::Site;
use crate::{address, listener};

const WATCH_PERIOD: Duration = Duration::from_secs(1);
/// How often at most it is stored that the home network's devices are calling.
const NOTING_PERIOD: Duration = Duration::from_secs(10 * 60);

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("this computer is on no network")]
    NoNetwork,
    #[error("this computer's address is public")]
    NotPrivate,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Lets in the private network that this computer is on, and remembers which it is.
pub async fn approve(site: &Site) -> Result<(), Refusal> {
    {
        let mut home = site.reach.home.lock();
        if home.opening.is_some() {
            return Ok(());
        }
        let networks = networks(site);
        let refusal = if networks.is_empty() { Refusal::NoNetwork } else { Refusal::NotPrivate };
        let network = networks.into_iter().find(Network::is_private).ok_or(refusal)?;
        open(site, &mut home, &network)?;
        home.approved = Some(network.identity);
    }
    publish(site);
    note_use(site).await;
    Ok(())
}

/// Opens what `--lan` asks for, or else the network that an earlier run approved, and follows this
/// computer from one network to another.
pub fn start(site: &Site, approved: Option<String>) {
    site.reach.home.lock().approved = approved;
    follow(site);
    publish(site);
    let site = site.clone();
    tokio::spawn(async move {
        let mut noted: Option<Instant> = None;
        loop {
            tokio::time::sleep(WATCH_PERIOD).await;
            let (before, has_learned) = (site.reach.share_url(), follow(&site));
            if site.reach.share_url() != before {
                publish(&site);
            }
            let is_due = noted.is_none_or(|noted| noted.elapsed() > NOTING_PERIOD);
            if has_learned || (is_due && site.reach.has_guests.swap(false, Ordering::Relaxed)) {
                noted = Some(Instant::now());
                note_use(&site).await;
            }
        }
    });
}

/// Answers whether the approved network's identity has become more exact.
fn follow(site: &Site) -> bool {
    let mut home = site.reach.home.lock();
    let is_everywhere = site.reach.config.lan;
    if !is_everywhere && home.approved.is_none() {
        return false;
    }
    let (approved, opened) = (home.approved.clone().unwrap_or_default(), home.address());
    let is_home = |network: &Network| {
        // The router may have been silent when it was approved.
        let is_better_known = opened == Some(network.address) && network.is_more_than(&approved);
        network.is_private() && (network.identity == approved || is_better_known)
    };
    let Some(network) = networks(site).into_iter().find(|each| is_everywhere || is_home(each))
    else {
        home.opening = None;
        return false;
    };
    if opened != Some(network.address) {
        home.opening = None;
        // The address may not be ready, and the next round tries again.
        let _ = open(site, &mut home, &network);
    }
    let has_learned = !is_everywhere && network.identity != approved;
    if has_learned {
        home.approved = Some(network.identity);
    }
    has_learned
}

fn open(site: &Site, home: &mut Home, network: &Network) -> io::Result<()> {
    let address = SocketAddr::from((network.address, site.reach.port));
    let closing = site.app.stopping.child_token();
    // With `lan`, every interface is being listened on already.
    if !site.reach.config.lan {
        let socket = (listener::bind(address)?, closing.clone());
        site.listeners.send(socket).map_err(io::Error::other)?;
    }
    home.opening = Some(Opening { network: network.clone(), _closing: closing.drop_guard() });
    tracing::info!(%address, "open to the home network");
    Ok(())
}

fn publish(Site { reach, .. }: &Site) {
    address::note_shared(&reach.config.data_folder, reach.share_url().as_deref());
}

async fn note_use(site: &Site) {
    let Some(network) = site.reach.home.lock().approved.clone() else { return };
    // If this fails, the next start asks again.
    let _ = site.app.database.write(move |store| store.set_home_network(Some(&network))).await;
}

fn networks(site: &Site) -> Vec<Network> {
    site.reach.config.lan_address.map_or_else(network::all, |address| vec![Network::at(address)])
}
