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

/// So many things at once.
struct Places {
    free: Arc<Semaphore>,
    limit: u32,
    refusal: &'static str,
}

impl Places {
    fn new(limit: u32, refusal: &'static str) -> Self {
        Self { free: Arc::new(Semaphore::new(limit as usize)), limit, refusal }
    }

    fn take(&self) -> ApiResult<OwnedSemaphorePermit> {
        let place = Arc::clone(&self.free).try_acquire_owned();
        place.map_err(|_| ApiError::too_many(self.refusal, self.limit))
    }

    fn are_all_free(&self) -> bool {
        self.free.available_permits() == self.limit as usize
    }
}

pub struct Client {
    records: Mutex<Allowance>,
    records_per_hour: u32,
    requests: Places,
    sockets: Places,
    searches: Places,
    /// Its share of the engines, which is never all of them.
    pub lanes: Lanes,
}

impl Client {
    fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self {
            records: Mutex::new(Allowance::new(limits.games_per_hour, HOUR)),
            records_per_hour: limits.games_per_hour,
            requests: Places::new(limits.requests, "http-too-many-requests"),
            sockets: Places::new(limits.sockets, "http-too-many-sockets"),
            searches: Places::new(limits.searches, "http-too-many-searches"),
            lanes: Lanes::one_client(),
        })
    }

    /// Counts a new game, or anything else that the client makes the server keep.
    pub fn spend_record(&self) -> ApiResult<()> {
        let is_affordable = self.records.lock().spend();
        let refusal = || ApiError::too_many("http-too-many-games", self.records_per_hour);
        is_affordable.then_some(()).ok_or_else(refusal)
    }

    /// Counts a request for as long as the permit lives.
    pub fn begin_request(&self) -> ApiResult<OwnedSemaphorePermit> {
        self.requests.take()
    }

    /// Counts a socket likewise.
    pub fn open_socket(&self) -> ApiResult<OwnedSemaphorePermit> {
        self.sockets.take()
    }

    /// Counts a search likewise.
    pub fn ask_for_search(&self) -> ApiResult<OwnedSemaphorePermit> {
        self.searches.take()
    }

    fn is_using_nothing(&self) -> bool {
        self.records.lock().whole_at <= Instant::now() && self.sockets.are_all_free()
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
        let house = Limits {
            games_per_hour: plenty,
            requests: plenty,
            sockets: plenty,
            searches: plenty,
            ..limits
        };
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
