//! Adds entries: what the reducer did, undo, redo and restore.

use std::{ops::Deref, rc::Rc};

use chrono::SubsecRound;

use super::{Access, Entry, Move, Store};
use crate::{
    campaign::{
        Campaign,
        report::{Kind, Report},
        sample::Sample,
    },
    refusal::{Result, refuse},
};

/// The store, locked and caught up.
pub struct Writer<'a> {
    store: &'a mut Store,
    lock: super::lock::Lock,
}

impl Deref for Writer<'_> {
    type Target = Store;
    fn deref(&self) -> &Store {
        self.store
    }
}

impl Store {
    pub fn lock(&mut self) -> Result<Writer<'_>> {
        if self.access == Access::Read {
            return refuse("this view is read-only", "use the dashboard");
        }
        let lock = self.lock_and_load()?;
        Ok(Writer { store: self, lock })
    }

    /// Stamps `draft`, syncs it with the records that `state` changes, and only then adopts `state`.
    pub(super) fn append(
        &mut self,
        draft: Entry,
        state: Campaign,
        samples: &[Sample],
        lock: &super::lock::Lock,
    ) -> Result<Rc<Entry>> {
        self.history.rotate(&self.campaign)?;
        let real = (self.clock)().trunc_subsecs(0);
        let entry = Rc::new(Entry {
            n: self.last().saturating_add(1),
            follows: self
                .history
                .checksum(self.last())
                .unwrap_or(super::lineage::UNKNOWN),
            real,
            at: state.now,
            session: state.session.number,
            ..draft
        });
        let line = entry.line(&self.campaign.changes_to(&state), samples)?;
        lock.set_snapshot_due(true);
        self.history.current.journal.append(entry.clone(), &line)?;
        self.owes_snapshot = true;
        self.campaign = state;
        Ok(entry)
    }
}

impl Writer<'_> {
    /// Adds one step: `draft`, and whatever differs in `state`.
    pub fn append(
        &mut self,
        draft: Entry,
        state: Campaign,
        samples: &[Sample],
    ) -> Result<Rc<Entry>> {
        self.store.append(draft, state, samples, &self.lock)
    }

    pub fn undo(&mut self) -> Result<Rc<Entry>> {
        let Some(undone) = self.entries().next() else {
            return refuse(
                "there is nothing to undo",
                "this is where the history begins",
            );
        };
        let step = Move::Undo {
            of: undone.n,
            undo: self.history.position(undone.n - 1).undo,
        };
        self.travel(
            undone.n - 1,
            step,
            "undo",
            &format!("Undid {}", undone.summary()),
        )
    }

    /// How many steps in a row can be redone, counting no further than `most`.
    pub fn redoable(&self, most: usize) -> usize {
        let mut undo = self.history.position(self.last()).redo;
        let mut steps = 0;
        while steps < most
            && self
                .history
                .entry(undo)
                .is_ok_and(|entry| matches!(entry.step, Move::Undo { .. }))
        {
            steps += 1;
            undo = self.history.position(undo - 1).redo;
        }
        steps
    }

    pub fn redo(&mut self) -> Result<Rc<Entry>> {
        let undo = self.history.position(self.last()).redo;
        let Ok(Move::Undo { of, .. }) = self.history.entry(undo).map(|entry| entry.step) else {
            return refuse("there is nothing to redo", "redo follows an undo");
        };
        let step = Move::Redo {
            of,
            redo: self.history.position(undo - 1).redo,
        };
        self.travel(
            undo - 1,
            step,
            "redo",
            &format!("Redid {}", self.history.entry(of)?.summary()),
        )
    }

    fn travel(&mut self, to: u64, step: Move, did: &str, text: &str) -> Result<Rc<Entry>> {
        let state = self.state_at(to)?;
        state
            .check_since(self.campaign())
            .map_err(|refusal| refusal.at(format!("the state after entry {to}")))?;
        let reports = vec![Report::new(Kind::History, text).secretly()];
        self.append(
            Entry {
                step,
                reports,
                ..Entry::for_step(did)
            },
            state,
            &[],
        )
    }
}

impl Entry {
    pub fn summary(&self) -> String {
        let first_line = |text: &str| text.lines().next().unwrap_or_default().to_owned();
        let did = first_line(&self.did);
        match self
            .reports
            .iter()
            .find(|report| report.kind != Kind::Session)
        {
            Some(result) if !self.did.contains(&result.text) => {
                format!("`{did}`: {}", first_line(&result.text))
            }
            _ => format!("`{did}`"),
        }
    }
}
