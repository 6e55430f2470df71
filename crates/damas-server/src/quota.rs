//! What each client may use.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use damas_app::client::{Client, Lanes, Permit};
use damas_app::http::{ApiError, ApiResult};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::config::Limits;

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

    fn take(&self) -> ApiResult<Permit> {
        let place = Arc::clone(&self.free).try_acquire_owned();
        place.map(Some).map_err(|_| ApiError::too_many(self.refusal, self.limit))
    }

    fn are_all_free(&self) -> bool {
        self.free.available_permits() == self.limit as usize
    }
}

struct Quota {
    records: Mutex<Allowance>,
    records_per_hour: u32,
    requests: Places,
    sockets: Places,
    searches: Places,
    lanes: Lanes,
}

impl Quota {
    fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self {
            records: Mutex::new(Allowance::new(limits.games_per_hour, HOUR)),
            records_per_hour: limits.games_per_hour,
            requests: Places::new(limits.requests, "http-too-many-requests"),
            sockets: Places::new(limits.sockets, "http-too-many-sockets"),
            searches: Places::new(limits.searches, "http-too-many-searches"),
            lanes: Lanes::default(),
        })
    }

    fn is_using_nothing(&self) -> bool {
        self.records.lock().whole_at <= Instant::now() && self.sockets.are_all_free()
    }
}

impl Client for Quota {
    fn spend_record(&self) -> ApiResult<()> {
        let is_affordable = self.records.lock().spend();
        let refusal = || ApiError::too_many("http-too-many-games", self.records_per_hour);
        is_affordable.then_some(()).ok_or_else(refusal)
    }

    fn begin_request(&self) -> ApiResult<Permit> {
        self.requests.take()
    }

    fn open_socket(&self) -> ApiResult<Permit> {
        self.sockets.take()
    }

    fn ask_for_search(&self) -> ApiResult<Permit> {
        self.searches.take()
    }

    fn lanes(&self) -> &Lanes {
        &self.lanes
    }
}

pub struct Clients {
    limits: Limits,
    by_address: Mutex<HashMap<IpAddr, Arc<Quota>>>,
}

impl Clients {
    pub fn new(limits: Limits) -> Self {
        Self { limits, by_address: Mutex::default() }
    }

    pub fn at(&self, address: IpAddr) -> Arc<dyn Client> {
        let mut by_address = self.by_address.lock();
        by_address.entry(network(address)).or_insert_with(|| Quota::new(self.limits)).clone()
    }

    pub fn forget_idle(&self) {
        let is_busy =
            |client: &Arc<Quota>| Arc::strong_count(client) > 1 || !client.is_using_nothing();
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
