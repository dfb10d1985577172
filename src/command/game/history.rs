//! Tasks that look back through the journal.

use std::rc::Rc;

use super::{Game, Outcome, commit, corrections::standing_entry};
use crate::{
    campaign::{
        Campaign, Event,
        audience::Audience,
        report::{Detail, Kind, Report},
    },
    command::{Moment, Task},
    pages::{Page, history, history::Rolls},
    refusal::{Result, refuse},
    rules::Duration,
    store::{Entry, Excerpt, Gap, outline::end_of, search::Filter},
};

/// How far back `again` and `mishap` look, in entries.
const RECENT: usize = 400;

impl Game {
    /// The latest report that `wanted` takes, with its entry's number.
    pub(super) fn recent(&self, wanted: fn(&Report) -> bool) -> Option<(u64, Report)> {
        self.store.entries().take(RECENT).find_map(|entry| {
            let report = entry
                .reports
                .iter()
                .find(|report| wanted(report) && !report.is_struck())?;
            Some((entry.n, report.clone()))
        })
    }

    /// The latest report of a Mishap.
    pub fn last_mishap(&self) -> Option<(u64, Report)> {
        self.recent(|report| !report.prompts().is_empty())
    }

    pub(super) fn again(&mut self, task: &Task) -> Result<Outcome> {
        let last = self.recent(|report| {
            report.recipe().is_some() || matches!(report.detail, Some(Detail::Attacked(_)))
        });
        let Some(mut repeat) = last.and_then(|(_, report)| Task::repeat(&report, self.campaign()))
        else {
            return refuse("there is no recent roll to repeat", "roll something first");
        };
        if task.secret && !repeat.secret {
            repeat = repeat.secretly();
        }
        if task.forced {
            repeat = repeat.forced();
        }
        self.carry_out(&repeat.into())
    }

    pub(super) fn consequence(&mut self, task: &Task, text: &str) -> Result<Outcome> {
        let Some((n, mishap)) = self.last_mishap() else {
            return refuse("there is no recent Mishap", "write a `note` instead");
        };
        let event = Event::Consequence {
            mishap: mishap.into(),
            text: text.into(),
        };
        self.play(
            Entry {
                amends: Some(n),
                ..Entry::for_step(&task.did)
            },
            &task.request_for(event),
        )
    }

    /// The number of the entry that a moment follows.
    fn entry_at(&self, moment: &Moment) -> Result<u64> {
        let text = match moment {
            Moment::Now => return Ok(self.store.last()),
            Moment::AfterEntry(n) => return Ok(*n),
            Moment::Named(text) => text,
        };
        // An entry's number needs no reading of the history.
        if let Some(Ok(n)) = text.strip_prefix('#').map(str::parse)
            && n <= self.store.last()
        {
            return Ok(n);
        }
        self.store.outline()?.moment(text, self.campaign())
    }

    /// Brings back a moment's state, as a step of its own. The session goes on.
    pub(super) fn restore(&mut self, draft: Entry, moment: &Moment) -> Result<Outcome> {
        let n = self.entry_at(moment)?;
        let past = self.store.state_at(n)?;
        let mut writer = self.store.lock()?;
        let last = writer.last();
        commit(&mut writer, draft, |present, recorder| {
            let text = format!(
                "Restored the campaign to entry {n}: {}, {}",
                past.date(),
                past.now.exact_time()
            );
            recorder
                .reports
                .push(Report::new(Kind::History, text).secretly());
            Ok(Campaign {
                session: present.session.clone(),
                last_id: present.last_id,
                corrections: present.corrections.restored(&past.corrections, n, last),
                ..past
            })
        })
    }

    pub(super) fn fork(&self, name: &str, moment: &Moment) -> Result<Outcome> {
        let folder = self
            .library
            .fork(&self.store, self.entry_at(moment)?, name)?;
        Ok(Outcome::Note(format!(
            "Made the campaign {}",
            folder.display()
        )))
    }

    pub(super) fn compare(&self, from: &Moment, to: &Moment) -> Result<Page> {
        let old = self.store.state_at(self.entry_at(from)?)?;
        let new = self.store.state_at(self.entry_at(to)?)?;
        Ok(history::comparison(&old, &new))
    }

    /// The latest advance, an entry, or whatever happened on a date.
    pub(super) fn day_by_day(&self, moment: &Moment) -> Result<Page> {
        let n = match moment {
            Moment::Now => self
                .store
                .entries()
                .take(RECENT)
                .find(|entry| entry.is_advance())
                .map(|entry| entry.n),
            Moment::AfterEntry(n) => Some(*n),
            Moment::Named(text) => match text.trim_start_matches('#').parse() {
                Ok(n) => Some(n),
                Err(_) => {
                    let day = end_of(text, self.campaign())?.floor(Duration::DAY);
                    let outline = self.store.outline()?;
                    return Ok(history::with_gaps(
                        history::day(&self.store, &outline, day)?,
                        &outline.gaps,
                    ));
                }
            },
        };
        let Some(n) = n else {
            return refuse(
                "the clock has not run lately",
                "give a date, like `day 14 Septar`",
            );
        };
        Ok(history::entry(
            &*standing_entry(&self.store, n)?,
            Rolls::Shown,
        ))
    }

    pub fn charts(&self) -> Result<Page> {
        let outline = self.store.outline()?;
        let chart = history::chart(&self.store, &outline.points, self.campaign(), Audience::Gm)?;
        Ok(history::with_gaps(history::charts(&chart), &outline.gaps))
    }

    pub(super) fn log(&self, filter: &Filter, last: Option<u32>, rolls: Rolls) -> Result<Page> {
        let most = last.map_or(usize::MAX, |last| last as usize);
        let mut found = Excerpt::gather(self.store.search(filter), most)?;
        // What is missing before the last of them makes no difference.
        let reached = found
            .items
            .get(most.saturating_sub(1))
            .map_or(0, |finding| finding.entry.n);
        found
            .gaps
            .retain(|Gap(missing)| missing.end().saturating_add(1) >= reached);
        Ok(history::log(&found, rolls))
    }
}

impl Game {
    pub(super) fn undo(&mut self, steps: u8) -> Result<Outcome> {
        let mut writer = self.store.lock()?;
        if steps > 1 {
            check_enough("undo", steps, writer.entries().take(steps.into()).count())?;
        }
        repeat(steps, || writer.undo())
    }

    pub(super) fn redo(&mut self, steps: u8) -> Result<Outcome> {
        let mut writer = self.store.lock()?;
        if steps > 1 {
            check_enough("redo", steps, writer.redoable(steps.into()))?;
        }
        repeat(steps, || writer.redo())
    }
}

fn check_enough(verb: &str, steps: u8, available: usize) -> Result<()> {
    if available < usize::from(steps) {
        return refuse(
            format!("there are not {steps} steps to {verb}"),
            format!("there are {available}"),
        );
    }
    Ok(())
}

/// Each step is an entry of its own. The reply tells of them all.
fn repeat(steps: u8, mut step: impl FnMut() -> Result<Rc<Entry>>) -> Result<Outcome> {
    let mut told = Rc::unwrap_or_clone(step()?);
    for _ in 1..steps {
        let mut latest = Rc::unwrap_or_clone(step()?);
        latest.reports.splice(..0, told.reports);
        told = latest;
    }
    Ok(Outcome::Done(told.into()))
}
