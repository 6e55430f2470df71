//! Taking turns at the host's engines.

use std::sync::Arc;

use damas_rules::Game;
use damas_text::Language;
use tokio::sync::oneshot;

use crate::client::{Client, Lane, Lanes, Permit};
use crate::error::{ApiError, ApiResult};
use crate::host::{Host, Thought};
use crate::job::{Job, Work};
use crate::protocol::JsonText;

pub struct Engines {
    host: Arc<dyn Host>,
    lanes: Lanes,
}

impl Engines {
    pub fn new(host: Arc<dyn Host>) -> Self {
        Self { host, lanes: Lanes::for_everybody() }
    }

    /// A turn that `client` asked for, unless it is waiting on too many already.
    pub async fn turn(&self, lane: Lane, client: &dyn Client) -> ApiResult<Turn> {
        let asked = client.ask_for_search()?;
        Ok(Turn { _asked: asked, ..self.turn_however_late(lane, client).await? })
    }

    /// For the computer's own moves, which wait however long the queue is.
    pub async fn turn_however_late(&self, lane: Lane, client: &dyn Client) -> ApiResult<Turn> {
        Ok(Turn {
            places: [client.lanes().enter(lane).await?, self.lanes.enter(lane).await?],
            host: Arc::clone(&self.host),
            report: Box::new(drop),
            _asked: None,
        })
    }
}

/// The right to run one job now.
pub struct Turn {
    host: Arc<dyn Host>,
    places: [Permit; 2],
    report: Box<dyn Fn(JsonText) + Send>,
    _asked: Permit,
}

impl Turn {
    pub fn reporting(self, report: impl Fn(JsonText) + Send + 'static) -> Self {
        Self { report: Box::new(report), ..self }
    }

    /// Dropping the future stops the search, so it ends when its caller leaves.
    pub async fn run<J: Job>(self, job: J, game: Game, language: Language) -> ApiResult<J::Output> {
        let Self { host, places, report, _asked } = self;
        let (work, (reply, answer)) = (Work::new(&job, game, language), oneshot::channel());
        host.think(Thought { work, report, reply, places }).await;
        let output = answer.await.map_err(ApiError::busy)?.map_err(ApiError::busy)?;
        serde_json::from_str(&output.0).map_err(ApiError::busy)
    }
}
