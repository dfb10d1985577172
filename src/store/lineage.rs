//! How files say which line of play they belong to.
//!
//! An entry is known by the checksum of its line, and holds the checksum of the one before. A saved
//! state lists those of the entries that led to it. Format 1 has neither, so its files are trusted
//! by their numbers alone.

use std::{fmt, ops::RangeInclusive};

/// Stands for a checksum that is not known.
pub const UNKNOWN: u32 = 0;

pub fn known(checksum: u32) -> Option<u32> {
    (checksum != UNKNOWN).then_some(checksum)
}

/// The checksums of some entries in a row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    /// The last of them.
    pub entry: u64,
    pub checksums: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kinship {
    Same,
    Other,
    Unknown,
}

impl Trail {
    pub fn checksum(&self, n: u64) -> Option<u32> {
        let back = usize::try_from(self.entry.checked_sub(n)?).ok()?;
        known(*self.checksums.iter().rev().nth(back)?)
    }

    pub fn tip(&self) -> Option<u32> {
        self.checksum(self.entry)
    }

    /// Each entry that both know of, latest first, and whether they agree on it.
    fn agreements(&self, other: impl Fn(u64) -> Option<u32>) -> impl Iterator<Item = (u64, bool)> {
        let entries = (0..=self.entry).rev().take(self.checksums.len());
        entries.filter_map(move |n| Some((n, self.checksum(n)? == other(n)?)))
    }

    /// The latest entry that both know of settles it, since each checksum covers all before it.
    pub fn kinship(&self, other: impl Fn(u64) -> Option<u32>) -> Kinship {
        match self.agreements(other).next() {
            Some((_, true)) => Kinship::Same,
            Some((_, false)) => Kinship::Other,
            None => Kinship::Unknown,
        }
    }

    /// The last entry before the two part ways.
    pub fn last_shared(&self, other: impl Fn(u64) -> Option<u32>) -> Option<u64> {
        self.agreements(other)
            .find(|(_, agree)| *agree)
            .map(|(n, _)| n)
    }
}

/// Entries that the history lacks.
#[derive(Clone, Debug, PartialEq)]
pub struct Gap(pub RangeInclusive<u64>);

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = self.0.clone().into_inner();
        if first == last {
            write!(f, "Entry {first} is missing from the history")
        } else {
            write!(f, "Entries {first} to {last} are missing from the history")
        }
    }
}
