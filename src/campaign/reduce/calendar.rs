//! Reminders, and setting the date without simulating.

use super::Reducer;
use crate::{
    campaign::{
        happening::Happening,
        report::{Kind, Report},
        state::Reminder,
    },
    refusal::{Result, refuse},
    rules::{Duration, Instant},
};

impl Reducer<'_> {
    /// No time passes for anyone, so timers keep what they had left. Reminders keep their dates.
    pub(super) fn set_date(&mut self, to: Instant) -> Result<()> {
        if self
            .campaign
            .pending
            .take()
            .is_some_and(|pending| pending.step.is_some())
        {
            self.forbid(
                "the clock is paused in the middle of an instant",
                "finish it with `continue` or `halt`",
            )?;
        }
        let jump = to - self.campaign.now;
        let timers = self
            .campaign
            .characters
            .iter_mut()
            .flat_map(|it| it.timers_mut());
        timers
            .chain(
                self.campaign
                    .sources
                    .iter_mut()
                    .flat_map(|it| &mut it.refreshes),
            )
            .for_each(|at| *at = *at + jump);
        if to.floor(Duration::SHIFT) != self.campaign.now.floor(Duration::SHIFT) {
            self.lapse_orders();
        }
        let skipped = jump.clamp(Duration::ZERO, to.time_of_day());
        self.campaign.characters.iter_mut().for_each(|it| {
            it.today.away = Duration(it.today.away.0 + skipped.0).min(to.time_of_day())
        });
        self.campaign.now = to;
        self.say(
            Kind::Time,
            &[],
            format!(
                "The date is set to {}, {}",
                self.campaign.date(),
                to.exact_time()
            ),
        )?;
        self.fire_reminders();
        Ok(())
    }

    pub(super) fn remind(&mut self, reminder: &Reminder) -> Result<()> {
        let repeat = reminder
            .every
            .map(|every| format!(", then every {every}"))
            .unwrap_or_default();
        self.campaign.reminders.push(reminder.clone());
        self.report(
            Report::new(
                Kind::Time,
                format!(
                    "Reminder set for {}{repeat}: {}",
                    reminder.at.brief(),
                    reminder.text
                ),
            )
            .secretly(),
        )
    }

    pub(super) fn forget(&mut self, reminder: &Reminder) -> Result<()> {
        let reminders = &mut self.campaign.reminders;
        let Some(index) = reminders.iter().position(|set| set == reminder) else {
            return refuse("there is no such reminder", "name one that is set");
        };
        reminders.remove(index);
        self.report(
            Report::new(Kind::Time, format!("Reminder removed: {}", reminder.text)).secretly(),
        )
    }

    pub(super) fn fire_reminders(&mut self) {
        let (now, mut fired) = (self.campaign.now, Vec::new());
        self.campaign.reminders.retain_mut(|reminder| {
            if reminder.at > now {
                return true;
            }
            fired.push(reminder.text.clone());
            reminder
                .next_from(now + Duration(1))
                .map(|next| reminder.at = next)
                .is_some()
        });
        fired
            .into_iter()
            .for_each(|text| self.happened(Happening::Reminder(text)));
    }
}
