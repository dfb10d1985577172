//! Reads an old entry by what is true now: its corrections, and what the players know of.

use super::{Entry, Store};
use crate::{campaign::RecordId, store::Removals};

impl Store {
    /// Whether the players know of a record. One that is gone keeps the visibility that it last had.
    pub fn is_known(&self, id: RecordId) -> bool {
        if let Some(known) = self.campaign.is_known(id) {
            return known;
        }
        let mut removals = self.removals.borrow_mut();
        if removals.from != self.last() {
            *removals = Removals {
                from: self.last(),
                next: self.last(),
                ..Removals::default()
            };
        }
        while !removals.removed_by.contains_key(&id)
            && let Some(n) = self.history.nearest(removals.next)
        {
            removals.next = n - 1;
            let removed = self.history.with_pair(n, |pair| pair.journal.removals(n));
            for id in removed.unwrap_or_default() {
                removals.removed_by.entry(id).or_insert(n);
            }
        }
        let Some(&n) = removals.removed_by.get(&id) else {
            return false;
        };
        let known = removals.known_before.entry(n).or_insert_with(|| {
            let before = self.state_at(n - 1).unwrap_or_default();
            let mut removed = self
                .history
                .with_pair(n, |pair| pair.journal.removals(n))
                .unwrap_or_default();
            removed.retain(|id| before.is_known(*id) == Some(true));
            removed
        });
        known.contains(&id)
    }

    /// Applies the GM's corrections, and marks what concerns something unknown to the players.
    pub fn bring_up_to_date(&self, entry: &mut Entry) {
        self.campaign.corrections.apply(entry.n, &mut entry.reports);
        self.conceal(entry);
    }

    pub(super) fn conceal(&self, entry: &mut Entry) {
        for report in &mut entry.reports {
            let concealed = report.concerns().any(|id| !self.is_known(id));
            report.concealed = concealed;
        }
    }
}
