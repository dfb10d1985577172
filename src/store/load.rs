//! Works out the current state from the files: the quick way if they agree, and otherwise by
//! mending damage and taking in outside edits.

use super::{
    Access, Store,
    files::{
        Stamp, set_aside, write_atomically, {self},
    },
    history::History,
    pair,
    snapshot::{
        Found, Snapshot, {self},
    },
};
use crate::{
    campaign::{
        Campaign,
        compare::compare,
        report::{Kind, Report},
    },
    refusal::{Result, refuse},
    wording::count,
};

impl Store {
    /// The caller holds the lock. After an error the store is as it was, and will load again.
    pub(super) fn load(&mut self, access: Access) -> Result<()> {
        let path = self.folder.join(files::SNAPSHOT);
        self.seen = None;
        let seen = Stamp::of(&path);
        match snapshot::read(&path)? {
            Found::Sound(snapshot, sealed_to) => {
                let history = History::at(&self.folder, snapshot.pair)?;
                let untouched =
                    snapshot.entry == history.last() && sealed_to == Some(history.checksum());
                if untouched && history.is_current() && !history.current.is_torn() {
                    (self.history, self.campaign, self.snapshot_at) =
                        (history, snapshot.campaign, Some(snapshot.entry));
                } else {
                    self.reconcile(*snapshot, access)?;
                }
            }
            Found::Missing => self.rebuild("was missing".into(), access)?,
            Found::Damaged(why) => self.rebuild(format!("was damaged at {why}"), access)?,
        }
        self.seen = self.seen.or(seen);
        Ok(())
    }

    /// The newest pair, with any torn end set aside.
    fn newest_pair(&mut self, access: Access) -> Result<Option<History>> {
        let Some(&base) = pair::bases(&self.folder).last() else {
            return Ok(None);
        };
        snapshot::check_version(&pair::checkpoint_path(&self.folder, base))?;
        let history = History::at(&self.folder, base)?;
        let journal = &history.current;
        if access == Access::Read || (journal.path.exists() && !journal.is_torn()) {
            return Ok(Some(history));
        }
        if journal.is_torn() {
            let kept = set_aside(&self.folder, &journal.path)?;
            self.notices.push(format!(
                "The journal broke off after entry {}. The damaged file is kept as {}",
                journal.last(),
                kept.display()
            ));
        }
        write_atomically(&journal.path, journal.up_to(journal.last()))?;
        History::at(&self.folder, base).map(Some)
    }

    fn rebuild(&mut self, fault: String, access: Access) -> Result<()> {
        let path = self.folder.join(files::SNAPSHOT);
        let Some(history) = self.newest_pair(access)? else {
            return refuse(
                format!(
                    "{} {fault}, and there is no history to rebuild it from",
                    path.display()
                ),
                "correct it, or bring back a backup",
            );
        };
        let state = history.state_at(history.last())?;
        state.check()?;
        (self.campaign, self.history) = (state, history);
        if access == Access::Write {
            let kept = path
                .exists()
                .then(|| set_aside(&self.folder, &path))
                .transpose()?;
            let kept = kept
                .map(|kept| format!(" The damaged file is kept as {}", kept.display()))
                .unwrap_or_default();
            self.write_snapshot()?;
            self.notices.push(format!(
                "campaign.ron {fault}. It is rebuilt from the history, up to entry {}.{kept}",
                self.last()
            ));
        }
        Ok(())
    }

    /// The snapshot is sound, but is behind the journal, ahead of it, edited or alone.
    fn reconcile(&mut self, snapshot: Snapshot, access: Access) -> Result<()> {
        let history = self.newest_pair(access)?;
        let journalled = history.as_ref().and_then(|it| it.state_at(it.last()).ok());
        let (history, journalled) = match (history, journalled) {
            (Some(history), Some(state)) => (history, state),
            (history, _) => return self.start_over(snapshot, history, access),
        };
        let (last, mut merged) = (history.last(), journalled.clone());
        let original = Some(snapshot.entry)
            .filter(|entry| *entry < last)
            .and_then(|entry| history.state_at(entry).ok());
        merged.apply(
            &original
                .as_ref()
                .unwrap_or(&journalled)
                .changes_to(&snapshot.campaign),
        );
        merged
            .check()
            .map_err(|refusal| refusal.at("campaign.ron, joined with what was played since"))?;
        (self.history, self.campaign, self.snapshot_at) =
            (history, journalled, Some(snapshot.entry));
        if access == Access::Read {
            self.campaign = merged;
            return Ok(());
        }
        if merged != self.campaign {
            self.take_in(merged, snapshot.entry.saturating_sub(last))?;
        } else if snapshot.entry == last {
            return Ok(());
        }
        self.write_snapshot()
    }

    /// `lost` entries are in the snapshot but no longer in the journal.
    fn take_in(&mut self, state: Campaign, lost: u64) -> Result<()> {
        let (did, headline) = match lost {
            0 => (
                "edit of campaign.ron",
                "campaign.ron was edited outside veyrath, and the edit is taken in".into(),
            ),
            _ => (
                "recovery",
                format!(
                    "The journal lacked {}. Their result is recovered from campaign.ron",
                    count(lost as i64, "entry")
                ),
            ),
        };
        let details = compare(&self.campaign, &state)
            .into_iter()
            .take(40)
            .map(|it| format!("{}: {} {} → {}", it.subject, it.field, it.old, it.new));
        let reports = std::iter::once(headline.clone())
            .chain(details)
            .map(|text| Report::new(Kind::History, text).secretly());
        self.append(
            super::Entry {
                did: did.into(),
                reports: reports.collect(),
                ..Default::default()
            },
            state,
            &[],
        )?;
        self.notices.push(headline);
        Ok(())
    }

    /// With no usable checkpoint, the snapshot becomes one.
    fn start_over(
        &mut self,
        Snapshot {
            entry,
            mut campaign,
            ..
        }: Snapshot,
        broken: Option<History>,
        access: Access,
    ) -> Result<()> {
        let last = broken
            .as_ref()
            .map_or(entry, |history| history.last().max(entry));
        if let Some(history) = &broken {
            (entry..last).try_for_each(|n| {
                history
                    .current
                    .changes(n + 1)
                    .map(|changes| campaign.apply(changes))
            })?;
            campaign.check()?;
            self.notices.push(format!("A checkpoint is unreadable. The campaign is whole, but undo and review may not reach before entry {last}"));
        }
        (self.history, self.campaign) = (
            broken.map_or_else(|| History::at(&self.folder, last), Ok)?,
            campaign,
        );
        if access == Access::Write {
            let checkpoint = pair::checkpoint_path(&self.folder, last);
            checkpoint
                .exists()
                .then(|| set_aside(&self.folder, &checkpoint))
                .transpose()?;
            self.history.begin_pair(last, &self.campaign)?;
            self.write_snapshot()?;
        }
        Ok(())
    }
}
