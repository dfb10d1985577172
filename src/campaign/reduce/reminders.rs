//! Setting, removing and firing reminders.

use super::reducer::Reducer;
use crate::{
    campaign::{
        happening::Happening,
        report::{Kind, Report},
        state::Reminder,
    },
    refusal::{Result, refuse},
    rules::Duration,
};

/// How many fired reminders are kept. The journal holds the whole list each time that one fires.
const MOST_PAST: usize = 100;

impl Reducer<'_> {
    pub(super) fn add_reminder(&mut self, reminder: &Reminder) {
        self.campaign.reminders.push(reminder.clone());
        let repeat = match reminder.every {
            Some(every) => format!(", then every {every}"),
            None => String::new(),
        };
        let due = if reminder.at.date().year == self.campaign.now.date().year {
            reminder.at.brief()
        } else {
            format!("{} {}", reminder.at.with_year(), reminder.at.exact_time())
        };
        let text = format!("Reminder set for {due}{repeat}: {}", reminder.text);
        self.report(Report::new(Kind::Time, text).secretly());
    }

    pub(super) fn remove_reminder(&mut self, reminder: &Reminder) -> Result<()> {
        let reminders = &mut self.campaign.reminders;
        let Some(index) = reminders.iter().position(|known| known == reminder) else {
            return refuse("there is no such reminder", "name one that is set");
        };
        reminders.remove(index);
        let text = format!("Reminder removed: {}", reminder.text);
        self.report(Report::new(Kind::Time, text).secretly());
        Ok(())
    }

    /// Of those that are due, one that repeats is set again and the rest are put by.
    pub(super) fn fire_reminders(&mut self) {
        let now = self.campaign.now;
        let mut fired = Vec::new();
        let past = &mut self.campaign.past_reminders;
        self.campaign.reminders.retain_mut(|reminder| {
            if reminder.at > now {
                return true;
            }
            fired.push(reminder.text.clone());
            let Some(next) = reminder.next_from(now + Duration(1)) else {
                past.push(reminder.clone());
                return false;
            };
            reminder.first.get_or_insert(reminder.at);
            reminder.at = next;
            true
        });
        past.drain(..past.len().saturating_sub(MOST_PAST));
        for text in fired {
            self.announce(Happening::Reminder(text));
        }
    }

    /// Sets again each reminder that fired at a time which is now in the future.
    pub(super) fn rewind_reminders(&mut self) {
        let campaign = &mut *self.campaign;
        let now = campaign.now;
        for reminder in &mut campaign.reminders {
            let Some(first) = reminder.first else {
                continue;
            };
            let as_set = Reminder {
                at: first,
                ..reminder.clone()
            };
            if let Some(next) = as_set.next_from(now + Duration(1)) {
                reminder.at = reminder.at.min(next);
            }
        }
        let due_again = campaign
            .past_reminders
            .extract_if(.., |reminder| reminder.at > now);
        campaign.reminders.extend(due_again);
    }
}
