//! Works out the present state from the files. With the lock, it also sets other lines of play
//! aside, mends damage and takes in outside edits.

use std::path::Path;

use super::{
    Access, Entry, Store,
    files::{Piece, SNAPSHOT},
    history::History,
    lineage::UNKNOWN,
    lock::{Lock, Patience},
    mend::{Mender, kept_copy},
    other_line,
    other_line::Overwritten,
    snapshot::{self, Found, Snapshot},
    survey::{Reach, Survey},
};
use crate::{
    campaign::{
        Campaign,
        compare::compare,
        merge,
        report::{Kind, Report},
    },
    refusal::{Result, refuse},
    store::Strays,
};

/// Mending one thing can bring another to light, but never this often.
const MOST_ROUNDS: usize = 12;
/// How many changed fields an outside edit lists.
const MOST_DETAILS: usize = 40;

impl Store {
    /// Mends nothing. An outside edit shows, but is not recorded.
    pub(super) fn look(&mut self) -> Result<()> {
        let stamps = self.stamps();
        self.seen = None;
        let found = snapshot::read(&self.folder.join(SNAPSHOT))?;
        let folder = self.folder.clone();
        if let Some(edited) = self.adopt(Survey::of(&folder, &found, Reach::Recent)?)? {
            self.campaign = edited;
        }
        self.is_mended = false;
        self.seen = Some(stamps);
        Ok(())
    }

    /// After an error the store will load again before it writes.
    pub(super) fn load(&mut self, lock: &Lock, reach: Reach, strays: Strays) -> Result<()> {
        self.seen = None;
        let folder = self.folder.clone();
        let path = folder.join(SNAPSHOT);
        let mut snapshot_was_stray = false;
        for _ in 0..MOST_ROUNDS {
            let stamps = self.stamps();
            let found = snapshot::read(&path)?;
            let survey = Survey::of(&folder, &found, reach)?;
            snapshot_was_stray |= survey
                .strays
                .iter()
                .any(|file| file.piece == Piece::Snapshot);
            if self.mend(&survey, strays)? {
                continue;
            }

            let snapshot = survey.snapshot;
            let had_history = !survey.pairs.is_empty();
            let edited = self.adopt(survey)?;
            self.seen = Some(stamps);
            self.is_mended = false;
            let mut is_stale = self.secure_checkpoint(snapshot, had_history)?;
            match (&found, snapshot) {
                (_, Some(snapshot)) => is_stale |= self.take_in(snapshot, edited, lock)?,
                (Found::Damaged(place), _) => {
                    self.say_rebuilt(&format!("was damaged at {place}"))?
                }
                _ if !snapshot_was_stray => self.say_rebuilt("was missing")?,
                _ => {}
            }
            if is_stale || snapshot.is_none() {
                self.write_snapshot(lock)?;
            }
            // With a snapshot to go by, more may be mendable.
            if snapshot.is_none() {
                continue;
            }
            if let Some(former) = self.overwritten.take()
                && former.is_missing_from(&self.history)
            {
                former.write_copies(&folder)?;
                continue;
            }
            self.is_mended = true;
            return Ok(());
        }
        refuse(
            format!("{} cannot be mended", folder.display()),
            "bring it back from a backup",
        )
    }

    /// True if any file has changed, so that the survey no longer holds.
    fn mend(&mut self, survey: &Survey, strays: Strays) -> Result<bool> {
        for draft in &survey.drafts {
            std::fs::remove_file(draft).ok();
        }
        if !survey.strays.is_empty() {
            self.notices.push(match strays {
                Strays::OwnCampaign => {
                    other_line::set_aside(&self.folder, survey, Self::open_other_line)?
                }
                Strays::Shelved => other_line::shelve(&self.folder, &survey.strays)?,
            });
            return Ok(true);
        }
        let mender = Mender {
            folder: &self.folder,
            survey,
        };
        let faults = mender.faults();
        for fault in &faults {
            self.notices.extend(mender.mend(*fault)?);
        }
        Ok(!faults.is_empty())
    }

    /// What does not fit there was copied from the first line, which still has it.
    fn open_other_line(folder: &Path) -> Result<u64> {
        let mut store = Self::unread(folder, Access::Write);
        store.load(
            &Lock::take(folder, Patience::USUAL)?,
            Reach::Whole,
            Strays::Shelved,
        )?;
        Ok(store.last())
    }

    /// Turns to the surveyed line. If `campaign.ron` was edited, returns the state with that edit.
    fn adopt(&mut self, mut survey: Survey) -> Result<Option<Campaign>> {
        self.missing_end = survey.missing_end();
        let newest = survey.pairs.pop();
        let has_history = newest.is_some();
        let history = History::new(&self.folder, newest.unwrap_or_default());
        let mut edited = None;
        let state = match survey.snapshot {
            Some(snapshot) if !has_history => snapshot.campaign.clone(),
            Some(snapshot) => match original(snapshot, &history) {
                Some(original) => {
                    let present = history.play_on(original.clone(), snapshot.trail.entry)?;
                    let merged = merge::with_edit(&original, &snapshot.campaign, &present);
                    edited = Some(merged.map_err(|refusal| {
                        refusal.at("campaign.ron, joined with what was played since")
                    })?);
                    present
                }
                None => history.play_on(snapshot.campaign.clone(), snapshot.trail.entry)?,
            },
            None if has_history => {
                let state = history.state_at(history.last())?;
                state.check()?;
                state
            }
            None => {
                return refuse(
                    format!(
                        "{} is damaged or missing, and there is no history to rebuild it from",
                        self.folder.join(SNAPSHOT).display()
                    ),
                    "correct it, or bring back a backup",
                );
            }
        };
        let former = Overwritten {
            history: std::mem::replace(&mut self.history, history),
            campaign: std::mem::replace(&mut self.campaign, state),
        };
        if self.access == Access::Write
            && self.overwritten.is_none()
            && former.is_missing_from(&self.history)
        {
            self.overwritten = Some(former);
        }
        self.removals.take();
        Ok(edited.filter(|edited| *edited != self.campaign))
    }

    /// Sees that the current pair has a checkpoint, so that new steps can be undone. True if it had none.
    fn secure_checkpoint(
        &mut self,
        snapshot: Option<&Snapshot>,
        had_history: bool,
    ) -> Result<bool> {
        if self.history.current.has_checkpoint() {
            return Ok(false);
        }
        let trail = match snapshot {
            Some(snapshot) if !had_history => snapshot.trail.clone(),
            _ => self.history.trail(),
        };
        self.history.begin_pair(&trail, &self.campaign)?;
        if trail.entry > 0 {
            let (lost, reach) = if had_history {
                ("A checkpoint is lost", "undo and review")
            } else {
                (
                    "The history folder is missing or empty",
                    "the log, undo and review",
                )
            };
            self.notices.push(format!(
                "{lost}. The present state is whole, but {reach} cannot reach before entry {}",
                trail.entry
            ));
        }
        Ok(true)
    }

    /// Records an outside edit as a step. True if the file must now be written again.
    fn take_in(
        &mut self,
        snapshot: &Snapshot,
        edited: Option<Campaign>,
        lock: &Lock,
    ) -> Result<bool> {
        const HEADLINE: &str = "campaign.ron was edited outside veyrath, and the edit is taken in";
        let n = snapshot.trail.entry;
        let Some(edited) = edited else {
            if n < self.last() && !lock.is_snapshot_due() {
                self.notices.push(format!("campaign.ron was from entry {n}, but the history goes on to entry {}, and play goes on from there. \
                    `restore #{n}` goes back to what the file held", self.last()));
            }
            return Ok(n < self.last());
        };
        let mut reports = vec![Report::new(Kind::History, HEADLINE).secretly()];
        for difference in compare(&self.campaign, &edited).iter().take(MOST_DETAILS) {
            reports.push(Report::new(Kind::History, difference.to_string()).secretly());
        }
        self.append(
            Entry {
                reports,
                ..Entry::for_step("edit of campaign.ron")
            },
            edited,
            &[],
            lock,
        )?;
        self.notices.push(HEADLINE.into());
        Ok(true)
    }

    fn say_rebuilt(&mut self, fault: &str) -> Result<()> {
        let kept = kept_copy(&self.folder, &self.folder.join(SNAPSHOT))?;
        self.notices.push(format!(
            "campaign.ron {fault}. It is rebuilt from the history, up to entry {}.{kept}",
            self.last()
        ));
        Ok(())
    }
}

/// The state that an edited snapshot was written from. None if it is untouched, or if the history
/// cannot say.
fn original(snapshot: &Snapshot, history: &History) -> Option<Campaign> {
    let n = snapshot.trail.entry;
    let followed = snapshot
        .trail
        .tip()
        .or_else(|| history.checksum(n))
        .unwrap_or(UNKNOWN);
    if snapshot.sealed_to == Some(followed) {
        return None;
    }
    history.state_at(n).ok()
}
