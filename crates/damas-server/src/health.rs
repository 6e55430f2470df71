//! Whether the database can be read and written.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use damas_app::{App, play};
use damas_store::Error;
use serde_json::{Value, json};
use tokio::sync::{Notify, oneshot, watch};

/// A check reads the whole database, so failing requests cause no more than one in this time.
const REST: Duration = Duration::from_secs(60);
/// How long an answer waits for a check that is under way.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
enum Finding {
    Checking,
    Sound,
    Damaged,
}

#[derive(Clone)]
pub struct Health {
    finding: watch::Receiver<Finding>,
    suspicion: Arc<Notify>,
}

impl Health {
    /// Checks the database now, and again whenever it is suspected.
    pub fn watch(app: &App) -> Self {
        let (found, finding) = watch::channel(Finding::Checking);
        let health = Self { finding, suspicion: Arc::default() };
        let (app, suspicion) = (app.clone(), Arc::clone(&health.suspicion));
        tokio::spawn(async move {
            let mut rest = Duration::ZERO;
            let cause = loop {
                if let Err(Error::Damaged(cause)) = check(&app).await {
                    break cause;
                }
                found.send_replace(Finding::Sound);
                tokio::time::sleep(std::mem::replace(&mut rest, REST)).await;
                suspicion.notified().await;
                found.send_replace(Finding::Checking);
            };
            tracing::error!(cause, "the database is damaged: `damas backup FILE` rescues it");
            found.send_replace(Finding::Damaged);
        });
        health
    }

    /// For when a request has failed in the store.
    pub fn suspect(&self) {
        self.suspicion.notify_one();
    }

    pub async fn report(mut self, app: &App) -> (StatusCode, Json<Value>) {
        let checked = self.finding.wait_for(|&finding| finding != Finding::Checking);
        let _ = tokio::time::timeout(PATIENCE, checked).await;
        let (code, status) = if *self.finding.borrow() == Finding::Damaged {
            (StatusCode::SERVICE_UNAVAILABLE, "damaged")
        } else if app.time.is_running() {
            (StatusCode::OK, "ok")
        } else {
            // Time stands still for as long as the database cannot be written.
            (StatusCode::SERVICE_UNAVAILABLE, "cannot-write")
        };
        (code, Json(json!({ "status": status, "games_in_memory": play::games_in_memory(app) })))
    }
}

/// With a large library it is long, and stopping the server must not wait for it.
async fn check(app: &App) -> damas_store::Result<()> {
    let (lend, mut interrupter) = oneshot::channel();
    let checking = app
        .database
        .read(move |store| lend.send(store.interrupter()).map_or(Ok(()), |()| store.check()));
    app.stopping.run_until_cancelled(checking).await.unwrap_or_else(|| {
        interrupter.try_recv().into_iter().for_each(|interrupt| interrupt());
        Ok(())
    })
}
