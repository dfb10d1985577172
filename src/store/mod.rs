//! A campaign on disk: a snapshot for people to read, and a journal that is the truth.
//!
//! Invariants:
//! - An entry is synced before anyone is told of it. The snapshot follows in [`Store::settle`].
//! - Every write happens under the folder's lock, after catching up with other writers.
//! - Nothing is erased. Undo appends an entry, and a damaged or foreign file is set aside.

mod bookmark;
mod cache;
mod entry;
mod figures;
mod files;
mod format_1;
mod history;
mod journal;
pub mod library;
mod lineage;
mod load;
mod lock;
mod mend;
mod other_line;
pub mod outline;
mod pair;
mod scan;
pub mod search;
mod skim;
mod snapshot;
mod step;
mod survey;
mod verify;
mod visibility;
mod watcher;
mod writer;

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    rc::Rc,
};

use chrono::{DateTime, Utc};
pub use entry::{Entry, Move};
pub use figures::Tallies;
pub use files::{read_limited, write_atomically};
pub use lineage::Gap;
pub use lock::Patience;
pub use scan::Excerpt;
pub use step::Step;
pub use watcher::Watcher;
pub use writer::Writer;

use self::{
    files::Stamp,
    history::{History, Removals},
    lineage::Trail,
    lock::Lock,
    other_line::{Overwritten, Strays},
    pair::Pair,
    survey::{Reach, Survey},
};
use crate::{
    campaign::Campaign,
    refusal::{RefusalKind, Result},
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
    removals: RefCell<Removals>,
    /// The entries that `campaign.ron` follows and the journal lacks, until that is mended.
    missing_end: Option<Gap>,
    /// It is kept until it can be set aside.
    overwritten: Option<Overwritten>,
    /// The snapshot and the history's folder, as last seen. None forces a reload.
    seen: Option<[Option<Stamp>; 2]>,
    /// It was last read under the lock, and so is fit to be written to.
    is_mended: bool,
    /// It has added an entry since it wrote the snapshot.
    owes_snapshot: bool,
    /// What the GM must be told about repairs and outside edits.
    pub notices: Vec<String>,
    pub patience: Patience,
    /// Real time, which tests replace.
    pub clock: fn() -> DateTime<Utc>,
}

impl Store {
    pub fn open(folder: &Path, access: Access) -> Result<Self> {
        let mut store = Self::unread(folder, access);
        match store.refresh() {
            Ok(_) => Ok(store),
            Err(refusal) if store.notices.is_empty() => Err(refusal),
            Err(refusal) => Err(refusal.at(store.notices.join(". "))),
        }
    }

    fn unread(folder: &Path, access: Access) -> Self {
        Self {
            folder: folder.into(),
            access,
            history: History::new(folder, Pair::default()),
            campaign: Campaign::default(),
            removals: RefCell::default(),
            missing_end: None,
            overwritten: None,
            seen: None,
            is_mended: false,
            owes_snapshot: false,
            notices: Vec::new(),
            patience: Patience::USUAL,
            clock: Utc::now,
        }
    }

    /// Writes a campaign with no history into an empty folder.
    fn create(folder: &Path, campaign: &Campaign) -> Result<()> {
        let trail = Trail {
            entry: 0,
            checksums: vec![snapshot::fingerprint(campaign)?],
        };
        History::new(folder, Pair::default()).begin_pair(&trail, campaign)?;
        write_atomically(
            &folder.join(files::SNAPSHOT),
            snapshot::pretty(campaign, 0, &trail)?.as_bytes(),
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

    /// The entries that were not undone, from entry `n` backwards.
    pub fn entries_from(&self, n: u64) -> impl Iterator<Item = Rc<Entry>> {
        self.history.standing(n).map(|mut entry| {
            self.bring_up_to_date(Rc::make_mut(&mut entry));
            entry
        })
    }

    /// The entries that were not undone, newest first.
    pub fn entries(&self) -> impl Iterator<Item = Rc<Entry>> {
        self.entries_from(self.last())
    }

    /// An entry as it was written, with no correction.
    pub fn original_entry(&self, n: u64) -> Result<Rc<Entry>> {
        self.history.entry(n)
    }

    pub fn state_at(&self, n: u64) -> Result<Campaign> {
        self.history.state_at(n)
    }

    /// Catches up with other programs. True if there was anything new. It never waits: a folder
    /// that is locked or cannot be written is only looked at.
    pub fn refresh(&mut self) -> Result<bool> {
        if self.is_current() && (self.is_mended || self.access == Access::Read) {
            return Ok(false);
        }
        let lock = match self.access {
            Access::Write => Lock::take(&self.folder, Patience::NONE).ok(),
            Access::Read => None,
        };
        let Some(lock) = lock else {
            if self.is_current() {
                return Ok(false);
            }
            return self.look().map(|()| true);
        };
        match self.load(&lock, Reach::Recent, Strays::OwnCampaign) {
            Err(refusal) if refusal.kind == RefusalKind::Storage => {
                self.look()?;
                self.notices
                    .push(format!("Nothing can be saved: {refusal}"));
            }
            loaded => loaded?,
        }
        Ok(true)
    }

    /// As [`Self::refresh`], on hearing of a write. An editor empties a file for a moment as it
    /// saves, and a copy or a sync brings files one by one. Mending then would do harm, so it waits
    /// for the next command.
    pub fn refresh_unless_saving(&mut self) -> Result<bool> {
        if self.is_current() {
            return Ok(false);
        }
        let folder = self.folder.clone();
        let found = snapshot::read(&folder.join(files::SNAPSHOT))?;
        if found.sound().is_none() && files::is_campaign(&folder) {
            return Ok(false);
        }
        let survey = Survey::of(&folder, &found, Reach::Recent)?;
        if survey.strays.is_empty()
            && !survey.pairs.is_empty()
            && (mend::Mender {
                folder: &folder,
                survey: &survey,
            })
            .faults()
            .is_empty()
        {
            return self.refresh();
        }
        self.look().map(|()| true)
    }

    fn stamps(&self) -> [Option<Stamp>; 2] {
        [files::SNAPSHOT, files::HISTORY].map(|name| Stamp::of(&self.folder.join(name)))
    }

    fn is_current(&self) -> bool {
        self.seen == Some(self.stamps()) && self.history.is_current()
    }

    /// Takes the lock, and catches up with other writers.
    fn lock_and_load(&mut self) -> Result<Lock> {
        let lock = Lock::take(&self.folder, self.patience)?;
        if !self.is_mended || !self.is_current() {
            self.load(&lock, Reach::Recent, Strays::OwnCampaign)?;
        }
        Ok(lock)
    }

    /// Whether [`Self::settle`] has some milliseconds of work. The journal has every step already.
    pub fn owes_a_large_snapshot(&self) -> bool {
        const LARGE: u64 = 256 * 1024;
        self.owes_snapshot
            && matches!(&self.seen, Some([Some(snapshot), _]) if snapshot.size() > LARGE)
    }

    /// Brings the snapshot up to the journal, and starts a new pair if this one is full.
    pub fn settle(&mut self) -> Result<()> {
        if !self.owes_snapshot {
            return Ok(());
        }
        let lock = self.lock_and_load()?;
        self.write_snapshot(&lock)
    }

    fn write_snapshot(&mut self, lock: &Lock) -> Result<()> {
        self.history.rotate(&self.campaign)?;
        let text = snapshot::pretty(&self.campaign, self.history.base(), &self.history.trail())?;
        write_atomically(&self.folder.join(files::SNAPSHOT), text.as_bytes())?;
        lock.set_snapshot_due(false);
        self.owes_snapshot = false;
        self.seen = Some(self.stamps());
        Ok(())
    }
}
