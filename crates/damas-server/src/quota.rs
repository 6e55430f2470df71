//! What each client may use.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::Limits;
use crate::engines::Lanes;
use crate::http::{ApiError, ApiResult};

const HOUR: Duration = Duration::from_secs(60 * 60);

/// So many uses in a period, which may all come at once.
pub struct Allowance {
    period: Duration,
    cost: Duration,
    /// When all that has been spent will have been earned back.
    whole_at: Instant,
}

impl Allowance {
    pub fn new(uses: u32, period: Duration) -> Self {
        Self { period, cost: period / uses.max(1), whole_at: Instant::now() }
    }

    pub fn spend(&mut self) -> bool {
        let now = Instant::now();
        let whole_at = self.whole_at.max(now) + self.cost;
        let is_affordable = whole_at <= now + self.period;
        if is_affordable {
            self.whole_at = whole_at;
        }
        is_affordable
    }
}

pub struct Client {
    limits: Limits,
    records: Mutex<Allowance>,
    sockets: Arc<Semaphore>,
    searches: Arc<Semaphore>,
    /// Its share of the engines, which is never all of them.
    pub lanes: Lanes,
}

impl Client {
    fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self {
            limits,
            records: Mutex::new(Allowance::new(limits.games_per_hour, HOUR)),
            sockets: Arc::new(Semaphore::new(limits.sockets as usize)),
            searches: Arc::new(Semaphore::new(limits.searches as usize)),
            lanes: Lanes::one_client(),
        })
    }

    /// Counts a new game, or anything else that the client makes the server keep.
    pub fn spend_record(&self) -> ApiResult<()> {
        let is_affordable = self.records.lock().spend();
        let refusal = || ApiError::too_many("http-too-many-games", self.limits.games_per_hour);
        is_affordable.then_some(()).ok_or_else(refusal)
    }

    /// Counts a socket for as long as the permit lives.
    pub fn open_socket(&self) -> ApiResult<OwnedSemaphorePermit> {
        let refusal = |_| ApiError::too_many("http-too-many-sockets", self.limits.sockets);
        Arc::clone(&self.sockets).try_acquire_owned().map_err(refusal)
    }

    /// Counts a search for as long as the permit lives.
    pub fn ask_for_search(&self) -> ApiResult<OwnedSemaphorePermit> {
        let refusal = |_| ApiError::too_many("http-too-many-searches", self.limits.searches);
        Arc::clone(&self.searches).try_acquire_owned().map_err(refusal)
    }

    fn is_using_nothing(&self) -> bool {
        self.records.lock().whole_at <= Instant::now()
            && self.sockets.available_permits() == self.limits.sockets as usize
    }
}

pub struct Clients {
    limits: Limits,
    by_address: Mutex<HashMap<IpAddr, Arc<Client>>>,
    /// The server itself, and its own computer where the limits spare that.
    pub house: Arc<Client>,
}

impl Clients {
    pub fn new(limits: Limits) -> Self {
        let plenty = 100_000_000;
        let house = Limits { games_per_hour: plenty, sockets: plenty, searches: plenty, ..limits };
        Self { limits, by_address: Mutex::default(), house: Client::new(house) }
    }

    pub fn at(&self, address: IpAddr, is_own_computer: bool) -> Arc<Client> {
        if is_own_computer && self.limits.spares_own_computer {
            return Arc::clone(&self.house);
        }
        let mut by_address = self.by_address.lock();
        Arc::clone(by_address.entry(network(address)).or_insert_with(|| Client::new(self.limits)))
    }

    pub fn forget_idle(&self) {
        let is_busy =
            |client: &Arc<Client>| Arc::strong_count(client) > 1 || !client.is_using_nothing();
        self.by_address.lock().retain(|_, client| is_busy(client));
    }
}

/// A home is given a whole /64, and could take a new address in it for each request.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
