//! Mends what a survey finds wrong with the history. Each damaged file is kept as it was found.

use std::{collections::BTreeMap, fs, path::Path};

use super::{
    entry::Entry,
    files::{self, keep_damaged, write_atomically},
    history::History,
    lineage::{Gap, Trail, UNKNOWN},
    pair::Pair,
    snapshot,
    survey::Survey,
};
use crate::{
    campaign::{
        Campaign,
        change::Change,
        report::{Kind, Report},
    },
    refusal::{OnFile, Result},
    rules::Instant,
};

/// Something that can be mended, in the pair with this base.
#[derive(Clone, Copy)]
pub enum Fault {
    Checkpoint(u64),
    Journal(u64),
}

pub struct Mender<'a> {
    pub folder: &'a Path,
    pub survey: &'a Survey<'a>,
}

impl Mender<'_> {
    /// Oldest first, since a checkpoint is rebuilt from what comes before it.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (index, pair) in self.survey.pairs.iter().enumerate() {
            let base = pair.base();
            if pair.checkpoint.is_none()
                && (files::checkpoint_path(self.folder, base).exists()
                    || self.rebuilt(base).is_some())
            {
                faults.push(Fault::Checkpoint(base));
            }
            if pair.journal.is_damaged
                || !pair.journal.path.exists()
                || !self.holes(index).is_empty()
            {
                faults.push(Fault::Journal(base));
            }
        }
        faults
    }

    pub fn describe(&self, fault: Fault) -> String {
        let base = match fault {
            Fault::Checkpoint(base) => {
                return format!(
                    "{} is damaged or missing",
                    files::checkpoint_path(self.folder, base).display()
                );
            }
            Fault::Journal(base) => base,
        };
        let index = self.index_of(base);
        let journal = &self.survey.pairs[index].journal;
        match self.holes(index).first() {
            Some(hole) => format!("{hole}, in {}", journal.path.display()),
            None => format!(
                "{} breaks off after entry {}",
                journal.path.display(),
                journal.last()
            ),
        }
    }

    /// Returns what the GM must be told.
    pub fn mend(&self, fault: Fault) -> Result<Vec<String>> {
        match fault {
            Fault::Checkpoint(base) => self.mend_checkpoint(base).map(|notice| vec![notice]),
            Fault::Journal(base) => self.mend_journal(self.index_of(base)),
        }
    }

    fn index_of(&self, base: u64) -> usize {
        self.survey.pairs.partition_point(|pair| pair.base() < base)
    }

    fn holes(&self, index: usize) -> Vec<Gap> {
        let pair = &self.survey.pairs[index];
        let mut holes = pair.journal.holes();
        let end = self.survey.expected_end(index);
        if end > pair.last() {
            holes.push(Gap(pair.last() + 1..=end));
        }
        holes
    }

    /// The state that a checkpoint held, and what led to it, if the other files tell.
    fn rebuilt(&self, base: u64) -> Option<(Campaign, Trail)> {
        let index = self.index_of(base);
        let Some(before) = self.survey.pairs[..index].last() else {
            return self.first_state(&self.survey.pairs[index]);
        };
        if before.last() != base {
            return None;
        }
        let state = History::up_to(self.folder, before.base())
            .ok()?
            .state_at(base)
            .ok()?;
        Some((state, before.trail_to(base)))
    }

    /// A new campaign is only a title, a date and house rules, and its first entry holds their
    /// checksum. So the likely ones can be tried, and the right one known.
    fn first_state(&self, pair: &Pair) -> Option<(Campaign, Trail)> {
        let present = &self.survey.snapshot?.campaign;
        let followed = pair.checksum(0)?;
        let first = pair.journal.entry(1).ok()?;
        for start in [first.at, Instant::CAMPAIGN_START] {
            for rules in [present.rules.clone(), Default::default()] {
                let state = Campaign {
                    rules,
                    ..Campaign::new(&present.title, start)
                };
                if snapshot::fingerprint(&state) == Ok(followed) {
                    return Some((
                        state,
                        Trail {
                            entry: 0,
                            checksums: vec![followed],
                        },
                    ));
                }
            }
        }
        None
    }

    fn mend_checkpoint(&self, base: u64) -> Result<String> {
        let path = files::checkpoint_path(self.folder, base);
        let kept = kept_copy(self.folder, &path)?;
        let outcome = if let Some((state, trail)) = self.rebuilt(base) {
            write_atomically(&path, snapshot::checkpoint(&state, &trail)?.as_bytes())?;
            "It is rebuilt from the history"
        } else {
            fs::remove_file(&path).on("remove", &path)?;
            "Nothing before it can rebuild it"
        };
        Ok(format!(
            "The checkpoint after entry {base} was damaged or missing. {outcome}.{kept}"
        ))
    }

    /// Keeps every whole line, and puts one line in place of each run of lost entries.
    fn mend_journal(&self, index: usize) -> Result<Vec<String>> {
        let journal = &self.survey.pairs[index].journal;
        let holes = self.holes(index);
        let mut notices = Vec::new();
        if journal.is_damaged {
            let kept = kept_copy(self.folder, &journal.path)?;
            notices.push(match journal.holes().first() {
                _ if journal.has_strays => format!("A journal held steps from two lines of play, which cannot be merged. The first goes on.{kept}"), Some(_) => format!("A journal was damaged.{kept}"),
                None => format!(
                    "The journal broke off after entry {}.{kept}",
                    journal.last()
                ),
            });
        }
        let mut stand_ins = BTreeMap::new();
        for hole in &holes {
            // What they changed between them goes to the last, where it is surely true.
            let recovered = if Some(hole) == holes.last() {
                self.recover(index, hole)
            } else {
                None
            };
            let text = match &recovered {
                Some((source, _)) => format!("{hole}. The result is recovered from {source}"),
                None => hole.to_string(),
            };
            let changes = recovered.map(|(_, changes)| changes).unwrap_or_default();
            stand_ins.insert(
                *hole.0.end(),
                self.stand_in(index, hole, &text).line(&changes, &[])?,
            );
            notices.push(text);
        }
        write_atomically(&journal.path, &journal.rewritten(u64::MAX, &stand_ins))?;
        Ok(notices)
    }

    /// The changes that a later saved state has, and that the surviving entries do not explain.
    fn recover(&self, index: usize, hole: &Gap) -> Option<(&'static str, Vec<Change>)> {
        let history = History::up_to(self.folder, self.survey.pairs[index].base()).ok()?;
        let (source, n, later) = match self.survey.pairs.get(index + 1) {
            Some(next) if next.base() == self.survey.expected_end(index) => (
                "the next checkpoint",
                next.base(),
                history.read_checkpoint(next.base()).ok()?,
            ),
            Some(_) => return None,
            None => self.survey.snapshot.map(|snapshot| {
                (
                    files::SNAPSHOT,
                    snapshot.trail.entry,
                    snapshot.campaign.clone(),
                )
            })?,
        };
        if n < *hole.0.end() {
            return None;
        }
        Some((
            source,
            history
                .state_at(n.min(history.last()))
                .ok()?
                .changes_to(&later),
        ))
    }

    fn stand_in(&self, index: usize, hole: &Gap, text: &str) -> Entry {
        let pair = &self.survey.pairs[index];
        let n = *hole.0.end();
        let vouched = match self.survey.pairs.get(index + 1) {
            Some(next) => next.checksum(n),
            None => self
                .survey
                .snapshot
                .and_then(|snapshot| snapshot.trail.checksum(n)),
        };
        let mut entry = Entry {
            n,
            stands_for: Some(pair.checksum(n).or(vouched).unwrap_or(UNKNOWN)),
            reports: vec![Report::new(Kind::History, text).secretly()],
            ..Entry::for_step("recovery")
        };
        // It takes its place in time from a neighbour.
        let neighbour = pair
            .journal
            .numbers(0, n)
            .next_back()
            .or(pair.journal.numbers(n, u64::MAX).next());
        if let Some(neighbour) = neighbour.and_then(|n| pair.journal.entry(n).ok()) {
            entry = Entry {
                real: neighbour.real,
                at: neighbour.at,
                session: neighbour.session,
                ..entry
            };
        } else if let Some(snapshot) = self.survey.snapshot {
            entry = Entry {
                real: chrono::Utc::now(),
                at: snapshot.campaign.now,
                session: snapshot.campaign.session.number,
                ..entry
            };
        }
        entry
    }
}

/// Keeps a copy of a file, if there is one, and returns a sentence that says where.
pub fn kept_copy(folder: &Path, path: &Path) -> Result<String> {
    if !path.exists() {
        return Ok(String::new());
    }
    Ok(format!(
        " The damaged file is kept as {}",
        keep_damaged(folder, path)?.display()
    ))
}
