//! The names of a campaign's files, and careful ways to read and write them.

use std::{
    fs::{
        File, {self},
    },
    io::{Read, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use atomic_write_file::AtomicWriteFile;

use crate::refusal::{OnFile, Result, refuse};

pub const SNAPSHOT: &str = "campaign.ron";
pub const HISTORY: &str = "history";
pub const LOCK: &str = ".lock";
const DAMAGED: &str = "damaged";

/// Enough to notice that a file was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp(SystemTime, u64);

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        Some(Self(metadata.modified().ok()?, metadata.len()))
    }
}

pub fn is_campaign(folder: &Path) -> bool {
    folder.join(SNAPSHOT).is_file() || folder.join(HISTORY).is_dir()
}

pub fn read_limited(path: &Path, megabytes: u64) -> Result<Vec<u8>> {
    let (file, limit) = (File::open(path).on("read", path)?, megabytes << 20);
    let mut bytes =
        Vec::with_capacity(file.metadata().map_or(0, |it| it.len().min(limit)) as usize + 1);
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

/// The file holds the old bytes or the new, whenever the power fails.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = AtomicWriteFile::open(path).on("write", path)?;
    file.write_all(bytes)
        .and_then(|()| file.commit())
        .on("write", path)
}

/// Copies a damaged file to a name that nothing else has, and returns that.
pub fn set_aside(folder: &Path, path: &Path) -> Result<PathBuf> {
    let (shelter, name) = (
        folder.join(DAMAGED),
        path.file_name().unwrap_or_default().display(),
    );
    fs::create_dir_all(&shelter).on("create", &shelter)?;
    let kept = (1..)
        .map(|n| shelter.join(format!("{n}-{name}")))
        .find(|it| !it.exists())
        .unwrap_or_default();
    write_atomically(&kept, &fs::read(path).on("read", path)?)?;
    Ok(kept)
}
