//! The numbers that a history adds up to: everyone's Tests, and the points of the charts.

use std::collections::BTreeMap;

use super::{Excerpt, Store, cache, entry::Part, journal::Journal};
use crate::{
    campaign::{CharacterId, report::Tally, sample::Sample},
    refusal::Result,
};

pub type Tallies = BTreeMap<CharacterId, Tally>;

fn tallies(journal: &Journal, entries: &[u64]) -> Result<Tallies> {
    let mut tallies = Tallies::new();
    for &n in entries {
        for report in journal.read_entry(n)?.reports {
            for test in &report.tests {
                if let Some(who) = test.who {
                    tallies.entry(who).or_default().add(&test.roll);
                }
            }
            if let Some(tally) = &report.tally
                && let Some(who) = report.who.first()
            {
                tallies.entry(*who).or_default().merge(tally);
            }
        }
    }
    Ok(tallies)
}

impl Store {
    /// Each character's Tests in each journal, without those that were struck.
    pub fn tallies(&self) -> Result<Excerpt<Tallies>> {
        let corrections = &self.campaign.corrections;
        let folder = self.folder();
        let current = self.history.base();
        Excerpt::whole(self.scan(0, |journal, standing| {
            let mut counted = standing.to_vec();
            counted.retain(|n| !corrections.standing(*n).is_struck());
            let count = || tallies(journal, &counted);
            if journal.base == current {
                return Ok(vec![count()?]);
            }
            // A journal that a later undo reaches into is read both with and without those entries.
            let name = format!("{:08}-{}.tallies", journal.base, counted.len());
            Ok(vec![cache::kept(
                folder,
                &name,
                journal.fingerprint(&counted),
                count,
            )?])
        }))
    }

    /// The points of the charts, from the entries `first` to `last`.
    pub fn samples(&self, first: u64, last: u64) -> Result<Vec<Sample>> {
        let corrections = &self.campaign.corrections;
        let advances = Excerpt::whole(self.scan(first.saturating_sub(1), |journal, standing| {
            let mut advances = Vec::new();
            for &n in standing {
                if n <= last && journal.skim(n)?.has_samples && !corrections.is_rolled_back(n) {
                    advances.push(journal.part::<Vec<Sample>>(n, Part::Samples)?);
                }
            }
            Ok(advances)
        }))?;
        Ok(advances.items.into_iter().rev().flatten().collect())
    }
}
