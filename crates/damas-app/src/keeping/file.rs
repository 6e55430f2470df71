//! The file: lines of JSON, the first of which says what it is, in gzip, whose checksum guards them.

use std::io::{BufRead, BufReader, Cursor, Read, Write};
use std::time::Duration;

use axum::body::Bytes;
use axum::http::StatusCode;
use damas_store::keeping::Packer;
use damas_store::{SCHEMA_VERSION, Store};
use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use time::OffsetDateTime;
use web_time::SystemTime;

use crate::http::{ApiError, ApiResult};
use crate::library::import::{OTHER_LIMITS, OWN_LIMITS};
use crate::view::timestamp;

const FORMAT: &str = "damas-archive";
const LONGEST_LINE: u64 = 32 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub file_bytes: u64,
    unpacked_bytes: u64,
    pub imported_games: u32,
}

impl Limits {
    pub const VISITOR: Self = Self {
        file_bytes: 512 << 20,
        unpacked_bytes: 8 << 30,
        imported_games: OTHER_LIMITS.games_in_all,
    };
    /// Its imports may be far larger.
    pub const OWN: Self = Self {
        file_bytes: 4 << 30,
        unpacked_bytes: 64 << 30,
        imported_games: OWN_LIMITS.games_in_all,
    };
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    /// That of the schema whose tables it has.
    version: u32,
    /// Where its host's time line stood.
    #[serde(default)]
    time_ms: u64,
}

/// Not `.gz`, which Safari would unpack.
pub fn name() -> String {
    format!("damas-{}.damas", day(timestamp(SystemTime::now())))
}

/// `2030-01-31`, in UTC.
pub fn day(timestamp: u64) -> String {
    let time = OffsetDateTime::UNIX_EPOCH + Duration::from_millis(timestamp);
    format!("{}-{:02}-{:02}", time.year(), time.month() as u8, time.day())
}

pub struct Writer {
    packer: Packer,
    gzip: GzEncoder<Vec<u8>>,
}

impl Writer {
    pub fn new(browser: &str, now: Duration) -> Self {
        let (format, time_ms) = (FORMAT.to_owned(), now.as_millis() as u64);
        let header = serde_json::json!(Header { format, version: SCHEMA_VERSION, time_ms });
        let mut gzip = GzEncoder::new(Vec::new(), Compression::new(3));
        writeln!(gzip, "{header}").expect("it is written to memory");
        Self { packer: Packer::new(browser), gzip }
    }

    /// The next piece of the file, and the writer if there is more.
    pub fn next(mut self, store: &Store) -> damas_store::Result<(Vec<u8>, Option<Self>)> {
        self.gzip.write_all(&self.packer.batch(store)?)?;
        if self.packer.is_finished() {
            return Ok((self.gzip.finish()?, None));
        }
        Ok((std::mem::take(self.gzip.get_mut()), Some(self)))
    }
}

pub struct Reader {
    text: BufReader<MultiGzDecoder<Cursor<Bytes>>>,
    pub limits: Limits,
    line: Vec<u8>,
    line_number: u64,
    pub unpacked_bytes: u64,
    /// Where its host's time line stood.
    pub time: Duration,
}

impl Reader {
    pub fn open(file: Bytes, limits: Limits) -> ApiResult<Self> {
        let text = BufReader::new(MultiGzDecoder::new(Cursor::new(file)));
        let (line, time) = (Vec::new(), Duration::ZERO);
        let mut reader = Self { text, limits, line, line_number: 0, unpacked_bytes: 0, time };
        let header = reader.next_line().ok().flatten();
        let header = header.and_then(|line| serde_json::from_slice::<Header>(line).ok());
        let header = header.filter(|header| header.format == FORMAT).ok_or_else(not_an_archive)?;
        if header.version > SCHEMA_VERSION {
            let refusal = ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "newer-archive");
            return Err(refusal.saying("keeping-newer", []));
        }
        if header.version < SCHEMA_VERSION || header.time_ms > i64::MAX as u64 / 2 {
            return Err(reader.damaged("version"));
        }
        Ok(Self { time: Duration::from_millis(header.time_ms), ..reader })
    }

    /// The checksum is tested on reaching the end.
    pub fn next_line(&mut self) -> ApiResult<Option<&[u8]>> {
        self.line.clear();
        self.line_number += 1;
        let read = self.text.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line);
        self.unpacked_bytes += read.map_err(|_| self.damaged("gzip"))? as u64;
        if self.unpacked_bytes > self.limits.unpacked_bytes {
            return Err(too_large(self.limits.unpacked_bytes));
        }
        match self.line.last() {
            None => Ok(None),
            Some(b'\n') => Ok(Some(&self.line)),
            Some(_) => Err(self.damaged("JSON")),
        }
    }

    /// For a flaw in the last line read, or in the entry that ended there.
    pub fn damaged(&self, place: &str) -> ApiError {
        let (line, place) = (self.line_number.to_string(), place.chars().take(200).collect());
        bad_archive().saying("keeping-damaged", [("line", line), ("place", place)])
    }
}

pub fn not_an_archive() -> ApiError {
    bad_archive().saying("keeping-not-archive", [])
}

pub fn too_large(limit: u64) -> ApiError {
    ApiError::too_large("keeping-too-large", limit >> 20)
}

fn bad_archive() -> ApiError {
    ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "bad-archive")
}
