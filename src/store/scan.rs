//! The one way through a whole history: from the end, on every core, a few journals at a time.
//!
//! A reader stops as soon as it has enough, so the cost follows what is asked for and not the age
//! of the campaign. Nothing is kept but what it picks.

use std::path::Path;

use rayon::prelude::*;

use super::{
    Gap, Store,
    files::{self, Contents},
    journal::Journal,
    pair::Pair,
};
use crate::refusal::Result;

/// The most journals that are read between one part and the next.
const LARGEST_PART: usize = 64;

/// What was found in a stretch of the history.
#[derive(Clone, Debug)]
pub struct Excerpt<T> {
    /// Newest first, without what was undone.
    pub items: Vec<T>,
    /// Whoever shows the items must show these too.
    pub gaps: Vec<Gap>,
}

impl<T> Default for Excerpt<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            gaps: Vec::new(),
        }
    }
}

impl<T> Excerpt<T> {
    /// Joins parts until there are `most` items.
    pub fn gather(parts: impl Iterator<Item = Result<Self>>, most: usize) -> Result<Self> {
        let mut whole = Self::default();
        for part in parts {
            whole.add_earlier(part?);
            if whole.items.len() >= most {
                break;
            }
        }
        whole.items.truncate(most);
        Ok(whole)
    }

    pub fn whole(parts: impl Iterator<Item = Result<Self>>) -> Result<Self> {
        Self::gather(parts, usize::MAX)
    }

    pub fn add_earlier(&mut self, earlier: Self) {
        self.items.extend(earlier.items);
        self.gaps.extend(earlier.gaps);
        self.gaps.sort_by_key(|Gap(missing)| *missing.start());
    }
}

/// One journal, once it has been read and let go.
struct Visit<T> {
    base: u64,
    last: u64,
    /// The checksums of the entry before it, and of its own last.
    follows: Option<u32>,
    ends_with: Option<u32>,
    /// The latest entry before it that can still stand.
    next: u64,
    found: Excerpt<T>,
}

impl<T> Visit<T> {
    /// Of the entries up to `until`.
    fn of(folder: &Path, base: u64, until: u64, pick: &impl Pick<T>) -> Result<Self> {
        let journal = Journal::read(&files::journal_path(folder, base), base)?;
        let mut standing = Vec::new();
        let mut next = until;
        for n in journal.numbers(0, until).rev() {
            if n > next {
                continue;
            }
            next = journal.position(n)?.undo;
            if next == n {
                standing.push(n);
                next -= 1;
            }
        }
        Ok(Self {
            base,
            last: journal.last(),
            follows: journal.checksum(base),
            ends_with: journal.checksum(journal.last()),
            next,
            found: Excerpt {
                items: pick(&journal, &standing)?,
                gaps: journal.gaps(),
            },
        })
    }
}

/// Takes what a reader wants of a journal, given the entries that stand, newest first.
pub(super) trait Pick<T>: Fn(&Journal, &[u64]) -> Result<Vec<T>> + Sync {}
impl<T, F: Fn(&Journal, &[u64]) -> Result<Vec<T>> + Sync> Pick<T> for F {}

struct Scan<'a, P> {
    store: &'a Store,
    pick: P,
    /// The bases still to be read. None until the current pair has been.
    unread: Option<Vec<u64>>,
    part_size: usize,
    /// Of the oldest journal so far: its base, and what it follows.
    base: u64,
    follows: Option<u32>,
    /// The latest entry that can still stand.
    next: u64,
}

impl Store {
    /// The numbers of the entries after `since` that were not undone, newest first.
    pub fn standing_after(&self, since: u64) -> Result<Vec<u64>> {
        let numbers = self.scan(since, |_, standing| Ok(standing.to_vec()));
        Ok(Excerpt::whole(numbers)?.items)
    }

    /// Of the entries after `since`. Each part is older than the one before, and the first is the current journal alone.
    pub(super) fn scan<T: Send>(
        &self,
        since: u64,
        pick: impl Fn(&Journal, &[u64]) -> Result<Vec<T>> + Sync,
    ) -> impl Iterator<Item = Result<Excerpt<T>>> {
        let pick = move |journal: &Journal, standing: &[u64]| {
            pick(
                journal,
                &standing[..standing.partition_point(|n| *n > since)],
            )
        };
        let mut scan = Scan {
            store: self,
            pick,
            unread: None,
            part_size: 1,
            base: self.history.base(),
            follows: None,
            next: self.last(),
        };
        let mut has_begun = false;
        std::iter::from_fn(move || {
            if !has_begun {
                has_begun = true;
                return Some(scan.current_part());
            }
            (scan.base > since).then(|| scan.earlier_part())
        })
    }
}

impl<P> Scan<'_, P> {
    fn current_part<T>(&mut self) -> Result<Excerpt<T>>
    where
        P: Pick<T>,
    {
        let visit = Visit::of(self.store.folder(), self.base, self.next, &self.pick)?;
        let mut part = self.take(visit);
        self.follows = self.store.history.current.checksum(self.base);
        part.gaps.extend(self.store.missing_end.clone());
        Ok(part)
    }

    fn earlier_part<T: Send>(&mut self) -> Result<Excerpt<T>>
    where
        P: Pick<T>,
    {
        let folder = self.store.folder();
        let unread = self.unread.get_or_insert_with(|| {
            let mut bases = Contents::of(folder).bases;
            bases.retain(|base| *base < self.base);
            bases
        });
        let bases = unread.split_off(unread.len().saturating_sub(self.part_size));
        self.part_size = (self.part_size * 4).min(LARGEST_PART);
        let mut part = Excerpt::default();
        if bases.is_empty() {
            // The journals before this one are gone, and that ends the scan.
            part.gaps.push(Gap(1..=self.base));
            self.base = 0;
            return Ok(part);
        }

        // Each is read as if no later undo reached into it. The few that one does are read again.
        let pick = &self.pick;
        let visits = bases
            .par_iter()
            .map(|base| Visit::of(folder, *base, u64::MAX, pick));
        for mut visit in visits.collect::<Result<Vec<_>>>()?.into_iter().rev() {
            if !self.is_on_the_line(&visit)? {
                continue;
            }
            if visit.last < self.base {
                part.gaps.push(Gap(visit.last + 1..=self.base));
            }
            if self.next < visit.last {
                visit = Visit::of(folder, visit.base, self.next, &self.pick)?;
            }
            part.add_earlier(self.take(visit));
        }
        Ok(part)
    }

    /// The checkpoints are asked only where the journals do not plainly meet.
    fn is_on_the_line<T>(&self, visit: &Visit<T>) -> Result<bool> {
        if visit.last == self.base && (self.follows.is_none() || self.follows == visit.ends_with) {
            return Ok(true);
        }
        let folder = self.store.folder();
        Ok(Pair::read(folder, visit.base)?.leads_to(&Pair::read(folder, self.base)?))
    }

    fn take<T>(&mut self, visit: Visit<T>) -> Excerpt<T> {
        self.base = visit.base;
        self.follows = visit.follows;
        self.next = visit.next;
        visit.found
    }
}
