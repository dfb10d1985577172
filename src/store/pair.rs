//! A checkpoint and the journal that follows it. Lines are parsed only when asked for.

use std::{
    cell::OnceCell,
    fs::{
        OpenOptions, {self},
    },
    io::{ErrorKind, Write},
    ops::Range,
    path::{Path, PathBuf},
    rc::Rc,
};

use serde::de::DeserializeOwned;

use super::{
    entry::{
        Entry, Part, {self},
    },
    files::HISTORY,
};
use crate::{
    campaign::{Campaign, RecordId, change::Change},
    refusal::{OnFile, Refusal, Result},
};

#[derive(Default)]
pub struct Pair {
    /// The entry that the checkpoint follows. The journal begins with the next.
    pub base: u64,
    pub path: PathBuf,
    bytes: Vec<u8>,
    lines: Vec<Line>,
    pub checkpoint: OnceCell<Campaign>,
}

#[derive(Default)]
struct Line {
    span: Range<usize>,
    /// Where the next line begins.
    end: usize,
    entry: OnceCell<Rc<Entry>>,
    changes: OnceCell<Vec<Change>>,
}

pub fn checkpoint_path(folder: &Path, base: u64) -> PathBuf {
    folder
        .join(HISTORY)
        .join(format!("{base:08}.checkpoint.ron"))
}

pub fn journal_path(folder: &Path, base: u64) -> PathBuf {
    folder.join(HISTORY).join(format!("{base:08}.journal.ron"))
}

/// Where each pair in a folder begins, in order.
pub fn bases(folder: &Path) -> Vec<u64> {
    let names = fs::read_dir(folder.join(HISTORY))
        .into_iter()
        .flatten()
        .flatten()
        .map(|file| file.file_name());
    let base = |name: &str| {
        name.strip_suffix(".checkpoint.ron")
            .or(name.strip_suffix(".journal.ron"))?
            .parse()
            .ok()
    };
    let mut bases: Vec<u64> = names.filter_map(|name| base(name.to_str()?)).collect();
    bases.sort_unstable();
    bases.dedup();
    bases
}

/// `work` for each pair's base, in order. The pairs are shared between the machine's cores.
pub fn map_all<T: Send>(folder: &Path, work: impl Fn(u64) -> Result<T> + Sync) -> Result<Vec<T>> {
    let (bases, threads) = (
        bases(folder),
        std::thread::available_parallelism().map_or(1, usize::from),
    );
    let share = |bases: &[u64]| bases.iter().copied().map(&work).collect::<Result<Vec<_>>>();
    std::thread::scope(|scope| {
        let workers: Vec<_> = bases
            .chunks(bases.len().div_ceil(threads).max(1))
            .map(|bases| scope.spawn(|| share(bases)))
            .collect();
        let shares = workers.into_iter().map(|worker| {
            worker
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        Ok(shares
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect())
    })
}

fn cached<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

impl Pair {
    /// Reads up to the first line that is not whole.
    pub fn read(folder: &Path, base: u64) -> Result<Self> {
        let path = journal_path(folder, base);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.on("read", &path)?,
        };
        let (mut lines, mut start) = (Vec::new(), 0);
        for newline in memchr::memchr_iter(b'\n', &bytes) {
            let span = start..start + bytes[start..newline].trim_ascii_end().len();
            if entry::checksum(&bytes[span.clone()]).is_none() {
                break;
            }
            start = newline + 1;
            lines.push(Line {
                span,
                end: start,
                ..Line::default()
            });
        }
        Ok(Self {
            base,
            path,
            bytes,
            lines,
            checkpoint: OnceCell::new(),
        })
    }

    pub fn last(&self) -> u64 {
        self.base.saturating_add(self.lines.len() as u64)
    }

    pub fn holds(&self, n: u64) -> bool {
        n > self.base && n <= self.last()
    }

    pub fn size(&self) -> u64 {
        self.bytes.len() as u64
    }

    /// The journal's bytes up to and including entry `n`.
    pub fn up_to(&self, n: u64) -> &[u8] {
        &self.bytes[..self.line(n.min(self.last())).map_or(0, |line| line.end)]
    }

    /// Whether bytes follow the last whole line.
    pub fn is_torn(&self) -> bool {
        self.up_to(self.last()).len() < self.bytes.len()
    }

    fn line(&self, n: u64) -> Result<&Line> {
        let line = n
            .checked_sub(self.base + 1)
            .and_then(|at| self.lines.get(at as usize));
        line.ok_or_else(|| {
            Refusal::new(
                format!("entry {n} is missing from the history"),
                "run `veyrath check`",
            )
        })
    }

    pub fn checksum(&self, n: u64) -> Option<u32> {
        entry::checksum(&self.bytes[self.line(n).ok()?.span.clone()])
    }

    pub fn part<T: DeserializeOwned>(&self, n: u64, part: Part) -> Result<T> {
        entry::read_part(&self.bytes[self.line(n)?.span.clone()], part)
            .map_err(|refusal| refusal.at(format!("{}, entry {n}", self.path.display())))
    }

    pub fn entry(&self, n: u64) -> Result<Rc<Entry>> {
        cached(&self.line(n)?.entry, || self.read_entry(n).map(Rc::new)).cloned()
    }

    pub fn read_entry(&self, n: u64) -> Result<Entry> {
        let mut entry = self.part(n, Part::Entry)?;
        super::format_1::upgrade(&mut entry);
        Ok(entry)
    }

    /// The records that entry `n` removed. Few do, so its bytes are looked at before it is parsed.
    pub fn removals(&self, n: u64) -> Result<Vec<RecordId>> {
        if memchr::memmem::find(&self.bytes[self.line(n)?.span.clone()], b"Removed(").is_none() {
            return Ok(Vec::new());
        }
        let removed = |change: &Change| match change {
            Change::Removed(id) => Some(*id),
            _ => None,
        };
        Ok(self.changes(n)?.iter().filter_map(removed).collect())
    }

    pub fn changes(&self, n: u64) -> Result<&[Change]> {
        cached(&self.line(n)?.changes, || self.part(n, Part::Changes)).map(Vec::as_slice)
    }

    /// Returns once the line is on the disk. If it cannot be, the journal is as it was.
    pub fn append(&mut self, entry: Rc<Entry>, text: &str) -> Result<()> {
        let mut file = OpenOptions::new()
            .append(true)
            .open(&self.path)
            .on("write", &self.path)?;
        if let Err(error) = file
            .write_all(text.as_bytes())
            .and_then(|()| file.sync_data())
        {
            // If this fails too, the next open finds a torn line and sets it aside.
            file.set_len(self.size()).ok();
            return Err(Refusal::storage("write", &self.path, error));
        }
        let start = self.bytes.len();
        self.bytes.extend(text.as_bytes());
        let end = self.bytes.len();
        self.lines.push(Line {
            span: start..end - 1,
            end,
            entry: entry.into(),
            changes: OnceCell::new(),
        });
        Ok(())
    }
}
