//! Moves the files of another line of play into a campaign of their own, beside this one.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use super::{
    files::{self, HISTORY, Piece, SaveFile},
    history::History,
    lineage::Kinship,
    snapshot::{self, Found},
    survey::Survey,
};
use crate::{
    refusal::{OnFile, Result},
    store::Campaign,
    wording::join,
};

/// Returns what the GM must be told. `open` makes a whole campaign of the new folder, and returns
/// its last entry. The files leave this one only once they are safe there.
pub fn set_aside(
    folder: &Path,
    survey: &Survey,
    open: impl FnOnce(&Path) -> Result<u64>,
) -> Result<String> {
    // A third line, with files of the same names again, waits for the next survey.
    let strays: BTreeMap<_, _> = survey
        .strays
        .iter()
        .map(|file| (file.piece, &file.path))
        .collect();
    let other = unused_sibling(folder)?;
    fs::create_dir_all(other.join(HISTORY)).on("create", &other)?;
    if let Some(n) = last_shared(&strays, survey)
        && let Some(newest) = survey.pairs.last()
    {
        History::up_to(folder, newest.base())?.copy_to(&other, n)?;
    }
    for (piece, path) in &strays {
        files::copy(path, &piece.path(&other))?;
    }

    let last = match open(&other) {
        Ok(last) => last,
        Err(_) => {
            fs::remove_dir_all(&other).on("remove", &other)?;
            return shelve(folder, &survey.strays);
        }
    };
    for path in strays.values() {
        fs::remove_file(path).on("remove", path)?;
    }
    let name = other.file_name().unwrap_or_default().display();
    let names = join(
        strays
            .values()
            .map(|path| path.file_name().unwrap_or_default().display()),
        ", ",
    );
    Ok(format!(
        "Two lines of play met in this campaign's files, and both are kept. This one goes on. \
        The other ({names}) reaches entry {last}, and is now the campaign \"{name}\""
    ))
}

/// For files that make no campaign by themselves.
pub fn shelve(folder: &Path, strays: &[SaveFile]) -> Result<String> {
    let mut kept = Vec::new();
    for SaveFile { path, .. } in strays {
        kept.push(files::keep_damaged(folder, path)?.display().to_string());
        fs::remove_file(path).on("remove", path)?;
    }
    Ok(format!(
        "Some files are from another line of play, and too little of it is here to open. They are kept as {}",
        kept.join(", ")
    ))
}

/// How much of this line's history the other one needs under it.
fn last_shared(strays: &BTreeMap<Piece, &PathBuf>, survey: &Survey) -> Option<u64> {
    let ours = |n| {
        survey
            .pairs
            .iter()
            .rfind(|pair| pair.base() <= n)?
            .checksum(n)
    };
    let mut shared = Vec::new();
    for (piece, path) in strays {
        shared.push(match (piece, snapshot::read(path)) {
            (Piece::Journal(base), _) => Some(*base),
            (_, Ok(Found::Sound(snapshot))) => snapshot.trail.last_shared(ours),
            _ => None,
        });
    }
    shared.into_iter().min()?
}

fn unused_sibling(folder: &Path) -> Result<PathBuf> {
    let folder = folder.canonicalize().on("find", folder)?;
    let name = folder.file_name().unwrap_or_default().display();
    let mut sibling = folder.with_file_name(format!("{name}-other"));
    for n in 2.. {
        if !sibling.exists() {
            break;
        }
        sibling = folder.with_file_name(format!("{name}-other-{n}"));
    }
    Ok(sibling)
}

/// Where the files of another line of play go.
#[derive(Clone, Copy, PartialEq)]
pub enum Strays {
    OwnCampaign,
    Shelved,
}

/// Play that an open program still has in memory, after its files were written over.
pub struct Overwritten {
    pub history: History,
    pub campaign: Campaign,
}

impl Overwritten {
    pub fn is_missing_from(&self, history: &History) -> bool {
        let last = self.history.last();
        last > 0
            && (last > history.last()
                || self.history.trail().kinship(|n| history.checksum(n)) == Kinship::Other)
    }

    /// Writes it as a sync tool would a conflicted copy, for the next survey to find.
    pub fn write_copies(&self, folder: &Path) -> Result<()> {
        let base = self.history.base();
        let snapshot = snapshot::pretty(&self.campaign, base, &self.history.trail())?;
        let journal = self
            .history
            .current
            .journal
            .rewritten(u64::MAX, &BTreeMap::new());
        for (piece, bytes) in [
            (Piece::Snapshot, snapshot.as_bytes()),
            (Piece::Journal(base), &journal),
        ] {
            files::write_atomically(&piece.path(folder).with_extension("overwritten.ron"), bytes)?;
        }
        Ok(())
    }
}
