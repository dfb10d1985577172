//! A checkpoint and the journal that follows it.

use std::{cell::OnceCell, path::Path};

use super::{
    files,
    journal::Journal,
    lineage::{Kinship, Trail, UNKNOWN},
    snapshot,
};
use crate::{campaign::Campaign, refusal::Result};

#[derive(Default)]
pub struct Pair {
    pub journal: Journal,
    /// What led to the checkpoint. None if that file is missing or damaged.
    pub checkpoint: Option<Trail>,
    /// Of both files, in bytes.
    pub size: u64,
    /// The checkpoint's state, once it has been needed.
    pub start: OnceCell<Campaign>,
}

impl Pair {
    pub fn read(folder: &Path, base: u64) -> Result<Self> {
        let journal = Journal::read(&files::journal_path(folder, base), base)?;
        let path = files::checkpoint_path(folder, base);
        let bytes = files::read_piece(&path, snapshot::MAX_MEGABYTES)?.unwrap_or_default();
        let checkpoint = snapshot::checkpoint_trail(&path, &bytes, base)?;
        Ok(Self {
            size: journal.size() + bytes.len() as u64,
            journal,
            checkpoint,
            start: OnceCell::new(),
        })
    }

    /// The entry that the checkpoint follows.
    pub fn base(&self) -> u64 {
        self.journal.base
    }

    pub fn last(&self) -> u64 {
        self.journal.last()
    }

    pub fn covers(&self, n: u64) -> bool {
        n > self.base() && n <= self.last()
    }

    /// The checkpoint is whole, but it is not the one that the journal follows.
    pub fn is_mismatched(&self) -> bool {
        let tip = self.checkpoint.as_ref().and_then(Trail::tip);
        tip.zip(self.journal.checksum(self.base()))
            .is_some_and(|(tip, followed)| tip != followed)
    }

    pub fn has_checkpoint(&self) -> bool {
        self.checkpoint.is_some() && !self.is_mismatched()
    }

    /// Of one of its entries, or of its base.
    pub fn checksum(&self, n: u64) -> Option<u32> {
        match &self.checkpoint {
            Some(trail) if n == self.base() => self.journal.checksum(n).or(trail.tip()),
            _ => self.journal.checksum(n),
        }
    }

    /// Whether it comes before `next` on the same line of play.
    pub fn leads_to(&self, next: &Self) -> bool {
        let ancestry = next.ancestry();
        let is_stray = match ancestry.kinship(|n| self.checksum(n)) {
            Kinship::Same => false,
            Kinship::Other => true,
            // Across a gap, nothing shows that its steps led there.
            Kinship::Unknown => {
                self.last() < next.base()
                    && ancestry.tip().is_some()
                    && self.checksum(self.last()).is_some()
            }
        };
        !is_stray && self.last() <= next.base()
    }

    /// What it says came before it.
    pub fn ancestry(&self) -> Trail {
        match &self.checkpoint {
            Some(trail) if self.has_checkpoint() && trail.tip().is_some() => trail.clone(),
            _ => self.trail_to(self.base()),
        }
    }

    /// From its base to entry `n`. A long run of missing entries is cut short.
    pub fn trail_to(&self, n: u64) -> Trail {
        const LONGEST: u64 = 400;
        let entries = self.base().max(n.saturating_sub(LONGEST))..=n;
        Trail {
            entry: n,
            checksums: entries
                .map(|n| self.checksum(n).unwrap_or(UNKNOWN))
                .collect(),
        }
    }
}
