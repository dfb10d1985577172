//! The pairs of one line of play. The state at any entry is a checkpoint plus the changes since.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    fs, mem,
    path::{Path, PathBuf},
    rc::Rc,
};

use super::{
    entry::{Entry, Position},
    files::{self, Contents, HISTORY, write_atomically},
    lineage::{Trail, UNKNOWN},
    pair::Pair,
    snapshot::{self, Found},
};
use crate::{
    campaign::{Campaign, RecordId},
    refusal::{OnFile, Result, refuse},
};

pub const ENTRIES_PER_PAIR: u64 = 200;

pub struct History {
    folder: PathBuf,
    pub current: Pair,
    /// The older pair that was read last.
    older: RefCell<Option<Rc<Pair>>>,
}

impl History {
    pub fn new(folder: &Path, current: Pair) -> Self {
        Self {
            folder: folder.into(),
            current,
            older: RefCell::default(),
        }
    }

    /// As far as the pair that begins at `base`.
    pub fn up_to(folder: &Path, base: u64) -> Result<Self> {
        Ok(Self::new(folder, Pair::read(folder, base)?))
    }

    pub fn base(&self) -> u64 {
        self.current.base()
    }

    pub fn last(&self) -> u64 {
        self.current.last()
    }

    /// Whether nobody has added to it since it was read.
    pub fn is_current(&self) -> bool {
        let journal = &self.current.journal;
        let next = [files::checkpoint_path, files::journal_path]
            .map(|path| path(&self.folder, self.last()));
        let continued = !journal.is_empty() && next.iter().any(|path| path.exists());
        !continued
            && fs::metadata(&journal.path).map_or(0, |metadata| metadata.len()) == journal.size()
    }

    /// Runs `read` on the last pair that begins before entry `n`.
    pub fn with_pair<T>(&self, n: u64, read: impl FnOnce(&Pair) -> Result<T>) -> Result<T> {
        if n > self.base() {
            return read(&self.current);
        }
        let known = self.older.borrow().clone().filter(|pair| pair.covers(n));
        let pair = match known {
            Some(pair) => pair,
            None => Rc::new(self.find_pair(n)?),
        };
        self.older.replace(Some(Rc::clone(&pair)));
        read(&pair)
    }

    fn find_pair(&self, n: u64) -> Result<Pair> {
        // Pairs are nearly always of one length, which saves listing a long history.
        let back = (self.base() - n)
            .saturating_add(1)
            .checked_next_multiple_of(ENTRIES_PER_PAIR);
        let pair = Pair::read(&self.folder, self.base().saturating_sub(back.unwrap_or(0)))?;
        if pair.covers(n) {
            return Ok(pair);
        }
        let base = Contents::of(&self.folder)
            .bases
            .into_iter()
            .rfind(|base| *base < n);
        Pair::read(&self.folder, base.unwrap_or(n))
    }

    pub fn entry(&self, n: u64) -> Result<Rc<Entry>> {
        self.with_pair(n, |pair| pair.journal.entry(n))
    }

    /// The number of entry `n` or, if that is missing, of the nearest before it.
    pub fn nearest(&self, mut n: u64) -> Option<u64> {
        while n > 0 {
            let (base, found) = self
                .with_pair(n, |pair| {
                    Ok((pair.base(), pair.journal.numbers(0, n).next_back()))
                })
                .ok()?;
            if found.is_some() || base >= n {
                return found;
            }
            n = base;
        }
        None
    }

    pub fn checksum(&self, n: u64) -> Option<u32> {
        self.current
            .checksum(n)
            .or_else(|| self.with_pair(n, |pair| Ok(pair.checksum(n))).ok()?)
    }

    /// What leads to the latest entry.
    pub fn trail(&self) -> Trail {
        if !self.current.journal.is_empty() {
            return self.current.trail_to(self.last());
        }
        let ancestry = self.current.ancestry();
        if ancestry.tip().is_some() {
            return ancestry;
        }
        Trail {
            entry: self.last(),
            checksums: vec![self.checksum(self.last()).unwrap_or(UNKNOWN)],
        }
    }

    /// Where undo and redo stood after entry `n`. Before the history begins there is neither.
    pub fn position(&self, n: u64) -> Position {
        let entry = self.nearest(n).and_then(|n| self.entry(n).ok());
        entry.map(|entry| entry.position()).unwrap_or_default()
    }

    /// What had been done and not undone as of entry `n`, newest first.
    pub fn standing(&self, mut n: u64) -> impl Iterator<Item = Rc<Entry>> {
        std::iter::from_fn(move || {
            while n > 0 {
                let top = self.position(n).undo;
                if top == 0 || top > n {
                    break;
                }
                n = top - 1;
                if let Ok(entry) = self.entry(top) {
                    return Some(entry);
                }
            }
            None
        })
    }

    pub fn state_at(&self, n: u64) -> Result<Campaign> {
        if n >= self.base() && n <= self.last() {
            return self.replay(&self.current, n);
        }
        let replayed = self.with_pair(n, |pair| {
            if n > pair.last() {
                pair.journal.entry(n)?;
            }
            // A checkpoint knows better than a journal that has lost entries.
            if n == pair.last()
                && !pair.journal.gaps().is_empty()
                && let Ok(state) = self.read_checkpoint(n)
            {
                return Ok(state);
            }
            self.replay(pair, n)
        });
        replayed.or_else(|refusal| self.read_checkpoint(n).map_err(|_| refusal))
    }

    fn replay(&self, pair: &Pair, n: u64) -> Result<Campaign> {
        let mut state = self.start_of(pair)?;
        for entry in pair.journal.numbers(0, n) {
            state.apply(pair.journal.changes(entry)?);
        }
        Ok(state)
    }

    /// Brings the state after entry `n` up to the latest.
    pub fn play_on(&self, mut state: Campaign, mut n: u64) -> Result<Campaign> {
        while n < self.last() {
            n = self.with_pair(n + 1, |pair| {
                for entry in pair.journal.numbers(n, u64::MAX) {
                    state.apply(pair.journal.changes(entry)?);
                }
                Ok(pair.last().max(n + 1))
            })?;
        }
        Ok(state)
    }

    /// A damaged checkpoint is worked out from the pair before it.
    fn start_of(&self, pair: &Pair) -> Result<Campaign> {
        if let Some(state) = pair.start.get() {
            return Ok(state.clone());
        }
        let base = pair.base();
        let state = if pair.has_checkpoint() {
            self.read_checkpoint(base)?
        } else {
            match Contents::of(&self.folder)
                .bases
                .into_iter()
                .rfind(|earlier| *earlier < base)
            {
                Some(earlier) => Self::up_to(&self.folder, earlier)?.end_at(base)?,
                None => return no_state(base),
            }
        };
        Ok(pair.start.get_or_init(|| state).clone())
    }

    fn end_at(&self, n: u64) -> Result<Campaign> {
        if self.last() == n {
            self.state_at(n)
        } else {
            no_state(n)
        }
    }

    pub fn read_checkpoint(&self, base: u64) -> Result<Campaign> {
        match snapshot::read(&files::checkpoint_path(&self.folder, base))? {
            Found::Sound(snapshot) => Ok(snapshot.campaign),
            Found::Missing | Found::Damaged(_) => no_state(base),
        }
    }

    /// Begins a pair after the last entry of `trail`. The checkpoint goes first, so that a journal
    /// always has one.
    pub fn begin_pair(&mut self, trail: &Trail, campaign: &Campaign) -> Result<()> {
        let history = self.folder.join(HISTORY);
        fs::create_dir_all(&history).on("create", &history)?;
        write_atomically(
            &files::checkpoint_path(&self.folder, trail.entry),
            snapshot::checkpoint(campaign, trail)?.as_bytes(),
        )?;
        write_atomically(&files::journal_path(&self.folder, trail.entry), b"")?;
        let fresh = Pair {
            start: campaign.clone().into(),
            ..Pair::read(&self.folder, trail.entry)?
        };
        self.older
            .replace(Some(mem::replace(&mut self.current, fresh).into()));
        Ok(())
    }

    pub fn rotate(&mut self, campaign: &Campaign) -> Result<()> {
        if self.last() - self.base() >= ENTRIES_PER_PAIR {
            self.begin_pair(&self.trail(), campaign)?;
        }
        Ok(())
    }

    /// Copies the history up to entry `n` into another campaign's folder.
    pub fn copy_to(&self, other: &Path, n: u64) -> Result<()> {
        fs::create_dir_all(other.join(HISTORY)).on("create", other)?;
        for base in Contents::of(&self.folder)
            .bases
            .into_iter()
            .filter(|base| *base <= n)
        {
            let pair = Pair::read(&self.folder, base)?;
            if pair.checkpoint.is_some() {
                files::copy(
                    &files::checkpoint_path(&self.folder, base),
                    &files::checkpoint_path(other, base),
                )?;
            }
            write_atomically(
                &files::journal_path(other, base),
                &pair.journal.rewritten(n, &BTreeMap::new()),
            )?;
        }
        Ok(())
    }
}

fn no_state<T>(n: u64) -> Result<T> {
    refuse(
        format!("the checkpoint after entry {n} is lost"),
        "bring it back from a backup",
    )
}

/// What has been learnt of removed records, by reading the journal backwards as far as needed.
#[derive(Default)]
pub struct Removals {
    /// The latest entry when the reading began.
    pub from: u64,
    /// The next entry to read.
    pub next: u64,
    /// The latest entry that removed each.
    pub removed_by: BTreeMap<RecordId, u64>,
    /// Of what an entry removed, what the players knew of.
    pub known_before: BTreeMap<u64, Vec<RecordId>>,
}
