//! Verifies a campaign's whole history, and mends it if asked.

use std::path::Path;

use rayon::prelude::*;

use super::{
    Access, Entry, Move, Store,
    entry::Part,
    files::SNAPSHOT,
    history::History,
    lock::{Lock, Patience},
    mend::Mender,
    other_line::Strays,
    snapshot::{self, fingerprint},
    survey::{Reach, Survey},
};
use crate::{
    campaign::sample::Sample,
    refusal::{Result, refuse},
    wording::count,
};

const MEND: &str = "`veyrath check CAMPAIGN --mend` mends it";
const BRING_BACK: &str = "bring the history back from a backup";

/// A pair's first and last state, by their fingerprints, so that a long history need not be held
/// in memory.
struct Verified {
    base: u64,
    first: u32,
    last: u64,
    end: u32,
    /// It has lost no entry.
    is_whole: bool,
}

fn verify_pair(folder: &Path, base: u64) -> Result<Verified> {
    let history = History::up_to(folder, base)?;
    let journal = &history.current.journal;
    let mut state = history.read_checkpoint(base)?;
    let mut before = state.clone();
    let first = fingerprint(&state)?;
    let is_whole = journal.gaps().is_empty();
    for n in journal.numbers(0, u64::MAX) {
        let entry: Entry = journal.part(n, Part::Entry)?;
        journal.part::<Vec<Sample>>(n, Part::Samples)?;
        state.apply(journal.changes(n)?);
        // Around a lost entry the states are only as good as what could be recovered.
        if !is_whole {
            continue;
        }
        if !journal.changes(n)?.is_empty() {
            state
                .check_since(&before)
                .map_err(|refusal| refusal.at(format!("entry {n}")))?;
            before.apply(journal.changes(n)?);
        }
        let looks_ahead =
            matches!(entry.step, Move::Undo { of, .. } | Move::Redo { of, .. } if of >= n);
        if entry.at != state.now || looks_ahead {
            return refuse(
                format!("entry {n} is out of place in {}", journal.path.display()),
                BRING_BACK,
            );
        }
    }
    Ok(Verified {
        base,
        first,
        last: journal.last(),
        end: fingerprint(&state)?,
        is_whole,
    })
}

impl Store {
    /// Reads everything and writes nothing. Returns a summary, or the first fault.
    pub fn verify(folder: &Path, patience: Patience) -> Result<String> {
        // Holding the lock keeps a step that is being written from looking like damage.
        let _lock = folder
            .join(super::files::LOCK)
            .exists()
            .then(|| Lock::take(folder, patience));
        let store = Self::open(folder, Access::Read)?;
        let found = snapshot::read(&folder.join(SNAPSHOT))?;
        let survey = Survey::of(folder, &found, Reach::Whole)?;
        if let Some(stray) = survey.strays.first() {
            return refuse(
                format!("{} is from another line of play", stray.path.display()),
                MEND,
            );
        }
        let mender = Mender {
            folder,
            survey: &survey,
        };
        if let Some(fault) = mender.faults().first() {
            return refuse(mender.describe(*fault), MEND);
        }
        if survey.snapshot.is_none() {
            return refuse("campaign.ron is missing or damaged", MEND);
        }
        let Some(newest) = survey.pairs.last() else {
            return Ok("campaign.ron is sound. There is no history.".into());
        };
        if !newest.has_checkpoint() {
            return refuse(
                format!("the checkpoint after entry {} is lost", newest.base()),
                MEND,
            );
        }

        let bases: Vec<_> = survey
            .pairs
            .iter()
            .filter(|pair| pair.has_checkpoint())
            .map(|pair| pair.base())
            .collect();
        let verified = bases
            .par_iter()
            .map(|base| verify_pair(folder, *base))
            .collect::<Vec<_>>();
        // The first fault in the history is the one to name.
        let verified = verified.into_iter().collect::<Result<Vec<_>>>()?;
        for (earlier, later) in verified.iter().zip(&verified[1..]) {
            if earlier.is_whole && earlier.last == later.base && earlier.end != later.first {
                return refuse(
                    format!(
                        "checkpoint {} does not follow from the entries before it",
                        later.base
                    ),
                    BRING_BACK,
                );
            }
        }

        let entries: usize = survey
            .pairs
            .iter()
            .map(|pair| pair.journal.numbers(0, u64::MAX).count())
            .sum();
        let gaps = survey.gaps();
        let subject = if gaps.is_empty() {
            "The history"
        } else {
            "What is left of the history"
        };
        let mut summary = format!(
            "{subject} is sound: {} in {}.",
            count(entries as i64, "entry"),
            count(survey.pairs.len() as i64, "pair")
        );
        for gap in gaps {
            summary += &format!(" {gap}.");
        }
        if verified.last().map(|pair| pair.end) != Some(fingerprint(&store.campaign)?) {
            summary += " campaign.ron holds an outside edit, which the next opening takes in.";
        }
        Ok(summary)
    }

    /// Does for the whole history what opening a campaign does for its latest part. Returns what
    /// the GM must be told.
    pub fn mend_whole(folder: &Path, patience: Patience) -> Result<Vec<String>> {
        let mut store = Self::unread(folder, Access::Write);
        store.load(
            &Lock::take(folder, patience)?,
            Reach::Whole,
            Strays::OwnCampaign,
        )?;
        Ok(store.notices)
    }
}
