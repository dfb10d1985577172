//! The names of a campaign's files, and careful ways to read and write them.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use crate::refusal::{OnFile, Result, refuse};

pub const SNAPSHOT: &str = "campaign.ron";
pub const HISTORY: &str = "history";
pub const LOCK: &str = ".lock";
const DAMAGED: &str = "damaged";
/// How the name of a file begins until it is complete.
const DRAFT: &str = ".veyrath-draft-";

pub fn checkpoint_path(folder: &Path, base: u64) -> PathBuf {
    folder
        .join(HISTORY)
        .join(format!("{base:08}.checkpoint.ron"))
}

pub fn journal_path(folder: &Path, base: u64) -> PathBuf {
    folder.join(HISTORY).join(format!("{base:08}.journal.ron"))
}

/// What a file of a campaign holds. A pair is known by its base: the entry that its checkpoint follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    Checkpoint(u64),
    Journal(u64),
    Snapshot,
}

impl Piece {
    pub fn path(self, folder: &Path) -> PathBuf {
        match self {
            Self::Checkpoint(base) => checkpoint_path(folder, base),
            Self::Journal(base) => journal_path(folder, base),
            Self::Snapshot => folder.join(SNAPSHOT),
        }
    }

    /// Sync tools name a conflicted copy by adding words before `.ron`, so only the start counts.
    fn named(name: &str) -> Option<Self> {
        let name = name.strip_suffix(".ron")?;
        if name.starts_with("campaign") {
            return Some(Self::Snapshot);
        }
        let (digits, rest) = name.split_at(name.find(|letter: char| !letter.is_ascii_digit())?);
        let base = digits.parse().ok()?;
        if rest.contains(".journal") {
            Some(Self::Journal(base))
        } else {
            rest.contains(".checkpoint")
                .then_some(Self::Checkpoint(base))
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SaveFile {
    pub piece: Piece,
    pub path: PathBuf,
}

impl SaveFile {
    pub fn of(piece: Piece, folder: &Path) -> Self {
        Self {
            piece,
            path: piece.path(folder),
        }
    }
}

/// What lies in a campaign's folder.
#[derive(Default)]
pub struct Contents {
    /// Of each pair, in order.
    pub bases: Vec<u64>,
    /// Files that are named like a piece, but not exactly.
    pub copies: Vec<SaveFile>,
    /// Files that are being written, or whose writer was killed.
    pub drafts: Vec<PathBuf>,
}

impl Contents {
    pub fn of(folder: &Path) -> Self {
        let mut contents = Self::default();
        let listings = [fs::read_dir(folder), fs::read_dir(folder.join(HISTORY))];
        for file in listings.into_iter().flatten().flatten().flatten() {
            let path = file.path();
            let name = file.file_name();
            let name = name.to_string_lossy();
            if name.starts_with(DRAFT) {
                contents.drafts.push(file.path());
            }
            let Some(piece) = Piece::named(&name) else {
                continue;
            };
            match piece {
                _ if path.as_os_str() != piece.path(folder).as_os_str() => {
                    contents.copies.push(SaveFile { piece, path })
                }
                Piece::Checkpoint(base) | Piece::Journal(base) => contents.bases.push(base),
                Piece::Snapshot => {}
            }
        }
        contents.bases.sort_unstable();
        contents.bases.dedup();
        contents
    }
}

/// Enough to notice that a file was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp(SystemTime, u64);

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        Some(Self(metadata.modified().ok()?, metadata.len()))
    }

    pub fn size(&self) -> u64 {
        self.1
    }
}

pub fn is_campaign(folder: &Path) -> bool {
    folder.join(SNAPSHOT).is_file() || folder.join(HISTORY).is_dir()
}

pub fn read_limited(path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    let file = File::open(path).on("read", path)?;
    let limit = megabytes << 20;
    let expected = file
        .metadata()
        .map_or(0, |metadata| metadata.len().min(limit));
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    file.take(limit + 1)
        .read_to_end(&mut bytes)
        .on("read", path)?;
    if bytes.len() as u64 > limit {
        return refuse(
            format!("{} is over {megabytes} MB", path.display()),
            "check that it is the right file",
        );
    }
    Ok(bytes)
}

/// The bytes of one of a campaign's own files, or None if it is not there. One that git has left
/// in conflict is refused, since only the GM can say which side to keep.
pub fn read_piece(path: &Path, megabytes: u64) -> Result<Option<Vec<u8>>> {
    if !path.exists() {
        return Ok(None);
    }
    let bytes = read_limited(path, megabytes)?;
    if bytes.starts_with(b"<<<<<<< ") || memchr::memmem::find(&bytes, b"\n<<<<<<< ").is_some() {
        return refuse(
            format!(
                "{} has a git conflict in it, and nothing was touched",
                path.display()
            ),
            "take one side for the whole folder, with `git checkout --ours .` or `--theirs`; the other stays in git",
        );
    }
    Ok(Some(bytes))
}

/// Returns once the file's contents are on the disk.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_data();
    // On macOS that asks for a full flush, which a network share may not offer.
    #[cfg(unix)]
    if synced.as_ref().is_err_and(|error| {
        rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOTSUP)
    }) {
        return Ok(rustix::fs::fsync(file)?);
    }
    synced
}

/// The file holds the old bytes or the new, whenever the power fails. A symlink's target is written.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).on("write", path)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    let is_dangling = existing.is_none() && path.is_symlink();
    if is_dangling
        || existing
            .as_ref()
            .is_some_and(|metadata| !metadata.is_file())
    {
        // There are no old bytes to protect, and a device must not be replaced.
        return fs::write(path, bytes);
    }
    let target = if existing.is_some() {
        path.canonicalize()?
    } else {
        std::path::absolute(path)?
    };
    let folder = target.parent().unwrap_or(&target);
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT)
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(metadata) = existing {
        // Some file systems have no permissions to keep.
        draft.as_file().set_permissions(metadata.permissions()).ok();
    }
    draft.write_all(bytes)?;
    sync(draft.as_file())?;
    draft.persist(&target)?;
    // The new name must reach the disk too. Windows cannot open a folder, and has no need to.
    match File::open(folder) {
        Ok(folder) => sync(&folder),
        Err(_) => Ok(()),
    }
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    write_atomically(to, &fs::read(from).on("read", from)?)
}

/// Copies a damaged file to a name that nothing else has, and returns that.
pub fn keep_damaged(folder: &Path, path: &Path) -> Result<PathBuf> {
    let shelter = folder.join(DAMAGED);
    fs::create_dir_all(&shelter).on("create", &shelter)?;
    let name = path.file_name().unwrap_or_default().display();
    let kept = (1..)
        .map(|n| shelter.join(format!("{n}-{name}")))
        .find(|kept| !kept.exists())
        .unwrap_or_default();
    copy(path, &kept)?;
    Ok(kept)
}
