//! Reads requests' bodies, with a bound on the memory that they take together.

use std::sync::Arc;
use std::time::Duration;

use checkers_board::{MAX_JSON_BYTES, Refusal};
use http_body_util::BodyExt;
use hyper::StatusCode;
use hyper::body::{Body, Incoming};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

pub const READ_TIMEOUT: Duration = Duration::from_secs(10);

/// Small bodies never wait for large ones, and the limit on connections bounds them.
const MAX_LARGE_BODIES: usize = 2;

pub struct Uploads {
    places: Arc<Semaphore>,
}

/// A body that keeps its place for as long as it takes up memory.
pub struct Upload {
    bytes: Vec<u8>,
    _place: Option<OwnedSemaphorePermit>,
}

impl Upload {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl Uploads {
    pub fn new() -> Self {
        Self { places: Arc::new(Semaphore::new(MAX_LARGE_BODIES)) }
    }

    pub async fn read(&self, body: Incoming, max_bytes: usize) -> Result<Upload, Refusal> {
        let declared = body.size_hint();
        if declared.lower() > max_bytes as u64 {
            return Err(Refusal::too_large(max_bytes));
        }
        let most = declared.exact().map_or(max_bytes, |length| length as usize);
        let place = if most > MAX_JSON_BYTES { Some(self.place().await?) } else { None };
        let unfinished =
            |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "The request never finished.");
        let bytes = timeout(READ_TIMEOUT, collect(body, max_bytes)).await.map_err(unfinished)??;
        Ok(Upload { bytes, _place: place })
    }

    async fn place(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        let waited = timeout(READ_TIMEOUT, Arc::clone(&self.places).acquire_owned()).await;
        waited.ok().and_then(Result::ok).ok_or_else(|| {
            Refusal::new(StatusCode::TOO_MANY_REQUESTS, "The server is busy with other files.")
        })
    }
}

async fn collect(mut body: Incoming, max_bytes: usize) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::with_capacity(body.size_hint().lower() as usize);
    while let Some(frame) = body.frame().await {
        let unread = |error| Refusal::bad(format!("The request could not be read: {error}."));
        let Ok(data) = frame.map_err(unread)?.into_data() else { continue };
        if bytes.len() + data.len() > max_bytes {
            return Err(Refusal::too_large(max_bytes));
        }
        bytes.extend_from_slice(&data);
    }
    Ok(bytes)
}
