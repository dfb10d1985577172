//! One journal file. Its lines are checked as it is read, and parsed only when asked for.

use std::{
    cell::OnceCell,
    collections::BTreeMap,
    fs::File,
    io::Write,
    ops::Range,
    path::{Path, PathBuf},
    rc::Rc,
};

use serde::de::DeserializeOwned;

use super::{
    entry::{self, Entry, Head, Part, Position},
    files, format_1,
    lineage::{Gap, known},
    skim::Skim,
};
use crate::{
    campaign::{RecordId, change::Change},
    refusal::{OnFile, Refusal, Result},
};

const MAX_MEGABYTES: u64 = 2_048;
const USUAL_LINES: usize = 200;

#[derive(Default)]
pub struct Journal {
    /// It begins with the entry after this one.
    pub base: u64,
    pub path: PathBuf,
    bytes: Vec<u8>,
    /// The whole lines, in order.
    lines: Vec<Line>,
    /// It holds bytes that belong to no whole line.
    pub is_damaged: bool,
    /// It holds whole lines that do not follow those before them.
    pub has_strays: bool,
}

struct Line {
    /// Without its ending.
    span: Range<usize>,
    /// The length of its first part.
    entry_length: usize,
    head: Head,
    entry: OnceCell<Rc<Entry>>,
    changes: OnceCell<Vec<Change>>,
}

fn cached<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

impl Journal {
    /// A missing file reads as an empty one.
    pub fn read(path: &Path, base: u64) -> Result<Self> {
        let bytes = files::read_piece(path, MAX_MEGABYTES)?.unwrap_or_default();
        let mut journal = Self {
            base,
            path: path.into(),
            ..Self::default()
        };
        journal.lines.reserve(USUAL_LINES);
        let mut start = 0;
        while start < bytes.len() {
            start = journal.scan(&bytes, start);
        }
        journal.bytes = bytes;
        Ok(journal)
    }

    /// Takes the line that begins at `start` if it is whole, and returns where the next begins.
    fn scan(&mut self, bytes: &[u8], start: usize) -> usize {
        let rest = &bytes[start..];
        let ending = memchr::memchr(b'\n', rest);
        let text = rest[..ending.unwrap_or(rest.len())].trim_ascii_end();
        if let Some(ending) = ending
            && (text.is_empty() || self.take(text, start))
        {
            return start + ending + 1;
        }
        self.is_damaged = true;
        self.has_strays |= ending.is_some() && Head::of(text).is_some();
        // If a line's ending is damaged or missing, the lines on both sides of it are whole.
        match entry::first_whole_line(text) {
            Some(line) if self.take(line, start) => start + line.len() + 1,
            _ => ending.map_or(bytes.len(), |ending| start + ending + 1),
        }
    }

    /// False if the line is not whole, or does not follow those before it.
    fn take(&mut self, text: &[u8], start: usize) -> bool {
        let Some(head) = Head::of(text).filter(|head| head.n > self.last()) else {
            return false;
        };
        if let Some(before) = self.find(head.n - 1)
            && let (Some(before), Some(follows)) =
                (known(before.head.checksum), known(head.follows))
            && before != follows
        {
            return false;
        }
        self.lines.push(Line {
            span: start..start + text.len(),
            entry_length: entry::first_part(text).len(),
            head,
            entry: OnceCell::new(),
            changes: OnceCell::new(),
        });
        true
    }

    pub fn last(&self) -> u64 {
        self.lines.last().map_or(self.base, |line| line.head.n)
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn size(&self) -> u64 {
        self.bytes.len() as u64
    }

    /// The entries that it has, after `after` and up to `until`.
    pub fn numbers(&self, after: u64, until: u64) -> impl DoubleEndedIterator<Item = u64> {
        self.lines
            .iter()
            .map(|line| line.head.n)
            .filter(move |n| after < *n && *n <= until)
    }

    /// Of an entry: by its own line, or by what the next line follows.
    pub fn checksum(&self, n: u64) -> Option<u32> {
        match self.find(n) {
            Some(line) => known(line.head.checksum),
            None => known(self.find(n.checked_add(1)?)?.head.follows),
        }
    }

    /// Each line, with the entries that are missing just before it.
    fn steps(&self) -> impl Iterator<Item = (Range<u64>, &Head)> {
        let before = [self.base].into_iter().chain(self.numbers(0, u64::MAX));
        before
            .zip(&self.lines)
            .map(|(before, line)| (before + 1..line.head.n, &line.head))
    }

    /// Missing entries that no line stands in for yet.
    pub fn holes(&self) -> Vec<Gap> {
        let open = self
            .steps()
            .filter(|(missing, head)| !missing.is_empty() && !head.is_stand_in);
        open.map(|(missing, _)| Gap(missing.start..=missing.end - 1))
            .collect()
    }

    /// Missing entries, whether or not a line stands in for them.
    pub fn gaps(&self) -> Vec<Gap> {
        let stood_in = self
            .steps()
            .filter(|(_, head)| head.is_stand_in)
            .map(|(missing, head)| Gap(missing.start..=head.n));
        stood_in.chain(self.holes()).collect()
    }

    /// The file as it would be with only the whole lines up to entry `n`, and `more` among them.
    pub fn rewritten(&self, n: u64, more: &BTreeMap<u64, String>) -> Vec<u8> {
        let mut lines: BTreeMap<_, _> =
            more.iter().map(|(n, text)| (*n, text.as_bytes())).collect();
        lines.extend(
            self.lines
                .iter()
                .filter(|line| line.head.n <= n)
                .map(|line| (line.head.n, &self.bytes[line.span.clone()])),
        );
        lines
            .into_values()
            .flat_map(|line| [line, b"\n"])
            .collect::<Vec<_>>()
            .concat()
    }

    fn find(&self, n: u64) -> Option<&Line> {
        // With no gap before it, an entry's number gives its place.
        let usual_place = usize::try_from(n.checked_sub(self.base)?.checked_sub(1)?).ok()?;
        match self.lines.get(usual_place) {
            Some(line) if line.head.n == n => Some(line),
            _ => self.lines.get(
                self.lines
                    .binary_search_by_key(&n, |line| line.head.n)
                    .ok()?,
            ),
        }
    }

    fn line(&self, n: u64) -> Result<&Line> {
        self.find(n).ok_or_else(|| {
            Refusal::new(
                format!("entry {n} is missing from the history"),
                "`log` shows what is there",
            )
        })
    }

    fn text(&self, n: u64) -> Result<&[u8]> {
        Ok(&self.bytes[self.line(n)?.span.clone()])
    }

    pub fn skim(&self, n: u64) -> Result<Skim<'_>> {
        let line = self.line(n)?;
        let body = entry::body(&self.bytes[line.span.clone()]);
        Ok(Skim::new(
            &body[..line.entry_length],
            !body.ends_with(b"[]"),
        ))
    }

    /// Where undo and redo stood after entry `n`.
    pub fn position(&self, n: u64) -> Result<Position> {
        match self.skim(n)?.step() {
            Some(step) => Ok(step.position(n)),
            None => Ok(self.read_entry(n)?.position()),
        }
    }

    /// A checksum of some of its entries.
    pub fn fingerprint(&self, entries: &[u64]) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for line in entries.iter().filter_map(|n| self.find(*n)) {
            hasher.update(&line.head.checksum.to_le_bytes());
        }
        hasher.finalize()
    }

    pub fn part<T: DeserializeOwned>(&self, n: u64, part: Part) -> Result<T> {
        entry::read_part(self.text(n)?, part)
            .map_err(|refusal| refusal.at(format!("{}, entry {n}", self.path.display())))
    }

    pub fn entry(&self, n: u64) -> Result<Rc<Entry>> {
        cached(&self.line(n)?.entry, || self.read_entry(n).map(Rc::new)).cloned()
    }

    pub fn read_entry(&self, n: u64) -> Result<Entry> {
        let mut entry = self.part(n, Part::Entry)?;
        format_1::upgrade(&mut entry);
        Ok(entry)
    }

    pub fn changes(&self, n: u64) -> Result<&[Change]> {
        cached(&self.line(n)?.changes, || self.part(n, Part::Changes)).map(Vec::as_slice)
    }

    /// The records that entry `n` removed. Few do, so its bytes are looked at before it is parsed.
    pub fn removals(&self, n: u64) -> Result<Vec<RecordId>> {
        let mut removed = Vec::new();
        if memchr::memmem::find(self.text(n)?, b"Removed(").is_some() {
            for change in self.changes(n)? {
                if let Change::Removed(id) = change {
                    removed.push(*id);
                }
            }
        }
        Ok(removed)
    }

    /// Returns once the line is on the disk. If it cannot be, the journal is as it was.
    pub fn append(&mut self, entry: Rc<Entry>, text: &str) -> Result<()> {
        let line = format!("{text}\n");
        let mut file = File::options()
            .append(true)
            .open(&self.path)
            .on("write", &self.path)?;
        if let Err(error) = file
            .write_all(line.as_bytes())
            .and_then(|()| files::sync(&file))
        {
            // Windows cannot shorten a file through a handle that appends. If this fails too, the
            // next opening finds a torn line and sets it aside.
            File::options()
                .write(true)
                .open(&self.path)
                .and_then(|file| file.set_len(self.size()))
                .ok();
            return Err(Refusal::storage("write", &self.path, error));
        }
        self.take(text.as_bytes(), self.bytes.len());
        self.bytes.extend(line.as_bytes());
        if let Some(line) = self.lines.last_mut().filter(|line| line.head.n == entry.n) {
            line.entry = entry.into();
        }
        Ok(())
    }
}
