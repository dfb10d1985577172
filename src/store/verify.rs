//! Verifies a campaign's whole history.

use std::path::Path;

use super::{
    Access, Entry, Move, Store,
    entry::Part,
    files,
    history::History,
    pair,
    snapshot::{
        Found, {self},
    },
};
use crate::{
    campaign::{Campaign, sample::Sample},
    refusal::{Result, refuse},
    wording::count,
};

/// Stands in for a state, so that a long history need not be held in memory.
type Fingerprint = u32;

fn fingerprint(state: &Campaign) -> Result<Fingerprint> {
    snapshot::compact(state).map(|text| crc32fast::hash(text.as_bytes()))
}

/// Returns the pair's base, its first and last state, and its last entry.
fn verify_pair(folder: &Path, base: u64) -> Result<(u64, [Fingerprint; 2], u64)> {
    let history = History::at(folder, base)?;
    let (journal, mut state) = (&history.current, history.read_checkpoint(base)?);
    let (first, mut before) = (fingerprint(&state)?, state.clone());
    for n in base + 1..=journal.last() {
        let entry: Entry = journal.part(n, Part::Entry)?;
        journal.part::<Vec<Sample>>(n, Part::Samples)?;
        state.apply(journal.changes(n)?);
        state
            .check_since(&before)
            .map_err(|refusal| refusal.at(format!("entry {n}")))?;
        before.apply(journal.changes(n)?);
        if entry.n != n
            || entry.at != state.now
            || matches!(entry.step, Move::Undo { of, .. } | Move::Redo { of, .. } if of >= n)
        {
            return refuse(
                format!("entry {n} is out of place in {}", journal.path.display()),
                "bring it back from a backup",
            );
        }
    }
    if journal.is_torn() {
        return refuse(
            format!(
                "{} breaks off after entry {}",
                journal.path.display(),
                journal.last()
            ),
            "open the campaign to mend it",
        );
    }
    Ok((base, [first, fingerprint(&state)?], journal.last()))
}

impl Store {
    /// Reads everything and writes nothing. Returns a summary, or the first fault.
    pub fn verify(folder: &Path) -> Result<String> {
        let store = Self::open(folder, Access::Read)?;
        let _lock = store.take_lock().ok();
        let (bases, mut reached) = (pair::bases(folder), None::<(u64, Fingerprint)>);
        for (base, [first, last], end) in pair::map_all(folder, |base| verify_pair(folder, base))? {
            if reached.is_some_and(|reached| reached != (base, first)) {
                return refuse(
                    format!("checkpoint {base} does not follow from the entries before it"),
                    "bring the history back from a backup",
                );
            }
            reached = Some((end, last));
        }
        let Found::Sound(snapshot, _) = snapshot::read(&folder.join(files::SNAPSHOT))? else {
            return refuse(
                "campaign.ron is missing or damaged",
                "open the campaign to rebuild it from the history",
            );
        };
        let Some((last, state)) = reached else {
            return Ok("campaign.ron is sound. There is no history.".into());
        };
        if snapshot.entry > last {
            return refuse(
                format!(
                    "the journal ends at entry {last}, before campaign.ron's {}",
                    snapshot.entry
                ),
                "open the campaign to recover",
            );
        }
        let edited = if state == fingerprint(&store.campaign)? {
            ""
        } else {
            " campaign.ron holds an outside edit, which the next opening takes in."
        };
        Ok(format!(
            "The history is sound: {} in {}.{edited}",
            count((last - bases[0]) as i64, "entry"),
            count(bases.len() as i64, "pair")
        ))
    }
}
