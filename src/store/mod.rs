//! A campaign on disk: a snapshot for people to read, and a journal that is the truth.
//!
//! Invariants:
//! - An entry is synced before anyone is told of it. The snapshot follows in [`Store::settle`].
//! - Every write happens under the folder's lock, after catching up with other writers.
//! - Nothing is erased. Undo appends an entry, and a damaged file is set aside.

pub mod chronicle;
mod entry;
mod files;
mod format_1;
mod history;
pub mod library;
mod load;
mod pair;
mod snapshot;
mod verify;
mod watcher;
mod writer;

use std::{
    fs::File,
    path::{Path, PathBuf},
    rc::Rc,
};

use chrono::{DateTime, Utc};
pub use entry::{Entry, Move};
pub use files::{read_limited, write_atomically};
use history::History;
pub use watcher::Watcher;
pub use writer::Writer;

use crate::{
    campaign::{Campaign, RecordId},
    refusal::{OnFile, RefusalKind, Result},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    /// Mends and takes in nothing: it only looks.
    Read,
    Write,
}

pub struct Store {
    folder: PathBuf,
    access: Access,
    history: History,
    campaign: Campaign,
    /// The snapshot file as last seen. None forces a reload.
    seen: Option<files::Stamp>,
    /// The entry that the snapshot on disk follows.
    snapshot_at: Option<u64>,
    /// What the GM must be told about repairs and outside edits.
    pub notices: Vec<String>,
    /// Real time, which tests replace.
    pub clock: fn() -> DateTime<Utc>,
}

impl Store {
    pub fn open(folder: &Path, access: Access) -> Result<Self> {
        let mut store = Self {
            folder: folder.into(),
            access,
            history: History::new(folder),
            campaign: Campaign::default(),
            seen: None,
            snapshot_at: None,
            notices: Vec::new(),
            clock: Utc::now,
        };
        store.refresh()?;
        Ok(store)
    }

    /// Writes a campaign with no history into an empty folder.
    fn create(folder: &Path, campaign: &Campaign) -> Result<()> {
        History::new(folder).begin_pair(0, campaign)?;
        write_atomically(
            &folder.join(files::SNAPSHOT),
            snapshot::pretty(campaign, 0, 0, 0)?.as_bytes(),
        )
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The number of the latest entry.
    pub fn last(&self) -> u64 {
        self.history.last()
    }

    /// The entries that stand, from entry `n` backwards.
    pub fn entries_from(&self, n: u64) -> impl Iterator<Item = Rc<Entry>> {
        self.history.standing(n).map(|mut entry| {
            self.history
                .conceal(Rc::make_mut(&mut entry), &self.campaign);
            entry
        })
    }

    /// The entries that stand, newest first.
    pub fn entries(&self) -> impl Iterator<Item = Rc<Entry>> {
        self.entries_from(self.last())
    }

    /// Whether the players know of a record, or did when it was removed.
    pub fn is_known(&self, id: RecordId) -> bool {
        self.history.is_known(id, &self.campaign)
    }

    pub fn state_at(&self, n: u64) -> Result<Campaign> {
        self.history.state_at(n)
    }

    /// Catches up with other programs. True if there was anything new. A folder that cannot be
    /// written still opens.
    pub fn refresh(&mut self) -> Result<bool> {
        if self.is_current() {
            return Ok(false);
        }
        let _lock = self.take_lock().ok();
        match self.load(self.access) {
            Err(refusal)
                if refusal.kind == RefusalKind::Storage && self.access == Access::Write =>
            {
                self.load(Access::Read)?;
                self.notices
                    .push(format!("Nothing can be saved: {refusal}"));
                self.seen = None;
            }
            result => result?,
        }
        Ok(true)
    }

    /// As [`Self::refresh`], on hearing of a write. An editor empties or moves a file for a moment as
    /// it saves, and mending it then would lose the edit. So mending waits for the next command.
    pub fn refresh_unless_saving(&mut self) -> Result<bool> {
        if self.is_current() {
            return Ok(false);
        }
        match snapshot::read(&self.folder.join(files::SNAPSHOT))? {
            snapshot::Found::Sound(..) => self.refresh(),
            _ => Ok(false),
        }
    }

    fn is_current(&self) -> bool {
        self.seen.is_some()
            && self.seen == files::Stamp::of(&self.folder.join(files::SNAPSHOT))
            && self.history.is_current()
    }

    /// Held until the file is dropped, or the process dies.
    fn take_lock(&self) -> Result<File> {
        let path = self.folder.join(files::LOCK);
        let file = File::open(&path)
            .or_else(|_| File::create(&path))
            .on("open", &path)?;
        file.lock().on("lock", &path)?;
        Ok(file)
    }

    /// Brings the snapshot up to the journal, and starts a new pair if this one is full.
    pub fn settle(&mut self) -> Result<()> {
        if self.access == Access::Read || self.snapshot_at == Some(self.last()) {
            return Ok(());
        }
        let _lock = self.take_lock()?;
        if !self.is_current() {
            self.load(Access::Write)?;
        }
        self.write_snapshot()
    }

    fn write_snapshot(&mut self) -> Result<()> {
        self.history.rotate(&self.campaign)?;
        let (path, last) = (self.folder.join(files::SNAPSHOT), self.last());
        let text = snapshot::pretty(
            &self.campaign,
            last,
            self.history.base(),
            self.history.checksum(),
        )?;
        write_atomically(&path, text.as_bytes())?;
        (self.seen, self.snapshot_at) = (files::Stamp::of(&path), Some(last));
        Ok(())
    }
}
