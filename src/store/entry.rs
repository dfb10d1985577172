//! A journal entry, and its line on disk.
//!
//! A line is one RON tuple, `(entry, changes, samples)`, and a comment with its checksum. Tabs
//! stand between the parts, so that a reader can parse only the one that it needs.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::snapshot::{compact, parse};
use crate::{
    campaign::{
        change::Change,
        report::{Detail, Kind, Report},
        sample::Sample,
    },
    refusal::{Refusal, Result},
    rules::{Instant, saving::is_default},
};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    pub n: u64,
    pub real: DateTime<Utc>,
    /// Game time, after the entry.
    pub at: Instant,
    pub session: u16,
    /// What the GM did. It is shown, and never replayed.
    pub did: String,
    pub step: Move,
    pub amends: Option<u64>,
    pub reports: Vec<Report>,
}

/// What an entry does to the undo position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Move {
    #[default]
    Do,
    /// `undo` is the entry that the next undo will take back.
    Undo { of: u64, undo: u64 },
    /// `redo` is the Undo entry that the next redo will reverse.
    Redo { of: u64, redo: u64 },
}

/// The entries that undo and redo would act on. Zero is none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    pub undo: u64,
    pub redo: u64,
}

#[derive(Clone, Copy)]
pub enum Part {
    Entry,
    Changes,
    Samples,
}

/// `) // ` and eight hex digits.
const TAIL: usize = 13;

pub(super) fn local_time(real: DateTime<Utc>) -> String {
    real.with_timezone(&chrono::Local)
        .format("%Y-%m-%d %H:%M")
        .to_string()
}

impl Entry {
    /// An entry that the store has yet to number and stamp.
    pub fn for_step(did: &str) -> Self {
        Self {
            did: did.into(),
            ..Self::default()
        }
    }

    /// It is a leg of an advance that stopped short of its target.
    pub fn is_stopped_leg(&self) -> bool {
        self.reports
            .iter()
            .any(|report| report.detail == Some(Detail::Stopped))
    }

    /// Its rolls, latest first. What the clock rolled stays in its digest.
    pub fn rolls(&self) -> impl Iterator<Item = &Report> {
        let by_hand = self.reports.iter().all(|report| report.kind != Kind::Time);
        self.reports
            .iter()
            .rev()
            .filter(move |report| by_hand && report.has_dice())
    }

    /// When it was played, in the local time zone.
    pub fn played(&self) -> String {
        local_time(self.real)
    }

    pub(super) fn position(&self) -> Position {
        match self.step {
            Move::Do => Position {
                undo: self.n,
                redo: 0,
            },
            Move::Undo { undo, .. } => Position { undo, redo: self.n },
            Move::Redo { of, redo } => Position { undo: of, redo },
        }
    }

    pub(super) fn line(&self, changes: &[Change], samples: &[Sample]) -> Result<String> {
        let body = format!(
            "({},\t{},\t{}",
            compact(self)?,
            compact(&changes)?,
            compact(&samples)?
        );
        Ok(format!(
            "{body}) // {:08x}\n",
            crc32fast::hash(body.as_bytes())
        ))
    }
}

/// The checksum of a line, without its ending, if the line is whole.
pub fn checksum(line: &[u8]) -> Option<u32> {
    let (body, tail) = line.split_at_checked(line.len().checked_sub(TAIL)?)?;
    let written =
        u32::from_str_radix(str::from_utf8(tail.strip_prefix(b") // ")?).ok()?, 16).ok()?;
    (written == crc32fast::hash(body)).then_some(written)
}

/// One part of a whole line.
pub fn read_part<T: DeserializeOwned>(line: &[u8], part: Part) -> Result<T> {
    let body = line
        .get(1..line.len().saturating_sub(TAIL))
        .and_then(|body| str::from_utf8(body).ok());
    let text = body
        .and_then(|body| body.split('\t').nth(part as usize))
        .unwrap_or_default();
    parse(text.trim_end_matches(','))
        .map_err(|error| Refusal::new(error.code.to_string(), "run `veyrath check`"))
}
