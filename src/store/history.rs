//! All the pairs of a campaign. The state at any entry is a checkpoint plus the changes since.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use super::{
    entry::{Entry, Position},
    files::{HISTORY, write_atomically},
    pair::{
        Pair, {self},
    },
    snapshot::{
        Found, {self},
    },
};
use crate::{
    campaign::{Campaign, RecordId},
    refusal::{OnFile, Result, refuse},
};

const ENTRIES_PER_PAIR: u64 = 200;

pub struct History {
    folder: PathBuf,
    pub current: Pair,
    /// The older pair that was read last.
    older: RefCell<Option<Rc<Pair>>>,
    removals: RefCell<Removals>,
}

#[derive(Default)]
struct Removals {
    last: u64,
    next: u64,
    known: BTreeMap<RecordId, bool>,
}

impl History {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            current: Pair::default(),
            older: RefCell::default(),
            removals: RefCell::default(),
        }
    }

    pub fn at(folder: &Path, base: u64) -> Result<Self> {
        Ok(Self {
            current: Pair::read(folder, base)?,
            ..Self::new(folder)
        })
    }

    pub fn base(&self) -> u64 {
        self.current.base
    }

    pub fn last(&self) -> u64 {
        self.current.last()
    }

    /// Whether nobody has added to it since it was read.
    pub fn is_current(&self) -> bool {
        let continued =
            self.last() > self.base() && pair::checkpoint_path(&self.folder, self.last()).exists();
        !continued
            && fs::metadata(&self.current.path).is_ok_and(|it| it.len() == self.current.size())
    }

    /// Runs `read` on the pair whose journal holds entry `n`, or else whose checkpoint follows it.
    fn with_pair<T>(&self, n: u64, read: impl FnOnce(&Pair) -> Result<T>) -> Result<T> {
        if n > self.base() {
            return read(&self.current);
        }
        let known = self.older.borrow().clone().filter(|pair| pair.holds(n));
        let pair = match known {
            Some(pair) => pair,
            None => Rc::new(self.find_pair(n)?),
        };
        self.older.replace(Some(pair.clone()));
        read(&pair)
    }

    fn find_pair(&self, n: u64) -> Result<Pair> {
        // Pairs are nearly always of one length, which saves listing a long history.
        let guess = self
            .base()
            .saturating_sub((self.base() - n + 1).next_multiple_of(ENTRIES_PER_PAIR));
        let pair = Pair::read(&self.folder, guess)?;
        if pair.holds(n) {
            return Ok(pair);
        }
        Pair::read(
            &self.folder,
            pair::bases(&self.folder)
                .into_iter()
                .rfind(|base| *base < n)
                .unwrap_or(n),
        )
    }

    pub fn entry(&self, n: u64) -> Result<Rc<Entry>> {
        self.with_pair(n, |pair| pair.entry(n))
    }

    /// The checksum of the latest entry, or zero.
    pub fn checksum(&self) -> u32 {
        self.with_pair(self.last(), |pair| Ok(pair.checksum(self.last())))
            .ok()
            .flatten()
            .unwrap_or(0)
    }

    /// Where undo and redo stood after entry `n`. Before the history begins there is neither.
    pub fn position(&self, n: u64) -> Position {
        Some(n)
            .filter(|n| *n > 0)
            .and_then(|n| self.entry(n).ok())
            .map(|entry| entry.position())
            .unwrap_or_default()
    }

    /// What had been done and not undone as of entry `n`, newest first.
    pub fn standing(&self, n: u64) -> impl Iterator<Item = Rc<Entry>> {
        let mut cursor = n;
        std::iter::from_fn(move || {
            let top = Some(self.position(cursor).undo).filter(|top| (1..=cursor).contains(top))?;
            cursor = top - 1;
            self.entry(top).ok()
        })
    }

    /// Whether the players know of a record. One that is gone keeps the visibility that it last had.
    pub fn is_known(&self, id: RecordId, present: &Campaign) -> bool {
        if let Some(known) = present.is_known(id) {
            return known;
        }
        let mut removals = self.removals.borrow_mut();
        if removals.last != self.last() {
            *removals = Removals {
                last: self.last(),
                next: self.last(),
                known: BTreeMap::new(),
            };
        }
        while !removals.known.contains_key(&id) && removals.next > 0 {
            let n = removals.next;
            removals.next -= 1;
            for removed in self
                .with_pair(n, |pair| pair.removals(n))
                .unwrap_or_default()
            {
                removals.known.entry(removed).or_insert_with(|| {
                    self.state_at(n - 1)
                        .is_ok_and(|state| state.is_known(removed) == Some(true))
                });
            }
        }
        removals.known.get(&id) == Some(&true)
    }

    /// Marks the reports that concern something unknown to the players.
    pub fn conceal(&self, entry: &mut Entry, present: &Campaign) {
        for report in &mut entry.reports {
            let concealed = report.concerns().any(|id| !self.is_known(id, present));
            report.concealed = concealed;
        }
    }

    pub fn state_at(&self, n: u64) -> Result<Campaign> {
        let replay = |pair: &Pair| {
            let mut state = self.checkpoint(pair)?;
            (pair.base + 1..=n)
                .try_for_each(|entry| pair.changes(entry).map(|changes| state.apply(changes)))?;
            Ok(state)
        };
        match n {
            _ if n == self.base() => replay(&self.current),
            _ => self
                .with_pair(n, replay)
                .or_else(|refusal| self.read_checkpoint(n).map_err(|_| refusal)),
        }
    }

    /// A damaged checkpoint is rebuilt from the pair before it.
    fn checkpoint(&self, pair: &Pair) -> Result<Campaign> {
        if let Some(state) = pair.checkpoint.get() {
            return Ok(state.clone());
        }
        let state = self.read_checkpoint(pair.base).or_else(|refusal| {
            let earlier = pair::bases(&self.folder)
                .into_iter()
                .rfind(|base| *base < pair.base)
                .ok_or(refusal)?;
            Self::at(&self.folder, earlier)?.state_at(pair.base)
        })?;
        Ok(pair.checkpoint.get_or_init(|| state).clone())
    }

    pub fn read_checkpoint(&self, base: u64) -> Result<Campaign> {
        let path = pair::checkpoint_path(&self.folder, base);
        let fault = match snapshot::read(&path)? {
            Found::Sound(snapshot, _) => return Ok(snapshot.campaign),
            Found::Missing => "is missing".into(),
            Found::Damaged(why) => format!("is damaged at {why}"),
        };
        refuse(
            format!("{} {fault}", path.display()),
            "bring it back from a backup",
        )
    }

    /// The checkpoint goes first: until it is there, the pair does not exist.
    pub fn begin_pair(&mut self, base: u64, campaign: &Campaign) -> Result<()> {
        let history = self.folder.join(HISTORY);
        fs::create_dir_all(&history).on("create", &history)?;
        write_atomically(
            &pair::checkpoint_path(&self.folder, base),
            snapshot::checkpoint(campaign, base)?.as_bytes(),
        )?;
        write_atomically(&pair::journal_path(&self.folder, base), b"")?;
        let fresh = Pair::read(&self.folder, base)?;
        fresh.checkpoint.get_or_init(|| campaign.clone());
        self.older
            .replace(Some(std::mem::replace(&mut self.current, fresh).into()));
        Ok(())
    }

    pub fn rotate(&mut self, campaign: &Campaign) -> Result<()> {
        if self.last() - self.base() >= ENTRIES_PER_PAIR {
            self.begin_pair(self.last(), campaign)
        } else {
            Ok(())
        }
    }

    /// Copies the history up to entry `n` into another campaign's folder.
    pub fn copy_to(&self, other: &Path, n: u64) -> Result<()> {
        fs::create_dir_all(other.join(HISTORY)).on("create", other)?;
        for base in pair::bases(&self.folder)
            .into_iter()
            .filter(|base| *base <= n)
        {
            let pair = Pair::read(&self.folder, base)?;
            let checkpoint = fs::read(pair::checkpoint_path(&self.folder, base));
            checkpoint.iter().try_for_each(|bytes| {
                write_atomically(&pair::checkpoint_path(other, base), bytes)
            })?;
            write_atomically(&pair::journal_path(other, base), pair.up_to(n))?;
        }
        Ok(())
    }
}
