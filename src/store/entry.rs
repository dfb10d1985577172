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
    rules::{Duration, Instant, saving::is_default},
};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    pub n: u64,
    /// The checksum of the entry before it. These first three fields are read by [`Head`].
    pub follows: u32,
    /// It stands in for lost entries, of which the last had this checksum.
    pub stands_for: Option<u32>,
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

impl Move {
    /// After entry `n`, which made this move.
    pub(super) fn position(self, n: u64) -> Position {
        match self {
            Self::Do => Position { undo: n, redo: 0 },
            Self::Undo { undo, .. } => Position { undo, redo: n },
            Self::Redo { of, redo } => Position { undo: of, redo },
        }
    }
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

    /// It moved the clock by the rules, and holds a digest of what they did.
    pub fn is_advance(&self) -> bool {
        self.reports
            .iter()
            .any(|report| report.detail == Some(Detail::Advanced))
    }

    /// The start of the Day that one of its reports belongs to.
    pub fn day_of(&self, report: &Report) -> Instant {
        report
            .at
            .map_or(self.at.floor(Duration::DAY), Instant::day_ended)
    }

    /// Its rolls, latest first. What the clock rolled stays in its digest.
    pub fn rolls(&self) -> impl Iterator<Item = &Report> {
        let by_hand = self.reports.iter().all(|report| report.kind != Kind::Time);
        self.reports
            .iter()
            .rev()
            .filter(move |report| by_hand && report.has_dice())
    }

    /// Whether the players hear any of it.
    pub fn is_public(&self) -> bool {
        self.reports.iter().any(Report::is_public)
    }

    /// When it was played, in the local time zone.
    pub fn played(&self) -> String {
        local_time(self.real)
    }

    pub(super) fn position(&self) -> Position {
        self.step.position(self.n)
    }

    pub(super) fn line(&self, changes: &[Change], samples: &[Sample]) -> Result<String> {
        let body = format!(
            "({},\t{},\t{}",
            compact(self)?,
            compact(&changes)?,
            compact(&samples)?
        );
        Ok(format!(
            "{body}) // {:08x}",
            crc32fast::hash(body.as_bytes())
        ))
    }
}

/// The checksum of a line, without its ending, if the line is whole.
fn checksum(line: &[u8]) -> Option<u32> {
    let (body, tail) = line.split_at_checked(line.len().checked_sub(TAIL)?)?;
    let written =
        u32::from_str_radix(str::from_utf8(tail.strip_prefix(b") // ")?).ok()?, 16).ok()?;
    (written == crc32fast::hash(body)).then_some(written)
}

/// The three parts of a whole line.
pub fn body(line: &[u8]) -> &[u8] {
    line.get(1..line.len().saturating_sub(TAIL))
        .unwrap_or_default()
}

/// The entry itself, of a whole line.
pub fn first_part(line: &[u8]) -> &[u8] {
    let body = body(line);
    &body[..memchr::memchr(b'\t', body).unwrap_or(body.len())]
}

pub fn read_part<T: DeserializeOwned>(line: &[u8], part: Part) -> Result<T> {
    let text = str::from_utf8(body(line))
        .ok()
        .and_then(|body| body.split('\t').nth(part as usize))
        .unwrap_or_default();
    parse(text.trim_end_matches(',')).map_err(|error| {
        Refusal::new(
            error.code.to_string(),
            "a newer veyrath may have written it",
        )
    })
}

/// The whole line that some bytes begin with, if they do.
pub fn first_whole_line(bytes: &[u8]) -> Option<&[u8]> {
    let end = memchr::memmem::find_iter(bytes, b") // ").map(|tail| tail + TAIL);
    end.take(8)
        .filter_map(|end| bytes.get(..end))
        .find(|line| checksum(line).is_some())
}

/// Where a whole line belongs. Every line is asked this on opening, so it is read without a parser.
pub struct Head {
    pub n: u64,
    pub follows: u32,
    /// What the next entry follows.
    pub checksum: u32,
    pub is_stand_in: bool,
}

impl Head {
    pub fn of(mut line: &[u8]) -> Option<Self> {
        let own = checksum(line)?;
        let n = number_after(b"((n:", &mut line)?;
        let follows = number_after(b",follows:", &mut line).unwrap_or(super::lineage::UNKNOWN);
        let stands_for = number_after(b",stands_for:Some(", &mut line);
        Some(Self {
            n,
            follows,
            checksum: stands_for.unwrap_or(own),
            is_stand_in: stands_for.is_some(),
        })
    }
}

/// Takes a label and its number off the front of a line.
pub fn number_after<N: std::str::FromStr>(label: &[u8], line: &mut &[u8]) -> Option<N> {
    let rest = line.strip_prefix(label)?;
    let (digits, rest) =
        rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
    *line = rest;
    str::from_utf8(digits).ok()?.parse().ok()
}
